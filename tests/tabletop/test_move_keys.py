"""An order's key comes from its text alone, however the order was made."""

import pytest

from gunbai.engine.state import game_of, machine_of, moves_of
from gunbai.tabletop.core import keys
from tests.conformance import playing
from tests.wargames.kijo.scenes import Scene, at


@pytest.mark.parametrize("game", ["kijo", "warcaster"])
def test_a_written_order_has_the_key_of_the_listed_one(game):
    for state, _ in playing.moments(game, {}, seed=2, most=30):
        listed, machine = moves_of(state), machine_of(state).copy()
        assert {action: game_of(state).read(machine, action) for action in listed} == listed


def test_several_written_orders_can_each_be_played_in_a_copy():
    scene = Scene(a1=at(50, 10), b1=at(50, 60))
    machine = machine_of(scene.state)
    moves = {x: game_of(scene.state).read(machine, f"walk a1 {x},11") for x in (51, 52)}
    for x, move in moves.items():
        other = machine.copy()
        other.play(move)
        assert other.units[0].body.x == 10 * x


def test_a_move_that_the_position_has_not_heard_of_is_no_other_move():
    state = Scene(a1=at(50, 10), b1=at(50, 60)).state
    move = game_of(state).read(machine_of(state).copy(), "walk a1 51,11")
    with pytest.raises(KeyError):
        machine_of(state).play(move)


def test_an_item_keeps_its_key_when_another_is_dropped():
    scene = Scene(a1=at(50, 10, "machine_gun", "pistol", "pistol"), b1=at(50, 60))
    before = moves_of(scene.state)
    after = moves_of(scene.do("drop a1 machine_gun").state)
    drops = ["drop a1 pistol", "drop a1 pistol-2"]
    assert [before[drop] for drop in drops] == [after[drop] for drop in drops]
    assert after[drops[0]] != after[drops[1]]


def test_neighbouring_paths_have_keys_of_their_own():
    points = [(x, y) for x in range(12) for y in range(12)]
    paths = [[], *([a] for a in points), *([a, b] for a in points for b in points)]
    assert len({keys.with_path(keys.packed(2, 0, -1, 0, 0), path) for path in paths}) == len(paths)


def test_a_key_is_the_same_compiled_and_interpreted():
    """The greatest numbers, at which an `i64` would wrap if any did."""
    key = keys.folded(keys.packed(255, 8190, 8190, 8190, 8190), keys.of_name("機装"))
    assert keys.with_path(key, [(99_999, 99_999)] * 40) == 1_393_188_931_355_802_960
