"""Self-play, fitting, the trial, and a course of all three."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from scipy import sparse

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tally import Tally
from gunbai.engine.errors import Refusal
from gunbai.engine.thinking import Thinking
from gunbai.engine.weights import Weights
from gunbai.lab.journal import Machines
from gunbai.lab.training import fitting, self_play, trial
from gunbai.lab.training.course import Course
from gunbai.lab.training.examples import Examples, joined
from gunbai.lab.training.luck import play_noting_luck
from gunbai.lab.training.playing import Practice
from gunbai.lab.training.recipe import Recipe
from gunbai.wargames import GAME_IDS, find_game
from tests.cli.test_commands import gunbai

NAN = np.nan
SMALL = Recipe(games=2, neurons=8, epochs=1, trial_games=2)


def one_game(game, **changes):
    practice, weights = replace(Practice(game, 1, 1), **changes), find_game(game).thinking.weights
    return Examples.from_bytes(self_play.play_batch(practice, weights.to_text(), "test", range(1)))


def made_up(positions, results, moves=((0, 0),), counts=()):
    """Each position has its own result. Every move has the same appeal."""
    count, moves = len(positions), np.array(moves, np.float32)
    return Examples(
        np.full(count, NAN, np.float32),
        np.zeros(count, np.float32),
        np.array(results, np.float32),
        sparse.csr_array(np.array(positions, np.float32)),
        np.arange(count),
        np.zeros(count, np.int8),
        sparse.csr_array(moves),
        np.ones(len(moves), np.float32),
        np.array(counts, np.int64),
    )


def output(layers, features, amounts):
    tally = Tally()
    for feature, amount in enumerate(amounts):
        tally.add(feature, float(amount))
    return layers.network(features).run(tally)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_gives_examples_and_has_weights_within_a_megabyte(game):
    examples, thinking = one_game(game), find_game(game).thinking
    assert examples.positions.shape == (len(examples.moments), 2 * len(thinking.features))
    assert examples.moves.shape[0] == examples.counts.sum() == len(examples.appeals)
    assert examples.results[-1] in (0, 0.5, 1)
    assert all(0 <= label <= 1 for label in examples.labels(0.9))
    assert len(thinking.weights.to_text()) < 1_000_000
    for names in (thinking.features, thinking.move_features):
        assert len(set(names)) == len(names)
    assert set(thinking.weights.value.direct) <= set(thinking.features)
    assert set(thinking.weights.prior.direct) <= set(thinking.move_features)


def test_a_label_blends_its_search_with_what_follows_but_never_across_a_result():
    game = replace(
        made_up([[1, 0]] * 4, [NAN, NAN, 1, 0]),
        searched=np.array([0.2, NAN, 0.6, 0.4]),
        sides=np.array([0, 1, 0, 0]),
    )
    assert np.allclose(joined([game, game]).labels(0.5), [0.5, 0.2, 0.8, 0.2] * 2)


def test_a_label_does_without_the_luck_that_followed_it():
    game = replace(made_up([[1, 0]] * 3, [NAN, NAN, 1]), luck=np.array([0.1, -0.3, 0.5]))
    assert np.allclose(game.labels(1.0), [0.7, 0.8, 0.5])


@pytest.mark.parametrize("game", ["warchest", "kijo"])
def test_only_moves_with_dice_or_draws_have_luck(game):
    luck = one_game(game, rerolls=2).luck
    assert 0 < np.count_nonzero(luck) < len(luck)
    assert not one_game(game).luck.any()


def test_luck_averages_nothing():
    machine, rng = Practice("warchest").deal("test", 0)
    evaluator, moves = find_game("warchest").thinking.evaluator(), Moves()
    while not play_noting_luck(machine.copy(), move := machine.impulse(moves), evaluator, 1, rng):
        machine.play(move)
    deals = [machine.copy() for _ in range(400)]
    for deal in deals:
        deal.rng = rng.fork()
    luck = np.array([play_noting_luck(deal, move, evaluator, 2, rng) for deal in deals])
    assert abs(luck.mean()) < 3 * luck.std() / 20


@pytest.mark.parametrize("hasty_work", [0, 1])
def test_hasty_decisions_teach_the_value_but_not_the_prior(hasty_work):
    hasty = one_game("warchest", haste=1, hasty_work=hasty_work)
    assert hasty.positions.shape[0] > 0 == len(hasty.counts)
    assert len(one_game("warchest").counts) > 0


def test_the_fit_learns_what_no_sum_can_and_the_core_agrees():
    ours = np.random.default_rng(1).integers(0, 2, (20_000, 2))
    positions = np.stack([ours[:, 0], 0 * ours[:, 0], 30 * ours[:, 1], 0 * ours[:, 0]], 1)
    examples = made_up(
        positions, 0.1 + 0.8 * (ours[:, 0] ^ ours[:, 1]), [[1, 0], [0, 0]] * 3000, [2] * 3000
    )
    thinking = Thinking("tree", {}, Weights(), ["a", "b"], ["chosen"])
    weights = fitting.fit(thinking, examples, Recipe(epochs=12, rate=0.05, shrinkage=0)).weights
    values = [output(weights.value, "ab", one) for one in ((0, 0), (1, 30), (1, 0), (0, 30))]
    assert values == pytest.approx([-2.2, -2.2, 2.2, 2.2], abs=0.2)
    assert output(weights.prior, ["chosen"], [1]) > 2


@pytest.mark.parametrize(("strength", "expected"), [(0.5, False), (0.58, True)])
def test_the_trial_tells_a_better_challenger_from_an_equal_one(strength, expected):
    def verdict(chance):
        pairs = []
        while (found := trial.verdict(pairs)) is None:
            for _ in range(50):
                pairs.append([trial.Bout(float(chance.random() < strength), [], []) for _ in "ab"])
        return found

    assert [verdict(Random(seed)) for seed in range(20)].count(expected) >= 17


def test_the_calibration_finds_what_values_mean():
    values = np.linspace(-6, 6, 50)
    pairs = [(trial.Bout(1 / (1 + np.exp(-v / 2)), [v] * 200, [-v / 2] * 200),) for v in values]
    assert trial.calibration(pairs, True) == pytest.approx((0, 0.5, 0), abs=0.03)
    assert trial.calibration(pairs, False) == pytest.approx((0, 1, 0), abs=0.05)


def test_a_course_that_was_stopped_comes_to_the_same(tmp_path):
    def run():
        return list(Course(tmp_path, Practice("warchest", 1, 4), SMALL, Machines(1)).rounds(2))

    whole, fit = run(), (tmp_path / "round-2/challenger.json").read_text()
    for name in ("report.json", "challenger.json", "games-000000.npz"):
        (tmp_path / "round-2" / name).unlink()
    first = (tmp_path / "round-1/games-000000.npz").stat().st_mtime_ns
    assert run() == whole
    assert (tmp_path / "round-2/challenger.json").read_text() == fit
    assert (tmp_path / "round-1/games-000000.npz").stat().st_mtime_ns == first
    with pytest.raises(Refusal, match="another game"):
        Course(tmp_path, Practice("warcry"), SMALL, Machines(1))


def test_only_a_fit_that_passes_its_trial_reigns(tmp_path, monkeypatch):
    course = Course(tmp_path, Practice("warchest", 1, 4), SMALL, Machines(1))
    built_in = find_game("warchest").thinking.weights
    assert not next(course.rounds(1)).is_crowned
    assert Weights.from_text(course.weights_file.read_text()) == built_in
    monkeypatch.setattr(trial, "verdict", lambda pairs: True)
    assert list(course.rounds(2))[1].is_crowned
    fit = Weights.from_text((tmp_path / "round-2/challenger.json").read_text())
    assert Weights.from_text(course.weights_file.read_text()).value == fit.value != built_in.value


def test_with_no_trial_every_fit_reigns(tmp_path):
    flags = ["--rounds", "1", "--games", "2", "--work", "2", "--trial-games", "0", "--workers", "1"]
    assert "without a trial" in gunbai("train", "warchest", str(tmp_path), *flags).stdout
    fit = (tmp_path / "round-1/challenger.json").read_text()
    assert (tmp_path / "weights.json").read_text() == fit


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["warchest", "--neurons", "10"], "multiple of 8"), (["kijo", "--option", "sides=3"], "two")],
)
def test_the_command_refuses_what_it_cannot_train(tmp_path, arguments, cause):
    refused = gunbai("train", *arguments, str(tmp_path / "course"))
    assert refused.returncode == 1
    assert cause in refused.stderr
    assert not (tmp_path / "course").exists()
