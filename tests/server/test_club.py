"""Guessing at codes, being sent away, and carrying a profile, as a browser meets them."""

import json
from contextlib import closing

import pytest
from fastapi import WebSocketDisconnect
from fastapi.testclient import TestClient

from gunbai.play.rooms import codes
from gunbai.server import club, profiles
from gunbai.server.app import make_app
from tests.server.test_hosting import NEW, Line, post


@pytest.fixture
def client(storages, monkeypatch):
    monkeypatch.setattr(club, "GUESSES_AT_ONCE", 2)
    with TestClient(make_app(storages())) as running:
        yield running


class Browser:
    """It has cookies of its own. It calls the app itself, so its addresses are only labels."""

    def __init__(self, client, site="testserver", address="192.0.2.1"):
        self.client = TestClient(client.app, f"http://{site}", client=(address, 1))
        self.client.portal = client.portal
        self.client.get("/")

    def call(self, method, **params):
        reply = self.client.post(f"/internal/{method}", json=params).json()
        return reply["result"] if "result" in reply else reply["refusal"]["id"]

    def games(self):
        return [line["game"] for line in self.call("list_matches")]


def open_room(client):
    return Line(client, post(client, "new_room", {**NEW, "here": [0]})["result"]["key"], 0)


@pytest.mark.parametrize(
    ("guesser", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_guesses_are_limited_by_address_whatever_the_cookie(client, guesser, same, other):
    with closing(open_room(client)) as host:
        code, invitation = host.room["hosting"]["codes"]["1"], host.room["invitations"]["1"]

    def guess(address, text):
        return Browser(client, address=address).call("find_invitation", text=text)

    tried = [guess(guesser, text) for text in ("0000-0000", "slip", "0000-0001")]
    assert tried == ["error-no-such-code", "invalid-code", "error-no-such-code"]
    assert guess(same, code) == "error-too-many-guesses"
    assert guess(other, code) == {"key": invitation}


def test_the_socket_of_a_guest_who_is_sent_away_is_told_why_and_closed(client):
    with closing(open_room(client)) as host:
        host.ask("list_room", is_listed=True)
        listing = post(client, "list_tables", {}, 1)["result"][0]["seats"][0]["key"]
        with closing(Line(client, listing, 1)) as looking:
            key = looking.ask("take_seat")["result"]["key"]
        with closing(Line(client, key, 1)) as guest:
            host.ask("send_away", seat=1, guest=1)
            while "room" in (message := json.loads(guest.socket.receive_text())):
                pass
            assert message["refusal"]["id"] == "error-seat-lost"
            with pytest.raises(WebSocketDisconnect):
                guest.socket.receive_text()


@pytest.mark.parametrize(
    "pasted",
    ["{key}", " {lower}\n", "Keep it secret.\r\nhttp://old.example:8642/#/profile/{key}\r\nBye"],
)
def test_a_key_brings_games_rooms_and_nickname_to_another_address(client, pasted):
    old, new = Browser(client, "old.example"), Browser(client, "new.example")
    old.call("new_match", **NEW)
    old.call("new_room", **NEW | {"game": "saihai"}, here=[0])
    old.call("set_nickname", nickname="Ann")
    key = old.call("profile_key")
    assert new.games() == []
    new.call("use_profile", text=pasted.format(key=key, lower=key.lower()))
    assert sorted(new.games()) == sorted(old.games()) == ["saihai", "warchest"]
    assert new.call("nickname") == "Ann"


def test_the_profile_that_a_browser_had_is_set_aside_until_it_is_forgotten(client):
    owner, lender = Browser(client), Browser(client)
    lender.call("new_match", **NEW)
    lender.call("use_profile", text=owner.call("profile_key"))
    lender.client.get("/")
    (own,) = lender.call("list_profiles_aside")
    lender.call("use_profile", text=own["key"])
    assert (lender.games(), owner.games()) == (["warchest"], [])
    (borrowers,) = lender.call("list_profiles_aside")
    lender.call("forget_profile", text=borrowers["key"])
    assert lender.call("list_profiles_aside") == []


def test_a_bad_key_or_one_too_many_changes_nothing(client, monkeypatch):
    monkeypatch.setattr(profiles, "MOST_ASIDE", 0)
    browser = Browser(client)
    browser.call("new_match", **NEW)
    for text, cause in {
        "Y" * 28: "invalid-profile-key",
        "#/profile/": "invalid-profile-key",
        codes.whole("1" * 32): "error-no-such-profile",
        Browser(client).call("profile_key"): "error-too-many-aside",
    }.items():
        assert browser.call("use_profile", text=text) == cause
    assert browser.games() == ["warchest"]
