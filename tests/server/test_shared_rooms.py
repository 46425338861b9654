"""Two halls on one PostgreSQL, with the test moving their time and passing on their news."""

import threading
from contextlib import ExitStack, closing, suppress
from functools import partial
from queue import Queue

import psycopg
import pytest

from gunbai.engine.errors import Refusal
from gunbai.play import cpu, match_store
from gunbai.play.database import Unreachable
from gunbai.play.rooms import membership
from gunbai.play.rooms.clock import DAY
from gunbai.play.rooms.hall import KEPT_DAYS
from gunbai.play.rooms.neighbours import SILENT_SECONDS
from gunbai.server import storage
from gunbai.server.postgresql import session, share
from gunbai.server.postgresql.address import Address
from tests.play.clubs import Club, Guest

MINUTE = {"seconds": 60}


@pytest.fixture
def clubs(postgresql, monkeypatch):
    monkeypatch.setattr(session, "_REST_SECONDS", 0)
    url = postgresql.emptied()
    with ExitStack() as stack:
        made = [Club(stack.enter_context(closing(storage.at(url))).rooms) for _ in range(2)]
        run_for(0, *made)
        yield made


def run_for(seconds, *clubs):
    for club in clubs:
        club.time += seconds
    # A second round, in which each hears that the others are alive.
    for club in clubs * 2:
        club.hall.tick()


def sit_apart(one, other, **extra):
    host = one.open(**extra)
    friend = other.invite(host)
    hear(one, host)
    return host, friend


def hear(club, guest):
    club.hall.hear(guest.visit.key.room_id)


def catch_up(club):
    for room_id in list(club.hall.lodge.behind):
        club.hall.catch_up(room_id)


def at_once(*tasks):
    def run(task):
        ready.wait()
        results.put(task())

    ready, results = threading.Barrier(len(tasks)), Queue()
    threads = [threading.Thread(target=run, args=(task,)) for task in tasks]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return [results.get_nowait() for _ in tasks]


def lose_database(club, patch):
    def refuse(address):
        raise psycopg.OperationalError("connection refused")

    patch.setattr(Address, "connect", refuse)
    club.hall.database._session.close()
    with pytest.raises(Unreachable):
        club.hall.tick()


