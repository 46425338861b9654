"""Fits both networks to examples, on a GPU if there is one."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

import numpy as np
import torch
from scipy import sparse
from torch import Tensor
from torch.nn import functional

from gunbai.engine.thinking import Thinking
from gunbai.engine.weights import Weights
from gunbai.lab.training.examples import Examples, Indexes
from gunbai.lab.training.model import Model
from gunbai.lab.training.recipe import Recipe
from gunbai.lab.training.self_play import MOST_MOVES

_DEVICE: Final = "cuda" if torch.cuda.is_available() else "cpu"
# The first so many of the examples are the newest games'. They are held out, to stop on.
_HELD_OUT: Final = 0.08
_POSITIONS_A_STEP: Final = 1024
_DECISIONS_A_STEP: Final = 128

Loss = Callable[[Indexes], Tensor]


@dataclass(frozen=True)
class Fit:
    weights: Weights
    # The loss on the held-out games, before and after, by network.
    losses: dict[str, tuple[float, float]]


def fit(thinking: Thinking, examples: Examples, recipe: Recipe) -> Fit:
    """Go on from the weights of `thinking`."""
    # So small a model gains nothing from threads, and loses much to them on a busy machine.
    torch.set_num_threads(1)
    torch.manual_seed(0)
    weights, positions = thinking.weights, examples.positions
    value = Model(weights.value, thinking.features, recipe.neurons, positions).to(_DEVICE)
    loss = _value_loss(value, examples, recipe.decay)
    losses = {"value": _descend(value, loss, positions.shape[0], _POSITIONS_A_STEP, recipe)}
    weights = replace(weights, value=value.layers())
    if count := len(examples.counts):
        moves, features = examples.moves, thinking.move_features
        prior = Model(weights.prior, features, recipe.prior_neurons, moves).to(_DEVICE)
        loss = _prior_loss(prior, examples)
        losses["prior"] = _descend(prior, loss, count, _DECISIONS_A_STEP, recipe)
        weights = replace(weights, prior=prior.layers())
    return Fit(weights, losses)


def _value_loss(model: Model, examples: Examples, decay: float) -> Loss:
    labels = examples.labels(decay)
    return lambda chosen: functional.binary_cross_entropy_with_logits(
        model(_dense(examples.positions, chosen)), torch.tensor(labels[chosen], device=_DEVICE)
    )


def _prior_loss(model: Model, examples: Examples) -> Loss:
    firsts, places = np.cumsum(examples.counts) - examples.counts, np.arange(MOST_MOVES)

    def loss(chosen: Indexes) -> Tensor:
        is_move = places < examples.counts[chosen, None]
        rows = (firsts[chosen, None] + places)[is_move]
        appeals = torch.tensor(examples.appeals[rows], device=_DEVICE)
        logits = torch.full(is_move.shape, -math.inf, device=_DEVICE)
        logits[torch.tensor(is_move)] = appeals.log() + model(_dense(examples.moves, rows))
        return -logits.log_softmax(1)[:, 0].mean()

    return loss


def _dense(rows: sparse.csr_array, chosen: Indexes) -> Tensor:
    return torch.from_numpy(rows[chosen].toarray()).to(_DEVICE)


def _descend(
    model: Model, loss: Loss, count: int, batch: int, recipe: Recipe
) -> tuple[float, float]:
    """Leave the model as it was after its best epoch."""
    held_out, taught = np.split(np.arange(count), [math.ceil(count * _HELD_OUT)])

    @torch.no_grad()
    def checked() -> float:
        parts = np.array_split(held_out, math.ceil(len(held_out) / batch))
        return float(np.mean([loss(part).item() for part in parts]))

    groups = [
        {"params": [model.direct, model.bias], "weight_decay": 0.0},
        {"params": [model.hidden, model.output], "weight_decay": recipe.shrinkage},
    ]
    optimiser, steps = torch.optim.AdamW(groups), math.ceil(len(taught) / batch)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, recipe.rate, max(20, steps * recipe.epochs), pct_start=0.1
    )
    before, least, best, order = checked(), math.inf, model.state_dict(), np.random.default_rng(0)
    for _ in range(recipe.epochs):
        for part in np.array_split(order.permutation(taught), steps):
            optimiser.zero_grad()
            torch.autograd.backward(loss(part))
            optimiser.step()
            schedule.step()
        if (now := checked()) < least:
            least, best = now, {name: one.clone() for name, one in model.state_dict().items()}
    model.load_state_dict(best)
    return before, least
