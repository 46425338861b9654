"""The features of a move, from which the CPU has learned where to look first."""

from typing import Final

from gunbai.engine.core.tally import Features, Tally
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import prospects, stats
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.table import PHASES, Phase, Table
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import STAT_COUNT, STATS, TIMINGS, TYPES, VERBS, Stat

_FEATURES: Final = Features()
MOVE_FEATURES: Final = _FEATURES.names

# By their numbers in `move`.
_MOVES: Final = """pass pass_combat pass_always keep_all keep_in_battle_line keep_in_reserve dismiss
    move attack shoot block follow_up offer champion accept pick_unit number muster_in_battle_line
    muster_in_reserve attach detach pick_card pick_theirs play use forbid""".split()  # noqa: SIM905
_STANDINGS: Final = ["far_behind", "behind", "just_behind", "just_ahead", "ahead", "far_ahead"]
_STANDING_COUNT: Final = 6
_SITUATIONS: Final = [*PHASES, "fight", "decided_fight"]
_SITUATION_COUNT: Final = 6

_WHEN: Final = _FEATURES.each("{}_in_{}", _MOVES, _SITUATIONS)
_BY_LEAD: Final = _FEATURES.each("{}_{}_in_the_battle", _MOVES, _STANDINGS)
_BY_MARGIN: Final = _FEATURES.each("{}_{}_in_the_fight", _MOVES, _STANDINGS)
_BY_CARDS: Final = _FEATURES.each("{}_by_cards_in_hand", _MOVES)
_BY_STAKE: Final = _FEATURES.each("{}_by_fighters_worth", _MOVES)
_ENDING: Final = _FEATURES.each("end_the_battle_{}", _STANDINGS)
_BY_GOLD: Final = _FEATURES.each("{}_by_gold_left", _MOVES)
_UNIT_TERMS: Final = ["worth", "gold", "tactics", "speed", "range", "in_reserve", "committed"]
_UNIT_TERM_COUNT: Final = 7
_BY_UNIT: Final = _FEATURES.each("{}_by_units_{}", _MOVES, _UNIT_TERMS)
_BY_TARGET: Final = _FEATURES.each("{}_by_targets_{}", _MOVES, _UNIT_TERMS)
_GAIN: Final = _FEATURES.each("{}_by_{}", ["attack", "shoot"], ["gain", "edge"])
_PURCHASES: Final = _MOVES[mv.MUSTER_IN_BATTLE_LINE : mv.DETACH]
_BUYING: Final = _FEATURES.each("{}_by_{}", _PURCHASES, STATS)
_BUYING_TYPE: Final = _FEATURES.each("{}_{}", _PURCHASES, TYPES)
_CARD_TERMS: Final = ["cost", "range", "abilities", "strength_for_gold"]
_BUYING_TERMS: Final = _FEATURES.each("{}_by_cards_{}", _PURCHASES, _CARD_TERMS)
_TIMING: Final = _FEATURES.each("{}_at_{}", ["play", "use"], TIMINGS)
_COST: Final = _FEATURES.each("ability_by_{}", ["cost", "costs", "die"])
_SIZE: Final = _FEATURES.each("ability_by_amount_of_{}", STATS)
_DOING: Final = _FEATURES.each("ability_that_does_{}", list(VERBS))
_MOST_EFFECTS: Final = 4


def describe(table: Table, move: i64, tally: Tally) -> None:
    verb = mv.verb_of(move)
    _situation(table, verb, tally)
    unit, target = table.find(mv.unit_of(move)), table.find(mv.target_of(move))
    if unit is not None:
        _unit(_BY_UNIT + _UNIT_TERM_COUNT * verb, unit, tally)
    if target is not None:
        _unit(_BY_TARGET + _UNIT_TERM_COUNT * verb, target, tally)
    if unit is not None and target is not None and (verb == mv.ATTACK or verb == mv.SHOOT):
        _strike(verb, unit, target, tally)
    elif mv.MUSTER_IN_BATTLE_LINE <= verb <= mv.ATTACH:
        _purchase(verb - mv.MUSTER_IN_BATTLE_LINE, table.card(mv.what_of(move)), tally)
    elif verb == mv.PLAY or verb == mv.USE:
        _ability(table, move, tally)


