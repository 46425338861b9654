"""A seat that has resigned or run out of time, while the other sides fight on."""

import json

import pytest

from gunbai.play.rooms import membership
from gunbai.play.rooms.clock import DAY
from gunbai.play.rooms.hall import KEPT_DAYS
from tests.play.driving import ask, refusal

THREE_SIDES = {"game": "kijo", "players": ["person"] * 3, "options": {"sides": 3, "ats": 1}}


@pytest.fixture(params=["resigns", "runs out of time"])
def table(club, request):
    """The seat that is out, one that acted just before that, and the third."""
    host = club.open(**THREE_SIDES, pace={"seconds": 60})
    guests = [host, *(club.invite(host, seat=seat, profile=f"friend {seat}") for seat in (1, 2))]
    mover = guests[host.screen["to_act"]]
    while mover.screen["choices"]:
        mover.act()
    loser = guests[host.screen["to_act"]]
    if request.param == "resigns":
        loser.ask("resign")
    else:
        club.time += 60
        club.hall.tick()
    return loser, mover, next(guest for guest in guests if guest not in (loser, mover))


def test_it_is_told_that_it_lost_and_cannot_resign_again(club, table):
    loser, *_ = table
    (line,) = membership.rooms_of(club.hall, loser.profile)
    for told in (loser.screen, line):
        assert (told["out"], told["outcome"]) == ([loser.room["seat"]], None)
    assert "out of this game" in refusal(loser.ask, "resign")


def test_it_has_no_vote(table):
    loser, mover, third = table
    assert "out of this game" in refusal(loser.propose, "hints")
    mover.propose("referee")
    assert "out of this game" in refusal(loser.ask, "decline")
    third.propose("referee")
    assert loser.screen["aids"] == ["referee"]
    change = {"revision": loser.screen["revision"], "number": 0}
    assert "out of this game" in refusal(loser.ask, "adjust", **change)


def test_no_take_back_brings_it_back(table):
    loser, mover, _ = table
    assert (loser.screen["undo"], mover.screen["undo"]) == ("none", "none")
    assert "out of this game" in refusal(loser.propose, "take_back")
    assert "cannot be taken back" in refusal(mover.propose, "take_back")


def test_it_has_its_say_in_a_rematch(table):
    loser, mover, third = table
    mover.ask("resign")
    mover.propose("rematch")
    third.propose("rematch")
    assert third.room["rematch"] is None
    loser.propose("rematch")
    assert third.room["rematch"]


def test_it_has_lost_even_if_nobody_goes_on_to_win(club, table, service):
    club.time += (KEPT_DAYS + 1) * DAY
    club.hall.sweep()
    service.keep(*membership.finished_match(club.hall, membership.OfKey(table[0].room["key"])))
    (row,) = service.call("list_results", {})
    assert (row["drawn"], row["lost"]) == (0, 1)


def test_on_one_device_only_a_practice_game_goes_back_past_a_resignation(service):
    screen = ask(service, "resign", service.call("new_match", THREE_SIDES), seat=0)
    assert (screen["out"], screen["undo"]) == ([0], "practice-only")
    assert "out of this game" in refusal(ask, service, "resign", screen, seat=0)
    assert "practice" in refusal(ask, service, "undo", screen)


def test_the_list_of_games_says_who_is_on_which_side_even_of_a_game_from_the_first_release(service):
    teams = {"game": "warchest", "players": ["person"] * 4, "options": {"players": 4}}
    service.call("new_match", teams)
    assert service.call("list_matches", {})[0]["sides"] == [0, 1, 0, 1]
    with service._database.transaction() as connection:
        (text,) = connection.execute("SELECT summary FROM matches").fetchone()
        older = {key: value for key, value in json.loads(text).items() if key != "sides"}
        connection.execute("UPDATE matches SET summary = ?", (json.dumps(older),))
    assert service.call("list_matches", {})[0]["sides"] == [0, 1, 0, 1]
