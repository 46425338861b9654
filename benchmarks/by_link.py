"""How many links a game takes and how long they are, against links that hide nothing."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import Annotated

import typer

import gunbai
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.playout import pick_by_appeal
from gunbai.engine.documents import JsonObject
from gunbai.engine.seeding import seeded
from gunbai.engine.state import State, machine_of
from gunbai.play.links import code, keys, receiving, seating, sending
from gunbai.play.links.link import Link
from gunbai.play.links.sealed_match import SealedMatch
from gunbai.play.links.unsealed import sending as unsealed
from gunbai.play.match import Match
from gunbai.play.match_store import Remote
from gunbai.play.record import Player, Record

Choose = Callable[[State], str]


def read(text: str) -> Link:
    link = code.read(text)
    assert isinstance(link, Link)
    return link


@dataclass
class Circle:
    """Devices that share nothing but the text of their links. The guests bring `brought`."""

    host: SealedMatch
    chance: random.Random
    brought: JsonObject = field(default_factory=dict)
    sent: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.holder = self.host
        self.devices = {self.host.people_here()[0]: _seated(self.host)}

    @classmethod
    def begin(
        cls,
        game: str,
        options: JsonObject,
        players: list[Player],
        seed: int = 0,
        brought: JsonObject | None = None,
        here: int = 0,
    ) -> "Circle":
        chance = random.Random(f"host {seed}")
        key = keys.Key(_seed(chance), f"{seed:016x}")
        return cls(seating.host(game, options, players, [here], key), chance, brought or {})

    def is_done(self) -> bool:
        return all(device.ledger.verdict for device in self.devices.values())

    def is_to_decide(self) -> bool:
        return self.holder.addressee() is None and self.holder.state.outcome is None

    def decide(self, choose: Choose) -> None:
        """Whoever would end the turn next, if nothing came of a move, says so along with it."""
        device = self.holder
        action = choose(device.state)
        device.act(device.state.to_act or 0, action)
        if device.may_close():
            hoped = device.state.clone()
            hoped.apply(action)
            if hoped.to_act != device.state.to_act or choose(hoped) == device.game.secrecy.closing:
                device.close()

    def send(self) -> None:
        seat, text = sending.next_link(self.holder, [])
        self.sent.append(text)
        if seat not in self.devices:
            self.devices[seat] = _seated(
                receiving.accept(read(text), self.brought, _seed(self.chance))
            )
        else:
            is_last = self.holder.clerk.due() is None
            for device in self.devices.values() if is_last else [self.devices[seat]]:
                receiving.catch_up(device, read(text))
        self.holder = self.devices[seat]

    def moments(self, choose: Choose) -> Iterator[None]:
        """Stops before each decision and each link, until every device has its verdict."""
        while not self.is_done():
            yield
            if self.is_to_decide():
                self.decide(choose)
            else:
                self.send()

    def give_up(self) -> None:
        """Whoever is next to decide resigns, until the game is over and has been checked."""
        while not self.is_done():
            if self.is_to_decide():
                self.holder.resign(self.holder.state.to_act or 0)
            else:
                self.send()

    def finish(self, choose: Choose) -> "Circle":
        for _ in self.moments(choose):
            pass
        return self


def _seated(device: SealedMatch) -> SealedMatch:
    device.here = device.people_here()
    return device


def _seed(chance: random.Random) -> str:
    return f"{chance.getrandbits(keys.SEED_BITS):x}"


def unsealed_count(record: Record) -> int:
    """One link each time the decision passes from the first seat on, and one for the result."""
    return 1 + sum(a != b for a, b in pairwise([0, *(step.seat for step in record.steps)]))


def _unsealed_lengths(record: Record) -> Iterator[int]:
    """Of every tenth step that passes the decision."""
    passing = (n for n, (a, b) in enumerate(pairwise(record.steps), 1) if a.seat != b.seat)
    for steps in list(passing)[::10]:
        match = Match(record.cut_at(steps))
        match.here = [record.steps[steps - 1].seat or 0]
        yield len(unsealed.next_link(match, Remote("link", "0" * 16, match.here))[1])


def _played(game: str, level: str | None, seed: int) -> Circle:
    bot, rng = gunbai.bot(level, seed=seed) if level else None, seeded(seed, "appeal")

    def choose(state: State) -> str:
        if bot is not None:
            return bot.choose(state.observe(state.to_act))
        machine, moves = machine_of(state), Moves()
        machine.list_moves(moves)
        return state.legal_actions()[pick_by_appeal(machine, moves, rng)]

    return Circle.begin(game, {}, ["person", "person"], seed).finish(choose)


def main(
    names: Annotated[list[str] | None, typer.Argument(metavar="[GAME]...")] = None,
    games: int = 2,
    level: Annotated[str | None, typer.Option(help="Without one, moves go by appeal.")] = None,
) -> None:
    for game in names or gunbai.games():
        circles = [_played(game, level, seed) for seed in range(games)]
        sealed = [len(text) for circle in circles for text in circle.sent]
        counts = [unsealed_count(circle.host.record) for circle in circles]
        lengths = [it for circle in circles for it in _unsealed_lengths(circle.host.record)]
        worst = max(len(it.sent) / count for it, count in zip(circles, counts, strict=True))
        lean = sum(not receiving.can_recover(read(it)) for one in circles for it in one.sent)
        print(
            f"{game}: {len(sealed) / games:.0f} links a game against {sum(counts) / games:.0f}"
            f" ({len(sealed) / sum(counts):.2f}, at worst {worst:.2f});"
            f" {median(sealed):.0f} characters against {median(lengths):.0f},"
            f" at most {max(sealed)} against {max(lengths)}; {lean} without a checkpoint"
        )
