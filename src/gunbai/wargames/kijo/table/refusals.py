"""Reads an order and has it judged, naming the rule that any refusal rests on."""

from typing import Final

from gunbai.engine.errors import IllegalAction, illegal
from gunbai.wargames.kijo.core import referee
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.table import notation

_FAULTS: Final = {
    "sides": ["not-yours"],
    "turns": ["had-its-go"],
    "damage": ["destroyed", "target-gone"],
    "deployment": ["outside-strip"],
    "walking": ["off-desk", "enemy-in-the-way", "no-room", "too-far"],
    "dash": ["dash-on-bad-ground", "dash-not-level"],
    "zones": ["through-zone"],
    "melee-move": ["dash-in-melee", "walk-out-of-melee"],
    "combat": ["in-melee", "friendly-target", "not-a-gun"],
    "items": [
        "cannot-swap",
        "not-ready",
        "beyond-arms-length",
        "cannot-receive",
        "no-room-for-item",
    ],
    "ammunition": ["no-ammunition", "not-empty", "no-magazine"],
    "one-weapon": ["one-weapon"],
    "declaring": ["not-declared"],
    "shooting": ["out-of-range"],
    "cover": ["full-cover"],
    "spread": ["swing"],
    "smoke": ["behind-smoke"],
    "into-melee": ["through-melee", "melee-and-outsiders"],
    "melee": ["not-for-melee", "not-in-melee", "out-of-reach"],
    "evading": ["prone-dodge", "no-shield"],
    "counter": ["nobody-to-counter", "cannot-counter"],
    "throwing-down": ["has-a-weapon"],
    "breaking-away": ["break-too-short"],
}
RULE_OF: Final = {fault: rule for rule, faults in _FAULTS.items() for fault in faults}


def refusal(fault: str) -> IllegalAction:
    return illegal(RULE_OF[fault], fault)


def timely(field: Field, text: str) -> Order:
    """The order that a text names, if orders of its kind can be given now."""
    verb = notation.verb_of(text)
    if not referee.is_timely(field, verb):
        if verb in (Verb.SWAP, Verb.RELOAD, Verb.TAKE, Verb.GIVE):
            raise illegal("items", "combat-phase-only")
        raise illegal("turns", "not-now")
    return notation.parse(field, text)


def judged(field: Field, text: str) -> Order:
    order = timely(field, text)
    if fault := referee.fault(field, order):
        raise refusal(fault)
    return order
