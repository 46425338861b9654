"""The coach's chances among more than two sides."""

import pytest

from gunbai.bots.chances import glanced_chance
from gunbai.engine.state import machine_of
from gunbai.play.coach import hints
from gunbai.wargames.kijo.game import GAME
from tests.wargames.kijo.scenes import Scene, at

CORNERS = {"a1": (10, 10), "b1": (90, 60), "c1": (90, 10), "d1": (10, 60)}


@pytest.mark.parametrize("sides", [3, 4])
def test_equal_sides_share_the_whole_chance(sides):
    ats = {label: at(*CORNERS[label], "pistol") for label in list(CORNERS)[:sides]}
    scene = Scene(**ats)
    for side in range(sides):
        state = scene.until("move", side).state
        own = hints.work(hints.Job(state.position()), 0.01, timed=False)[0]["chance"]
        rivals = [glanced_chance(GAME, machine_of(state), it) for it in range(sides) if it != side]
        assert own + sum(rivals) == pytest.approx(1, abs=0.04)
