"""What Kijō Sensen adds to the measured table's messages, and what its events may say."""

from dataclasses import dataclass
from typing import TypedDict

from gunbai.tabletop import planning
from gunbai.tabletop.planning import Point, Word


class Facts(TypedDict, total=False):
    seat: int
    side: str
    sides: list[str]
    turn: int
    at: str
    target: str
    weapon: str
    item: str
    pose: str
    cm: int
    path: list[Point]
    line: list[Point]
    roll: int
    need: int
    modifier: str
    total: int
    result: str
    why: str
    points: int
    left: int


class Odds(TypedDict):
    on: str
    need: int
    lands: float
    kill: float


class Aim(TypedDict, total=False):
    """The odds of each of an attack's rolls, its modifiers and the area that it covers."""

    odds: list[Odds]
    modifiers: list[str]
    range: int
    line: list[Point]
    among: int
    blast: int
    # The far ends of the wedge's two edges.
    wedge: list[Point]


class Hints(planning.Hints, Aim, total=False):
    by: str
    target: str
    weapon: str
    swing: str
    pose: str
    item: str
    # The item's place among the AT's gear, or among those on the desk.
    gear: int
    dropped: int


class Handle(planning.Handle, total=False):
    """Its verb is empty if a tap on the desk would begin nothing."""

    takes_pose: bool
    # The orders that need no place, by the pose or the standing reaction that they set.
    ready: dict[str, str]


@dataclass(frozen=True)
class Draft(planning.Draft):
    pose: Word = ""


class Verdict(planning.Verdict, total=False):
    # Whom the AT would be in melee with, and its best shot at each enemy.
    foes: list[str]
    shots: list[Odds]
