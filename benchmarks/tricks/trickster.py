"""A veteran with one idea in its head."""

import re
from dataclasses import dataclass, field, replace

from gunbai.bots.searches import search
from gunbai.engine import schema
from gunbai.engine.action import Action
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.state import Observation, game_of, machine_of, moves_of
from gunbai.engine.thinking import Thinking


@dataclass(frozen=True)
class Trick:
    """The patterns are regular expressions, searched for in action text or feature names."""

    about: str
    # An action that matches is taken whenever there is one.
    always: str | None = None
    # An action that matches is taken only when there is no other.
    never: str | None = None
    # Factors for the direct weights of the features that match.
    skews: dict[str, float] = field(default_factory=dict)
    # The game's options, and the trickster's own entry in those that go by seat.
    options: JsonObject = field(default_factory=dict)
    brings: JsonObject = field(default_factory=dict)

    def narrow(self, actions: list[Action]) -> list[Action]:
        allowed = [one for one in actions if not _matches(self.never, one)] or actions
        return [one for one in allowed if _matches(self.always, one)] or allowed

    def skewed(self, usual: Thinking) -> Thinking:
        direct = dict(usual.weights.value.direct)
        for pattern, factor in self.skews.items():
            direct |= {name: direct[name] * factor for name in direct if _matches(pattern, name)}
        weights = replace(usual.weights, value=replace(usual.weights.value, direct=direct))
        return replace(usual, weights=weights) if self.skews else usual


@dataclass
class Trickster:
    trick: Trick
    rng: Rng

    def choose(self, observation: Observation) -> Action:
        moves = moves_of(observation)
        fitting = {moves[action]: action for action in self.trick.narrow(list(moves))}
        if len(fitting) == 1:
            return next(iter(fitting.values()))
        usual = game_of(observation).thinking
        machine, thinking = machine_of(observation), self.trick.skewed(usual)
        work = usual.levels["veteran"].work
        for move in search(machine, thinking, work, self.rng.fork()).ranked():
            if move in fitting:
                return fitting[move]
        return fitting[max(fitting, key=machine.appeal)]


def tricks_of(game: str) -> dict[str, Trick]:
    return schema.read_packaged(__package__, f"{game}.toml", dict[str, Trick])


def _matches(pattern: str | None, text: str) -> bool:
    return pattern is not None and re.search(pattern, text) is not None
