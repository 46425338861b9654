"""Where everything lies, and the questions that many rules ask of it."""

from typing import Final

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tactical import Tactical
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Kind, Rulebook
from gunbai.wargames.saihai.core.side import Side
from gunbai.wargames.saihai.core.squares import Ground

LAST_ROUND: Final = 150


class Table(Tactical):
    """A position of Saihai."""

    def __init__(
        self,
        book: Rulebook,
        ground: vec[i64],
        board: vec[i64],
        first: Side,
        second: Side,
        rng: Rng,
    ) -> None:
        super().__init__(2, rng)
        self.book: Final = book
        # By square: its terrain, which never changes, and what stands there.
        self.ground = ground
        self.board = board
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
        for step in range(i64(sq.SQUARES)):
            at = sq.as_seen_by(seat, step)
            if pc.belongs(self.board[at], seat) and pc.kind_of(self.board[at]) == pc.KING:
                return at
        return sq.NOWHERE

    def is_open(self, at: i64, seat: i64) -> bool:
        """Whether a piece of `seat` could be put on a square. Its own fence gives way."""
        if at == sq.NOWHERE or self.ground[at] == Ground.RIVER:
            return False
        return self.board[at] == pc.EMPTY or self.board[at] == pc.fence(seat)

    def can_be_attacked(self, content: i64, by_seat: i64) -> bool:
        if not pc.belongs(content, 1 - by_seat):
            return False
        return self.round > self.truce_rounds or pc.kind_of(content) != pc.KING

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

    def in_camp(self, at: i64, seat: i64) -> bool:
        return sq.depth(at, seat) < sq.HOME_RANKS or self.covering_fort(at, seat) != sq.NOWHERE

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
