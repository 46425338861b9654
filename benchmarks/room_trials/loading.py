"""How long an action waits, and what it costs, while every room is being played."""

import asyncio
import gc
import random
import statistics
import time

import psutil

from benchmarks.room_trials.players import Player
from benchmarks.room_trials.site import Site
from gunbai.engine.documents import JsonObject


async def load(site: Site, rooms: int, moves: int, every: float = 5) -> JsonObject:
    tables = site.open_rooms(rooms, most_actions=80)
    waits: list[float] = []

    async def play(players: list[Player], first_at: float) -> None:
        for move in range(moves):
            due = first_at + move * every
            await asyncio.sleep(due - time.monotonic())
            if acting := next((player for player in players if player.screen["choices"]), None):
                await acting.act(acting.pick())
                # From when it was due, so that a stall counts against every action that it delays.
                waits.append(time.monotonic() - due)

    site.start()
    seated = [
        [
            await Player.join(site.servers[(number + seat) % len(site.servers)], key)
            for seat, key in enumerate(table.keys)
        ]
        for number, table in enumerate(tables)
    ]
    servers = [psutil.Process(server.process.pid) for server in site.servers]
    database = psutil.Process(site.postgresql.process.pid).children() if site.postgresql else []
    before, start = (_worked(servers), _worked(database)), time.monotonic() + 1
    # The collector's pauses in this process would be taken for the server's.
    gc.disable()
    await asyncio.gather(*(play(two, start + random.random() * every) for two in seated))
    gc.enable()
    found = {
        "sockets": 2 * rooms,
        "acknowledged": len(waits),
        "median_ms": round(statistics.median(waits) * 1000, 1),
        "p95_ms": round(statistics.quantiles(waits, n=20)[-1] * 1000, 1),
        "server_cpu_ms_an_action": round((_worked(servers) - before[0]) / len(waits) * 1000, 2),
        "postgresql_cpu_ms_an_action": round(
            (_worked(database) - before[1]) / len(waits) * 1000, 2
        ),
        "server_megabytes": round(sum(server.memory_info().rss for server in servers) / 1e6),
    }
    await asyncio.gather(*(player.leave() for two in seated for player in two))
    return found


def _worked(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes if process.is_running())
