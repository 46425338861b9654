"""A game as text."""

from ..core.machine import Tug


def draw(tug: Tug) -> str:
    rope = "-" * (tug.goal - tug.rope) + "O" + "-" * (tug.goal + tug.rope)
    return f"{tug.teams[0].hand} |{rope}| {tug.teams[1].hand}"
