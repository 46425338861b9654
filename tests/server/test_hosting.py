"""A hosting server: a profile for each browser, sockets, and the limits on both."""

import asyncio
import json
import random
import re
from contextlib import ExitStack, closing

import pytest
from fastapi import WebSocketDisconnect
from fastapi.testclient import TestClient
from websockets.exceptions import ConnectionClosed

import gunbai
from benchmarks.room_trials import killing
from benchmarks.room_trials.site import Site
from gunbai.cli.serve import with_host_address
from gunbai.engine import schema
from gunbai.engine.errors import Refusal
from gunbai.engine.offering import offered
from gunbai.engine.state import machine_of, moves_of
from gunbai.lab.local_server import LocalServer
from gunbai.play import record_file
from gunbai.play.rooms import hall
from gunbai.server import desk, profiles, sockets, thinkers
from gunbai.server.app import make_app
from gunbai.server.rates import Rate, TooFast
from gunbai.server.rooms import Rooms

NEW = {"game": "warchest", "players": ["person", "person"]}


def as_browser(number):
    return {"cookie": f"gunbai={number:032x}"}


@pytest.fixture
def client(storages):
    with TestClient(make_app(storages())) as running:
        yield running


def post(client, method, params, browser=0):
    return client.post(f"/internal/{method}", json=params, headers=as_browser(browser)).json()


class Line:
    """A socket that keeps every byte that it is sent."""

    def __init__(self, client, key, browser):
        self._open = ExitStack()
        connecting = client.websocket_connect("/internal/room", headers=as_browser(browser))
        self.socket, self.texts = self._open.enter_context(connecting), []
        self.socket.send_json({"key": key})
        self.ask("ping")

    def ask(self, method, **params):
        self.socket.send_json({"n": 1, "method": method, "params": params})
        while True:
            self.texts.append(self.socket.receive_text())
            message = json.loads(self.texts[-1])
            if "room" not in message:
                return message
            self.room = message["room"]
            self.screen = message.get("screen", getattr(self, "screen", None))

    def close(self):
        self._open.close()


def test_each_browser_has_its_own_games(client):
    cookie = client.get("/").headers["set-cookie"]
    assert re.match("gunbai=[0-9a-f]{32}; HttpOnly;.*SameSite=lax", cookie)
    match = post(client, "new_match", NEW, browser=1)["result"]
    assert post(client, "list_matches", {}, browser=2) == {"result": []}
    refused = post(client, "open_match", {"id": match["id"]}, browser=2)
    assert refused["refusal"]["id"] == "error-no-such-match"
    client.cookies.clear()
    assert client.post("/internal/about", json={}).json()["refusal"]["id"] == "error-needs-cookie"


def sit_two(client):
    host = Line(client, post(client, "new_room", {**NEW, "here": [0]})["result"]["key"], 0)
    with closing(Line(client, host.room["invitations"]["1"], 1)) as invited:
        return host, invited.ask("take_seat")["result"]["key"]


def test_a_room_that_ends_while_a_page_is_closed_joins_its_games_and_results_once(client):
    host, key = sit_two(client)
    with closing(host):
        host.ask("resign")
    (tally,) = post(client, "list_results", {}, browser=1)["result"]
    (line,) = post(client, "list_matches", {}, browser=1)["result"]
    assert (tally["won"], line["key"], line["outcome"]["winners"]) == (1, None, [1])
    post(client, "delete_match", {"id": line["id"]}, browser=1)
    assert post(client, "list_matches", {}, browser=1)["result"] == []
    assert "result" in post(client, "keep_room", {"key": key}, browser=1)
    assert post(client, "list_results", {}, browser=1)["result"] == [tally]


def test_the_sweep_gives_a_forsaken_game_to_its_players_before_it_deletes_the_room(
    storages, monkeypatch
):
    with TestClient(make_app(storages())) as client:
        host, key = sit_two(client)
        host.close()
    monkeypatch.setattr(hall, "KEPT_DAYS", -1)
    own_desk = desk.Desk(storages())
    rooms = Rooms(own_desk.storage, thinkers.Thinkers(), own_desk)

    async def sweep_twice():
        async with rooms.running():
            for _ in range(2):
                await rooms.sweep()

    asyncio.run(sweep_twice())
    own_desk.close()
    with TestClient(make_app(storages())) as client:
        assert post(client, "keep_room", {"key": key})["refusal"]["id"] == "error-no-such-room"
        for browser in (0, 1):
            (line,) = post(client, "list_matches", {}, browser)["result"]
            assert (line["outcome"]["reason"], line["here"]) == ("abandoned", [browser])
            assert post(client, "list_results", {}, browser)["result"] == []


def test_a_cookie_given_over_tls_is_never_sent_without(client):
    assert "Secure" in client.get("https://testserver/").headers["set-cookie"]


