"""Tsunahiki, as the engine sees it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from gunbai.engine import schema
from gunbai.engine.action import Action
from gunbai.engine.adjustment import Adjustment, Flag, Number, OneOf, Option, Subject, setting
from gunbai.engine.choice import Choice
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import illegal, quote
from gunbai.engine.events import Event
from gunbai.engine.game import Game, Shapes
from gunbai.engine.message import Message, say
from gunbai.engine.thinking import Level, Thinking, packaged_weights

from . import positions
from .core.tug import FEATURES, Tug


class Tsunahiki(Game[Tug]):
    id = "tsunahiki"
    rules_version = 1
    position_version = 1
    shapes = Shapes(positions.Position, positions.Options)
    thinking = Thinking(
        search="tree",
        levels={
            "novice": Level(work=5, carelessness=0.25),
            "veteran": Level(work=40),
            "elite": Level(work=400),
            "master": Level(work=4_000),
        },
        weights=packaged_weights(__package__, FEATURES),
    )

    def settle_options(self, options: JsonObject) -> JsonObject:
        return vars(schema.read(options, positions.Options))

    def start(self, options: JsonObject, rng: Rng) -> tuple[Tug, list[Event]]:
        return positions.load(options, 0, rng, over=False), []

    def save(self, machine: Tug) -> JsonObject:
        return positions.save(machine)

    def load(self, position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Tug:
        return positions.load(position, to_act, rng, over)

    def content(self, machine: Tug) -> JsonObject:
        return {}

    def spell(self, machine: Tug, move: int) -> str:
        return f"{_verb(machine)} {move}"

    def read(self, machine: Tug, text: str) -> int:
        found = re.fullmatch(r"(lead|answer) ([1-6])", text)
        if found is None:
            raise illegal("notation", "unreadable", text=quote(text))
        if found[1] != _verb(machine):
            raise illegal("turns", "other-verb", verb=_verb(machine))
        raise illegal("hand", "not-in-hand", card=int(found[2]))

    def prompt(self, machine: Tug) -> Message:
        return say(f"prompt-{_verb(machine)}")

    def choices(self, machine: Tug, moves: Mapping[Action, int]) -> list[Choice]:
        return [
            Choice(action, say("choice-card", card=card), routes=((f"card:{card}",),))
            for action, card in moves.items()
        ]

    def attempt(self, machine: Tug, route: Sequence[str]) -> str | None:
        return f"{_verb(machine)} {route[-1].removeprefix('card:')}" if route else None

    def measures(self, machine: Tug, seat: int) -> Mapping[str, float]:
        return {
            "rope": machine.rope * (-1 if seat else 1),
            "strength": sum(machine.teams[seat].hand) / max(1, len(machine.teams[seat].hand)),
        }

    def adjustments(self, position: JsonObject) -> Iterator[Adjustment]:
        reach = position["goal"] - 1
        seats = [Option(seat, say(f"seat-{seat}")) for seat in (0, 1)]
        kinds: dict[str, Number | Flag | OneOf] = {
            "rope": Number(-reach, reach),
            "goal": Number(abs(position["rope"]) + 1, positions.LONGEST_ROPE),
            "trips": Flag(),
            "to_act": OneOf(seats),
        }
        for key, kind in kinds.items():
            label = say(f"adjust-{key}")
            yield Adjustment(Subject(say("game-title")), label, kind, position[key], setting(key))

    def diagram(self, machine: Tug) -> str:
        rope = "-" * (machine.goal - machine.rope) + "O" + "-" * (machine.goal + machine.rope)
        return f"{machine.teams[0].hand} |{rope}| {machine.teams[1].hand}"

    def census(self, machine: Tug) -> Mapping[str, int]:
        return Counter(
            f"{seat}:{card}"
            for seat, team in enumerate(machine.teams)
            for card in team.hand + team.deck + team.laid + team.spent
        )


def _verb(machine: Tug) -> str:
    return "lead" if machine.pending is None else "answer"


GAME = Tsunahiki()
