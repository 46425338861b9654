"""Where everything lies, and the questions that many rules ask of it."""

from typing import Final

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tactical import Tactical
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import keys, regions
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.land import Land
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.rulebook import Kind, Rulebook
from gunbai.wargames.saihai.core.side import Side
from gunbai.wargames.saihai.core.squares import Ground

LAST_ROUND: Final = 150


class Table(Tactical):
    """A position of Saihai."""

    def __init__(
        self,
        book: Rulebook,
        land: Land,
        board: vec[i64],
        first: Side,
        second: Side,
        rng: Rng,
    ) -> None:
        super().__init__(2, rng)
        self.book: Final = book
        self.land = land
        # By square. Only `put` changes it.
        self.board = board
        # What `put` keeps track of, so that no rule need look at every square.
        self._first_army = self._second_army = regions.nowhere()
        self._first_fences = self._second_fences = regions.nowhere()
        self._kings = self._pawns = self._altered = regions.nowhere()
        self._board_key: i64 = 0
        self.first: Final = first
        self.second: Final = second
        self.round: i64 = 1
        # No king can be attacked until this many rounds have been played.
        self.truce_rounds: i64 = 0
        self.actions_left: i64 = 1
        # The seat that follows its actions with a move that takes nothing, as the overlord does.
        self.second_mover: i64 = NOBODY
        self.second_move_left = False
        # Makes it a puzzle: turns draw no cards, and seat 0 must win by its turn of this round.
        self.turn_limit: i64 = 0
        # Cleared in the CPU's imagination, where turns draw no cards.
        self.is_dealing = True

    def put(self, at: i64, content: i64) -> None:
        """Fill a square with a piece or a fence, or empty it."""
        self._board_key += keys.of_change(at, self.board[at], content)
        self.board[at], square = content, regions.only(at)
        is_fresh = (
            content >= 0 and pc.of_first_seat(content) == self.book.fresh[pc.kind_of(content)]
        )
        is_pawn = is_fresh and content > 0 and pc.kind_of(content) == self.book.pawn
        self._altered = _marked(self._altered, square, not is_fresh)
        self._pawns = _marked(self._pawns, square, is_pawn)
        self._first_army = _marked(self._first_army, square, pc.belongs(content, 0))
        self._second_army = _marked(self._second_army, square, pc.belongs(content, 1))
        self._first_fences = _marked(self._first_fences, square, content == pc.fence(0))
        self._second_fences = _marked(self._second_fences, square, content == pc.fence(1))
        self._kings = _marked(self._kings, square, content > 0 and pc.kind_of(content) == pc.KING)

    def copy_bookkeeping_to(self, other: "Table") -> None:
        other._first_army, other._second_army = self._first_army, self._second_army
        other._first_fences, other._second_fences = self._first_fences, self._second_fences
        other._kings, other._pawns, other._altered = self._kings, self._pawns, self._altered
        other._board_key = self._board_key

    def key(self) -> i64:
        turn = keys.of_turn(self.round, self.to_act, self.actions_left, self.second_move_left)
        return self._board_key + turn + keys.of_side(self.first, 0) + keys.of_side(self.second, 1)

    def altered(self) -> Region:
        """The fences, and the pieces that differ from a fresh one of their kind."""
        return self._altered

    def pawns(self, seat: i64) -> Region:
        """Its unaltered pawns. They are half of an army, so the CPU deals with them all at once."""
        return regions.both(self._pawns, self.army(seat))

    def army(self, seat: i64) -> Region:
        return self._second_army if seat else self._first_army

    def pieces(self) -> Region:
        return regions.either(self._first_army, self._second_army)

    def fences(self, seat: i64) -> Region:
        return self._second_fences if seat else self._first_fences

    def throne(self, seat: i64) -> Region:
        """The square of a seat's king, as a region."""
        return regions.both(self._kings, self.army(seat))

    def side(self, seat: i64) -> Side:
        return self.second if seat else self.first

    def kind(self, piece: i64) -> Kind:
        return self.book.kinds[pc.kind_of(piece) - 1]

    def full_hp(self, piece: i64) -> i64:
        return max(self.kind(piece).hp + pc.modifier(piece, pc.EXTRA_HP), i64(1))

    def recruit(self, kind: i64, seat: i64) -> i64:
        return pc.make(kind, seat, self.book.kind(kind).hp)

    def king_square(self, seat: i64) -> i64:
        """Where a seat's king stands, or NOWHERE once it has fallen."""
        throne = self.throne(seat)
        return regions.first(throne) if regions.has_any(throne) else i64(sq.NOWHERE)

    def is_open(self, at: i64, seat: i64) -> bool:
        """Whether a piece of `seat` could be put on a square. Its own fence gives way."""
        if at == sq.NOWHERE or self.land.ground[at] == Ground.RIVER:
            return False
        return self.board[at] == pc.EMPTY or self.board[at] == pc.fence(seat)

    def strongholds(self, seat: i64) -> i64:
        if not self.book.has_strongholds:
            return 0
        held: i64 = 0
        for at in sq.STRONGHOLDS:
            if pc.belongs(self.board[at], seat):
                held += 1
        return held

    def covering_fort(self, at: i64, seat: i64) -> i64:
        """The fort that `seat` holds on or beside a square, or NOWHERE."""
        fort = sq.fort_near(at)
        if fort != sq.NOWHERE and pc.belongs(self.board[fort], seat):
            return fort
        return sq.NOWHERE

    def attack_of(self, at: i64) -> i64:
        """The attack of the piece on a square, with everything that adds to it."""
        piece = self.board[at]
        total = self.kind(piece).attack + pc.modifier(piece, pc.EXTRA_ATTACK)
        if self.covering_fort(at, pc.seat_of(piece)) != sq.NOWHERE:
            total += 1
        return max(total + pc.modifier(piece, pc.MIGHT), i64(0))

    def shown(self, seat: i64, card: i64) -> i64:
        """One of a seat's hidden cards comes to light. By link, `card` may be a stand-in."""
        witness = self.rng.witness
        if witness is None:
            return card
        return self.book.card_numbers[witness.disclose(seat, self.book.cards[card].name)]


def _marked(region: Region, square: Region, is_in: bool) -> Region:
    return regions.either(region, square) if is_in else regions.minus(region, square)