def _situation(table: Table, verb: i64, tally: Tally) -> None:
    seat, fight = table.to_act, table.fight
    player = table.seats[seat]
    situation = table.phase
    if fight is not None:
        situation = 5 if fight.is_decided() else 4
        margin = _standing(float(stats.margin(table, fight, seat)))
        tally.mark(_BY_MARGIN + _STANDING_COUNT * verb + margin)
        fighter = table.fighter(seat)
        tally.add(_BY_STAKE + verb, 0.0 if fighter is None else prospects.worth(fighter))
    elif table.phase == Phase.COMMANDS:
        lead = _standing(prospects.lead(player, table.seats[1 - seat]))
        tally.mark(_BY_LEAD + _STANDING_COUNT * verb + lead)
        if verb == mv.PASS and table.passes > 0 and table.pending is None:
            tally.mark(_ENDING + lead)
    else:
        tally.add(_BY_GOLD + verb, float(player.gold))
    tally.mark(_WHEN + _SITUATION_COUNT * verb + situation)
    tally.add(_BY_CARDS + verb, float(player.actions.hand.count))


def _standing(lead: float) -> i64:
    """A place in `_STANDINGS`. To be level is to be just behind."""
    if lead > 0.0:
        return 5 if lead > 4.0 else 4 if lead > 2.0 else 3
    return 0 if lead < -4.0 else 1 if lead < -1.0 else 2


def _unit(first: i64, unit: Unit, tally: Tally) -> None:
    kit = unit.kit
    tally.add(first, prospects.worth(unit))
    tally.add(first + 1, float(kit.gold))
    tally.add(first + 2, float(kit.stats[Stat.TACTICS]))
    tally.add(first + 3, float(kit.type))
    tally.add(first + 4, float(kit.range))
    if unit.in_reserve:
        tally.mark(first + 5)
    if unit.committed:
        tally.mark(first + 6)


def _strike(verb: i64, unit: Unit, target: Unit, tally: Tally) -> None:
    is_melee = verb == mv.ATTACK
    first = _GAIN if is_melee else _GAIN + 2
    gain = prospects.of_melee(unit, target) if is_melee else prospects.of_shot(unit, target)
    edge = unit.kit.stats[Stat.STRENGTH if is_melee else Stat.RANGED]
    edge -= target.kit.stats[Stat.STRENGTH]
    tally.add(first, gain)
    tally.add(first + 1, float(max(i64(-3), min(edge, i64(3)))))


def _purchase(purchase: i64, card: Card, tally: Tally) -> None:
    for stat in range(i64(STAT_COUNT)):
        tally.add(_BUYING + STAT_COUNT * purchase + stat, float(card.stats[stat]))
    tally.mark(_BUYING_TYPE + len(TYPES) * purchase + card.type)
    first = _BUYING_TERMS + len(_CARD_TERMS) * purchase
    tally.add(first, float(card.cost))
    tally.add(first + 1, float(card.range))
    tally.add(first + 2, float(len(card.abilities)))
    tally.add(first + 3, float(card.stats[Stat.STRENGTH]) / float(max(card.cost, i64(1))))


def _ability(table: Table, move: i64, tally: Tally) -> None:
    ability, is_card = table.cards.abilities[mv.what_of(move)], mv.verb_of(move) == mv.PLAY
    tally.mark(_TIMING + (0 if is_card else len(TIMINGS)) + ability.when)
    tally.add(_COST, float(ability.cost))
    tally.add(_COST + 1, float(len(ability.costs)))
    if is_card:
        tally.add(_COST + 2, float(table.card(ability.card).die))
    for index in range(min(i64(len(ability.effects)), i64(_MOST_EFFECTS))):
        effect = ability.effects[index]
        tally.mark(_DOING + effect.place)
        if effect.verb < STAT_COUNT:
            tally.add(_SIZE + effect.verb, float(min(abs(effect.amount), 6)))
