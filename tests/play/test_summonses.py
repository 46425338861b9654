"""What waits for each player, and when a message about it is due."""

import pytest

from gunbai.play.rooms import membership, profile_keys, subscriptions, summonses
from gunbai.play.rooms.clock import DAY
from gunbai.play.rooms.hall import KEPT_DAYS
from gunbai.play.rooms.summonses import GAP_SECONDS, GRACE_SECONDS
from tests.play.clubs import Guest

CLOCK = {"pace": {"seconds": 1000}}


def subscribe(club, profile, device="phone"):
    to = subscriptions.Subscription(f"{profile}'s {device}", "p256dh", "auth", "en", "club.example")
    club.do(subscriptions.add, profile, to)


def waiting(club):
    found = {who: club.do(summonses.waiting_for, who) for who in ("host", "friend")}
    return {who: it["reason"] for who, rooms in found.items() for it in rooms}


def sent_after(club, seconds, most=10, is_in_sight=None):
    club.time += seconds
    letters = club.do(
        summonses.claim, club.hall.now(), is_in_sight or club.hall.lodge.is_in_sight, most
    )
    return sorted((letter.to.endpoint, letter.about) for letter in letters)


@pytest.fixture
def seated(club):
    """Two subscribers, of whom the host is to act. Both have seen the game and looked away."""
    for profile in ("host", "friend"):
        subscribe(club, profile)
    guests = club.sit_two(game="saihai", **CLOCK)
    assert sent_after(club, 0) == []
    for guest in guests:
        guest.ask("ping", is_hidden=True)
    return guests


def pass_turn(guest):
    while guest.screen["choices"]:
        guest.act()


def test_a_turn_an_offer_a_result_and_a_rematch_each_wait_for_their_player(club, seated):
    host, friend = seated
    assert waiting(club) == {"host": "turn"}
    pass_turn(host)
    assert waiting(club) == {"friend": "turn"}
    host.propose("take_back")
    assert (waiting(club), friend.room["summons"]) == ({"friend": "offer"}, "offer")
    friend.ask("decline")
    assert waiting(club) == {"friend": "turn"}
    host.ask("resign")
    host.ask("see_result")
    assert waiting(club) == {"friend": "result"}
    friend.ask("see_result")
    assert waiting(club) == {}
    friend.propose("rematch")
    assert waiting(club) == {"host": "rematch"}
    host.propose("rematch")
    assert waiting(club) == {"host": "turn"}
    assert sent_after(club, GRACE_SECONDS) == [("host's phone", "turn")]


def test_a_result_cannot_be_seen_beforehand(club, seated):
    host, friend = seated
    friend.ask("see_result")
    host.ask("resign")
    assert waiting(club)["friend"] == "result"


def test_a_room_that_a_player_has_left_does_not_call_them(club, seated):
    host, friend = seated
    pass_turn(host)
    membership.forget(club.hall, "friend", membership.OfKey(friend.room["key"]))
    assert (waiting(club), sent_after(club, GRACE_SECONDS)) == ({}, [])


def test_a_message_goes_once_to_each_device_even_through_a_restart(club, seated):
    subscribe(club, "friend", "laptop")
    pass_turn(seated[0])
    assert sent_after(club, GRACE_SECONDS - 1) == []
    club.restart()
    assert sent_after(club, 1) == [("friend's laptop", "turn"), ("friend's phone", "turn")]
    club.restart()
    assert sent_after(club, GAP_SECONDS) == []


def test_a_player_who_is_looking_at_the_room_in_any_process_is_not_told(club, seated):
    host, friend = seated
    friend.ask("ping", is_hidden=False)
    pass_turn(host)
    assert sent_after(club, 1) == []
    assert sent_after(club, GRACE_SECONDS, is_in_sight=lambda key: False) == []


def test_nothing_is_sent_about_what_has_been_dealt_with_meanwhile(club, seated):
    for guest in seated:
        pass_turn(guest)
    assert sent_after(club, GRACE_SECONDS) == [("host's phone", "turn")]


