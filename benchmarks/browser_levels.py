"""Play each level against the one below, with the static site's budgets.

A budget is work and not time, so the compiled core plays the very games that a browser would.
"""

import itertools
from functools import partial

from benchmarks.harness import GameId, Workers, deal, play_all, play_out
from gunbai.bots.levels import THINKING_LEVELS, make_cpu
from gunbai.lab import arena
from gunbai.play.in_browser import thinking_of
from gunbai.wargames import find_game


def play_one(game: str, levels: tuple[str, str], seed: int, number: int) -> float:
    """The second level's score."""
    pair, side = divmod(number, 2)
    state, seeds = deal(game, {}, seed, f"browser {pair}")
    thinking = thinking_of(find_game(game))
    weaker, stronger = (make_cpu(level, seeds.word(), thinking=thinking) for level in levels)
    return play_out(state, stronger, weaker, side).score(side)


def main(game: GameId, games: int = 100, seed: int = 0, workers: Workers = None) -> None:
    for weaker, stronger in itertools.pairwise(THINKING_LEVELS):
        scores = play_all(partial(play_one, game, (weaker, stronger), seed), games, workers)
        print(f"{stronger} against {weaker}:", arena.standing(scores), flush=True)
