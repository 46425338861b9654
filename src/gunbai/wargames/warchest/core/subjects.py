"""The subject of a follow-up's frame: a set of hexes and, above those, a unit that it aims at."""

from typing import Final

from gunbai.engine.core.bits import bit, has
from gunbai.engine.core.machine import Frame
from gunbai.engine.native import i64

# Past the hexes of any board.
_TARGET_SHIFT: Final = 48


def aimed(hexes: i64, unit: i64) -> i64:
    return hexes | unit << _TARGET_SHIFT


def hexes(frame: Frame) -> i64:
    return frame.subject & (bit(_TARGET_SHIFT) - 1)


def target(frame: Frame) -> i64:
    return frame.subject >> _TARGET_SHIFT


def following(frame: Frame | None, unit: i64, start: i64, end: i64) -> Frame | None:
    """The stack of frames once a unit has moved: what it is owed goes with it."""
    if frame is None:
        return None
    below, subject = following(frame.below, unit, start, end), frame.subject
    if frame.detail == unit and has(subject, start):
        subject = subject & ~bit(start) | bit(end)
    elif below is frame.below:
        return frame
    return Frame(frame.kind, frame.seat, subject, frame.detail, below)
