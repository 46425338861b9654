"""Information-set Monte Carlo tree search, with an evaluation in place of rollouts.

Each iteration deals the hidden things afresh and walks one tree that all deals share. A
branch is judged only over the iterations in which it was legal. Random rollouts are not
used: in these games they seldom finish, and teach nothing when they do.
"""

import math
from typing import Final

from gunbai.bots.core.deadline import NEVER, has_passed
from gunbai.bots.core.tree import Branch, Replies, Tree
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.odds import log_odds
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64

_EXPLORATION: Final = 0.45
# An untried move is assumed to be this much worse than the position it is played from.
_UNTRIED_DOUBT: Final = 0.05
# How many standard errors are held against a move when the final choice is made.
_CAUTION: Final = 0.25
_LONGEST_SETTLING: Final = 24
# Listing moves costs one more iteration for each so many. Only unusual cards offer that many.
_CROWD: Final = 256


class TreeSearch:
    """One seat's search from one position. Call `run` as often as there is time for."""

    def __init__(self, root: Machine, evaluator: Evaluator, rng: Rng) -> None:
        self._root: Final = root
        self._seat: Final = root.to_act
        self._side: Final = root.side_of(root.to_act)
        self._evaluator: Final = evaluator
        self._rng: Final = rng
        self._moves: Final = Moves()
        self._tree: Final = Tree()
        self._first_moves: Final = Moves()
        root.list_moves(self._first_moves)
        self._deals: Final[list[Rng]] = []
        self._credit: i64 = 0

    def confine(self, move: int) -> None:
        self._first_moves.clear()
        self._first_moves.add(move)

    def run(self, iterations: i64, deadline: float = NEVER) -> None:
        self._credit += iterations
        trunk = self._tree.trunk
        while self._credit > 0:
            self._credit -= 1 + self._first_moves.count // _CROWD
            first = self._select(trunk, self._root, self._first_moves)
            trunk.total += self._follow(first, self._deal(int(first.visits)))
            trunk.visits += 1.0
            if has_passed(deadline):
                break

    def best(self) -> int:
        return self._best_reply().move

    def ranked(self) -> list[int]:
        replies = sorted(self._tree.first_moves(), key=lambda reply: -self._assured(reply))
        return [reply.move for reply in replies]

    def value(self) -> float:
        return log_odds(self._mean(self._best_reply(), True))

    def findings(self) -> list[tuple[int, float, float]]:
        tried = [reply for reply in self._tree.first_moves() if reply.visits > 0.0]
        return [(reply.move, reply.visits, reply.total / reply.visits) for reply in tried]

    def _best_reply(self) -> Branch:
        """The one with the best result, allowing for how little it was tried.

        Visits alone would dawdle in a won game, where all moves look nearly alike.
        """
        return max(self._tree.first_moves(), key=self._assured)

    def _assured(self, reply: Branch) -> float:
        if reply.wins_outright:
            return 2.0
        if reply.visits == 0.0:
            return -1.0
        mean = reply.total / reply.visits
        return mean - _CAUTION * math.sqrt((mean * (1.0 - mean) + 0.01) / reply.visits)

    def _deal(self, number: i64) -> Machine:
        """Each first move meets the same deals and dice in turn, so that luck favours none."""
        if number == len(self._deals):
            self._deals.append(self._rng.fork())
        return self._root.sample(self._seat, self._deals[number].copy())

    def _follow(self, branch: Branch, machine: Machine) -> float:
        """Play a branch's move, and go on down the tree to a leaf."""
        mover = machine.to_act
        machine.play(branch.move)
        has_won = machine.outcome is not None and mover in machine.outcome.winners
        branch.wins_outright = has_won and (branch.wins_outright or branch.visits == 0.0)
        if branch.visits == 0.0 or machine.to_act == NOBODY:
            result = self._judge(machine)
        else:
            result = self._follow(self._select(branch, machine, self._list(machine)), machine)
        branch.visits += 1.0
        branch.total += result
        return result

    def _select(self, branch: Branch, machine: Machine, moves: Moves) -> Branch:
        """Pick a reply by PUCT."""
        is_first_look = branch.replies < 0
        replies = self._tree.replies_to(branch)
        if is_first_look:
            for index in range(moves.count):
                replies.priors += self._sprout(replies, machine, moves.at(index)).prior
        ours = machine.side_of(machine.to_act) == self._side
        untried = self._mean(branch, ours) - _UNTRIED_DOUBT
        spread, priors = _EXPLORATION / (replies.priors + 1e-9), 0.0
        best = branch
        best_score = -1.0
        for index in range(moves.count):
            move = moves.at(index)
            reply = replies.find(move)
            if reply is None:
                reply = self._sprout(replies, machine, move)
            if reply.prior == 0.0 and moves.count > 1:
                continue
            priors += reply.prior
            reply.offered += 1.0
            score = self._mean(reply, ours) if reply.visits else untried
            score += spread * reply.prior * math.sqrt(reply.offered) / (1.0 + reply.visits)
            if reply.wins_outright:
                score = math.inf
            if score > best_score:
                best = reply
                best_score = score
        replies.priors = priors
        return best

    def _sprout(self, replies: Replies, machine: Machine, move: i64) -> Branch:
        """The prior learns from this search. Unflattened, it would soon learn only from itself."""
        return replies.add(Branch(move, math.sqrt(self._evaluator.prior(machine, move))))

    def _mean(self, branch: Branch, ours: bool) -> float:
        if branch.visits == 0.0:
            return 0.5
        mean = branch.total / branch.visits
        return mean if ours else 1.0 - mean

    def _judge(self, machine: Machine) -> float:
        """The searching side's chance, once any pending decisions have been made at a glance."""
        for _move in range(i64(_LONGEST_SETTLING)):
            if not machine.is_unsettled():
                break
            machine.play_impulse(self._moves)
            self._credit -= self._moves.count // _CROWD
        outcome = machine.outcome
        if outcome is not None:
            return outcome.score(self._seat)
        # Short of certain, so that a win in hand is preferred to any promise of one.
        return 0.02 + 0.96 * self._evaluator.chance(machine, self._seat)

    def _list(self, machine: Machine) -> Moves:
        self._moves.clear()
        machine.list_moves(self._moves)
        self._credit -= self._moves.count // _CROWD
        return self._moves
