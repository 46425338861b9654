"""A look from a model's eyes gives each game's own verdict, and lines that bear it out."""

import itertools
import json

import pytest
from pydantic import TypeAdapter

import gunbai
from gunbai.engine import schema, wording
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.state import game_of, machine_of
from gunbai.play import screens
from gunbai.play.match import Match
from gunbai.tabletop.looking import Sighting
from gunbai.wargames.kijo.core import aiming
from tests.conformance import playing
from tests.wargames.kijo import scenes as kijo
from tests.wargames.warcaster import scenes as warcaster
from tools.wire_types import Wire

SIGHTINGS = TypeAdapter(Wire().of(list[Sighting]))


def look(state, model, **more):
    """The answer, which must have the type that the page is told of."""
    seen = schema.call(game_of(state).look, machine_of(state), {"model": model, **more})
    SIGHTINGS.validate_json(json.dumps(seen), strict=True, extra="forbid")
    return seen


def told(state, model="a1", **more):
    """The verdict on the nearest enemy and its reason, which must read in both languages."""
    seen = look(state, model, **more)[0]
    why = say(seen["why"]["id"], viewer="A", target="B", **seen["why"]["args"])
    assert all(wording.render(why, language, game_of(state).id) for language in wording.LANGUAGES)
    return seen["verdict"], why.id.removeprefix("sight-")


def stops(seen):
    return [line.get("stopped_at") for line in seen["lines"]]


def facing(*terrain, target=None, far=20, **at):
    b = [target or warcaster.unit()]
    return warcaster.scene({"a1": (10, 10), "b1": (10, far), **at}, b=b, terrain=list(terrain))


LOW_WALL = warcaster.piece(8, 18.6, 12, 19, 1)


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (facing, ("clear", "open")),
        (lambda: facing(warcaster.piece(8, 14, 12, 16, 3)), ("hidden", "blocked")),
        (lambda: facing(LOW_WALL), ("cover", "behind-terrain")),
        (lambda: facing(warcaster.piece(8, 14, 12, 15, 1)), ("clear", "open")),
        (
            lambda: facing(LOW_WALL, target=warcaster.unit("vehicle"), far=21),
            ("clear", "coverless"),
        ),
        (lambda: facing(target=warcaster.unit(abilities=["stealth"])), ("hidden", "stealth")),
        (lambda: facing(target=warcaster.unit(abilities=["stealth"]), far=18), ("clear", "open")),
    ],
)
def test_warcaster_says_why_a_model_is_hidden_or_in_cover(state, expected):
    assert told(state()) == expected


def test_a_mantlet_that_gives_cover_is_the_piece_in_the_way():
    seen = next(it for it in look(facing(bm1=(10, 18.5)), "a1") if it["model"] == "b1")
    assert (seen["verdict"], seen["why"]["id"]) == ("cover", "sight-behind-mantlet")
    assert all(abs(x - 1000) < 100 > abs(y - 1850) for x, y in seen["blocker"]["corners"])


def test_every_line_to_a_hidden_model_stops_at_the_near_wall():
    (seen,) = look(facing(warcaster.piece(8, 14, 12, 16, 3)), "a1")
    assert stops(seen) == pytest.approx([0.4] * 3)
    assert sorted(seen["blocker"]["corners"]) == [
        [800, 1400],
        [800, 1600],
        [1200, 1400],
        [1200, 1600],
    ]
    assert (seen["eye"], seen["blocker"]["height"]) == ([1000, 1000, 175], 300)


def test_a_model_in_cover_has_one_line_that_gets_through_and_one_that_does_not():
    (seen,) = look(facing(LOW_WALL), "a1")
    assert stops(seen) == [None, pytest.approx(0.86)]


def test_a_look_can_be_from_where_a_move_would_end_even_on_a_roof():
    state = facing(warcaster.piece(8, 14, 12, 16, 3))
    (seen,) = look(state, "a1", end=[1000, 1530])
    assert (seen["verdict"], seen["eye"]) == ("clear", [1000, 1530, 475])


def desk(height=0, **rest):
    pieces = [kijo.piece("box", 50, 44, 20, 4, height)] if height else []
    return kijo.Scene(pieces=pieces, a1=kijo.at(50, 20), b1=kijo.at(50, 50), **rest).state


@pytest.mark.parametrize(
    ("height", "rest", "expected"),
    [
        (2, {}, ("clear", "open")),
        (6, {}, ("cover", "behind-terrain")),
        (9, {}, ("hidden", "blocked")),
        (0, {"smoke": [[100, 100], [500, 350]]}, ("hidden", "smoked")),
    ],
)
def test_kijo_says_why_an_at_is_hidden_or_in_cover(height, rest, expected):
    assert told(desk(height, **rest)) == expected


def test_the_cloud_that_is_blamed_is_the_one_on_the_line():
    (seen,) = look(desk(smoke=[[100, 100], [500, 350]]), "a1")
    assert stops(seen)[0] == pytest.approx(1 / 3)


def test_an_at_that_would_lie_down_looks_from_lower():
    assert told(desk(7)) == ("cover", "behind-terrain")
    assert told(desk(7), pose="prone") == ("hidden", "blocked")


@pytest.mark.parametrize("state", [facing, desk])
@pytest.mark.parametrize("query", [{"model": "z9"}, {"model": "a1", "end": [1]}, {}])
def test_a_look_from_nowhere_is_refused(state, query):
    with pytest.raises(Refusal):
        schema.call(game_of(state()).look, machine_of(state()), query)


@pytest.mark.parametrize(
    ("state", "end"),
    [
        (lambda: facing(LOW_WALL), [1000, 2000]),
        (lambda: facing(LOW_WALL), [-90_000, 90_000]),
        (lambda: desk(6), [500, 500]),
        (lambda: desk(6), [90_000, -90_000]),
    ],
)
def test_a_plan_that_lies_on_the_target_or_off_the_table_still_gets_an_answer(state, end):
    assert [seen["model"] for seen in look(state(), "a1", end=end)] == ["b1"]


def test_in_a_real_game_a_look_agrees_with_the_shots_and_blames_a_piece():
    state, verdicts = gunbai.new_game("kijo", seed=1), set()
    for _ in itertools.islice(playing.steps(state, playing.eager(1)), 60):
        battle = machine_of(state)
        bodies = {unit.label: unit.body for unit in battle.units if unit.in_play()}
        for label, seen in [(it, one) for it in bodies for one in look(state, it)]:
            pair = bodies[label], bodies[seen["model"]]
            is_seen = aiming.sees(battle, *pair) and not aiming.is_smoked(battle, *pair)
            in_cover = "cover" if aiming.has_cover(battle, *pair) else "clear"
            assert seen["verdict"] == (in_cover if is_seen else "hidden")
            assert ("blocker" in seen) == (seen["verdict"] != "clear")
            verdicts.add(seen["verdict"])
    assert verdicts == {"clear", "cover", "hidden"}


def test_a_replay_looks_at_the_position_that_it_shows():
    match = Match.starting_at(desk(), ["person", "person"], opening=[], options={})
    match.act(0, "walk a1 55,20")
    eyes = [screens.look(match, 1, step, {"model": "a1"})[0]["eye"] for step in (0, 1)]
    assert eyes == [[500, 200, 80], [550, 200, 80]]
