"""Rounds of self-play, fitting and trial. Each step is a file, so a course resumes anywhere.

weights.json               the reigning weights
features.json              what the examples' inputs are
round-N/holder.json        the weights that reigned as the round began
round-N/games-M.npz        the examples from a batch of self-play
round-N/challenger.json    the fit, beside its losses.json
round-N/trial-M.json       a batch of the trial
round-N/report.json        how the round ended
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Final

from gunbai.engine import schema
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.weights import Weights
from gunbai.lab.journal import Machines
from gunbai.lab.scores import Scores, Standing
from gunbai.lab.training import fitting, self_play, trial
from gunbai.lab.training.examples import Examples, joined
from gunbai.lab.training.playing import Practice, thinking_with
from gunbai.lab.training.recipe import Recipe
from gunbai.wargames import find_game

_GAMES_A_BATCH: Final = 100
_PAIRS_A_BATCH: Final = 10


@dataclass(frozen=True)
class Report:
    round: int
    losses: dict[str, tuple[float, float]]
    # None if there was no trial.
    standing: Standing | None
    is_crowned: bool


class Course:
    def __init__(
        self, folder: Path, practice: Practice, recipe: Recipe, machines: Machines
    ) -> None:
        self._folder, self._practice = folder, practice
        self._recipe, self._machines = recipe, machines
        self.weights_file = folder / "weights.json"
        thinking = find_game(practice.game).thinking
        inputs = json.dumps([practice.game, thinking.features, thinking.move_features]).encode()
        if _kept(folder / "features.json", lambda: inputs) != inputs:
            raise Refusal(say("error-other-course", path=str(folder)))
        _kept(self.weights_file, lambda: thinking.weights.to_text().encode())

    def rounds(self, count: int) -> Iterator[Report]:
        """The first so many rounds' reports, playing whatever has not been played."""
        for number in range(1, count + 1):
            kept = _kept(self._round(number) / "report.json", partial(self._play_round, number))
            yield schema.read(json.loads(kept), Report)

    def _play_round(self, number: int) -> bytes:
        folder, recipe = self._round(number), self._recipe
        holder = _kept(folder / "holder.json", self.weights_file.read_bytes).decode()
        play = partial(self_play.play_batch, self._practice, holder, f"training {number}")
        for _ in self._batches(play, folder / "games.npz", recipe.games, _GAMES_A_BATCH):
            pass
        challenger = _kept(folder / "challenger.json", partial(self._fit, number, holder)).decode()
        losses = json.loads((folder / "losses.json").read_bytes())
        if recipe.trial_games < 2:
            _write(self.weights_file, challenger.encode())
            return _json(Report(number, losses, None, True))
        pairs, is_better = self._try(number, challenger, holder)
        reigning = Weights.from_text(challenger if is_better else holder)
        if len(pairs) >= trial.FEWEST_PAIRS:
            reigning = replace(reigning, calibration=trial.calibration(pairs, is_better))
        _write(self.weights_file, reigning.to_text().encode())
        scores = Scores()
        for pair in pairs:
            scores.add([bout.score for bout in pair])
        return _json(Report(number, losses, scores.standing(), is_better))

    def _fit(self, number: int, holder: str) -> bytes:
        recent = range(number, max(0, number - self._recipe.window), -1)
        files = [file for one in recent for file in sorted(self._round(one).glob("games-*.npz"))]
        examples = joined([Examples.from_bytes(file.read_bytes()) for file in files])
        fit = fitting.fit(thinking_with(self._practice.game, holder), examples, self._recipe)
        _write(self._round(number) / "losses.json", json.dumps(fit.losses).encode())
        return fit.weights.to_text().encode()

    def _try(self, number: int, challenger: str, holder: str) -> tuple[list[trial.Pair], bool]:
        play = partial(_trial_batch, self._practice, challenger, holder, f"trial {number}")
        file, most = self._round(number) / "trial.json", self._recipe.trial_games // 2
        pairs: list[trial.Pair] = []
        for batch in self._batches(play, file, most, _PAIRS_A_BATCH):
            pairs += schema.read(json.loads(batch), list[trial.Pair])
            if (verdict := trial.verdict(pairs)) is not None:
                return pairs, verdict
        return pairs, False

    def _batches(
        self, play: Callable[[range], bytes], like: Path, count: int, size: int
    ) -> Iterator[bytes]:
        """What each batch of so many games comes to, in order, from its file if it has one."""
        files = {
            like.with_stem(f"{like.stem}-{first:06}"): range(first, min(first + size, count))
            for first in range(0, count, size)
        }
        missing = [numbers for file, numbers in files.items() if not file.exists()]
        played = self._machines.run_all(play, missing)
        return (_kept(file, partial(next, played)) for file in files)

    def _round(self, number: int) -> Path:
        return self._folder / f"round-{number}"


def _trial_batch(
    practice: Practice, challenger: str, holder: str, label: str, numbers: range
) -> bytes:
    return _json(trial.play_pairs(practice, challenger, holder, label, numbers))


def _json(value: object) -> bytes:
    return json.dumps(schema.write(value)).encode()


def _kept(file: Path, make: Callable[[], bytes]) -> bytes:
    if not file.exists():
        _write(file, make())
    return file.read_bytes()


def _write(file: Path, content: bytes) -> None:
    """All or nothing, whenever the run is stopped."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partly = file.with_suffix(".partial")
    partly.write_bytes(content)
    partly.replace(file)
