"""A small network on a tally's sparse inputs, run in whole numbers.

Its output is a weighted sum of the inputs, plus one of a hidden layer of rectified neurons.
"""

from typing import Final

from gunbai.engine.core.tally import ONE, Tally
from gunbai.engine.native import i64, mypyc_attr, vec

# A direct weight of 1, and any other weight of 1, in whole numbers.
DIRECT_ONE: Final = 100_000
WEIGHT_ONE: Final = 1_000
# A hidden layer is so many blocks of neurons. A block's sums fit in a processor's registers.
BLOCK: Final = 8

# Two neurons share each word, one above the other, so that one multiplication serves both.
_LANE_BITS: Final = 31
_LANE_MIDDLE: Final = 1 << 30
_WORDS: Final = BLOCK // 2
_DIRECT_UNIT: Final = 1.0 / (ONE * DIRECT_ONE)
_HIDDEN_UNIT: Final = 1.0 / (ONE * WEIGHT_ONE * WEIGHT_ONE)


@mypyc_attr(acyclic=True)
class Network:
    """`direct` has a weight for each input, and `hidden` a row with one for each neuron."""

    def __init__(
        self, direct: list[int], hidden: list[list[int]], bias: list[int], output: list[int]
    ) -> None:
        self._direct: Final = vec[i64](direct)
        self._hidden: Final = vec[i64]([word for row in hidden for word in _paired(row)])
        self._bias: Final = vec[i64]([word * ONE for word in _paired(bias)])
        self._output: Final = vec[i64](output)

    def run(self, tally: Tally) -> float:
        """The output, in log-odds."""
        inputs, amounts, weights = tally.inputs, tally.amounts, self._direct
        direct: i64 = 0
        for at in range(tally.size):
            direct += weights[inputs[at]] * amounts[at]
        hidden: i64 = 0
        for first in range(i64(0), i64(len(self._bias)), _WORDS):
            hidden += self._run_block(tally, first)
        return float(direct) * _DIRECT_UNIT + float(hidden) * _HIDDEN_UNIT

    def _run_block(self, tally: Tally, first: i64) -> i64:
        inputs, amounts, weights, bias = tally.inputs, tally.amounts, self._hidden, self._bias
        row_length: i64 = len(bias)
        a, b, c, d = bias[first], bias[first + 1], bias[first + 2], bias[first + 3]
        for at in range(tally.size):
            word, amount = inputs[at] * row_length + first, amounts[at]
            a += weights[word] * amount
            b += weights[word + 1] * amount
            c += weights[word + 2] * amount
            d += weights[word + 3] * amount
        fired = self._fire(first, a) + self._fire(first + 1, b)
        return fired + self._fire(first + 2, c) + self._fire(first + 3, d)

    def _fire(self, word: i64, sums: i64) -> i64:
        upper = (sums + _LANE_MIDDLE) >> _LANE_BITS
        lower = sums - (upper << _LANE_BITS)
        output = self._output
        return max(lower, i64(0)) * output[2 * word] + max(upper, i64(0)) * output[2 * word + 1]


def _paired(weights: list[int]) -> list[int]:
    return [weights[at] + (weights[at + 1] << _LANE_BITS) for at in range(0, len(weights), 2)]
