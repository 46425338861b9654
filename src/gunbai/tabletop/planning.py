"""How an order is planned by touch. Each game adds its own fields to these shapes.

The page picks up a `Handle`, makes a `Draft` of what is touched next, and draws the `Verdict`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, NotRequired, TypedDict

from gunbai.engine.choice import Choice
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.geometry.core.body import Body
from gunbai.tabletop.notation import Scale

Point = Annotated[list[int], Between(2, 2)]
Word = Annotated[str, Between(0, 100)]


class Handle(TypedDict):
    """Something to pick up, and the kind of order that it begins."""

    verb: str
    subject: str
    # How far it may go.
    reach: NotRequired[int]


class Hints(TypedDict):
    verb: str
    # Where a listed order ends, and that place's name.
    at: NotRequired[Point]
    point: NotRequired[str]


@dataclass(frozen=True)
class Draft:
    """What was touched, and where. The last leg of a move is led round obstacles."""

    verb: Word
    subject: Word = ""
    bends: Annotated[list[Point], Between(0, 100)] = field(default_factory=list)
    end: Point | None = None

    def words(self, scale: Scale) -> list[str]:
        path = [*self.bends, self.end] if self.end else []
        return [self.verb, self.subject, *(scale.point(*point) for point in path)]


class Base(TypedDict):
    x: int
    y: int
    z: int
    radius: int


class Ghost(Base):
    model: str


class Objection(TypedDict):
    id: str
    args: JsonObject
    game: str | None
    rule: str


class Verdict(TypedDict):
    """The judgement of an action that has not been played."""

    action: str
    legal: bool
    refusal: NotRequired[Annotated[JsonObject, Like(Objection)]]
    # Where each model would stand, the leader first.
    spots: NotRequired[list[Ghost]]
    # A move from where it starts, and what it takes of the allowance.
    path: NotRequired[list[Point]]
    cost: NotRequired[float]


def base(body: Body) -> Base:
    return Base(x=body.x, y=body.y, z=body.z, radius=body.radius)


def ghost(model: str, body: Body) -> Ghost:
    return {"model": model, **base(body)}


def trail(start: Body, path: Sequence[tuple[int, int]]) -> list[Point]:
    return [[start.x, start.y], *map(list, path)]


def mark_end(hints: Hints, path: Sequence[tuple[int, int]], scale: Scale) -> None:
    if path:
        hints.update({"at": list(path[-1]), "point": scale.point(*path[-1])})


def setting_down(hints: Hints) -> tuple[str, str]:
    """The touches with which a listed move or placement ends."""
    return f"point:{hints['point']}", "confirm"


def button(action: str, name: str, hints: Hints, place: str = "button") -> Choice:
    """An order that is only a word: by the prompt, or in the tray if its place is "answer"."""
    return Choice(action, say(f"button-{name}"), ((f"{place}:{name}",),), hints=dict(hints))
