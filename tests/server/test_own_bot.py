"""A user's own bot in a seat on the page."""

import sys

import pytest
from fastapi.testclient import TestClient

from gunbai.server.app import make_app
from gunbai.server.own_bot import OwnBot
from tests.cli.test_commands import gunbai

NEW = {"game": "warchest", "players": ["bot", "bot"], "options": {"armies": "first_game"}}


def serving(folder, name=None, seconds=60):
    bot = name and OwnBot(f"tests.lab.bots:{name}", seconds)
    return TestClient(make_app(folder, bot=bot), base_url="http://127.0.0.1:8642")


def call(client, method, **params):
    reply = client.post(f"/internal/{method}", json=params).json()
    return reply.get("result") or reply.get("refusal")


def test_it_plays_each_seat_from_that_seats_observations(tmp_path):
    with serving(tmp_path, "Discreet") as client:
        assert call(client, "about")["bot"] == "tests.lab.bots:Discreet"
        match = call(client, "new_match", **NEW)["id"]
        for _ in range(6):
            screen = call(client, "think", id=match)
        assert {entry["seat"] for entry in screen["log"][1:]} == {0, 1}
        assert len(screen["log"]) == 7


@pytest.mark.parametrize(
    ("name", "cause"),
    [("quits", "raised"), ("cheats", "illegal"), ("crashes", "died"), ("hangs", "slow")],
)
def test_a_bot_that_fails_says_how_and_the_game_goes_on_from_there(tmp_path, name, cause):
    bot = OwnBot(f"tests.lab.bots:{name}", 60)
    with TestClient(make_app(tmp_path, bot=bot), base_url="http://127.0.0.1:8642") as client:
        match = call(client, "new_match", **NEW)["id"]
        last = call(client, "think", id=match)
        bot.seconds = 2 if name == "hangs" else 60
        while "log" in (reply := call(client, "think", id=match)):
            last = reply
        assert reply["id"] == f"error-bot-{cause}"
        assert call(client, "open_match", id=match) == last
        bot.seconds = 60
        assert len(call(client, "think", id=match)["log"]) == len(last["log"]) + 1


def test_a_game_whose_bot_is_absent_opens_and_a_level_may_take_over(tmp_path):
    with serving(tmp_path, "Discreet") as client:
        match = call(client, "new_match", **NEW)["id"]
    with serving(tmp_path) as client:
        assert call(client, "open_match", id=match)["players"] == ["bot", "bot"]
        assert call(client, "think", id=match)["id"] == "error-bot-absent"
        call(client, "stand_in", id=match, level="random")
    with serving(tmp_path) as client:
        screen = call(client, "think", id=match)
        assert screen["players"] == ["random", "random"]
        assert screen["log"][1]["events"][0]["id"] == "event-stand-in"
        assert len(screen["log"]) == 3


def test_a_game_against_it_is_not_counted_among_the_results(tmp_path):
    with serving(tmp_path) as client:
        for is_replaced in (False, True):
            match = call(client, "new_match", **NEW | {"players": ["person", "bot"]})["id"]
            if is_replaced:
                call(client, "stand_in", id=match, level="master")
            assert call(client, "resign", id=match, seat=0)["outcome"]
        assert client.post("/internal/list_results", json={}).json() == {"result": []}


def test_no_request_names_a_module_and_no_link_seats_the_bot(tmp_path):
    with serving(tmp_path, "Discreet") as client:
        refusal = call(client, "new_match", **NEW | {"players": ["person", "this:s"]})
        assert refusal["place"] == "players[1]"
        assert "this" not in sys.modules
        apart = NEW | {"players": ["person", "bot"], "here": [0]}
        assert call(client, "new_link_match", **apart)["id"] == "error-own-bot-apart"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--bot", "absent:Bot", "--host"], "for this computer only"),
        (["--bot", "absent:Bot", "--behind-proxy"], "for this computer only"),
        (["--bot", "absent:Bot"], "No module named 'absent'"),
    ],
)
def test_the_command_refuses_before_it_listens(tmp_path, flags, cause):
    done = gunbai("--no-browser", "--data", tmp_path, *flags)
    assert done.returncode == 1
    assert cause in " ".join(done.stderr.split())
