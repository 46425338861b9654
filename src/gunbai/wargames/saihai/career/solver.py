"""Proves or refutes that seat 0 wins within some number of turns, whatever seat 1 replies.

It plays the battle's own moves, every one of them. Nothing may be hidden or left to chance, and
no piece may bear a trait.
"""

from collections.abc import Iterator
from typing import TypeAlias

from gunbai.engine.core.moves import Moves
from gunbai.wargames.saihai.core import actions, orders, verbs
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core.machine import Battle

Key: TypeAlias = tuple[tuple[int, ...], tuple[int, ...], int, int]
Line: TypeAlias = tuple[int, ...]


def key_of(battle: Battle) -> Key:
    return tuple(battle.board), tuple(battle.first.hand), battle.actions_left, battle.to_act


def after(battle: Battle, move: int) -> Battle:
    other = battle.copy()
    other.play(move)
    return other


def is_won(battle: Battle) -> bool:
    return battle.outcome is not None and battle.outcome.winners == (0,)


def endings(battle: Battle) -> Iterator[tuple[Line, Battle]]:
    """Each position in which seat 0's turn can end, by one of the shortest ways there."""
    seen: set[Key] = set()
    frontier: list[tuple[Line, Battle]] = [((), battle)]
    for line, position in frontier:
        for move in _legal(position):
            reached = after(position, move)
            if (key := key_of(reached)) not in seen:
                seen.add(key)
                if reached.to_act == 0:
                    frontier.append(((*line, move), reached))
                else:
                    yield (*line, move), reached


def finishing_line(battle: Battle) -> Line | None:
    """One of the shortest ways for seat 0 to take the king in this very turn."""
    seen: set[Key] = set()
    frontier: list[tuple[Line, Battle]] = [((), battle)]
    for line, position in frontier:
        for move in _moves_towards_a_blow(position):
            reached = after(position, move)
            if is_won(reached):
                return (*line, move)
            if reached.to_act == 0 and (key := key_of(reached)) not in seen:
                seen.add(key)
                frontier.append(((*line, move), reached))
    return None


def replies(battle: Battle) -> list[int]:
    """Seat 1's moves, the likeliest defences first: blows, flight, other moves, and waiting."""

    def rank(move: int) -> int:
        if mv.verb_of(move) == mv.END:
            return 3
        if mv.verb_of(move) != mv.MOVE:
            return 0
        return 1 if pc.kind_of(battle.board[mv.origin_of(move)]) == pc.KING else 2

    return sorted(_legal(battle), key=rank)


class Solver:
    """Remembers what it has proved. Seat 1 has no cards, so each of its turns is one move."""

    def __init__(self) -> None:
        self._proved: dict[tuple[Key, int], bool] = {}

    def wins(self, battle: Battle, turns: int) -> bool:
        """Whether seat 0 wins within `turns` of its turns, counting one that it is playing."""
        if battle.outcome is not None or turns == 0:
            return is_won(battle)
        if battle.to_act == 1:
            return all(self.wins(after(battle, move), turns) for move in replies(battle))
        question = key_of(battle), turns
        if question not in self._proved:
            self._proved[question] = finishing_line(battle) is not None or (
                turns > 1 and any(self.wins(ended, turns - 1) for _, ended in endings(battle))
            )
        return self._proved[question]

    def fewest_turns(self, battle: Battle, most: int) -> int | None:
        """How many turns seat 0 needs, or None if `most` are not enough."""
        return next((turns for turns in range(most + 1) if self.wins(battle, turns)), None)

    def longest_defence(self, battle: Battle, turns: int, liked: int | None = None) -> int:
        """Seat 1's reply that outlasts the `turns` left, or else lasts as long as any."""
        best, longest = battle.closing_move(), -1
        for move in sorted(replies(battle), key=lambda move: move != liked):
            needed = self.fewest_turns(after(battle, move), turns)
            if needed is None:
                return move
            if needed > longest:
                best, longest = move, needed
        return best


def _legal(battle: Battle) -> list[int]:
    moves = Moves()
    battle.list_moves(moves)
    return moves.to_list()


def _moves_towards_a_blow(battle: Battle) -> list[int]:
    """Only an attack takes a king, so the last action that the turn can have must strike."""
    hand = [verbs.verb_of(battle.book.cards[card].effect) for card in battle.first.hand]
    can_hasten = any(isinstance(verb, verbs.Hasten) for verb in hand)
    is_pursuing = len(battle.first.played) > 0 and any(
        content > 0 and content & pc.PURSUING for content in battle.board
    )
    actions_to_come = battle.actions_left + is_pursuing + can_hasten
    moves = Moves()
    if actions_to_come:
        actions.list_actions(battle, moves, can_hasten or actions_to_come > 1)
        if hand:
            orders.list_orders(battle, moves)
    return moves.to_list()
