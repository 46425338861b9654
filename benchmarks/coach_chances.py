"""Check a game's chances of winning against self-play."""

from functools import partial

import numpy as np

from benchmarks.harness import Effort, GameId, Workers, play_all
from gunbai.bots.chances import calibrated
from gunbai.bots.levels import make_cpu
from gunbai.bots.searches import search
from gunbai.engine.state import State, machine_of
from gunbai.lab.training.playing import Practice
from gunbai.play.coach import review
from gunbai.wargames import find_game

# Positions of one game share its result, so more games teach more than more positions do.
_POSITIONS_A_GAME = 12
_USUAL_DECISIONS = 80
_FIFTHS = 5


def self_play(game_id: str, seed: int, effort: float, number: int) -> list[tuple[float, float]]:
    """For some decisions of a game between veterans: a review's value, and the seat's result."""
    game, (dealt, rng) = find_game(game_id), Practice(game_id, seed).deal("chances", number)
    state, cpu, seen = State(game, dealt), make_cpu("veteran", rng.word(), effort), []
    while (seat := state.to_act) is not None:
        seen.append(state.observe(seat))
        state.apply(cpu.choose(seen[-1]))
    assert state.outcome is not None
    work, rows = review.budget(game, _USUAL_DECISIONS) * effort, []
    for _ in range(_POSITIONS_A_GAME):
        machine = machine_of(seen[rng.below(len(seen))])
        best = search(machine, game.thinking, work / 4, rng.fork()).best()
        value = search(machine, game.thinking, work, rng.fork(), only=best).value()
        rows.append((value, state.outcome.score(machine.to_act)))
    return rows


def by_fifths(game: str, rows: list[tuple[float, float]]) -> list[str]:
    said = np.array([calibrated(find_game(game), value) for value, _ in rows])
    results = np.array([result for _, result in rows])
    fifths = np.minimum((said * _FIFTHS).astype(int), _FIFTHS - 1)
    return [
        f"said {said[mask].mean():.1%}, won {results[mask].mean():.1%} ({mask.sum()} positions)"
        for fifth in range(_FIFTHS)
        if (mask := fifths == fifth).any()
    ]


def main(
    game: GameId,
    games: int = 200,
    seed: int = 0,
    effort: Effort = 1.0,
    workers: Workers = None,
) -> None:
    played = play_all(partial(self_play, game, seed, effort), games, workers)
    rows = [row for one in played for row in one]
    print(*by_fifths(game, rows), sep="\n")
