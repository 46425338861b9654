"""A game's lessons and the diagrams of its rules page, as its lessons.toml has them."""

from dataclasses import dataclass, field
from functools import cache

from gunbai.engine import state as states
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.game import AnyGame
from gunbai.engine.state import State


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A position, or else a new game with `options`; and then the actions of `prelude`."""

    position: JsonObject | None = None
    options: JsonObject = field(default_factory=dict)
    seed: int = 0
    prelude: list[str] = field(default_factory=list)

    def staged(self, game: AnyGame) -> State:
        if self.position is None:
            state, _ = states.begin(game, self.options, self.seed)
        else:
            state = states.restore(game, {"game": game.id, **self.position}, self.seed)
        for action in self.prelude:
            state.apply(action)
        return state


@dataclass(frozen=True)
class Goal:
    """An event with at least these facts; or `win`; or, with neither, any action at all."""

    event: str | None = None
    facts: JsonObject = field(default_factory=dict)
    win: bool = False

    def is_met(self, state: State, seat: int, events: list[Event]) -> bool:
        if self.win:
            return state.outcome is not None and seat in state.outcome.winners
        return self.event is None or any(
            event.kind == self.event
            and all({**event.facts, **event.secret}.get(k) == v for k, v in self.facts.items())
            for event in events
        )


@dataclass(frozen=True)
class Stage:
    """One thing to do, told by the message `lesson-ID-N`. Patterns are a shell's: `move *`."""

    # One way to do it, which "Show me" follows and a test plays.
    solution: list[str]
    goal: Goal = Goal()
    # Patterns of the actions that the learner may take. All of them, if there are none.
    allow: list[str] = field(default_factory=list)
    # Of those, only one after which the rest of the solution still meets the goal. For a stage in
    # which a mistake would not show until much later.
    strict: bool = False
    # How many actions it may take. As many as the solution has, if it is not given.
    within: int | None = None
    # Patterns of what the other seats do, in order of preference.
    replies: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Lesson(Scene):
    """Titled by the message `lesson-ID`, and closed by `lesson-ID-done`."""

    id: str
    stage: list[Stage]


@dataclass(frozen=True, kw_only=True)
class Diagram(Scene):
    """Drawn under a rule as it looks after `touches`, with the caption `diagram-RULE`."""

    rule: str
    touches: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Course:
    lesson: list[Lesson] = field(default_factory=list)
    diagram: list[Diagram] = field(default_factory=list)


@cache
def course(game: AnyGame) -> Course:
    return game.read_own("words/lessons.toml", Course)
