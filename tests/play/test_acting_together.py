"""Actions that wait at once share a commit, and each is answered as it would have been alone."""

import sqlite3
from contextlib import closing

from gunbai.engine.errors import invalid
from gunbai.play.database.file import FILE_NAME
from gunbai.play.rooms.together import Request
from gunbai.wargames import find_game
from tests.play.clubs import Club, refused_with
from tests.play.driving import refusal

PLAYED = {"was_stale": False}


def move_of(guest):
    return Request(guest.visit, "act", guest.next_move())


def steps(club, *guests):
    return [len(club.record(guest).steps) for guest in guests]


def test_all_are_on_the_disk_before_anyone_is_told(tmp_path):
    club = Club(tmp_path)
    with closing(club.hall), closing(sqlite3.connect(tmp_path / FILE_NAME)) as reader:
        hosts, found = [club.sit_two()[0] for _ in range(3)], []
        for host in hosts:
            host.visit.send = lambda news: found.extend(
                reader.execute("SELECT count(*) FROM steps")
            )
        answers = club.hall.ask_together([move_of(host) for host in hosts])
        assert [answer() for answer in answers] == [PLAYED] * 3
        assert found == [(3,)] * 3


def test_a_refusal_a_repeat_and_a_question_do_not_disturb_the_actions(club):
    (one, friend), (other, _) = club.sit_two(), club.sit_two()
    out_of_turn = Request(friend.visit, "act", one.next_move())
    requests = [out_of_turn, Request(one.visit, "ping", {}), *[move_of(other)] * 2]
    refused, *answers = club.hall.ask_together(requests)
    assert "another seat" in refusal(refused)
    assert [answer() for answer in answers] == [None, PLAYED, PLAYED]
    assert (steps(club, one, other), len(other.log)) == ([0, 1], 2)


def test_an_action_that_comes_too_late_finds_the_clock_fallen(club):
    (late, _), (other, _) = club.sit_two(pace={"seconds": 60}), club.sit_two()
    club.time += 61
    answers = club.hall.ask_together([move_of(late), move_of(other)])
    assert [answer() for answer in answers] == [{"was_stale": True}, PLAYED]
    assert late.screen["outcome"] == {"winners": [1], "reason": "out-of-time"}


def test_a_step_that_cannot_be_stored_fails_alone(club, monkeypatch):
    hosts = [club.sit_two(game=game)[0] for game in ("warchest", "saihai", "warchest")]
    game = find_game("saihai")
    load, before = game.load, club.record(hosts[1]).start["rng"]

    def load_if_untouched(position, to_act, rng, over):
        if not before.startswith(f"{rng.a:08x}"):
            raise invalid("seats", "missing")
        return load(position, to_act, rng, over)

    monkeypatch.setattr(game, "load", load_if_untouched)
    first, failing, last = club.hall.ask_together([move_of(host) for host in hosts])
    assert first() == PLAYED
    with refused_with("error-would-not-load"):
        failing()
    assert last() == PLAYED
    assert steps(club, *hosts) == [1, 0, 1]
    assert [len(host.log) for host in hosts] == [2, 1, 2]
