"""What the CPU has learned of a game, as its mind/weights.json keeps it.

Weights go by their features' names, so a game can gain or lose a feature and keep the rest.
One that has not been trained yet weighs nothing.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from importlib.resources import files
from typing import Final

from gunbai.engine.core.network import DIRECT_ONE, WEIGHT_ONE, Network

_ROW: Final = re.compile(r"\[[^][]*\]")


@dataclass(frozen=True)
class Layers:
    """One network. A direct weight is in log-odds, and is negated for the enemy's feature."""

    direct: dict[str, float] = field(default_factory=dict)
    # From our feature, and from the enemy's, to each hidden neuron.
    ours: dict[str, list[float]] = field(default_factory=dict)
    theirs: dict[str, list[float]] = field(default_factory=dict)
    bias: list[float] = field(default_factory=list)
    output: list[float] = field(default_factory=list)

    def rows(self, features: Sequence[str]) -> list[list[float]]:
        """The hidden weights of each of a tally's inputs."""
        unused = [0.0] * len(self.bias)
        return [side.get(name, unused) for name in features for side in (self.ours, self.theirs)]

    def network(self, features: Sequence[str]) -> Network:
        direct = [round(self.direct.get(name, 0.0) * DIRECT_ONE) for name in features]
        return Network(
            [sign * weight for weight in direct for sign in (1, -1)],
            [_whole(row) for row in self.rows(features)],
            _whole(self.bias),
            _whole(self.output),
        )


@dataclass(frozen=True)
class Weights:
    value: Layers = field(default_factory=Layers)
    prior: Layers = field(default_factory=Layers)
    # What turns a search's value into a chance of winning: see `gunbai.bots.chances`.
    calibration: tuple[float, ...] = (0.0, 1.0, 0.0)

    @classmethod
    def from_text(cls, text: str) -> "Weights":
        stored = json.loads(text)
        value, prior = (Layers(**stored.get(name, {})) for name in ("value", "prior"))
        return cls(value, prior, tuple(stored.get("calibration", cls.calibration)))

    def to_text(self) -> str:
        """JSON, with a line for each feature."""
        spread = json.dumps(asdict(self), indent=1)
        return _ROW.sub(lambda row: "".join(row[0].split()), spread) + "\n"


def packaged_weights(package: str | None) -> Weights:
    return Weights.from_text((files(package or "gunbai") / "mind/weights.json").read_text("utf-8"))


def _whole(weights: list[float]) -> list[int]:
    return [round(weight * WEIGHT_ONE) for weight in weights]
