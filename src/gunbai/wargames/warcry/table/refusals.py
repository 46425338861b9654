"""Why a move that could be read is not among the legal ones."""

from typing import Final

from gunbai.engine.errors import IllegalAction, illegal
from gunbai.wargames.warcry.core import conditions, costs, muster, plays, stats, triggers
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import table as tb
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import Ability
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.underway import DECISIONS, Notes, Window
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES, Unit, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Paying, Timing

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
    "reaction": ("reactions", _RESPONSES),
    "pick": ("effects", ()),
    "by_hand": ("by_hand", ()),
    "pursuit": ("rout", (mv.ATTACK,)),
    "second_shot": ("shooting", (mv.SHOOT,)),
    "follow_up": ("rout", ()),
    "offer": ("rout", (mv.OFFER,)),
    "assault": ("abilities", (mv.ATTACK,)),
    "volley": ("abilities", (mv.SHOOT,)),
    "champion": ("tiebreak", (mv.CHAMPION,)),
}


def decision_of(war: War) -> str:
    return tb.PHASES[war.phase] if war.pending is None else DECISIONS[war.pending.kind]


def explain(war: War, move: int) -> IllegalAction:
    rule, verbs = _DECISIONS[decision_of(war)]
    verb = mv.verb_of(move)
    if rule == "effects":
        return illegal(rule, "not-on-offer")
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
        return _of_source(war, verb, ability, unit) or _of_ability(war, move, unit)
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
    if muster.is_in_play(seat, card):
        return illegal("unique", "unique")
    if unit is None:
        return illegal("muster", "army-full")
    if unit.kit.has_slot_for(card):
        return illegal("attachments", "wrong-bearer")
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
    if unit.can_hit(target) if verb == mv.SHOOT else unit.can_reach(target):
        return illegal("effects", "barred")
    if verb == mv.SHOOT:
        return illegal("range", "out-of-range", range=vo.RANGES[unit.kit.range])
    return illegal("reach", "target-in-reserve" if target.in_reserve else "infantry-in-reserve")


def _of_block(war: War, unit: Unit) -> IllegalAction:
    if war.is_fighting(unit):
        return illegal("block", "already-target")
    attacker = war.fighter(1 - unit.seat)
    if attacker is not None and stats.speed(war, unit) > stats.speed(war, attacker):
        return illegal("block", "barred")
    return illegal("block", "too-slow")


def _of_source(war: War, verb: int, ability: Ability, unit: Unit | None) -> IllegalAction | None:
    seat = war.seats[war.to_act]
    if verb == mv.PLAY:
        if not seat.actions.hand.holds(ability.card):
            return illegal("action_cards", "not-in-hand")
        if muster.is_in_play(seat, war.card(ability.card)):
            return illegal("strategies", "second-strategy")
        return None
    borne = seat.strategy_abilities if unit is None else unit.kit.abilities
    if ability not in borne:
        return illegal("abilities", "not-borne")
    if unit is not None and unit.committed and not ability.while_committed:
        return illegal("committed", "committed")
    if unit is not None and costs.is_silenced(war, ability, unit):
        return illegal("effects", "barred")
    bearer, window = strategy_bearer(war.to_act) if unit is None else unit.id, _window(war)
    for uses in (war.uses, window.used if window else None):
        if costs.is_spent(uses, ability, bearer, borne.count(ability)):
            return illegal("abilities", "already-used")
    return None


def _of_ability(war: War, move: int, unit: Unit | None) -> IllegalAction:
    window = _window(war)
    notes = plays.notes_of(war, war.to_act, move, window.happening if window else None)
    ability = notes.ability
    moment = Timing.REACTION if window else Timing.TACTIC if war.pending else Timing.COMMAND
    if not (
        plays.fits(war, ability, notes.seat, moment, notes.cause) and triggers.answers(war, notes)
    ):
        if ability.when in (Timing.WARCRY, Timing.SUPPORT_WARCRY) and moment == Timing.TACTIC:
            return illegal("warcry", "late-warcry")
        return illegal("action_cards", "wrong-time", when=f"when-{vo.TIMINGS[ability.when]}")
    return _of_user(war, notes, unit) or _of_terms(war, notes)


def _of_user(war: War, notes: Notes, unit: Unit | None) -> IllegalAction | None:
    ability = notes.ability
    is_named = ability.from_hand and plays.asks_who_pays(ability)
    if ability.from_hand and not is_named:
        user = plays.card_user(war, ability, notes.seat, notes.cause)
        if user == NO_UNIT and unit is not None and not plays.is_for_fighter(ability):
            return illegal("action_cards", "needs-no-unit")
        if user != notes.user:
            return illegal("tactics", "not-fighter")
    elif is_named and unit is None:
        return illegal("action_cards", "needs-unit")
    elif unit is not None and (
        (is_named and unit.committed) or not plays.may_act(war, unit, ability)
    ):
        if plays.is_support(ability):
            return illegal("support", "not-supporter")
        if ability.when == Timing.COMMAND:
            return illegal("committed", "committed")
        return illegal("tactics", "not-fighter")
    return None


def _of_terms(war: War, notes: Notes) -> IllegalAction:
    ability = notes.ability
    if not costs.has_points(war, notes, Paying.ALL):
        return illegal(
            "tactic_points", "short-of-points", cost=costs.points(war, notes, Paying.ALL)
        )
    if not costs.has_spell_points(war, notes, Paying.ALL):
        cost = costs.spell_points(war, notes, Paying.ALL)
        return illegal("spells", "short-of-spell-points", cost=cost)
    if not conditions.hold(war, notes, ability.conditions, []):
        needs = [f"if-{vo.CONDITIONS[condition]}" for condition in ability.conditions]
        return illegal("abilities", "conditions", needs=needs)
    if not conditions.allowed(war, notes):
        return illegal("abilities", "unmet")
    if costs.is_barred(war, notes):
        return illegal("effects", "barred")
    if not costs.can_meet(war, notes, Paying.ALL, ability.from_hand):
        return illegal("costs", "cannot-pay")
    return illegal("abilities", "no-target")


def _window(war: War) -> Window | None:
    below = war.pending.below if war.pending else None
    return below if isinstance(below, Window) else None
