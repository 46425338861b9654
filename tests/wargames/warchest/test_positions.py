"""Positions and options that people write."""

import json
from contextlib import closing

import pytest

import gunbai
from gunbai.engine.state import resign
from gunbai.play import record_file
from gunbai.play.service import Service
from tests.wargames.warchest.table import play, table, zone
from tools.fingerprint import ROOT


def fault(**changes):
    position = table("archer d4", hand="archer").position() | changes
    with pytest.raises(ValueError, match=": ") as refusal:
        gunbai.from_position(position)
    return str(refusal.value)


def test_a_coin_listed_nowhere_is_out_of_the_game():
    assert zone(table("archer d4", hand="archer"), "removed") == "archer archer royal"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"units": {"9,9": {"unit": "archer"}}}, "units[9,9]: “9,9” is not a hex of this board."),
        ({"units": {"0,0": {"unit": "archer", "coins": 4}}}, "seats[0]: There are 5 of the Archer"),
        (
            {"units": {"0,0": {"unit": "archer", "seat": 1}}},
            "units[0,0].seat: The Archer is not in",
        ),
        (
            {"units": {"0,0": {"unit": "archer", "coins": "2"}}},
            "units[0,0].coins: “2” is not a whole",
        ),
        ({"control": {"0,0": 0}}, "control[0,0]: 0,0 is not a location."),
        ({"seats": [{"army": ["archr"]}, {"army": ["scout"]}]}, "nearest names are archer"),
        (
            {"seats": [{"army": ["scout"]}, {"army": ["scout"]}]},
            "seats[1].army[0]: The Scout is in",
        ),
        ({"forts": ["0,0"]}, "forts[0]: 0,0 is not a location."),
        ({"decrees": {"peace": []}}, "decrees: “peace” is not one of enlist"),
        ({"seats": [{"army": []}] * 3}, "seats: War Chest is for two or four players, not 3."),
        ({"pending": [{"name": "spy_discard", "seat": 0, "victim": 0}]}, "pending[0].victim: "),
        ({"initiative": 2}, "initiative: This game has no seat 2."),
        ({"to_act": 2}, "to_act: This game has no seat 2."),
        ({"version": 99}, "version: This is version 99, from a newer Gunbai"),
        ({"initative": 1}, "initative: There is no such key."),
        ({"game": "chess"}, "game: “chess” is not one of warchest"),
    ],
)
def test_a_faulty_position_is_refused_with_its_place_and_cause(changes, message):
    assert message in fault(**changes)


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ({"armies": "hastings"}, "armies"),
        ({"setup": "random", "armies": "crecy"}, "armies"),
        ({"players": 3}, "players"),
        ({"round_limit": 0}, "round_limit"),
        ({"colour": "red"}, "colour"),
        ({"seed": "one"}, "seed"),
    ],
)
def test_a_faulty_option_is_refused_by_name(options, place):
    with pytest.raises(ValueError, match=f"^{place}: "):
        gunbai.new_game("warchest", **options)


def test_the_seed_stands_in_for_an_omitted_generator():
    first, again, other = (gunbai.from_position({"game": "warchest"}, seed) for seed in (1, 1, 2))
    assert first.position() == again.position() != other.position()


def test_a_version_1_position_opens_whole():
    kept = json.loads((ROOT / "tests/fixtures/warchest-position-1.json").read_text("utf-8"))
    state = gunbai.from_position(kept)
    assert state.position().items() >= {**kept, "version": state.position()["version"]}.items()
    assert state.legal_actions() == ["lose supply", "lose stack"]


def test_a_version_1_position_with_every_part_opens_whole():
    kept = json.loads((ROOT / "tests/fixtures/warchest-teams-1.json").read_text("utf-8"))
    state = gunbai.from_position(kept)
    assert kept.keys() >= {"forts", "decrees", "banned"}
    assert state.position().items() >= {**kept, "version": state.position()["version"]}.items()
    assert [action.split()[0] for action in state.legal_actions()][-2:] == ["discard", "skip"]


@pytest.mark.parametrize(
    "state",
    [
        play(
            table("warrior_priest e5", hand="warrior_priest", bag="royal"), "control warrior_priest"
        ),
        play(table(hand="royal", decrees="spy"), "proclaim spy"),
        gunbai.new_game("warchest", seed=1, players=4, setup="elimination"),
    ],
    ids=["with a drawn coin", "while spying", "in the draft"],
)
def test_a_game_that_was_resigned_part_way_through_something_opens_again(state):
    resign(state, 0)
    assert gunbai.from_position(state.position()).position() == state.position()


def test_a_game_with_all_sets_from_before_nightfall_keeps_its_units(tmp_path):
    """The release stored it while a Herald waited under another follow-up."""
    kept = (ROOT / "tests/fixtures/warchest-all-sets-1.gunbai.json").read_bytes()
    link = (ROOT / "tests/fixtures/warchest-all-sets-link-1.txt").read_text(encoding="ascii")
    match = record_file.read(kept)
    with closing(Service(tmp_path)) as service:
        by_link = service.call("open_link", {"text": link})["view"]
    armies = [seat["army"] for seat in match.record.start["seats"]]
    assert match.record.options["sets"] == "all"
    assert [seat["army"] for seat in match.state.position()["seats"]] == armies
    assert [seat["army"] for seat in by_link["seats"]] == [
        ["cavalry", "footman", "knight", "war_wagon"],
        ["berserker", "mercenary", "sapper", "warrior_priest"],
    ]
    assert "skip" in match.state.legal_actions()
    assert "move herald" in " ".join(play(match.state, "skip").legal_actions())
