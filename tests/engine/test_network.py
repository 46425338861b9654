"""The evaluator's whole-number network, and the weights that it is made from."""

import math
from random import Random

import pytest

from gunbai.engine.core.odds import chance_of, odds_of
from gunbai.engine.core.tally import Tally
from gunbai.engine.weights import Layers, Weights

FEATURES = [f"feature_{n}" for n in range(30)]


def random_layers(chance, neurons):
    def row():
        return [round(chance.uniform(-2, 2), 3) for _ in range(neurons)]

    direct = {name: round(chance.uniform(-2, 2), 5) for name in FEATURES}
    ours, theirs = ({name: row() for name in FEATURES} for _ in range(2))
    return Layers(direct, ours, theirs, row(), row())


@pytest.mark.parametrize("neurons", [0, 8, 32])
def test_whole_numbers_give_what_plain_arithmetic_does(neurons):
    chance, tally = Random(neurons), Tally()
    layers = random_layers(chance, neurons)
    network = layers.network(FEATURES)
    for entries in (0, 1, 40, 600):
        tally.clear()
        direct, sums = 0.0, layers.bias
        for _ in range(entries):
            feature, is_ours = chance.randrange(len(FEATURES)), chance.random() < 0.5
            name, amount = FEATURES[feature], chance.randint(-40, 40) / 8
            tally.count_for(is_ours)
            tally.add(feature, amount)
            direct += layers.direct[name] * (amount if is_ours else -amount)
            row = (layers.ours if is_ours else layers.theirs)[name]
            sums = [total + weight * amount for total, weight in zip(sums, row, strict=True)]
        hidden = sum(max(0, total) * out for total, out in zip(sums, layers.output, strict=True))
        assert network.run(tally) == pytest.approx(direct + hidden, abs=1e-6)


def test_weights_go_by_name_and_a_new_feature_weighs_nothing():
    layers, old, new = random_layers(Random(1), 8), Tally(), Tally()
    old.mark(0)
    new.mark(0)
    new.mark(1)
    assert layers.network(["untrained", FEATURES[0]]).run(new) == layers.network(FEATURES).run(old)


def test_weights_survive_their_file():
    weights = Weights(random_layers(Random(1), 8), random_layers(Random(2), 0), (0.1, 0.9, -0.2))
    assert Weights.from_text(weights.to_text()) == weights


def test_odds_are_close_to_the_exponential_and_never_overflow():
    for log_odds in (-8, -1.5, 0, 0.01, 3, 8):
        assert odds_of(log_odds) == pytest.approx(math.exp(log_odds), rel=1e-4)
    assert 0 < chance_of(-1e9) < 1e-12 < 1 - 1e-12 < chance_of(1e9) < 1
