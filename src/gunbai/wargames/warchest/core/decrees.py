"""The seven decrees of the Nobility expansion."""

from typing import Final

from gunbai.engine.core.bits import bit, has, lowest, rest
from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import bag, coin_play, deduction, maneuvers, narration, piles
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.decision import Decision, Decree
from gunbai.wargames.warchest.core.stacks import remove_coin
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import When, unit_at


class Order(Decree):
    """A decree that one friendly unit carries out, as an ordinary action."""

    def list_for(self, table: Table, at: i64, moves: Moves) -> None:
        raise NotImplementedError

    def list_options(self, table: Table, seat: i64, moves: Moves) -> None:
        friends = table.side(table.side_of(seat)).units
        while friends:
            self.list_for(table, lowest(friends), moves)
            friends = rest(friends)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        maneuvers.perform(table, move)


class Enlist(Decree):
    def is_possible(self, table: Table, seat: i64) -> bool:
        return piles.size(table.seats[seat].supply) >= 2

    def enact(self, table: Table, seat: i64) -> None:
        table.push(self.kind, seat, 0, mv.NONE)
        table.push(self.kind, seat, 0, mv.NONE)

    def list_options(self, table: Table, seat: i64, moves: Moves) -> None:
        coin_play.list_recruits(table, seat, mv.NONE, moves)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        coin_play.recruit_free(table, mv.unit_of(move))


class Guard(Order):
    def list_for(self, table: Table, at: i64, moves: Moves) -> None:
        if has(table.side(table.side_at(at)).locations, at):
            maneuvers.list_attacks(table, at, mv.NONE, table.height[at], moves)


class March(Order):
    def list_for(self, table: Table, at: i64, moves: Moves) -> None:
        if table.height[at] > 1:
            maneuvers.list_steps(table, at, mv.NONE, moves)


class Redeploy(Order):
    def list_for(self, table: Table, at: i64, moves: Moves) -> None:
        hexes = unit_at(table, at).deploy_hexes(table, table.side_at(at), bit(at))
        mv.add_each_target(moves, mv.pack(mv.REDEPLOY, table.unit_on[at], mv.NONE, at), hexes)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        start, end = mv.origin_of(move), mv.target_of(move)
        if table.narrating:
            narration.moved(table, start, end, "redeploy")
        table.relocate(start, end)
        unit_at(table, end).react(table, bit(end), When.DEPLOYED)


class Reinforce(Decree):
    def list_options(self, table: Table, seat: i64, moves: Moves) -> None:
        for slot in range(i64(piles.ROYAL_SLOT)):
            if piles.copies(table.seats[seat].removed, slot):
                moves.add(mv.pack(mv.REINFORCE, table.setting.coin_in(seat, slot), mv.NONE))

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        if table.narrating:
            narration.about_card(table, "reinforce", frame.seat, mv.unit_of(move))
        seat = table.seats[frame.seat]
        seat.removed -= table.coin(mv.unit_of(move))
        seat.supply += table.coin(mv.unit_of(move))


class Sacrifice(Order):
    def list_for(self, table: Table, at: i64, moves: Moves) -> None:
        maneuvers.list_attacks(table, at, mv.NONE, table.height[at], moves)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        maneuvers.perform(table, move)
        # A Pikeman may have taken its last coin already.
        if table.height[mv.origin_of(move)]:
            remove_coin(table, mv.origin_of(move))


class Spy(Decree):
    def list_options(self, table: Table, seat: i64, moves: Moves) -> None:
        for other in range(table.seat_count):
            if table.side_of(other) != table.side_of(seat) and table.seats[other].hand:
                moves.add(mv.pack_topic(mv.SPY, mv.NONE, other))

    def enact(self, table: Table, seat: i64) -> None:
        victims = Moves()
        self.list_options(table, seat, victims)
        if victims.count == 1:
            self._look(table, seat, mv.topic_of(victims.at(0)))
        else:
            table.push(self.kind, seat, 0, mv.NONE)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        self._look(table, frame.seat, mv.topic_of(move))

    def _look(self, table: Table, spy: i64, victim: i64) -> None:
        witness, seat = table.rng.witness, table.seats[victim]
        if witness is not None:
            seat.suppose(witness.disclose(victim, seat.hand, spy), 0)
        if table.narrating:
            narration.spied(table, spy, victim)
        table.push(SPY_DISCARD.kind, spy, victim, mv.NONE)


class SpyDiscard(Decision):
    """The spy sees the hand of the seat in `subject`, and may have one coin of it replaced."""

    def is_due(self, table: Table, frame: Frame) -> bool:
        return table.seats[frame.subject].hand != 0

    def begin(self, table: Table, frame: Frame) -> bool:
        deduction.note_look(table.seats[frame.subject], frame.seat)
        return self.is_due(table, frame)

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        for slot in range(i64(piles.SLOTS)):
            if piles.copies(table.seats[frame.subject].hand, slot):
                moves.add(mv.pack(mv.DISCARD, table.setting.coin_in(frame.subject, slot), mv.NONE))
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        if table.narrating:
            narration.made_to_discard(table, frame.seat, frame.subject, mv.unit_of(move))
        victim = table.seats[frame.subject]
        coin = table.coin(mv.unit_of(move))
        deduction.note_spent(victim, coin, True, frame.seat)
        victim.hand -= coin
        victim.face_down += coin
        drawn = bag.draw_one(table, frame.subject)
        victim.hand += drawn
        if table.narrating:
            narration.drew(table, "draw", frame.subject, drawn)


SPY_DISCARD: Final[Decision] = SpyDiscard("spy_discard")
