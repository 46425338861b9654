"""What may be chosen about a course of training."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    # The games of self-play in a round, and of how many rounds a fit takes in.
    games: int = 2000
    window: int = 4
    # The hidden layers' widths.
    neurons: int = 16
    prior_neurons: int = 0
    # The λ of TD(λ).
    decay: float = 0.9
    epochs: int = 3
    rate: float = 0.003
    # The weight decay of the hidden layer.
    shrinkage: float = 0.1
    # A trial that is undecided after this many games has failed. With none, every fit reigns.
    trial_games: int = 1000
