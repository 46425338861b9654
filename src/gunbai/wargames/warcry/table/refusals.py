"""Why a move that could be read is not among the legal ones."""

from typing import Final

from gunbai.engine.errors import IllegalAction, illegal
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import muster, plays, stats
from gunbai.wargames.warcry.core import table as tb
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Ability, Card
from gunbai.wargames.warcry.core.combat import window_of
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES, Unit, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Timing

_RESPONSES: Final = (mv.PLAY, mv.USE)
_KEEPING: Final = (mv.KEEP_ALL, mv.KEEP_IN_BATTLE_LINE, mv.KEEP_IN_RESERVE)
# By decision: the rule that governs it, and the verbs that might be refused for another reason.
_DECISIONS: Final = {
    "upkeep": ("upkeep", (*_KEEPING, mv.DISMISS, mv.DETACH)),
    "muster": ("muster", (mv.MUSTER_IN_BATTLE_LINE, mv.MUSTER_IN_RESERVE, mv.ATTACH)),
    "commands": ("turns", (mv.MOVE, mv.ATTACK, mv.SHOOT, *_RESPONSES)),
    "block": ("block", (mv.BLOCK,)),
    "tactics": ("tactics", _RESPONSES),
    "answer": ("reactions", _RESPONSES),
    "react": ("reactions", _RESPONSES),
    "follow_up": ("rout", ()),
    "offer": ("rout", (mv.OFFER,)),
    "assault": ("abilities", (mv.ATTACK,)),
    "volley": ("abilities", (mv.SHOOT,)),
    "champion": ("tiebreak", (mv.CHAMPION,)),
}


def decision_of(war: War) -> str:
    return tb.PHASES[war.phase] if war.pending is None else tb.DECISIONS[war.pending.kind]


def explain(war: War, move: int) -> IllegalAction:
    rule, verbs = _DECISIONS[decision_of(war)]
    verb = mv.verb_of(move)
    if verb not in verbs:
        return illegal(rule, "not-now")
    for unit_id in (mv.unit_of(move), mv.target_of(move)):
        if unit_id != NO_UNIT and war.find(unit_id) is None:
            return illegal("notation", "no-such-unit", text=UNIT_NAMES[unit_id])
    unit, target = war.find(mv.unit_of(move)), war.find(mv.target_of(move))
    if unit is not None and unit.seat != war.to_act:
        return illegal(rule, "not-yours")
    if rule == "upkeep":
        return _of_upkeep(verb, unit)
    if rule == "muster":
        return _of_purchase(war, war.card(mv.what_of(move)), unit)
    if verb in _RESPONSES:
        ability = war.cards.abilities[mv.what_of(move)]
        return _of_source(war, verb, ability, unit) or _of_ability(war, ability, unit)
    assert unit is not None
    return _of_order(war, verb, unit, target)


def _of_upkeep(verb: int, unit: Unit | None) -> IllegalAction:
    if unit is not None and unit.paid:
        return illegal("upkeep", "already-kept")
    if verb == mv.DETACH:
        return illegal("upkeep", "not-borne")
    return illegal("upkeep", "short-of-gold")


def _of_purchase(war: War, card: Card, unit: Unit | None) -> IllegalAction:
    seat = war.seats[war.to_act]
    if not seat.army.hand.holds(card.number):
        return illegal("muster", "not-in-hand")
    if card.is_unit() != (unit is None):
        return illegal("attachments", "unit-or-attachment")
    if card.cost > seat.gold:
        return illegal("gold", "short-of-gold")
    if card.unique and muster.holder(seat, card) is not None:
        return illegal("unique", "unique")
    if unit is None:
        return illegal("muster", "army-full")
    if card.slot >= len(vo.SLOTS):
        return illegal("attachments", "copy-borne")
    return illegal("attachments", "slot-taken", slot=vo.SLOTS[card.slot])


def _of_order(war: War, verb: int, unit: Unit, target: Unit | None) -> IllegalAction:
    if verb == mv.OFFER:
        return illegal("rout", "beyond-pursuit")
    if unit.committed:
        return illegal("committed", "committed")
    if target is None:
        return _of_block(war, unit)
    if war.pending is not None and war.pending.subject != unit.id:
        return illegal("abilities", "other-attacker")
    if target.seat == unit.seat:
        return illegal("turns", "own-target")
    if verb == mv.SHOOT:
        return illegal("range", "out-of-range", range=vo.RANGES[unit.kit.range])
    return illegal("reach", "target-in-reserve" if target.in_reserve else "infantry-in-reserve")


def _of_block(war: War, unit: Unit) -> IllegalAction:
    return illegal("block", "already-target" if war.is_fighting(unit) else "too-slow")


def _of_source(war: War, verb: int, ability: Ability, unit: Unit | None) -> IllegalAction | None:
    seat = war.seats[war.to_act]
    if verb == mv.PLAY:
        if not seat.actions.hand.holds(ability.card):
            return illegal("action_cards", "not-in-hand")
        if plays.is_second_strategy(war, ability, war.to_act):
            return illegal("strategies", "second-strategy")
        return None
    in_force = [one for strategy in seat.strategies for one in strategy.abilities]
    if ability not in (in_force if unit is None else unit.kit.abilities):
        return illegal("abilities", "not-borne")
    if unit is not None and unit.committed:
        return illegal("committed", "committed")
    if plays.is_spent(war, ability, strategy_bearer(war.to_act) if unit is None else unit.id):
        return illegal("abilities", "already-used")
    return None


def _of_ability(war: War, ability: Ability, unit: Unit | None) -> IllegalAction:
    seat = war.to_act
    window = Timing.COMMAND if war.pending is None else window_of(war.pending.kind)
    if not plays.fits(war, ability, seat, window):
        if (ability.when, window) == (Timing.WARCRY, Timing.TACTIC):
            return illegal("warcry", "late-warcry")
        return illegal("action_cards", "wrong-time", when=f"when-{vo.TIMINGS[ability.when]}")
    if unit is not None and not plays.may_act(war, unit, ability):
        if ability.when == Timing.SUPPORT:
            return illegal("support", "not-supporter")
        if ability.when == Timing.COMMAND:
            return illegal("committed", "committed")
        return illegal("tactics", "not-fighter")
    if not plays.can_afford(war, ability, seat, unit):
        return illegal("tactic_points", "short-of-points", cost=ability.cost)
    if not stats.allowed(war, ability, seat, unit):
        needs = [f"if-{vo.CONDITIONS[condition]}" for condition in ability.conditions]
        return illegal("abilities", "conditions", needs=needs)
    return illegal("abilities", "no-target")