def test_other_websites_cannot_open_a_socket(client):
    headers = {**as_browser(0), "origin": "http://other.example"}
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect("/internal/room", headers=headers),
    ):
        pass


def test_a_loopback_server_has_no_rooms(tmp_path):
    with TestClient(make_app(tmp_path), base_url="http://127.0.0.1") as local:
        assert post(local, "new_room", {**NEW, "here": [0]})["refusal"]["place"] == "method"
        assert post(local, "about", {})["result"]["hosted"] is False


def test_one_folders_rooms_have_one_server(tmp_path):
    with (
        TestClient(make_app(tmp_path, hosted=True)),
        pytest.raises(Refusal, match="Another Gunbai"),
    ):
        make_app(tmp_path, hosted=True)


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        (["--host"], ["--host", "0.0.0.0"]),
        (["--host", "--port", "1"], ["--host", "0.0.0.0", "--port", "1"]),
        (["--host", "::1"], ["--host", "::1"]),
    ],
)
def test_host_alone_means_every_address(sent, meant):
    assert with_host_address(sent) == meant


@pytest.mark.parametrize("storages", ["sqlite"], indirect=True)
@pytest.mark.parametrize("game", gunbai.games())
def test_no_byte_sent_to_a_seat_or_spectator_holds_a_secret(client, game):
    choose = random.Random(1).choice
    key = post(client, "new_room", {**NEW, "game": game, "here": [0]})["result"]["key"]
    host = Line(client, key, 0)
    invited = Line(client, host.room["invitations"]["1"], 1)
    keys = {0: key, 1: invited.ask("take_seat")["result"]["key"], None: host.room["watch"]}
    browsers = {0: 0, 1: 1, None: 2}
    lines = {viewer: [Line(client, keys[viewer], browsers[viewer])] for viewer in keys}
    for step in range(30):
        for viewer, opened in lines.items():
            if step % 10 == 9:
                opened[-1].close()
                opened.append(Line(client, keys[viewer], browsers[viewer]))
            opened[-1].ask("look_back", step=step // 2)
        acting = lines[lines[None][-1].screen["to_act"]][-1]
        if not acting.screen["choices"]:
            break
        action = choose(acting.screen["choices"])["action"]
        assert "refusal" in acting.ask("export_record")
        assert "result" in acting.ask("act", revision=acting.screen["revision"], action=action)
    heard = {viewer: [t for line in opened for t in line.texts] for viewer, opened in lines.items()}
    heard[0] += host.texts
    heard[None] += [text for text in invited.texts if '"screen"' in text]
    host.ask("resign")
    match = record_file.read(host.ask("export_record")["result"]["text"].encode())
    for line in (host, invited, *(opened[-1] for opened in lines.values())):
        line.close()

    generators = {position["rng"] for position in match.record.positions()}
    for viewer, texts in heard.items():
        others_keys = {keys[seat] for seat in (0, 1) if seat != viewer}
        assert not [secret for secret in generators | others_keys if secret in "".join(texts)]
        for message in map(json.loads, texts):
            assert_tells_only_what_is_known(message, match, viewer)


ROOM_FACTS = {"game", "players", "options", "key", "role", "seat", "vacant", "present"}
ROOM_FACTS |= {"invitations", "watch", "pace", "clock", "proposal", "rematch"}
ROOM_FACTS |= {"hosting", "host", "names", "chats", "is_gallery_closed", "summons"}
PUBLIC = {"id", "revision", "remote", "game", "players", "here", "sides", "practice", "viewer"}
PUBLIC |= {"rules_changed", "to_act", "outcome", "out", "undo", "aids", "by_hand", "out_of_turn"}
PUBLIC |= {"room_key", "knows_options", "was_stale", "notice", "sequel", "strength", "sealed"}


def assert_tells_only_what_is_known(message, match, viewer):
    """Every part of a message is public, or comes out the same with all the secrets dealt anew."""
    assert message.keys() <= {
        "n",
        "result",
        "refusal",
        "room",
        "screen",
        "kept_scenery",
    }
    if "room" in message:
        assert message["room"].keys() == ROOM_FACTS
        for name in match.game.seat_options if message["room"]["options"] else ():
            entries = message["room"]["options"][name]
            assert all(entry is None for seat, entry in enumerate(entries) if seat != viewer)
    screen = message.get("screen") or message.get("result")
    if not screen or screen == {"was_stale": False}:
        return
    # A look back has nothing to choose.
    screen = {"prompt": None, "choices": [], "handles": [], **screen}
    assert screen.keys() - PUBLIC == {"view", "scenery", "prompt", "choices", "handles", "log"}
    first = screen.get("sequel", {"after": 0})["after"]
    steps = first + len(screen["log"]) - 1
    redealt = match.restore(match.record.position_after(steps)).observe(viewer).sample(7)
    seen = redealt.observe(viewer)
    told = [match.record.opening, *(step.events for step in match.record.steps)][first : steps + 1]
    scenery, kept = match.game.scenery(seen.view()), message.get("kept_scenery", [])
    assert set(kept) <= scenery.keys()
    moves = moves_of(seen) if screen["prompt"] and viewer == redealt.to_act else {}
    expected = {
        "view": seen.view(),
        "scenery": {key: part for key, part in scenery.items() if key not in kept},
        "log": [[event.told_to(viewer).to_json() for event in events] for events in told],
        "prompt": screen["prompt"] and match.game.prompt(machine_of(seen)).to_json(),
        "choices": [it.action for it in offered(match.game, machine_of(seen), moves)],
    }
    handles = match.game.handles(machine_of(seen), moves_of(seen)) if expected["choices"] else []
    expected["handles"] = schema.write(handles)
    found = {
        **screen,
        "log": [entry["events"] for entry in screen["log"]],
        "choices": sorted(choice["action"] for choice in screen["choices"]),
    }
    expected["choices"].sort()
    assert {name: found[name] for name in expected} == json.loads(json.dumps(expected))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "invalid-request"),
        ("[]", "invalid-not-object"),
        ('{"key": "x"}', "error-no-such-room"),
    ],
)
def test_a_bad_greeting_gets_a_refusal(client, text, cause):
    with client.websocket_connect("/internal/room", headers=as_browser(0)) as socket:
        socket.send_text(text)
        assert socket.receive_json()["refusal"]["id"] == cause


