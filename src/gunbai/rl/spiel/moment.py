"""A game between two words, with what each seat remembers of it."""

import hashlib
import json
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property

from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.game import AnyGame
from gunbai.engine.state import State, begin, machine_of, narrate
from gunbai.rl.phrases import Speech


@dataclass(frozen=True)
class Moment:
    """It never changes, so OpenSpiel's many clones of a state can share one."""

    state: State
    # By seat, and under None for a spectator: a digest of its log and of its own actions.
    memories: dict[int | None, str]
    actions_left: int
    # The action under way, if any of it has been chosen.
    begun: Speech | None = None

    @classmethod
    def first(cls, game: AnyGame, options: JsonObject, seed: int, actions: int) -> "Moment":
        state, events = begin(game, options, seed)
        blank = dict.fromkeys([None, *range(machine_of(state).seat_count)], "")
        return cls(state, _remembering(blank, None, "", events), actions)

    @property
    def to_act(self) -> int | None:
        return self.state.to_act if self.actions_left else None

    @cached_property
    def speech(self) -> Speech:
        return self.begun or Speech(self.state.legal_actions())

    def after(self, word: str) -> "Moment":
        speech = copy(self.speech)
        if (action := speech.say(word)) is None:
            return replace(self, begun=speech)
        state = self.state.clone()
        memories = _remembering(self.memories, self.to_act, action, narrate(state, action))
        return Moment(state, memories, self.actions_left - 1)

    def imagined_by(self, seat: int, seed: int) -> "Moment":
        """One that the seat cannot tell from this, made only of what it knows."""
        public = dict.fromkeys(self.memories, self.memories[None])
        return Moment(
            self.state.observe(seat).sample(seed),
            public | {seat: self.memories[seat]},
            self.actions_left,
            self.begun if seat == self.to_act else None,
        )

    def speech_of(self, seat: int) -> Speech | None:
        """Only the seat that is acting hears its words."""
        return self.speech if seat == self.to_act else None

    def __deepcopy__(self, memo: object) -> "Moment":
        return self


def _remembering(
    memories: dict[int | None, str], actor: int | None, action: str, events: list[Event]
) -> dict[int | None, str]:
    def digest(seat: int | None) -> str:
        told = [event.told_to(seat).to_json() for event in events]
        step = [memories[seat], actor, action if seat == actor else None, told]
        return hashlib.sha256(json.dumps(step, sort_keys=True).encode()).hexdigest()[:32]

    return {seat: digest(seat) for seat in memories}
