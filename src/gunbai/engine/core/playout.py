"""Choosing moves without thinking, for benchmarks, fuzzing and the ends of searches."""

from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64


def play_randomly(machine: Machine, rng: Rng) -> i64:
    """Play uniformly random moves to the end, and count the steps that had a real choice."""
    moves = Moves()
    steps: i64 = 0
    while machine.to_act != NOBODY:
        moves.clear()
        machine.list_moves(moves)
        if moves.count > 1:
            steps += 1
        machine.play(moves.at(rng.below(moves.count)))
    return steps


def pick_by_appeal(machine: Machine, moves: Moves, rng: Rng) -> i64:
    """The index of a random move, the appealing ones being likelier."""
    chosen: i64 = 0
    total = 0.0
    for index in range(moves.count):
        appeal = machine.appeal(moves.at(index))
        total += appeal
        if rng.fraction() * total < appeal:
            chosen = index
    return chosen
