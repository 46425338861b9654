"""A profile's key has got out, and its owner changes it."""

from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from gunbai.server import club
from gunbai.server.app import make_app
from tests.server.test_club import Browser
from tests.server.test_hosting import NEW, Line, post


@pytest.fixture
def client(storages):
    with TestClient(make_app(storages())) as running:
        yield running


@pytest.fixture
def owner(client):
    return Browser(client)


@pytest.fixture
def thief(client, owner):
    browser = Browser(client, address="192.0.2.2")
    browser.call("use_profile", text=owner.call("profile_key"))
    return browser


def change_key(browser):
    assert [browser.call(step) for step in ("take_new_key", "withdraw_old_keys")] == [None, None]
    return browser.call("profile_key")


def enter(client, key, browser=9):
    return closing(Line(client, key, browser))


def friend_joins(client, seat):
    with enter(client, seat.room["invitations"]["1"], 1) as invited:
        return enter(client, invited.ask("take_seat")["result"]["key"], 1)


def opens_a_room(client, key):
    return post(client, "forget_room", {"key": key}, 8) == {"result": None}


def test_only_the_latest_key_opens_the_profile(client, owner, thief):
    owner.call("new_match", **NEW)
    owner.call("set_nickname", nickname="Ann")
    keys = [owner.call("profile_key"), change_key(owner), change_key(owner)]
    assert thief.call("list_matches") == thief.call("take_new_key") == "error-key-changed"
    other = Browser(client)
    assert [other.call("use_profile", text=key) for key in keys] == [
        *["error-key-changed"] * 2,
        None,
    ]
    for browser in (owner, other):
        assert (browser.games(), browser.call("nickname")) == (["warchest"], "Ann")


def test_a_browser_with_an_old_key_begins_afresh_and_keeps_what_it_had_set_aside(owner, thief):
    owner.call("new_match", **NEW)
    change_key(owner)
    thief.client.get("/")
    assert (thief.games(), len(thief.call("list_profiles_aside"))) == ([], 1)


def test_an_old_key_that_was_set_aside_can_be_forgotten(owner, thief):
    owner.call("set_nickname", nickname="Ann")
    thief.call("use_profile", text=thief.call("list_profiles_aside")[0]["key"])
    change_key(owner)
    (old,) = thief.call("list_profiles_aside")
    thief.call("forget_profile", text=old["key"])
    assert (old["nickname"], thief.call("list_profiles_aside")) == ("", [])


def test_a_new_key_that_never_arrived_locks_nobody_out(client, owner):
    owner.call("new_match", **NEW)
    cookies = dict(owner.client.cookies)
    owner.call("take_new_key")
    owner.client.cookies = cookies
    assert owner.games() == ["warchest"]


def test_a_seat_gets_a_new_link_and_the_game_goes_on(client, owner):
    old = owner.call("new_room", **NEW | {"game": "saihai"}, here=[0])["key"]
    with enter(client, old) as stolen, friend_joins(client, stolen) as friend:
        stolen.ask("ping")
        change_key(owner)
        assert stolen.socket.receive_json()["refusal"]["id"] == "error-seat-lost"
        assert not opens_a_room(client, old)
        assert post(client, "list_matches", {}, 9)["result"] == []
        (waiting,) = owner.call("list_waiting")
        with enter(client, waiting["key"]) as seat:
            action = seat.screen["choices"][0]["action"]
            seat.ask("act", revision=seat.screen["revision"], action=action)
            friend.ask("ping")
            assert friend.screen["revision"] == seat.screen["revision"] > stolen.screen["revision"]


def test_a_finished_room_and_its_rematch_are_reached_only_by_their_new_links(client, owner):
    old = owner.call("new_room", **NEW, here=[0])["key"]
    with enter(client, old) as stolen, friend_joins(client, stolen) as friend:
        friend.ask("resign")
        kept = owner.call("keep_room", key=old)
        for line in (friend, stolen):
            line.ask("propose", revision=friend.screen["revision"], topic="rematch")
        results = owner.call("list_results")
        change_key(owner)
        assert not any(opens_a_room(client, key) for key in (old, stolen.room["rematch"]))
        (rematch,) = [line["key"] for line in owner.call("list_matches") if not line["outcome"]]
        with enter(client, owner.call("open_match", **kept)["room_key"]) as seat:
            assert seat.room["rematch"] == rematch
    assert owner.call("list_results") == results


def test_an_open_table_stays_listed_as_its_hosts(client, owner):
    with enter(client, owner.call("new_room", **NEW, here=[0])["key"]) as seat:
        seat.ask("list_room", is_listed=True)
    change_key(owner)
    (table,), (line,) = owner.call("list_tables"), owner.call("list_matches")
    assert table["own_key"] == line["key"]


def test_changes_are_limited_by_address_so_that_a_thief_cannot_use_them_up(storages, monkeypatch):
    monkeypatch.setattr(club, "KEY_STEPS_IN_AN_HOUR", 2)
    with TestClient(make_app(storages())) as client:
        owner, thief = Browser(client), Browser(client, address="192.0.2.2")
        thief.call("use_profile", text=owner.call("profile_key"))
        assert [thief.call("take_new_key") for _ in range(3)] == [None, None, "error-too-fast"]
        change_key(owner)
        assert thief.call("list_matches") == "error-key-changed"
