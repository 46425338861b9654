"""Who may attack, shoot at, block and pursue whom, with every rule that bends it."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import stats
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.fight import Fight
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import CardType, Rule, Stat

_MEDIUM: Final = 2


def list_strikes(table: Table, unit: Unit, verb: i64, moves: Moves) -> None:
    is_plain = (stats.in_force(table) | unit.kit.sways) >> vo.STAT_COUNT == 0
    for enemy in table.seats[1 - unit.seat].units:
        if is_plain:
            is_open = unit.can_hit(enemy) if verb == mv.SHOOT else unit.can_reach(enemy)
        else:
            is_open = can_strike(table, unit, enemy, verb == mv.SHOOT)
        if is_open:
            moves.add(mv.pack(verb, unit.id, enemy.id))


def has_target(table: Table, unit: Unit, ranged: bool) -> bool:
    return any(can_strike(table, unit, one, ranged) for one in table.seats[1 - unit.seat].units)


def can_strike(table: Table, unit: Unit, target: Unit, ranged: bool) -> bool:
    if ranged:
        reach = _MEDIUM if stats.has(table, unit, Rule.VOLLEY) else unit.kit.range
        is_far = reach > 0 and stats.has(table, unit, Rule.FAR_SHOT)
        is_within = is_far or reach >= unit.distance_to(target)
        return is_within and not stats.has(table, target, Rule.SCREENED)
    if stats.has(table, unit, Rule.NO_ATTACK) or stats.has(table, target, Rule.SHELTERED):
        return False
    speed = stats.speed(table, unit)
    if speed == CardType.FLYER or stats.has(table, unit, Rule.FLIES):
        return True
    is_quick = speed == CardType.CAVALRY or stats.has(table, unit, Rule.SALLIES)
    sets_out = is_quick or not unit.in_reserve
    return sets_out and (not target.in_reserve or stats.has(table, unit, Rule.RAIDS))


def can_pursue(table: Table, unit: Unit, target: Unit) -> bool:
    """A pursuer sets out from the battlefield, so its own line does not matter."""
    return not target.in_reserve or stats.speed(table, unit) == CardType.FLYER


def volley(table: Table, unit: Unit, target: Unit) -> i64:
    """The ranged value that a shot is made with."""
    given = stats.stat(table, unit, Rule.VOLLEY)
    if given > 0:
        return given
    is_far = stats.has(table, unit, Rule.FAR_SHOT)
    return unit.kit.shot(1 if is_far else unit.distance_to(target))


def can_block(table: Table, fight: Fight, unit: Unit) -> bool:
    attacker = table.find(fight.attacker.unit)
    if attacker is None or unit.committed or unit.id == fight.defender.unit:
        return False
    ours, theirs = stats.speed(table, unit), stats.speed(table, attacker)
    is_fast_enough = (
        ours > theirs
        or (ours == theirs and stats.has(table, unit, Stat.GUARD))
        or (theirs != vo.NO_SPEED and stats.has(table, unit, Rule.BLOCKS_INFANTRY + theirs))
    )
    is_barred = is_fast_enough and stats.has(table, unit, Rule.NO_BLOCK)
    return is_fast_enough and not is_barred and not eludes(table, attacker, unit)


def eludes(table: Table, attacker: Unit, blocker: Unit) -> bool:
    speed = stats.speed(table, blocker)
    if speed >= CardType.CAVALRY and stats.has(table, attacker, Rule.ELUDES_CAVALRY + speed - 1):
        return True
    return stats.has(table, attacker, Stat.ELUSIVE)
