"""What a fight is likely to do to the count that decides the battle, judged by printed stats."""

import math
from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core.seat import Seat
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import CardType, Stat

# Tactic points pay for cards, so each is worth a little strength in a fight.
_STRENGTH_PER_TACTIC: Final = 0.2
# The share of a unit's worth that is lost when it is committed and not destroyed.
_WOUND: Final = 0.35


def of_melee(attacker: Unit, defender: Unit) -> float:
    """The attacker's expected gain, which is negative if it stands to lose more."""
    edge = _might(attacker, Stat.STRENGTH) - _might(defender, Stat.STRENGTH)
    wins, wins_or_ties = _chance(edge - 0.5), _chance(edge + 0.5)
    # A committed defender can destroy its attacker only by a tie.
    falls = wins_or_ties - wins if defender.committed else 1.0 - wins
    return wins_or_ties * _loss(defender) - falls * _loss(attacker)


def of_shot(shooter: Unit, target: Unit) -> float:
    hits = _chance(_might(shooter, Stat.RANGED) - _might(target, Stat.STRENGTH) + 0.5)
    return hits * worth(target) * (1.0 if target.committed else _WOUND)


def of_follow_up(pursuer: Unit, enemy: Seat) -> float:
    """The enemy chooses whom it meets."""
    least = math.inf
    for unit in enemy.units:
        if not unit.in_reserve or pursuer.kit.type == CardType.FLYER:
            least = min(least, of_melee(pursuer, unit))
    return 0.0 if least == math.inf else least


def of_best_strike(unit: Unit, enemy: Seat) -> float:
    """The most that a ready unit can gain by one command, if the enemy blocks when it should."""
    melee, blocked, shot = 0.0, math.inf, 0.0
    for other in enemy.units:
        is_in_reach, would_block = unit.can_reach(other), _would_block(other, unit)
        if is_in_reach or would_block:
            gain = of_melee(unit, other)
            melee = max(melee, gain) if is_in_reach else melee
            blocked = min(blocked, gain) if would_block else blocked
        if unit.can_hit(other):
            shot = max(shot, of_shot(unit, other))
    return max(shot, min(melee, blocked))


def _would_block(unit: Unit, attacker: Unit) -> bool:
    if unit.committed or attacker.kit.stats[Stat.ELUSIVE] > 0:
        return False
    return unit.kit.type > attacker.kit.type or (
        unit.kit.type == attacker.kit.type and unit.kit.stats[Stat.GUARD] > 0
    )


def _might(unit: Unit, stat: i64) -> float:
    return float(unit.kit.stats[stat]) + _STRENGTH_PER_TACTIC * float(unit.kit.stats[Stat.TACTICS])


def worth(unit: Unit) -> float:
    return float(unit.kit.stats[Stat.STRENGTH] + unit.kit.stats[Stat.VICTORY])


def lead(ours: Seat, theirs: Seat) -> float:
    total = 0.0
    for unit in ours.units:
        total += worth(unit)
    for unit in theirs.units:
        total -= worth(unit)
    return total


def _loss(unit: Unit) -> float:
    """What its side loses if it is struck down."""
    is_spared = unit.kit.stats[Stat.HARDY] > 0 and not unit.committed
    return worth(unit) * (_WOUND if is_spared else 1.0)


def _chance(edge: float) -> float:
    """Roughly how often a die with this edge beats another, a tie counting half."""
    return 0.5 + 0.5 * edge / math.sqrt(edge * edge + 9.0)
