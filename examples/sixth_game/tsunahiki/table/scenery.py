"""What the page is told besides a view."""

from typing import TypedDict


class Facts(TypedDict, total=False):
    seat: int
    card: int
    first: int
    second: int
