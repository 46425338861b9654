"""Nicknames, and who may say and hear what in a room."""

import pytest

from gunbai.play.rooms import chat, membership, people
from tests.play.clubs import Guest, refused_with


def spectator(club, host, profile="fan"):
    return Guest(club, host.room["watch"], profile)


def test_a_seat_has_its_players_nickname_in_the_room_the_list_and_the_rematch(club):
    club.do(people.set_nickname, "host", "信玄")
    club.do(people.set_nickname, "friend", "Ken")
    host, friend = club.sit_two()
    club.do(people.set_nickname, "friend", "謙信")
    friend.ask("introduce")
    names = {"0": "信玄", "1": "謙信"}
    assert spectator(club, host).room["names"] == names
    assert membership.rooms_of(club.hall, "host")[0]["names"] == names
    host.say("Well played")
    host.ask("resign")
    for guest in (host, friend):
        guest.propose("rematch")
    again = Guest(club, host.room["rematch"], "host")
    assert (again.room["names"], again.hears()) == (names, [])


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two\r\n\tlines　here ", "two lines here"),
        ("<b>bold</b> %s {$x}", "<b>bold</b> %s {$x}"),
        ("\u202egnp.exe\0\x1b", "gnp.exe"),
        ("か\u3099", "が"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u3164\u200b\u200d\u0301", ""),
    ],
)
def test_text_is_one_line_that_shows_as_it_reads(club, typed, kept):
    assert club.do(people.set_nickname, "host", typed) == kept
    host = club.open()
    host.say(typed)
    assert host.hears() == ([kept] if kept else [])


def test_lengths_are_limited_in_characters(club):
    host = club.open()
    host.say("軍" * chat.LONGEST_LINE)
    club.do(people.set_nickname, "host", "軍" * people.LONGEST_NICKNAME)
    with refused_with("invalid-utterance-too-long"):
        host.say("x" * (chat.LONGEST_LINE + 1))
    with refused_with("invalid-utterance-too-long"):
        club.do(people.set_nickname, "host", "x" * (people.LONGEST_NICKNAME + 1))


def test_spectators_never_hear_the_players_and_are_heard_only_after_the_game(club):
    host, friend = club.sit_two()
    fan = spectator(club, host)
    host.say("Good luck")
    fan.say("Take the archer!", "gallery")
    assert (friend.hears(), list(friend.room["chats"])) == (["Good luck"], ["table"])
    assert spectator(club, host, "another").hears("gallery") == ["Take the archer!"]
    for guest, place in ((host, "gallery"), (fan, "table")):
        with refused_with("error-not-your-chat"):
            guest.hears(place)
        with refused_with("error-not-your-chat"):
            guest.ask("speak", place=place, text="Psst", heard=0)

    friend.ask("resign")
    host.say("I should have", "gallery")
    assert host.hears("gallery") == fan.hears("gallery") == ["Take the archer!", "I should have"]
    with refused_with("error-not-your-chat"):
        fan.hears("table")


def test_someone_who_has_not_sat_down_hears_nothing(club):
    host = club.open()
    invited = Guest(club, host.room["invitations"]["1"], "friend")
    assert invited.room["chats"] == {}
    with refused_with("error-not-your-chat"):
        invited.hears()


def test_a_line_bears_its_seat_whatever_its_speaker_is_called(club):
    for profile in ("host", "fan"):
        club.do(people.set_nickname, profile, "Ann")
    host, _ = club.sit_two()
    host.ask("resign")
    for guest in (host, spectator(club, host)):
        guest.say("It is I", "gallery")
    first, second = host.ask("read_chat", place="gallery", heard=0)
    assert [(line["name"], line["seat"]) for line in (first, second)] == [("Ann", 0), ("Ann", None)]
    assert first["speaker"] != second["speaker"]


def test_a_line_that_is_sent_again_is_said_once_but_may_be_repeated_on_purpose(club):
    host = club.open()
    for heard in (0, 0, 1):
        host.ask("speak", place="table", text="Hello?", heard=heard)
    assert host.hears() == ["Hello?", "Hello?"]


def test_talking_spoils_no_move_or_offer(club):
    host, friend = club.sit_two(game="saihai")
    move = host.next_move()
    friend.propose("hints")
    friend.say("Please?")
    assert host.room["proposal"]["topic"] == "hints"
    assert host.ask("act", **move) == {"was_stale": False}


def test_a_speakers_rate_is_limited_through_a_restart_and_recovers(club):
    host, friend = club.sit_two()
    for number in range(chat.MOST_OF_ONE_SPEAKER):
        host.say(f"Line {number}")
    friend.say("Enough")
    club.restart()
    host = Guest(club, host.room["key"], "host")
    with refused_with("error-chat-too-fast"):
        host.say("One more")
    club.time += chat.SPELL_SECONDS
    host.say("One more")


def test_a_crowd_is_limited_too_and_cannot_silence_the_players(club):
    host, _ = club.sit_two()
    for number in range(chat.MOST_OF_ALL):
        spectator(club, host, f"fan {number}").say("Boo", "gallery")
    with refused_with("error-chat-too-fast"):
        spectator(club, host).say("Boo", "gallery")
    host.say("Your move")


def test_only_the_latest_lines_are_kept(club, monkeypatch):
    monkeypatch.setattr(chat, "KEPT_LINES", 2)
    host = club.open()
    for text in "abc":
        host.say(text)
    assert (host.hears(), host.room["chats"]["table"]) == (["b", "c"], {"after": 1, "last": 3})


def test_the_host_alone_may_close_the_spectators_chat(club):
    host, friend = club.sit_two()
    fan = spectator(club, host)
    with refused_with("error-only-host"):
        friend.ask("close_gallery", is_closed=True)
    host.ask("close_gallery", is_closed=True)
    with refused_with("error-chat-closed"):
        fan.say("Boo", "gallery")
    host.ask("close_gallery", is_closed=False)
    fan.say("Sorry", "gallery")
