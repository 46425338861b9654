"""Fitting an evaluation."""

import re
import tomllib

import numpy as np

from benchmarks import fitting
from gunbai.wargames import find_game


def test_the_fit_recovers_the_weights_that_made_the_labels():
    features = np.random.default_rng(1).normal(size=(5000, 3))
    weights = np.array([1.0, -0.5, 0.0])
    labels = 1 / (1 + np.exp(-features @ weights))
    assert np.allclose(fitting.fit(features, labels), weights, atol=0.02)


def test_a_fit_of_some_features_keeps_the_others_and_allows_for_them():
    features = np.random.default_rng(1).normal(size=(5000, 2))
    labels = 1 / (1 + np.exp(-features @ np.array([2.0, -0.5])))
    fitted = fitting.refit({"old": 2.0, "new": 9.0}, "new", features, labels)
    assert fitted[0] == 2.0
    assert abs(fitted[1] + 0.5) < 0.02


def test_self_play_gives_the_result_at_the_last_position_alone():
    features, results = fitting.self_play(
        "warchest", None, seed=1, level="veteran", effort=0.02, number=0
    )
    assert features.shape == (len(results), len(find_game("warchest").thinking.weights))
    assert results[-1] in (0, 0.5, 1)
    assert np.isnan(results[:-1]).all()


def test_an_expansion_is_fitted_to_games_that_have_it_and_all_else_is_kept(tmp_path):
    file, only, armies = tmp_path / "new.toml", "poison|decoy", '{"armies": "new_moon"}'
    fitting.main("warchest", file, games=1, effort=0.02, only=only, options=armies, workers=1)
    old, new = find_game("warchest").thinking.weights, tomllib.loads(file.read_text("utf-8"))
    assert all(re.search(only, name) for name in old if new[name] != old[name])
    assert new["poisoned_stack"] not in (0, old["poisoned_stack"])


def test_a_game_in_stages_gives_the_result_of_each():
    _, results = fitting.self_play("warcry", None, seed=1, level="veteran", effort=0.01, number=0)
    battles = list(results[~np.isnan(results)])
    assert battles in ([0, 0], [1, 1]) or (len(battles), sorted(battles[:2])) == (3, [0, 1])


def test_a_label_blends_the_next_label_with_the_next_estimate_but_never_across_a_result():
    estimates, results = np.array([0.1, 0.2, 0.6, 0.3]), np.array([np.nan, np.nan, 1, 0])
    assert np.allclose(fitting.labels_of(estimates, results, 0.5), [0.5, 0.8, 1, 0])
