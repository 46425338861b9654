"""One AT on the desk."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.wargames.kijo.core.profiles import Gear, Loadout, Weapon

RADIUS: Final = 27


class Pose:
    STAND: Final = 0
    KNEEL: Final = 1
    PRONE: Final = 2


POSES: Final = names_of(Pose)
HEIGHTS: Final = [80, 55, 25]
NOWHERE: Final = Body(0, 0, 0, RADIUS, 80)


def posed(body: Body, pose: int) -> Body:
    return Body(body.x, body.y, body.z, RADIUS, HEIGHTS[pose])


@mypyc_attr(acyclic=True)
class Unit:
    def __init__(self, index: int, label: str, seat: int, side: int, loadout: Loadout) -> None:
        self.index: Final = index
        self.label: Final = label
        self.seat: Final = seat
        self.side: Final = side
        self.loadout = loadout
        self.hp = loadout.profile.hp
        self.placed = False
        self.body = NOWHERE
        self.pose = Pose.STAND
        # The enemies that it is in melee with, as a bit for each index.
        self.foes = 0
        # Until its next movement phase.
        self.dashed = False
        # Until the turn's end: the one weapon used, and whether the held item is not yet working.
        self.used: Weapon | None = None
        self.readying = False
        # Until the phase's end.
        self.attacked = 0
        # Whether it has had its go at the present step.
        self.done = False

    def in_play(self) -> bool:
        return self.placed and self.hp > 0

    def zone(self) -> int:
        return self.loadout.profile.zone

    def fists(self) -> Weapon:
        return self.loadout.profile.fists

    def fights(self, other: "Unit") -> bool:
        return (self.foes >> other.index) & 1 == 1

    def copy(self) -> "Unit":
        other = Unit(self.index, self.label, self.seat, self.side, self.loadout)
        other.hp = self.hp
        other.placed = self.placed
        other.body = self.body
        other.pose = self.pose
        other.foes = self.foes
        other.dashed = self.dashed
        other.used = self.used
        other.readying = self.readying
        other.attacked = self.attacked
        other.done = self.done
        return other


@mypyc_attr(acyclic=True)
class Dropped:
    """An item that lies on the desk."""

    def __init__(self, gear: Gear, body: Body) -> None:
        self.gear: Final = gear
        self.body: Final = body
