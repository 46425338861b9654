"""Plays each level against the one below, with the budgets that they have on the static site.

python -m gunbai.lab.browser_levels GAME [--games N] [--seed S]

A budget is work and not time, so the compiled core plays the very games that a browser would.
"""

import argparse
import itertools
from functools import partial

from gunbai.bots.levels import THINKING_LEVELS, make_cpu
from gunbai.engine import seeding
from gunbai.engine.state import begin
from gunbai.games import GAME_IDS, find_game
from gunbai.lab import arena
from gunbai.lab.workers import run_all
from gunbai.play.in_browser import thinking_of


def play_one(game: str, weaker: str, stronger: str, seed: int, number: int) -> float:
    """The stronger level's score. Games 2n and 2n + 1 share a deal and swap the seats."""
    pair, seat = divmod(number, 2)
    seeds = seeding.seeded(seed, f"browser {pair}")
    state, _ = begin(find_game(game), {}, seeds.word())
    thinking = thinking_of(find_game(game))
    bots = [make_cpu(level, seeds.word(), thinking=thinking) for level in (weaker, stronger)]
    while state.to_act is not None:
        state.apply(bots[state.to_act == seat].choose(state.observe(state.to_act)))
    assert state.outcome is not None
    return state.outcome.score(seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    for weaker, stronger in itertools.pairwise(THINKING_LEVELS):
        job = partial(play_one, args.game, weaker, stronger, args.seed)
        scores = list(run_all(job, range(args.games), args.workers))
        print(f"{stronger} against {weaker}:", arena.standing(scores), flush=True)


if __name__ == "__main__":
    main()
