"""A first impression of each move, which tells the search where to look first."""

from gunbai.engine.core.bits import has
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.board import NOWHERE
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import unit_numbered


def of_move(table: Table, move: i64) -> float:
    verb = mv.verb_of(move)
    if verb == mv.CONTROL:
        return 30.0
    if verb == mv.ATTACK:
        return _of_attack(table, mv.target_of(move))
    if verb == mv.DEPLOY:
        return 4.0
    if verb == mv.MOVE:
        return _of_advance(table, mv.origin_of(move), mv.target_of(move))
    if verb == mv.TACTIC:
        return _of_tactic(table, move)
    if verb == mv.PASS:
        return 0.2
    if verb == mv.RECRUIT or verb == mv.INITIATIVE:
        return 2.5 if mv.coin_of(move) == mv.ROYAL else 0.7
    if verb == mv.CURE:
        return 6.0
    if verb == mv.RETURN:
        return 2.5
    return _of_answer(table, move)


def _of_answer(table: Table, move: i64) -> float:
    """A skip weighs 1.5, so where the search does not look, whatever weighs more is taken."""
    verb = mv.verb_of(move)
    if verb == mv.LOSE_FROM_SUPPLY or verb == mv.BUILD or verb == mv.PROCLAIM:
        return 4.0
    if verb == mv.CULL or verb == mv.DECEIVE:
        return 6.0
    if verb == mv.BOLSTER:
        return 1.6
    if verb == mv.SHIELD:
        saves_a_unit = table.height[mv.target_of(move)] == 1 < table.height[mv.origin_of(move)]
        return 4.0 if saves_a_unit else 1.0
    if verb == mv.PUSH:
        if has(table.board.locations, mv.target_of(move)):
            return 0.3
        return 6.0 if has(table.board.locations, mv.via_of(move)) else 1.2
    if verb == mv.DISCARD:
        stacks = 0 if mv.unit_of(move) >= mv.ROYAL else table.stacks[mv.unit_of(move)]
        return 3.0 if stacks else 1.0
    return 1.5


def _of_attack(table: Table, target: i64) -> float:
    if not has(table.forts, target):
        return 12.0
    return 6.0 if has(table.barred(table.side_of(table.to_act)), target) else 1.4


def _of_tactic(table: Table, move: i64) -> float:
    tactic = unit_numbered(table, mv.unit_of(move)).tactic
    target = mv.target_of(move)
    if tactic.attacks:
        return _of_attack(table, target)
    if tactic.controls:
        return 32.0
    if tactic.poisons:
        return 0.3 if has(table.poisoned(), target) else 8.0
    if target == NOWHERE:
        return 12.0
    if not has(table.empty(), target):
        return 4.0
    mover = mv.origin_of(move) if mv.via_of(move) == NOWHERE else mv.via_of(move)
    return _of_advance(table, mover, target)


def _of_advance(table: Table, start: i64, end: i64) -> float:
    wanted = table.board.locations & ~table.side(table.side_at(start)).locations
    if has(wanted, end):
        return 6.0
    if has(wanted, start):
        return 0.5
    return 2.5 if table.board.adjacent(end) & wanted else 1.0
