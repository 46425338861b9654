"""What an action, a look back and a review cost in a long game of War Chest."""

import random
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import mean, median
from typing import Annotated

import typer

from gunbai.engine.documents import JsonObject
from gunbai.play import json_text
from gunbai.play.coach import jobs, review
from gunbai.play.match import Match
from gunbai.play.match_store import Remote
from gunbai.play.service import Service

_LENGTHS = (200, 5_000)
_MEASURED = 20


def harmless(actions: list[str], chance: random.Random) -> str:
    """Nobody who never takes control of a location can win."""
    return chance.choice([action for action in actions if not action.startswith("control")])


def played(steps: int) -> Match:
    options, chance = {"armies": "first_game", "round_limit": None}, random.Random(1)
    match = Match.begin("warchest", options, ["person", "person"], practice=True, seed=1)
    while len(match.record.steps) < steps:
        match.act(match.state.to_act or 0, harmless([*match.state.legal_actions()], chance))
    return match


def costs(service: Service, match: Match) -> dict[str, list[tuple[float, int]]]:
    """By method, the CPU milliseconds and the bytes of each reply, asked for as the page asks."""
    match_id = service.keep(match, Remote("link", "0" * 16, [0, 1]))
    held: JsonObject = {}
    found: dict[str, list[tuple[float, int]]] = {"open_match": [], "act": [], "look_back": []}

    def call(method: str, **params: object) -> JsonObject:
        started = time.process_time()
        reply: JsonObject = service.call(method, {"id": match_id, "held": held, **params})
        size = len(json_text.compact(reply))
        found[method].append((1000 * (time.process_time() - started), size))
        if reply["log"]:
            held[reply["sequel"]["eyes"]] = reply["sequel"]["bookmark"]
        return reply

    seat, chance = match.state.to_act, random.Random(1)
    for _ in range(_MEASURED):
        actions = [choice["action"] for choice in call("open_match", seat=seat)["choices"]]
        seat = call("act", seat=seat, action=harmless(actions, chance))["to_act"]
        call("look_back", step=chance.randrange(len(match.record.steps)))
    return found


def main(parts: Annotated[int, typer.Option(help="How many of a review's to sample.")] = 8) -> None:
    for length in _LENGTHS:
        match = played(length)
        with tempfile.TemporaryDirectory() as folder, closing(Service(Path(folder))) as service:
            found = costs(service, match)
        for method in ("act", "look_back"):
            times, sizes = zip(*found[method], strict=True)
            print(f"{method} at {length}: {median(times):.1f} ms, {median(sizes):,.0f} bytes")
    every = range(0, length, review.MOST_STEPS_A_JOB)
    sampled = (
        review.job_for(match, 0, first, every.step) for first in every[:: len(every) // parts]
    )
    size = len(every) * mean(len(json_text.compact(jobs.work(job))) for job in sampled)
    print(f"review of {length}: about {size:,.0f} bytes, in {len(every)} parts")
