"""The decisions that a unit can leave on the stack: their common form, and those of the base set.

A frame's `subject` is the set of hexes concerned, and its `detail` the unit that stood there.
"""

from typing import Final

from gunbai.engine.core.bits import bit, has, lowest, rest
from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import bag, coin_play, decoys, maneuvers, narration
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.decision import Decision
from gunbai.wargames.warchest.core.stacks import remove_coin, remove_from_supply
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import unit_at


class FollowUp(Decision):
    """A decision about one type of unit."""

    def owe(self, table: Table, hexes: i64) -> None:
        """Put this decision on the stack for the owner of the unit on `hexes`."""
        at = lowest(hexes)
        table.push(self.kind, table.seat_at(at), hexes, table.unit_on[at])

    def is_due(self, table: Table, frame: Frame) -> bool:
        return standing(table, frame) != 0 and self.is_possible(table, lowest(frame.subject))

    def is_possible(self, table: Table, at: i64) -> bool:
        return True

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        maneuvers.perform(table, move)


class FreeStep(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        return maneuvers.steps(table, at) != 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        maneuvers.list_steps(table, lowest(frame.subject), mv.NONE, moves)
        moves.add(mv.SKIPPING)


class FreeManeuver(FollowUp):
    """Any maneuver by one stack of the unit, wherever that now stands."""

    def is_due(self, table: Table, frame: Frame) -> bool:
        moves = Moves()
        self.list_moves(table, frame, moves)
        return moves.count > 1

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        stacks = table.stacks[frame.detail]
        while stacks:
            self.list_for(table, lowest(stacks), moves)
            stacks = rest(stacks)
        moves.add(mv.SKIPPING)

    def list_for(self, table: Table, at: i64, moves: Moves) -> None:
        maneuvers.list_maneuvers(table, at, mv.NONE, table.height[at], moves)
        unit_at(table, at).list_tactics(table, at, mv.NONE, moves)


class Frenzy(FollowUp):
    """Another maneuver for a coin from the stack, which is paid before the height counts."""

    def is_possible(self, table: Table, at: i64) -> bool:
        can_pay = table.height[at] > 1 and not has(table.poisoned(), at)
        return can_pay and maneuvers.can_maneuver(table, at, table.height[at] - 1)

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        at = lowest(frame.subject)
        maneuvers.list_maneuvers(table, at, mv.NONE, table.height[at] - 1, moves)
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        at = lowest(frame.subject)
        if table.narrating:
            narration.about(table, "frenzy", at)
        table.height[at] -= 1
        table.seats[frame.seat].face_up += table.coin(frame.detail)
        maneuvers.perform(table, move)


class EachManeuvers(FollowUp):
    """Every stack in the set must maneuver if it can, in the order that its owner likes."""

    def any_can(self, table: Table, stacks: i64) -> bool:
        while stacks:
            at = lowest(stacks)
            if maneuvers.can_maneuver(table, at, table.height[at]):
                return True
            stacks = rest(stacks)
        return False

    def is_due(self, table: Table, frame: Frame) -> bool:
        return self.any_can(table, standing(table, frame))

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        stacks = standing(table, frame)
        while stacks:
            at = lowest(stacks)
            maneuvers.list_maneuvers(table, at, mv.NONE, table.height[at], moves)
            stacks = rest(stacks)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        waiting = standing(table, frame) & ~bit(mv.origin_of(move))
        if waiting:
            self.owe(table, waiting)
        maneuvers.perform(table, move)


class DrawAndSpend(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        seat = table.seats[table.seat_at(at)]
        return seat.circulating() != seat.hand

    def begin(self, table: Table, frame: Frame) -> bool:
        seat = table.seats[frame.seat]
        if seat.drawn == 0 and standing(table, frame):
            seat.drawn = bag.draw_one(table, frame.seat)
            if table.narrating and seat.drawn:
                narration.drew(table, "priest-draw", frame.seat, seat.drawn)
        return seat.drawn != 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        coin_play.list_plays(table, frame.seat, table.seats[frame.seat].drawn, moves)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        coin_play.spend(table, frame.seat, move)


class ChooseLoss(FollowUp):
    """The defender says whether the stack loses the coin, or what happens in its place."""

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        at = lowest(frame.subject)
        if maneuvers.can_lose_from_supply(table, at):
            moves.add(mv.pack(mv.LOSE_FROM_SUPPLY, frame.detail, mv.NONE, at))
        if maneuvers.can_deceive_attacker(table, at):
            decoys.list_deceptions(table, frame.seat, moves)
        moves.add(mv.pack(mv.LOSE_FROM_STACK, frame.detail, mv.NONE, at))

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        at = lowest(frame.subject)
        if mv.verb_of(move) == mv.LOSE_FROM_STACK:
            remove_coin(table, at)
        elif mv.verb_of(move) == mv.DECEIVE:
            decoys.deceive(table, at, mv.SKIRMISHERS_DECOY, mv.topic_of(move))
        else:
            if table.narrating:
                narration.about(table, "supply-lost", at)
            remove_from_supply(table, frame.detail)


def standing(table: Table, frame: Frame) -> i64:
    """Those of the frame's hexes that its unit still holds: the fallen get no follow-up."""
    return frame.subject & table.stacks[frame.detail]


FREE_STEP: Final = FreeStep("free_step")
FREE_MANEUVER: Final = FreeManeuver("free_maneuver")
FRENZY: Final = Frenzy("frenzy")
EACH_MANEUVERS: Final = EachManeuvers("each_maneuvers")
DRAW_AND_SPEND: Final = DrawAndSpend("draw_and_spend")
CHOOSE_LOSS: Final = ChooseLoss("choose_loss")
