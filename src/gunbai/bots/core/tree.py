"""The tree of moves that a Monte Carlo search grows, shared by all its deals."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class Branch:
    """A move in the tree. `replies` is where the tree keeps those seen so far, or -1."""

    def __init__(self, move: i64, prior: float) -> None:
        self.move: Final = move
        self.prior: Final = prior
        self.offered = 0.0
        self.visits = 0.0
        # The sum of results for the searching side.
        self.total = 0.0
        # Whether the move has ended the game in its maker's favour every time it was tried.
        self.wins_outright = False
        self.replies: i64 = -1


@mypyc_attr(acyclic=True)
class Replies:
    """The branches that grow from one, in the order that they were first listed."""

    def __init__(self) -> None:
        self.branches: Final[list[Branch]] = []
        # The sum of the priors of those that the last deal offered.
        self.priors = 0.0
        self._moves: Final = Moves()
        self._next: i64 = 0

    def add(self, branch: Branch) -> Branch:
        self.branches.append(branch)
        self._moves.add(branch.move)
        return branch

    def find(self, move: i64) -> Branch | None:
        """Deals list moves in much the same order, so the one after the last is tried first."""
        place = self._moves.find(move, self._next)
        if place < 0:
            return None
        self._next = place + 1
        return self.branches[place]


class Tree:
    def __init__(self) -> None:
        self.trunk: Final = Branch(0, 1.0)
        # Kept flat, since acyclic objects must not nest deeply (see docs/architecture.md).
        self._replies: Final[list[Replies]] = []

    def replies_to(self, branch: Branch) -> Replies:
        if branch.replies < 0:
            branch.replies = len(self._replies)
            self._replies.append(Replies())
        return self._replies[branch.replies]

    def first_moves(self) -> list[Branch]:
        return self.replies_to(self.trunk).branches
