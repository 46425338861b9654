"""The appeal of each action, seen beside what both armies threaten and guard."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tactical import RASH, SHARP
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import appeal, blows, regions, siege
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.grip import Grip, grip_of
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.table import Table

_RESCUE: Final = 2.0
_TOWARDS_THE_CENTRE: Final = 0.1
# A wound that takes nothing is tried early, but changes little at once.
_WOUND: Final = SHARP - 0.5


def weigh(table: Table, moves: Moves, appeals: vec[float]) -> None:
    is_risky = False
    for index in range(moves.count):
        move = moves.at(index)
        appeals[index] = appeal.appeal(table, move)
        is_risky = is_risky or mv.verb_of(move) == mv.MOVE or _stakes_more(table, move)
        if mv.verb_of(move) != mv.MOVE and _only_wounds(table, move, appeals[index]):
            appeals[index] = _WOUND
    if not is_risky:
        return
    enemy = grip_of(table, 1 - table.to_act)
    has_steps = False
    for index in range(moves.count):
        move = moves.at(index)
        has_steps = has_steps or mv.verb_of(move) == mv.MOVE
        if _stakes_more(table, move) and regions.holds(enemy.struck, mv.target_of(move)):
            appeals[index] = RASH / 2.0
    if has_steps:
        _weigh_steps(table, enemy, moves, appeals)


def _only_wounds(table: Table, move: i64, glance: float) -> bool:
    if table.book.one_hit or glance < SHARP or blows.is_fatal(table, move):
        return False
    return pc.kind_of(table.board[mv.target_of(move)]) != pc.KING


def _stakes_more(table: Table, move: i64) -> bool:
    """Whether it is an attack on a lesser piece, which leaves the attacker to be taken."""
    if mv.verb_of(move) != mv.ATTACK or not table.book.one_hit:
        return False
    at, target = mv.origin_of(move), mv.target_of(move)
    if table.board[at] & pc.FURIOUS or pc.count(table.board[at], pc.WARD):
        return False
    return appeal.worth(table, at) > appeal.worth(table, target)


def _weigh_steps(table: Table, enemy: Grip, moves: Moves, appeals: vec[float]) -> None:
    grip, enemy_king = grip_of(table, table.to_act), table.king_square(enemy.seat)
    hunted, at = enemy.prey(grip), i64(sq.NOWHERE)
    perils = checks = regions.nowhere()
    for index in range(moves.count):
        move = moves.at(index)
        if mv.verb_of(move) != mv.MOVE:
            continue
        if mv.origin_of(move) != at:
            at = mv.origin_of(move)
            perils = _perils(table, grip, enemy, at)
            checks = siege.checking_squares(table, enemy_king, table.board[at])
        end = mv.target_of(move)
        if regions.holds(perils, end):
            appeals[index] = RASH
        elif regions.holds(checks, end):
            appeals[index] = SHARP
        elif appeals[index] < SHARP:
            appeals[index] += _TOWARDS_THE_CENTRE * float(sq.from_edge(end) - sq.from_edge(at))
            appeals[index] = max(appeals[index], 0.0) + _RESCUE * float(regions.holds(hunted, at))


def _perils(table: Table, grip: Grip, enemy: Grip, at: i64) -> Region:
    """Where the piece on a square would be taken at a loss. It guards none of them itself."""
    if pc.kind_of(table.board[at]) == pc.KING:
        return enemy.struck if table.book.one_hit else regions.nowhere()
    if not table.book.one_hit or pc.count(table.board[at], pc.WARD):
        return regions.nowhere()
    found = regions.either(regions.minus(enemy.struck, grip.twice), enemy.shot)
    if not regions.holds(grip.foot, at):
        found = regions.either(found, enemy.by_foot)
    return regions.either(found, enemy.by_minors) if regions.holds(grip.majors, at) else found
