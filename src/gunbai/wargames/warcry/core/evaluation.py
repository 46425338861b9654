"""The features by which the CPU judges a position.

Each battle begins with fresh gold and cards, so the features judge only the present one, and
its stakes turn that into a chance of winning the match.
"""

import math
from typing import Final

from gunbai.engine.core.tally import Features, Tally
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import flow, muster, prospects
from gunbai.wargames.warcry.core.ability import Ability
from gunbai.wargames.warcry.core.seat import Seat
from gunbai.wargames.warcry.core.table import PHASES, Phase, Table
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import (
    STAT_COUNT,
    STATS,
    TIMINGS,
    TYPES,
    VERBS,
    CardType,
    Stat,
)

_STRENGTHS: Final = 9

_FEATURES: Final = Features()
FEATURES: Final = _FEATURES.names

_SCORE: Final = _FEATURES.one("score")
_LEAD: Final = _FEATURES.one("lead_for_the_fighting_left")
_CAN_END: Final = _FEATURES.one("wins_by_passing")
_TO_MOVE: Final = _FEATURES.one("to_command")
_GOLD: Final = _FEATURES.one("gold_to_spend")
_FIRST_STRIKE: Final = _FEATURES.one("best_strike_now")
_BEST_STRIKE: Final = _FEATURES.one("best_strike_later")
_OTHER_STRIKES: Final = _FEATURES.one("other_strikes")
_UNITS: Final = _FEATURES.one("units")
_WORTH: Final = _FEATURES.one("gold_in_play")
_TACTICS: Final = _FEATURES.one("tactic_points")
_LEADERSHIP: Final = _FEATURES.one("leadership")
_READY: Final = _FEATURES.one("ready_units")
_READY_STRENGTH: Final = _FEATURES.one("ready_strength")
_FIREPOWER: Final = _FEATURES.one("ready_firepower")
_SPEED: Final = _FEATURES.one("ready_speed")
_SHELTERED: Final = _FEATURES.one("units_in_reserve")
_IDLE: Final = _FEATURES.one("ready_strength_out_of_reach")
_CARDS: Final = _FEATURES.one("action_cards")
_CARD_COSTS: Final = _FEATURES.one("action_card_costs")
_STRATEGIES: Final = _FEATURES.one("strategies")
_OTHER_STATS: Final = _FEATURES.each("army_{}", STATS[Stat.RANGED :])
_ABILITIES: Final = _FEATURES.one("abilities")
_READY_ABILITIES: Final = _FEATURES.one("ready_abilities")
_SPEEDS: Final = _FEATURES.each("{}_strength", TYPES[: CardType.ATTACHMENT])
_CHAMPION: Final = _FEATURES.one("greatest_strength")
_WEAKEST: Final = _FEATURES.one("least_strength_in_battle_line")
_EXPOSED: Final = _FEATURES.one("committed_strength_in_battle_line")
_NO_LINE: Final = _FEATURES.one("empty_battle_line")
_NONE_READY: Final = _FEATURES.one("no_ready_unit")
_SPELL_POINTS: Final = _FEATURES.one("spell_points")
_CARD_BONUSES: Final = _FEATURES.one("action_card_strength")
_CARD_DICE: Final = _FEATURES.one("action_card_dice")
_RECRUITS: Final = _FEATURES.one("affordable_strength_in_hand")
_TO_MUSTER: Final = _FEATURES.one("to_muster")
_AHEAD: Final = _FEATURES.one("ahead")
_PASSED: Final = _FEATURES.one("has_just_passed")
_READY_TACTICS: Final = _FEATURES.one("ready_tactic_points")
_BY_STRENGTH: Final = _FEATURES.each("{}_of_strength_{}", ["ready", "committed"], _STRENGTHS)
# An ability goes by when it works, and by the first thing that it does.
_ABILITY_TERMS: Final = [*[f"at_{it}" for it in TIMINGS], *[f"to_{it}" for it in VERBS]]
_FIRST_VERB: Final[i64] = len(TIMINGS)
_OF_UNITS: Final = _FEATURES.each("unit_{}", _ABILITY_TERMS)
_OF_CARDS: Final = _FEATURES.each("card_{}", _ABILITY_TERMS)
_OF_STRATEGIES: Final = _FEATURES.each("strategy_{}", _ABILITY_TERMS)
# These say what kind of moment it is, which only the hidden layer can use. Both sides count them.
_PHASE: Final = _FEATURES.each("in_{}", PHASES)
_URGENCY: Final = _FEATURES.one("worth_of_a_point")
_BATTLE: Final = _FEATURES.one("battles_fought")

