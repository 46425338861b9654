"""`gunbai.engine.core.network` in PyTorch, to be fitted."""

from collections.abc import Sequence
from typing import Final

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn

from gunbai.engine.weights import Layers

# Keeps a neuron's sum within its half of a word.
_HEAVIEST: Final = 8.0
_ROWS_MEASURED: Final = 100_000


class Model(nn.Module):
    """It learns on inputs of like size, centred on nothing, and `layers` undoes both."""

    scale: Tensor
    mean: Tensor

    def __init__(
        self, start: Layers, features: Sequence[str], neurons: int, inputs: sparse.csr_array
    ) -> None:
        super().__init__()
        self._features = features
        sample = inputs[:: 1 + inputs.shape[0] // _ROWS_MEASURED]
        squares, counts = (
            one.sum(0).reshape(-1, 2).sum(1) for one in (sample.power(2), sample != 0)
        )
        self.register_buffer("scale", _tensor(np.sqrt((squares + 1) / (counts + 1)).repeat(2)))
        self.register_buffer("mean", _tensor(sample.mean(0)))
        direct = _tensor([start.direct.get(name, 0.0) for name in features])
        self.direct = nn.Parameter(direct * self.scale[::2])
        if len(start.bias) == neurons:
            hidden = _tensor(start.rows(features)).reshape(len(self.scale), neurons)
            bias, output = _tensor(start.bias) + self.mean @ hidden, _tensor(start.output)
            hidden = hidden * self.scale[:, None]
        else:
            # New neurons begin silent, and an input that never comes up stays unconnected.
            hidden = torch.randn(len(self.scale), neurons) * (self.mean != 0)[:, None]
            hidden /= 2 * (1 + sample.nnz / sample.shape[0]) ** 0.5
            bias, output = torch.zeros(neurons), torch.zeros(neurons)
        self.hidden, self.bias, self.output = map(nn.Parameter, (hidden, bias, output))

    def forward(self, inputs: Tensor) -> Tensor:
        direct, hidden, bias = self._unscaled()
        both = torch.stack([direct, -direct], 1).flatten()
        return inputs @ both + torch.relu(inputs @ hidden + bias) @ self.output

    def layers(self) -> Layers:
        direct, hidden, bias = self._unscaled()
        rows = [_rounded(row) for row in hidden]
        ours, theirs = (
            {name: row for name, row in zip(self._features, rows[side::2], strict=True) if any(row)}
            for side in (0, 1)
        )
        weights = dict(zip(self._features, _rounded(direct, 5), strict=True))
        return Layers(weights, ours, theirs, _rounded(bias), _rounded(self.output))

    def _unscaled(self) -> tuple[Tensor, Tensor, Tensor]:
        hidden = (self.hidden / self.scale[:, None]).clamp(-_HEAVIEST, _HEAVIEST)
        return self.direct / self.scale[::2], hidden, self.bias - self.mean @ hidden


def _tensor(numbers: object) -> Tensor:
    return torch.tensor(np.asarray(numbers, np.float32))


def _rounded(weights: Tensor, digits: int = 3) -> list[float]:
    # Adding nothing turns -0.0 into 0.0.
    return [round(weight, digits) + 0.0 for weight in weights.tolist()]
