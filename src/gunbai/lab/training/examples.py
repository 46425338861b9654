"""What self-play teaches, as arrays."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from gunbai.engine.core.tally import ONE, Tally
from gunbai.engine.native import i64, vec

Floats: TypeAlias = NDArray[np.floating[Any]]
Indexes: TypeAlias = NDArray[np.integer[Any]]
# The inputs of a tally, and their amounts.
Row: TypeAlias = tuple[vec[i64], vec[i64]]


@dataclass(frozen=True)
class Examples:
    # For each moment of the games: side 0's chance by a search or at a glance, if either is known;
    searched: Floats
    # how much of what followed was owed to its dice and draws;
    luck: Floats
    # and what came of it, or NaN if the next moment tells.
    results: Floats
    # Some of those moments, each as one side sees it.
    positions: sparse.csr_array
    moments: Indexes
    sides: Indexes
    # The moves of some decisions. Each decision has `counts` of them, the search's choice first.
    moves: sparse.csr_array
    appeals: Floats
    counts: Indexes

    def labels(self, decay: float) -> Floats:
        """TD(λ), since the bare result is too noisy a teacher for the early game.

        `decay` is how much of a label comes from the next one, and not from its own search.
        """
        labels, later = [], 0.5
        moments = np.stack([self.searched, self.luck, self.results], 1)
        for searched, luck, result in moments[::-1].tolist():
            later = (later if math.isnan(result) else result) - luck
            later = later if math.isnan(searched) else decay * later + (1 - decay) * searched
            labels.append(later)
        chosen = np.array(labels[::-1], np.float32)[self.moments]
        return np.where(self.sides == 0, chosen, 1 - chosen)

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {}
        for name, value in vars(self).items():
            if sparse.issparse(value):
                arrays |= {f"{name}_{part}": getattr(value, part) for part in _SPARSE_PARTS}
            else:
                arrays[name] = value
        np.savez(file := io.BytesIO(), **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, saved: bytes) -> "Examples":
        arrays = np.load(io.BytesIO(saved))

        def read(name: str) -> Any:
            if name in arrays:
                return arrays[name]
            *parts, shape = (arrays[f"{name}_{part}"] for part in _SPARSE_PARTS)
            return sparse.csr_array(tuple(parts), shape=tuple(shape))

        return cls(*(read(field.name) for field in fields(cls)))


_SPARSE_PARTS = ("data", "indices", "indptr", "shape")


def joined(parts: Sequence[Examples]) -> Examples:
    firsts = np.cumsum([0] + [len(part.searched) for part in parts])
    return Examples(
        np.concatenate([part.searched for part in parts]),
        np.concatenate([part.luck for part in parts]),
        np.concatenate([part.results for part in parts]),
        sparse.vstack([part.positions for part in parts], format="csr"),
        np.concatenate([part.moments + first for part, first in zip(parts, firsts, strict=False)]),
        np.concatenate([part.sides for part in parts]),
        sparse.vstack([part.moves for part in parts], format="csr"),
        np.concatenate([part.appeals for part in parts]),
        np.concatenate([part.counts for part in parts]),
    )


def row_of(tally: Tally) -> Row:
    return tally.inputs[: tally.size], tally.amounts[: tally.size]


def matrix(rows: Sequence[Row], features: int) -> sparse.csr_array:
    inputs = np.frombuffer(b"".join(row[0] for row in rows), np.int64).astype(np.int32)
    amounts = np.frombuffer(b"".join(row[1] for row in rows), np.int64).astype(np.float32) / ONE
    starts = np.cumsum([0] + [len(row[0]) for row in rows], dtype=np.int32)
    whole = sparse.csr_array((amounts, inputs, starts), shape=(len(rows), 2 * features))
    whole.sum_duplicates()
    return whole
