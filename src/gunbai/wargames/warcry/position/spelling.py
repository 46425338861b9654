"""Actions as text: `attack a1 b3`, `muster gate_wardens reserve`, `play rally a1 on a2`."""

import re
from typing import Final

from gunbai.engine.errors import illegal, quote
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.ability import Ability
from gunbai.wargames.warcry.core.card import CardSet
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES

_FORMS: Final = {
    mv.PASS: "pass",
    mv.PASS_COMBAT: "pass combat",
    mv.PASS_ALWAYS: "pass always",
    mv.KEEP_ALL: "keep all",
    mv.KEEP_IN_BATTLE_LINE: "keep {unit} battle",
    mv.KEEP_IN_RESERVE: "keep {unit} reserve",
    mv.DISMISS: "dismiss {unit}",
    mv.MOVE: "move {unit}",
    mv.ATTACK: "attack {unit} {target}",
    mv.SHOOT: "shoot {unit} {target}",
    mv.BLOCK: "block {unit}",
    mv.FOLLOW_UP: "follow up",
    mv.OFFER: "offer {unit}",
    mv.CHAMPION: "champion {unit}",
    mv.ACCEPT: "accept",
    mv.PICK_UNIT: "pick {unit}",
    mv.NUMBER: "number {number}",
    mv.MUSTER_IN_BATTLE_LINE: "muster {what} battle",
    mv.MUSTER_IN_RESERVE: "muster {what} reserve",
    mv.ATTACH: "attach {what} {unit}",
    mv.DETACH: "detach {what} {unit}",
    mv.PICK_CARD: "pick card {what}",
    mv.PICK_THEIRS: "pick their {what}",
    mv.PLAY: "play {what} {unit}",
    mv.USE: "use {what} {unit}",
    mv.FORBID: "forbid {what} {unit}",
}
_SLOTS: Final = {
    "unit": r"(?P<unit>[ab]\d+)",
    "target": r"(?P<target>[ab]\d+)",
    "what": r"(?P<what>\S+)",
    "number": r"(?P<number>[0-9]{1,3})",
}
_PATTERNS: Final = {
    **{verb: form.format(**_SLOTS) for verb, form in _FORMS.items()},
    # A card that costs no points, and a strategy's ability, may have no unit.
    mv.PLAY: "play {what}(?: {unit})?(?: on {target})?".format(**_SLOTS),
    mv.USE: "use {what}(?: {unit})?(?: on {target})?".format(**_SLOTS),
}


def spell(war: War, move: int) -> str:
    verb = mv.verb_of(move)
    unit, target = (
        "" if one == NO_UNIT else UNIT_NAMES[one] for one in (mv.unit_of(move), mv.target_of(move))
    )
    what = ""
    if verb >= mv.PLAY:
        what = war.cards.abilities[mv.what_of(move)].name
    elif verb >= mv.MUSTER_IN_BATTLE_LINE:
        what = war.card(mv.what_of(move)).id
    text = (
        _FORMS[verb].format(unit=unit, target=target, what=what, number=mv.what_of(move)).rstrip()
    )
    return f"{text} on {target}" if verb >= mv.PLAY and target else text


def parse(war: War, text: str) -> int:
    """The move that tidy text names, whether or not it is legal; or raise `IllegalAction`."""
    for verb, pattern in _PATTERNS.items():
        if found := re.fullmatch(pattern, text):
            parts = found.groupdict()
            unit, target = _unit(parts.get("unit")), _unit(parts.get("target"))
            what = int(parts.get("number") or _what(war.cards, verb, parts.get("what")))
            return mv.pack(verb, unit, target, what)
    raise illegal("notation", "unreadable", text=quote(text))


def find_ability(cards: CardSet, verb: int, name: str) -> Ability | None:
    card = cards.by_id.get(name.partition("/")[0])
    abilities = [] if card is None else card.plays if verb == mv.PLAY else card.abilities
    return next((ability for ability in abilities if ability.name == name), None)


def _unit(name: str | None) -> int:
    if name is None:
        return NO_UNIT
    if name not in UNIT_NAMES:
        raise illegal("notation", "no-such-unit", text=quote(name))
    return UNIT_NAMES.index(name)


def _what(cards: CardSet, verb: int, name: str | None) -> int:
    if name is None:
        return 0
    if name.partition("/")[0] not in cards.by_id:
        raise illegal("notation", "no-such-card", text=quote(name))
    found = find_ability(cards, verb, name) if verb >= mv.PLAY else cards.by_id.get(name)
    if found is None:
        raise illegal("abilities", "no-such-ability", text=quote(name))
    return found.number
