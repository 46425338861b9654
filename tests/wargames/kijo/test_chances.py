"""The coach's chances among more than two sides."""

import pytest

from gunbai.play.coach import hints
from tests.wargames.kijo.scenes import Scene, at

CORNERS = {"a1": (10, 10), "b1": (90, 60), "c1": (90, 10), "d1": (10, 60)}


@pytest.mark.parametrize("sides", [3, 4])
def test_equal_sides_share_the_whole_chance(sides):
    ats = {label: at(*CORNERS[label], "pistol") for label in list(CORNERS)[:sides]}
    scene, total = Scene(**ats), 0
    for side in range(sides):
        position = scene.until("move", side).state.position()
        total += hints.work(hints.Job(position), 0.01, timed=False)[0]["chance"]
    assert total == pytest.approx(1, abs=0.04)