def test_a_change_is_announced_to_the_other_processes_alone_and_once_it_is_committed(postgresql):
    url, heard = postgresql.emptied(), [Queue(), Queue()]
    with ExitStack() as stack:
        one, other = (stack.enter_context(closing(storage.at(url))) for _ in heard)
        for place, queue in zip((one, other), heard, strict=True):
            stack.enter_context(place.hearing(queue.put))
            assert queue.get(timeout=60) is None
        with suppress(KeyError), one.rooms().transaction() as connection:
            connection.announce("undone")
            raise KeyError
        for place, room_id in ((one, "first"), (other, "second")):
            with place.rooms().transaction() as connection:
                connection.announce(room_id)
        assert [queue.get(timeout=60) for queue in heard] == ["second", "first"]

        ours = "application_name = 'gunbai'"
        postgresql.run(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {ours}")
        assert heard[0].get(timeout=60) is None


def test_a_move_made_elsewhere_is_read_and_sent_without_the_earlier_ones(clubs, monkeypatch):
    one, other = clubs
    host, friend = sit_apart(one, other)
    monkeypatch.delattr(match_store, "read")
    for _ in range(6):
        (host if host.screen["choices"] else friend).act()
        hear(one, host), hear(other, friend)
        assert len(host.screen["log"]) == len(friend.screen["log"]) == 1
    assert friend.log == friend.ask("look_back", step=99)["log"]


def test_a_take_back_elsewhere_is_not_mistaken_for_more_steps(clubs):
    one, other = clubs
    host, friend = one.sit_two()
    host.act()
    watcher = Guest(other, host.room["watch"], "stranger")
    for guest in (host, friend):
        guest.propose("take_back")
    host.ask("act", revision=host.screen["revision"], action=host.screen["choices"][0]["action"])
    hear(other, watcher)
    here = Guest(one, host.room["watch"], "stranger")
    assert (watcher.log, watcher.screen["view"]) == (here.log, here.screen["view"])


def test_a_hall_that_heard_nothing_still_answers_from_the_room_as_it_is(clubs):
    one, other = clubs
    host, friend = sit_apart(one, other)
    tab = Guest(other, host.room["key"], "host")
    first = {**tab.next_move(), "action": tab.screen["choices"][0]["action"]}
    host.act()
    assert tab.ask("act", **first) == {"was_stale": True}
    assert len(friend.log) == 2


def test_a_hall_that_may_have_missed_news_catches_up(clubs):
    one, other = clubs
    host, friend = sit_apart(one, other)
    host.act()
    other.hall.hear(None)
    catch_up(other)
    assert len(friend.log) == 2


def test_one_move_sent_to_both_halls_at_once_is_played_once(clubs):
    host, friend = sit_apart(*clubs)
    tabs = {
        guest: Guest(club, guest.room["key"], "tab")
        for guest, club in ((host, clubs[1]), (friend, clubs[0]))
    }
    for steps in range(1, 6):
        acting = host if host.screen["choices"] else friend
        move = acting.next_move()
        replies = at_once(*(partial(it.ask, "act", **move) for it in (acting, tabs[acting])))
        assert replies == [{"was_stale": False}] * 2
        assert len(clubs[0].record(host).steps) == steps


@pytest.mark.parametrize("was_committed", [False, True])
def test_a_move_whose_commit_got_no_answer_is_played_once(clubs, monkeypatch, was_committed):
    def hang_up(cursor, closing):
        if was_committed:
            session.commit(cursor, closing)
        cursor.connection.close()
        raise psycopg.OperationalError("connection lost")

    one, other = clubs
    host, friend = sit_apart(one, other)
    move = host.next_move()
    with monkeypatch.context() as patch:
        patch.setattr(share, "commit", hang_up)
        with pytest.raises(Unreachable):
            host.ask("act", **move)
    assert Guest(other, host.room["key"], "host").ask("act", **move) == {"was_stale": False}
    catch_up(one)
    assert len(host.log) == len(friend.log) == 2


def test_a_seat_whose_taking_got_no_answer_is_given_again(clubs):
    one, other = clubs
    invitation = one.open().room["invitations"]["1"]
    taken = Guest(one, invitation, "friend").ask("take_seat")
    assert Guest(other, invitation, "friend").ask("take_seat") == taken


def test_presence_follows_the_players_and_ends_with_their_hall(clubs):
    one, other = clubs
    host, friend = sit_apart(one, other)
    assert host.room["present"] == friend.room["present"] == [0, 1]
    friend.leave()
    hear(one, host)
    assert host.room["present"] == [0]
    Guest(other, friend.room["key"], "friend")
    hear(one, host)
    assert host.room["present"] == [0, 1]
    run_for(SILENT_SECONDS + 1, one)
    assert host.room["present"] == [0]
    # It was only frozen.
    run_for(0, other, one)
    assert host.room["present"] == [0, 1]


def test_a_clock_that_both_halls_watch_falls_once(clubs):
    host, friend = sit_apart(*clubs, pace=MINUTE)
    run_for(59, *clubs)
    for club in clubs:
        club.time += 1
    at_once(*(club.hall.tick for club in clubs))
    hear(clubs[0], host), hear(clubs[1], friend)
    assert [step.action for step in clubs[0].record(host).steps] == ["resign"]
    assert (
        host.screen["outcome"]
        == friend.screen["outcome"]
        == {"winners": [1], "reason": "out-of-time"}
    )


def test_a_hall_that_has_not_heard_of_a_move_does_not_call_time_on_it(clubs):
    one, other = clubs
    host, friend = sit_apart(one, other, pace=MINUTE)
    run_for(59, one, other)
    host.act()
    run_for(2, one, other)
    friend.ask("ping")
    assert (friend.screen["outcome"], friend.room["clock"]["left"]) == (None, [1, 58])


def test_two_halls_count_a_second_once_and_a_frozen_one_takes_the_others_time(clubs):
    one, other = clubs
    host, friend = sit_apart(one, other, pace=MINUTE)
    run_for(10, one, other)
    host.act()
    run_for(20, one)
    hear(other, friend)
    friend.act()
    assert friend.room["clock"]["left"] == [50, 40]


def test_clocks_stand_while_nobody_can_reach_the_database(clubs, monkeypatch):
    _, friend = sit_apart(*clubs, pace=MINUTE)
    run_for(10, *clubs)
    with monkeypatch.context() as patch:
        for club in clubs:
            club.time += 15
            lose_database(club, patch)
            club.time += 600
    run_for(1, *clubs)
    catch_up(clubs[1])
    assert (friend.screen["outcome"], friend.room["clock"]["left"]) == (None, [50, 60])


def test_clocks_run_while_any_hall_can_reach_it(clubs, monkeypatch):
    one, other = clubs
    host, _ = sit_apart(one, other, pace=MINUTE)
    with monkeypatch.context() as patch:
        lose_database(one, patch)
    run_for(30, other)
    host.act()
    assert host.room["clock"]["left"] == [30, 60]


@pytest.mark.parametrize("stops_cleanly", [False, True])
def test_one_hall_thinks_for_a_cpu_and_another_takes_over_when_it_goes(clubs, stops_cleanly):
    (one, other), woken = clubs, []
    other.hall.wake_cpu = woken.append
    host = one.open(players=["person", "novice"])
    host.act()
    room_id = host.visit.key.room_id
    first_job = one.hall.cpu_job(room_id)
    run_for(SILENT_SECONDS - 1, other)
    assert (woken, other.hall.cpu_job(room_id)) == ([], None)
    if stops_cleanly:
        one.hall.close()
    run_for(0 if stops_cleanly else 2, other)
    job = other.hall.cpu_job(woken[0])
    action = cpu.think(job)
    other.hall.cpu_done(room_id, job, action)
    one.hall.cpu_done(room_id, first_job, action)
    assert len(other.record(host).steps) == 2


def test_a_room_that_is_played_in_during_a_sweep_elsewhere_is_left_alone(clubs, monkeypatch):
    one, other = clubs
    host, _ = one.sit_two()
    run_for((KEPT_DAYS + 1) * DAY, one, other)
    clear_away = other.hall._clear_away
    monkeypatch.setattr(other.hall, "_clear_away", lambda *it: host.act() and clear_away(*it))
    assert other.hall.sweep() == set()
    assert [line["outcome"] for line in membership.rooms_of(one.hall, "host")] == [None]


def test_of_two_guests_who_take_one_seat_at_once_one_gets_it(clubs):
    def sit(guest):
        with suppress(Refusal):
            return guest.ask("take_seat")

    invitation = clubs[0].open().room["invitations"]["1"]
    guests = [Guest(club, invitation, f"guest {n}") for n, club in enumerate(clubs)]
    assert at_once(*(partial(sit, guest) for guest in guests)).count(None) == 1