def test_a_socket_that_sends_too_fast_is_told_so_and_closed(client, monkeypatch):
    monkeypatch.setattr(sockets, "MESSAGES_A_SECOND", 0)
    key = post(client, "new_room", {**NEW, "here": [0]})["result"]["key"]
    with closing(Line(client, key, 0)) as line:
        replies = (line.ask("ping") for _ in range(400))
        assert next(r for r in replies if "refusal" in r)["refusal"]["id"] == "error-too-fast"


def test_requests_and_new_profiles_are_limited(storages, monkeypatch):
    monkeypatch.setattr(profiles, "NEW_IN_AN_HOUR", 1)
    monkeypatch.setattr(desk, "REQUESTS_A_SECOND", 0)
    with TestClient(make_app(storages())) as client:
        assert "result" in post(client, "about", {}, browser=1)
        assert post(client, "about", {}, browser=2)["refusal"]["id"] == "error-too-fast"
        large = {"content": b" " * 20_000_000, "headers": as_browser(1)}
        codes = [client.post("/internal/about", **large).status_code for _ in range(3)]
        assert codes == [400, 400, 429]


def test_a_rate_recovers_with_time_and_is_kept_for_each_sender():
    time = [0.0]
    rate = Rate(per_second=2, burst=3, now=lambda: time[0])
    rate.spend("one", 3)
    rate.spend("other")
    with pytest.raises(TooFast):
        rate.spend("one")
    time[0] += 0.5
    rate.spend("one")


def test_one_asker_cannot_take_all_the_cpus_thinking(monkeypatch):
    async def ponder(self, task, job):
        await asyncio.sleep(0)
        return "pass"

    async def crowd():
        pool, askers = thinkers.Thinkers(), ["one"] * (thinkers.MOST_OF_ONE_ASKER + 1) + ["other"]
        return await asyncio.gather(
            *(pool.think(str, {}, a) for a in askers), return_exceptions=True
        )

    monkeypatch.setattr(thinkers.Thinkers, "_run", ponder)
    *_, refused, answered = asyncio.run(crowd())
    assert (type(refused), answered) == (TooFast, "pass")


def test_a_real_server_plays_its_cpus_and_refuses_an_oversized_message(tmp_path):
    async def visit(server):
        players = ["novice", "person"]
        opened = server.call("new_room", **{**NEW, "players": players, "here": [1]})
        async with server.connect() as socket:
            await socket.send(json.dumps(opened))
            while not json.loads(await socket.recv()).get("screen", {}).get("choices"):
                pass
            await socket.send(" " * (sockets.LARGEST_MESSAGE + 1))
            async for _ in socket:
                pass

    with LocalServer(tmp_path, hosted=True) as server, pytest.raises(ConnectionClosed) as closed:
        asyncio.run(asyncio.wait_for(visit(server), 120))
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009


def test_a_killed_server_loses_no_acknowledged_action(tmp_path):
    with closing(Site(tmp_path, None, processes=1)) as site:
        found = asyncio.run(killing.kills(site, times=1, lanes=1, games=["warchest"]))
    assert found["acknowledged"] > found["lost"] == found["played_twice"] == 0
    assert found["fell_exactly_once"] == 1