# About what a gold buys, so that a battle can be judged before the muster is over.
_STRENGTH_PER_GOLD: Final = 0.8
_UNITS_PER_GOLD: Final = 0.25
_USUAL_COST: Final = 4.0
# Cards beyond about this many find no fight to be played in.
_FULL_HAND: Final = 8.0
_CARDS_PER_SPELL_POINT: Final = 0.3
_MOST_ABILITIES: Final = 4


def appraise(table: Table, seat: i64, tally: Tally) -> None:
    ours, theirs = table.seats[seat], table.seats[1 - seat]
    tally.stake(_match_chance(ours.won, theirs.won + 1), _match_chance(ours.won + 1, theirs.won))
    our_gold, their_gold = _gold_to_spend(table, ours), _gold_to_spend(table, theirs)
    fights = _UNITS_PER_GOLD * max(0.0, our_gold + their_gold)
    fights += float(_ready_units(ours) + _ready_units(theirs))
    # A point is the more decisive, the less fighting is left to overturn it.
    point = 1.0 / math.sqrt(1.0 + fights)
    # What only helps in a fight, on the other hand, is worthless once the fighting is over.
    edge = point * fights / (fights + 2.0)
    lead = float(flow.score(table, seat) - flow.score(table, 1 - seat))
    tally.count_for(True)
    tally.add(_SCORE, point * lead)
    tally.add(_GOLD, point * (our_gold - their_gold))
    forecast = lead + _STRENGTH_PER_GOLD * (our_gold - their_gold)
    for side in range(i64(2)):
        sign = 1.0 if side == seat else -1.0
        tally.count_for(side == seat)
        forecast += sign * _appraise_strikes(table, side, point, tally)
        _appraise_hand(table, table.seats[side], edge, tally)
        _appraise_army(table.seats[side], edge, tally)
        _appraise_moment(table, side, point, tally)
        if sign * lead > 0.0:
            tally.add(_AHEAD, point)
        if _commands(table, side):
            tally.add(_TO_MOVE, edge)
            is_last_word = table.passes > 0 or not table.seats[1 - side].has_ready_unit()
            if is_last_word and sign * lead > 0.0:
                tally.add(_CAN_END, 1.0)
    tally.count_for(True)
    tally.add(_LEAD, point * _squashed(forecast * point))


def _appraise_moment(table: Table, side: i64, point: float, tally: Tally) -> None:
    player = table.seats[side]
    tally.mark(_PHASE + table.phase)
    tally.add(_URGENCY, point)
    tally.add(_BATTLE, float(table.battle() - 1))
    if table.phase == Phase.COMMANDS and table.passes > 0 and table.turn != side:
        tally.add(_PASSED, point)
    if table.phase == Phase.MUSTER and not player.mustered:
        if table.turn == side:
            tally.add(_TO_MUSTER, point)
        hand, gold, strength = player.army.hand, float(player.gold), 0.0
        for index in range(hand.count):
            card = table.card(hand.at(index))
            if card.cost <= player.gold:
                strength += float(card.stats[Stat.STRENGTH]) - _STRENGTH_PER_GOLD * float(card.cost)
        tally.add(_RECRUITS, point * strength * gold / (gold + _USUAL_COST))


def _appraise_strikes(table: Table, side: i64, point: float, tally: Tally) -> float:
    """Count what a side's ready units threaten, and give what is likely to come of it."""
    best, total = 0.0, 0.0
    for unit in table.seats[side].units:
        if not unit.committed:
            gain = prospects.of_best_strike(unit, table.seats[1 - side])
            best = max(best, gain)
            total += gain
    is_first = _commands(table, side)
    tally.add(_FIRST_STRIKE if is_first else _BEST_STRIKE, point * best)
    tally.add(_OTHER_STRIKES, point * (total - best))
    return 0.5 * (total + best if is_first else total)


def _appraise_army(player: Seat, edge: float, tally: Tally) -> None:
    greatest, least = i64(0), i64(-1)
    for unit in player.units:
        _appraise_unit(unit, edge, tally)
        strength = unit.kit.stats[Stat.STRENGTH]
        greatest = max(greatest, strength)
        if not unit.in_reserve and (least < 0 or strength < least):
            least = strength
    tally.add(_CHAMPION, edge * float(greatest))
    tally.add(_NO_LINE if least < 0 else _WEAKEST, edge * float(abs(least)))
    if not player.has_ready_unit():
        tally.add(_NONE_READY, edge)
    for stat in range(i64(Stat.RANGED), i64(STAT_COUNT)):
        total: i64 = 0
        for unit in player.units:
            total += unit.kit.stats[stat]
        tally.add(_OTHER_STATS + stat - Stat.RANGED, edge * float(total))


