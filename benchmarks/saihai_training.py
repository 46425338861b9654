"""Train Saihai's evaluator as `gunbai train` does, with melee games among the ordinary ones.

No option deals a game without cards or strongholds, and such games have weights of their own.
"""

from pathlib import Path
from typing import Final

from gunbai.engine import seeding
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.lab.bench.fairy_stockfish import melee
from gunbai.lab.journal import Machines
from gunbai.lab.training.playing import Practice
from gunbai.lab.training.recipe import Recipe
from gunbai.wargames.saihai.game import GAME

_GAMES_A_MELEE: Final = 4
_MOST_RANDOM_TURNS: Final = 12


class MixedPractice(Practice):
    def deal(self, label: str, number: int) -> tuple[Machine, Rng]:
        if number % _GAMES_A_MELEE:
            return super().deal(label, number)
        rng = seeding.seeded(self.seed, f"{label} {number}")
        return melee.opening(rng, rng.below(_MOST_RANDOM_TURNS)), rng


def main(
    folder: Path,
    rounds: int = 10,
    games: int = Recipe.games,
    neurons: int = 0,
    trial_games: int = Recipe.trial_games,
    work: int = Practice.work,
    seed: int = 0,
    workers: int | None = None,
) -> None:
    # It needs PyTorch, which the other benchmarks do not.
    from gunbai.lab.training.course import Course

    recipe = Recipe(games=games, neurons=neurons, trial_games=trial_games)
    course = Course(folder, MixedPractice(GAME.id, seed, work), recipe, Machines(workers, None))
    for report in course.rounds(rounds):
        print(report)