def test_asking_and_withdrawing_over_and_over_does_not_flood_a_phone(club, seated):
    host, _ = seated
    sent = []
    for _ in range(GAP_SECONDS // GRACE_SECONDS):
        host.propose("hints")
        sent += sent_after(club, GRACE_SECONDS)
        host.ask("decline")
    assert sent == [("friend's phone", "offer")]


def test_a_clock_is_low_with_a_fifth_left_and_its_player_is_told_once(club, seated):
    host, friend = seated
    pass_turn(host)
    assert sent_after(club, GRACE_SECONDS) == [("friend's phone", "turn")]
    assert sent_after(club, 799 - GRACE_SECONDS) == []
    assert sent_after(club, 1) == [("friend's phone", "clock")]
    assert sent_after(club, GAP_SECONDS) == []
    for guest in (friend, host):
        pass_turn(guest)
    assert sent_after(club, GRACE_SECONDS) == [("friend's phone", "turn")]
    assert sent_after(club, 100) == []


@pytest.mark.parametrize("change", ["a line of chat", "an offer", "offers without end"])
def test_no_change_in_the_room_drops_a_warning_that_is_due(club, seated, change):
    host, _ = seated
    pass_turn(host)
    assert sent_after(club, GRACE_SECONDS) == [("friend's phone", "turn")]
    club.time += 800 - GRACE_SECONDS
    sent = []
    for second in range(GAP_SECONDS):
        if change == "a line of chat" and second == 0:
            host.say("Still there?")
        elif change == "offers without end" or second == 0:
            host.ask("decline") if second % 2 else host.propose("hints")
        sent += sent_after(club, 1)
    assert sent == [("friend's phone", "clock")]
    host.ask("decline")
    assert ("friend's phone", "clock") not in sent_after(club, GAP_SECONDS)


def test_a_turn_that_is_yet_to_be_told_outlasts_a_change_in_its_clock(club):
    subscribe(club, "host")
    host = club.open(game="saihai", **CLOCK)
    host.ask("ping", is_hidden=True)
    club.invite(host)
    for is_hidden in (False, True):
        host.ask("ping", is_hidden=is_hidden)
    assert sent_after(club, GRACE_SECONDS) == [("host's phone", "turn")]


def test_a_turn_that_begins_with_a_low_clock_brings_no_second_warning(club, seated):
    assert sent_after(club, 800) == [("host's phone", "clock")]
    for guest in seated:
        pass_turn(guest)
    assert sent_after(club, GAP_SECONDS) == [("host's phone", "turn")]
    assert sent_after(club, GAP_SECONDS) == []


def test_messages_that_one_process_has_no_room_for_are_left_for_later(club, seated):
    seated[0].ask("resign")
    rounds = [sent_after(club, GRACE_SECONDS, most=1) for _ in range(3)]
    assert sorted(rounds) == [[], [("friend's phone", "result")], [("host's phone", "result")]]


def test_a_subscription_follows_its_browser_and_a_profile_keeps_only_its_latest(club):
    host = club.open()
    for number in range(subscriptions.MOST_OF_ONE_PROFILE + 1):
        subscribe(club, "host", number)
    kept = [to for _, to in club.do(subscriptions.of_seat, host.room["key"])]
    assert len(kept) == subscriptions.MOST_OF_ONE_PROFILE
    club.do(subscriptions.remove, "stranger", kept[0].endpoint)
    club.do(subscriptions.add, "another", kept[1])
    left = [to for _, to in club.do(subscriptions.of_seat, host.room["key"])]
    assert (kept[0] in left, kept[1] in left) == (True, False)


def test_a_seat_opened_by_its_own_link_calls_that_browser_too(club, seated):
    subscribe(club, "tablet")
    Guest(club, seated[1].room["key"], "tablet").leave()
    pass_turn(seated[0])
    assert len(sent_after(club, GRACE_SECONDS)) == 2


def test_the_servers_signing_key_lasts(club):
    first = club.do(subscriptions.signing_key)
    club.restart()
    assert club.do(subscriptions.signing_key) == first


def test_a_forsaken_game_no_longer_waits_for_a_turn(club):
    for guest in club.sit_two():
        guest.leave()
    club.time += (KEPT_DAYS + 1) * DAY
    club.hall.sweep()
    assert waiting(club) == {"host": "result", "friend": "result"}


def test_after_a_change_of_key_only_a_browser_that_subscribes_again_is_told(club):
    host, _ = club.sit_two()
    for endpoint in ("before", "since"):
        club.do(profile_keys.keep_only, "host")
        club.do(
            subscriptions.add,
            "host",
            subscriptions.Subscription(endpoint, "point", "auth", "en", "site"),
        )
    assert [to.endpoint for _, to in club.do(subscriptions.of_seat, host.room["key"])] == ["since"]
