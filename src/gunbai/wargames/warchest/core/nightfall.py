"""The tactics of the Nightfall expansion, and the decisions that its attributes leave.

What poison forbids, the cure and the return of a decoy are in `coin_play`.
"""

from typing import Final

from gunbai.engine.core.bits import lowest, rest
from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import decoys, maneuvers, narration, subjects
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.follow_ups import FollowUp, FreeManeuver, standing
from gunbai.wargames.warchest.core.stacks import poison, remove_from_supply, shift
from gunbai.wargames.warchest.core.table import Poison, Table
from gunbai.wargames.warchest.core.tactics import Charge, Ride
from gunbai.wargames.warchest.core.unit import Tactic, When, unit_at


class StepAndPoison(Charge):
    def __init__(self) -> None:
        super().__init__()
        self.attacks = False
        self.poisons = True

    def targets_from(self, table: Table, at: i64, via: i64) -> i64:
        return table.board.adjacent(via) & table.enemies(at)

    def use(self, table: Table, move: i64) -> None:
        maneuvers.walk(table, mv.origin_of(move), mv.via_of(move))
        poison(table, mv.via_of(move), mv.target_of(move), Poison.ASSASSINS)


class PoisonFromAfar(Tactic):
    def __init__(self) -> None:
        super().__init__()
        self.poisons = True

    def targets(self, table: Table, at: i64) -> i64:
        return table.board.within_two(at) & table.enemies(at)

    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        mv.add_each_target(moves, use, self.targets(table, at))

    def use(self, table: Table, move: i64) -> None:
        maneuvers.count_as_maneuver(table, mv.origin_of(move))
        poison(table, mv.origin_of(move), mv.target_of(move), Poison.SABOTEURS)


class Infiltrate(Ride):
    def __init__(self) -> None:
        super().__init__()
        self.controls = True

    def claims(self, table: Table, at: i64) -> i64:
        return maneuvers.steps(table, at) & table.side(1 - table.side_at(at)).locations

    def ends(self, table: Table, at: i64) -> i64:
        return self.claims(table, at)

    def use(self, table: Table, move: i64) -> None:
        shift(table, mv.origin_of(move), mv.target_of(move))
        maneuvers.control(table, mv.target_of(move), When.MOVED)


class Skirmish(Ride):
    def ends(self, table: Table, at: i64) -> i64:
        beside_enemies: i64 = 0
        enemies = table.enemies(at)
        while enemies:
            beside_enemies |= table.board.adjacent(lowest(enemies))
            enemies = rest(enemies)
        return maneuvers.second_steps(table, at) & beside_enemies


class Cull(FollowUp):
    """A coin of the poisoned unit that was attacked may be taken out of its owner's supply."""

    def is_due(self, table: Table, frame: Frame) -> bool:
        return standing(table, frame) != 0 and table.in_supply(subjects.target(frame)) > 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        moves.add(mv.pack(mv.CULL, subjects.target(frame), mv.NONE))
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        if table.narrating:
            narration.culled(table, lowest(frame.subject), mv.unit_of(move))
        remove_from_supply(table, mv.unit_of(move))


class FreeTactic(FreeManeuver):
    def list_for(self, table: Table, at: i64, moves: Moves) -> None:
        unit_at(table, at).list_tactics(table, at, mv.NONE, moves)


class Deceive(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        return decoys.is_home(table, mv.INFILTRATORS_DECOY)

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        decoys.list_deceptions(table, frame.seat, moves)
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        decoys.deceive(table, lowest(frame.subject), mv.INFILTRATORS_DECOY, mv.topic_of(move))


CULL: Final[Cull] = Cull("cull")
FREE_TACTIC: Final[FreeTactic] = FreeTactic("free_tactic")
DECEIVE: Final[Deceive] = Deceive("deceive")
