"""Whether what was stored is exactly what was acknowledged, while processes keep dying.

A room's two seats keep to different processes. Around each kill, another room's clock runs out.
"""

import asyncio
import random
from collections import Counter
from collections.abc import Sequence

from benchmarks.room_trials.players import Player
from benchmarks.room_trials.site import Site, Table
from gunbai.engine.documents import JsonObject
from gunbai.play.record import RESIGN
from gunbai.play.rooms.clock import Pace
from gunbai.wargames import GAME_IDS

_PATIENCE_SECONDS = 300


class _Trial:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.is_ending = False
        self.counts: Counter[str] = Counter()
        # By room: each acknowledged action, by the revision that it answered.
        self.acknowledged: dict[str, dict[int, str]] = {}
        self.told_of_falls: list[int] = []
        self.progress = asyncio.Event()

    async def seat(self, table: Table) -> list[Player]:
        servers = self.site.servers
        return [
            await Player.join(servers[n % len(servers)], key) for n, key in enumerate(table.keys)
        ]

    async def play(self, tables: list[Table]) -> None:
        """One room after another, as each game ends."""
        for table in tables:
            players, played = (
                await self.seat(table),
                self.acknowledged.setdefault(table.room_id, {}),
            )
            while not (self.is_ending or players[0].screen["outcome"]):
                revision = table.revision + len(played)
                for player in players:
                    if player.screen["revision"] == revision and player.screen["choices"]:
                        move = player.pick()
                        await player.act(move)
                        played[revision] = move["action"]
                        self.progress.set()
                        break
                await asyncio.sleep(0.02)
            self.counts["sent_again"] += sum(player.repeats for player in players)
            await asyncio.gather(*(player.leave() for player in players))
            if self.is_ending:
                return

    async def watch_clock(self, players: list[Player]) -> None:
        for player in players:
            await player.until(lambda it: it.screen["outcome"])
            events = [event["id"] for entry in player.log for event in entry["events"]]
            self.told_of_falls.append(sum(event.endswith("out-of-time") for event in events))
            await player.leave()

    async def kill(self, number: int, timed: Table, with_database: bool) -> None:
        self.progress.clear()
        await self.progress.wait()
        watching = asyncio.create_task(self.watch_clock(await self.seat(timed)))
        await asyncio.sleep(random.uniform(0.3, 1.7))
        if with_database and self.site.postgresql:
            self.site.postgresql.crash()
            self.counts["database_restarts"] += 1
            await asyncio.sleep(1)
            await asyncio.to_thread(self.site.postgresql.start)
            self.progress.clear()
            await self.progress.wait()
        self.site.servers[number].kill()
        self.counts["kills"] += 1
        await asyncio.to_thread(self.site.restart, number)
        await watching


async def kills(
    site: Site, times: int, lanes: int = 5, games: Sequence[str] = GAME_IDS
) -> JsonObject:
    played = site.open_rooms(lanes * (2 + times // 2), most_actions=10, games=games)
    timed = site.open_rooms(times, most_actions=0, pace=Pace(1), games=games)
    site.start()
    trial = _Trial(site)
    async with asyncio.TaskGroup() as group:
        for lane in range(lanes):
            group.create_task(trial.play(played[lane::lanes]))
        for number, table in enumerate(timed):
            kill = trial.kill(number % len(site.servers), table, number == times // 2)
            await asyncio.wait_for(kill, _PATIENCE_SECONDS)
        trial.is_ending = True
    site.close()

    found = Counter(acknowledged=0, lost=0, played_twice=0, **trial.counts)
    for table, steps in zip(played, site.steps_since_opening(played), strict=True):
        stored = dict(enumerate((step.action for step in steps), table.revision))
        acknowledged = trial.acknowledged.get(table.room_id, {})
        found["acknowledged"] += len(acknowledged)
        found["lost"] += len(acknowledged.items() - stored.items())
        # Every action was sent until it was acknowledged, so any other step is a second playing.
        found["played_twice"] += len(stored.items() - acknowledged.items())
    falls = [[step.action for step in steps] for steps in site.steps_since_opening(timed)]
    return {
        **found,
        "clocks": len(timed),
        "fell_exactly_once": falls.count([RESIGN]),
        "players_told_exactly_once": trial.told_of_falls.count(1),
    }
