"""Two real processes on one real PostgreSQL. test_shared_rooms.py has the finer cases."""

import asyncio
import socket
import urllib.error
import urllib.request
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.room_trials import killing
from benchmarks.room_trials.players import Player
from benchmarks.room_trials.site import Site
from gunbai.lab.local_server import LocalServer
from gunbai.play.rooms.hall import Hall

NEW = {"game": "warchest", "players": ["person", "person"], "options": {"armies": "first_game"}}


def run(trial):
    return asyncio.run(asyncio.wait_for(trial, 300))


def get(address):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read().decode()


async def until_health_is(status, *servers):
    while any(get(f"{server.address}health")[0] != status for server in servers):
        await asyncio.sleep(0.1)


async def sit_two(one, other, **extra):
    host = await Player.join(one, one.call("new_room", **NEW, here=[0], **extra)["key"])
    invited = await Player.join(other, host.room["invitations"]["1"])
    key = (await invited.ask("take_seat", {}))["result"]["key"]
    await invited.leave()
    friend = await Player.join(other, key)
    await host.until(lambda it: it.screen and it.room["present"] == [0, 1])
    return host, friend


@pytest.fixture
def site(postgresql, tmp_path):
    postgresql.emptied()
    with closing(Site(tmp_path, postgresql, processes=2)) as made:
        yield made


def test_two_processes_serve_one_club_through_an_outage_and_a_stop(site, postgresql, capfd):
    async def play(one, other):
        match = one.call("new_match", **NEW)
        assert other.call("open_match", id=match["id"])["view"] == match["view"]
        host, friend = await sit_two(one, other, pace={"seconds": 600})
        await host.act(host.pick())
        await friend.until(lambda it: it.screen["choices"])

        # A move that is made while the database is away waits for it, and is played once.
        postgresql.crash()
        await until_health_is(503, one, other)
        moving = asyncio.create_task(friend.act(friend.pick()))
        await asyncio.sleep(0.5)
        await asyncio.to_thread(postgresql.start)
        await moving
        await host.until(lambda it: len(it.log) == 3)
        await until_health_is(200, one, other)

        # A clean stop: the others know at once, and the player goes on at another process.
        await asyncio.to_thread(other.__exit__)
        await host.until(lambda it: it.room["present"] == [0])
        back = await Player.join(one, friend.room["key"])
        assert back.log == friend.log
        await asyncio.gather(host.leave(), friend.leave(), back.leave())

    # Both find the database empty, and both set about making its tables.
    site.start()
    run(play(*site.servers))
    site.close()
    said = capfd.readouterr().err
    assert "cannot be used" in said
    assert "Traceback" not in said
    assert postgresql.password not in said


def test_kills_and_a_restart_of_the_database_lose_nothing_and_repeat_nothing(site):
    found = run(killing.kills(site, times=2, lanes=2, games=["warchest"]))
    assert found["acknowledged"] > found["lost"] == found["played_twice"] == 0
    assert (found["fell_exactly_once"], found["players_told_exactly_once"]) == (2, 4)


def test_metrics_have_a_port_of_their_own_and_a_stop_keeps_what_was_acknowledged(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    async def play(server):
        host, friend = await sit_two(server, server)
        await host.act(host.pick())
        await host.ask("what a visitor wrote", {})
        text = get(f"http://127.0.0.1:{port}/metrics")[1]
        assert get(f"{server.address}metrics")[0] == 404
        await asyncio.to_thread(server.__exit__)
        await asyncio.gather(host.leave(), friend.leave())
        return text

    with LocalServer(tmp_path, hosted=True, more_flags=["--metrics", str(port)]) as server:
        text = run(play(server))
    samples = [it for family in text_string_to_metric_families(text) for it in family.samples]
    read = {(it.name, *sorted(it.labels.values())): it.value for it in samples}
    assert (read["gunbai_healthy",], read["gunbai_sockets",]) == (1, 2)
    assert read["gunbai_room_request_seconds_count", "act", "ok"] == 1
    assert read["gunbai_room_request_seconds_count", "refused", "unknown"] == 1
    # The write-ahead log has been folded in, so the one file is a whole copy.
    assert sorted(path.name for path in tmp_path.glob("rooms/gunbai*")) == ["gunbai.sqlite3"]
    with closing(Hall(tmp_path / "rooms")) as hall, hall.database.transaction() as connection:
        assert connection.execute("SELECT count(*) FROM steps").fetchone() == (1,)