def _appraise_unit(unit: Unit, edge: float, tally: Tally) -> None:
    kit = unit.kit
    tally.add(_UNITS, edge)
    tally.add(_WORTH, edge * float(kit.gold))
    tally.add(_TACTICS, edge * float(kit.stats[Stat.TACTICS]))
    tally.add(_LEADERSHIP, edge * float(kit.stats[Stat.LEADERSHIP] + kit.stats[Stat.TERROR]))
    strength = edge * float(kit.stats[Stat.STRENGTH])
    abilities = edge * float(min(len(kit.abilities), _MOST_ABILITIES))
    tally.add(_SPEEDS + max(kit.type, i64(0)), strength)
    tally.add(_ABILITIES if unit.committed else _READY_ABILITIES, abilities)
    band = max(i64(0), min(kit.stats[Stat.STRENGTH], i64(_STRENGTHS - 1)))
    tally.add(_BY_STRENGTH + _STRENGTHS * i64(unit.committed) + band, edge)
    if unit.in_reserve:
        tally.add(_SHELTERED, edge)
    elif unit.committed:
        tally.add(_EXPOSED, strength)
    if unit.committed:
        return
    _appraise_abilities(kit.abilities, _OF_UNITS, edge, tally)
    tally.add(_READY, edge)
    tally.add(_READY_TACTICS, edge * float(kit.stats[Stat.TACTICS]))
    tally.add(_READY_STRENGTH, strength)
    tally.add(_SPEED, edge * float(unit.kit.type))
    if kit.range > int(unit.in_reserve):
        tally.add(_FIREPOWER, edge * float(kit.stats[Stat.RANGED]))
    elif unit.in_reserve and unit.kit.type == CardType.INFANTRY:
        tally.add(_IDLE, strength)


def _appraise_hand(table: Table, player: Seat, edge: float, tally: Tally) -> None:
    hand = player.actions.hand
    share = edge * _FULL_HAND / (_FULL_HAND + float(hand.count))
    spell_points = min(player.spell_points, 2 * hand.count)
    costs = bonuses = dice = i64(0)
    for index in range(hand.count):
        card = table.card(hand.at(index))
        costs += card.cost
        bonuses += card.bonus
        dice += card.die
        _appraise_abilities(card.plays, _OF_CARDS, share, tally)
    tally.add(_CARD_BONUSES, share * float(bonuses))
    tally.add(_CARD_DICE, share * float(dice))
    tally.add(_SPELL_POINTS, edge * float(spell_points))
    tally.add(_CARDS, share * (float(hand.count) + _CARDS_PER_SPELL_POINT * float(spell_points)))
    tally.add(_CARD_COSTS, share * float(costs))
    tally.add(_STRATEGIES, edge * float(len(player.strategies)))
    _appraise_abilities(player.strategy_abilities, _OF_STRATEGIES, edge, tally)


def _appraise_abilities(abilities: list[Ability], first: i64, amount: float, tally: Tally) -> None:
    for index in range(min(i64(len(abilities)), i64(_MOST_ABILITIES))):
        ability = abilities[index]
        tally.add(first + ability.when, amount)
        if ability.effects:
            tally.add(first + _FIRST_VERB + ability.effects[0].place, amount)


def _match_chance(won: i64, lost: i64) -> float:
    """Between equals, after these battles."""
    if won >= flow.BATTLES_TO_WIN or lost >= flow.BATTLES_TO_WIN:
        return 1.0 if won > lost else 0.0
    return 0.5 + 0.25 * float(won - lost)


def _commands(table: Table, side: i64) -> bool:
    return table.phase == Phase.COMMANDS and table.turn == side


def _gold_to_spend(table: Table, player: Seat) -> float:
    if table.phase >= Phase.COMMANDS or player.mustered:
        return 0.0
    return float(player.gold - muster.owed(player))


def _ready_units(player: Seat) -> i64:
    ready: i64 = 0
    for unit in player.units:
        ready += 0 if unit.committed else 1
    return ready


def _squashed(value: float) -> float:
    return value / (1.0 + abs(value))
