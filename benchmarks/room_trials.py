"""Try rooms under load, or under a server that keeps being killed. All is on loopback."""

import asyncio
import json
import random
import statistics
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from gunbai.engine.documents import JsonObject
from gunbai.lab.local_server import LocalServer
from gunbai.play.rooms.hall import Hall
from gunbai.play.rooms.live import LiveRoom
from gunbai.play.rooms.room import Room
from gunbai.wargames import GAME_IDS


class Player:
    """One seat's socket, which plays at random."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self.screen: JsonObject = {}
        self._heard = asyncio.Event()
        self._replies: asyncio.Queue[JsonObject | None] = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def join(cls, server: LocalServer, key: str) -> "Player":
        player = cls(await server.connect())
        await player._socket.send(json.dumps({"key": key}))
        await player._heard.wait()
        return player

    async def act(self) -> str | None:
        """The action, once it is acknowledged; or None if the connection was lost first."""
        action: str = random.choice(self.screen["choices"])["action"]
        params = {"revision": self.screen["revision"], "action": action}
        self.screen["choices"] = []
        with suppress(ConnectionClosed):
            await self._socket.send(json.dumps({"n": 0, "method": "act", "params": params}))
        reply = await self._replies.get()
        if reply is not None and reply.get("result") != {"was_stale": False}:
            raise RuntimeError(f"{action}: {reply}")
        return None if reply is None else action

    async def leave(self) -> None:
        await self._socket.close()
        await self._listening

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                message = json.loads(text)
                self.screen = message.get("screen", self.screen)
                self._heard.set()
                if "n" in message:
                    self._replies.put_nowait(message)
        self._replies.put_nowait(None)


@dataclass
class Table:
    room_id: str
    keys: list[str]


def open_rooms(data: Path, count: int, most_actions: int) -> list[Table]:
    """Rooms of every game in turn, each some way into its match."""
    tables = []
    with closing(Hall(data / "rooms")) as hall, hall.database.transaction() as connection:
        for number in range(count):
            game = GAME_IDS[number % len(GAME_IDS)]
            room = Room(game, {}, ["person", "person"], None, [0, 1])
            live = LiveRoom.add(connection, room, time.time())
            for _ in range(random.randint(0, most_actions)):
                state = live.match.state
                if state.to_act is not None:
                    live.match.act(state.to_act, random.choice(state.legal_actions()))
            live.save(connection, time.time())
            tables.append(Table(live.id, [live.keys["seat", seat].text for seat in (0, 1)]))
    return tables


async def load(data: Path, rooms: int = 500, every: float = 5, moves: int = 12) -> JsonObject:
    tables = open_rooms(data, rooms, most_actions=80)
    waits: list[float] = []

    async def play(players: list[Player], first_at: float) -> None:
        for move in range(moves):
            await asyncio.sleep(first_at + move * every - time.monotonic())
            acting = next((player for player in players if player.screen["choices"]), None)
            sent = time.monotonic()
            if acting is not None and await acting.act() is not None:
                waits.append(time.monotonic() - sent)

    with LocalServer(data, hosted=True) as server:
        seated = [[await Player.join(server, key) for key in table.keys] for table in tables]
        process, start = psutil.Process(server.process.pid), time.monotonic() + 1
        worked = sum(process.cpu_times()[:2])
        await asyncio.gather(*(play(two, start + random.random() * every) for two in seated))
        megabytes = process.memory_info().rss / 1e6
        worked = sum(process.cpu_times()[:2]) - worked
        await asyncio.gather(*(player.leave() for two in seated for player in two))
    return {
        "sockets": 2 * rooms,
        "acknowledged": len(waits),
        "median_ms": round(statistics.median(waits) * 1000, 1),
        "p95_ms": round(statistics.quantiles(waits, n=20)[-1] * 1000, 1),
        "server_cpu_ms_an_action": round(worked / len(waits) * 1000, 1),
        "server_megabytes": round(megabytes),
    }


async def kills(data: Path, times: int = 50, rooms: int = 5) -> JsonObject:
    acknowledged = lost = 0

    async def play(players: list[Player], heard: dict[int, str]) -> None:
        steps = len(players[0].screen["log"]) - 1
        while not players[0].screen["outcome"]:
            acting = next((player for player in players if player.screen["choices"]), None)
            if acting is not None:
                if (action := await acting.act()) is None:
                    return
                heard[steps], steps = action, steps + 1
            await asyncio.sleep(0.02)

    for _ in range(times):
        tables = open_rooms(data, rooms, most_actions=10)
        heard: list[dict[int, str]] = [{} for _ in tables]
        server = LocalServer(data, hosted=True)
        try:
            seated = [[await Player.join(server, key) for key in table.keys] for table in tables]
            playing = [asyncio.create_task(play(*each)) for each in zip(seated, heard, strict=True)]
            await asyncio.sleep(random.uniform(0.2, 0.6))
        finally:
            server.kill()
        await asyncio.gather(*(player.leave() for two in seated for player in two))
        for task in playing:
            task.cancel()
        with closing(Hall(data / "rooms")) as hall, hall.database.transaction() as connection:
            for table, actions in zip(tables, heard, strict=True):
                steps = LiveRoom.load(connection, table.room_id).match.record.steps
                stored = dict(enumerate(step.action for step in steps))
                acknowledged += len(actions)
                lost += len(actions.items() - stored.items())
    return {"kills": times, "acknowledged": acknowledged, "lost": lost}


def main(trial: Literal["load", "kills"]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        running = load(Path(scratch)) if trial == "load" else kills(Path(scratch))
        print(json.dumps(asyncio.run(running)))
