"""A room's time: clocks with nobody there, restarts, changes of the date, and the sweep."""

import time

import pytest

import gunbai
from gunbai.play import record_file
from gunbai.play.rooms import membership
from gunbai.play.rooms.clock import DAY, Stopwatch
from gunbai.play.rooms.hall import KEPT_DAYS, Hall
from tests.play.clubs import Guest
from tests.play.driving import refusal

MINUTE = {"seconds": 60}


def run_for(club, seconds):
    club.time += seconds
    club.hall.tick()


def outcomes(club, profile="host"):
    return [line["outcome"] for line in membership.rooms_of(club.hall, profile)]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_clock_falls_in_an_empty_room(club, restarts):
    for guest in club.sit_two(pace=MINUTE):
        guest.leave()
    run_for(club, 59)
    if restarts:
        club.restart()
    assert outcomes(club) == [None]
    run_for(club, 1)
    assert outcomes(club) == [{"winners": [1], "reason": "out-of-time"}]


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize("seconds", [600, DAY])
def test_a_restart_neither_gives_time_back_nor_takes_any(club, seconds, crash):
    host, _ = club.sit_two(pace={"seconds": seconds})
    run_for(club, 100)
    club.restart(down_for=200 * DAY, crash=crash)
    club.hall.sweep()
    club.hall.tick()
    back = Guest(club, host.room["key"], "host")
    assert back.room["clock"] == {"left": [seconds - 100, seconds], "running": 0}


@pytest.mark.parametrize("days", [-400, 400])
def test_a_change_of_the_date_forfeits_no_game_and_deletes_no_room(club, monkeypatch, days):
    def reopen():
        club.hall.close()
        club.hall = Hall(club.place())

    reopen()
    host, _ = club.sit_two(pace={"seconds": DAY})
    date = time.time() + days * DAY
    monkeypatch.setattr(time, "time", lambda: date)
    for _ in range(2):
        club.hall.sweep()
        club.hall.tick()
        back = Guest(club, host.room["key"], "host")
        assert back.room["clock"]["left"] == pytest.approx([DAY, DAY], rel=0.01)
        reopen()


def test_a_machine_that_sleeps_is_not_counted_as_running():
    stopwatch = Stopwatch(iter([50, 51, 53, 53 + DAY]).__next__)
    assert [stopwatch(), stopwatch(), stopwatch()] == [1, 3, 13]


def test_a_host_who_has_left_the_lobby_is_not_timed_until_they_see_the_game(club):
    host = club.open(pace=MINUTE)
    host.leave()
    friend = club.invite(host)
    run_for(club, DAY)
    hidden_tab = Guest(club, host.room["key"], "host", hidden=True)
    run_for(club, DAY)
    assert friend.room["clock"] == {"left": [60, 60], "running": None}
    hidden_tab.ask("ping", is_hidden=False)
    assert friend.room["clock"] == {"left": [60, 60], "running": 0}
    run_for(club, 60)
    assert friend.screen["outcome"]["winners"] == [1]


def test_a_rematch_reaches_a_player_who_has_left_and_waits_for_them(club):
    host, friend = club.sit_two(pace=MINUTE)
    host.ask("resign")
    for guest in (host, friend):
        membership.note_kept(club.hall, guest.profile, membership.OfKey(guest.room["key"]))
    friend.leave()
    assert membership.rooms_of(club.hall, "friend") == []
    host.propose("rematch")
    host.leave()
    assert membership.rooms_of(club.hall, "host") == []
    (offer,) = membership.rooms_of(club.hall, "friend")
    assert offer["offers_rematch"]

    friend = Guest(club, offer["key"], "friend")
    friend.propose("rematch")
    Guest(club, friend.room["rematch"], "friend")
    run_for(club, DAY)
    (game,) = membership.rooms_of(club.hall, "host")
    assert (game["outcome"], game["to_act"], game["offers_rematch"]) == (None, 0, False)
    assert Guest(club, game["key"], "host").room["clock"] == {"left": [60, 60], "running": 0}


@pytest.mark.parametrize("game", gunbai.games())
def test_a_forsaken_room_is_cleared_away_once_its_players_have_the_record(club, game):
    host, _ = club.sit_two(game=game)
    club.time += (KEPT_DAYS - 1) * DAY
    assert (club.hall.sweep(), outcomes(club)) == (set(), [None])
    club.time += 2 * DAY
    for owed in (["friend", "host"], ["host"]):
        assert club.hall.sweep() == set(owed)
        (seat,) = membership.records_due(club.hall, owed[0])
        match, _ = membership.finished_match(club.hall, seat)
        reopened = record_file.read(record_file.write(match.record).encode())
        assert reopened.state.outcome == gunbai.Outcome((), "abandoned")
        membership.note_kept(club.hall, owed[0], seat)
    assert club.hall.sweep() == set()
    assert "no such room" in refusal(Guest, club, host.room["key"], "host")


def test_a_forsaken_lobby_is_cleared_away(club):
    club.open()
    club.time += (KEPT_DAYS + 1) * DAY
    assert (club.hall.sweep(), outcomes(club)) == (set(), [])


def test_a_damaged_room_stops_no_other_clock_and_hides_no_other_room(club):
    damaged, _ = club.sit_two(pace={"seconds": 1})
    club.sit_two(pace=MINUTE)
    with club.hall.database.transaction() as connection:
        spoil = "UPDATE rooms SET document = '{' WHERE id = ?"
        connection.execute(spoil, (damaged.visit.key.room_id,))
    club.restart()
    run_for(club, 60)
    assert outcomes(club) == [{"winners": [1], "reason": "out-of-time"}]
