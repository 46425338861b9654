"""Play Saihai's master against Fairy-Stockfish, with melee pieces only."""

import statistics
import time
from dataclasses import dataclass, field
from typing import Annotated, Final

import typer

from benchmarks.harness import Effort
from gunbai.bots.searches import search
from gunbai.engine import seeding
from gunbai.engine.core.rng import Rng
from gunbai.lab import arena
from gunbai.lab.bench.fairy_stockfish import engine, melee
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.game import GAME

_RANDOM_TURNS: Final = 4
# The nodes that each is thought to search in a second, until it has been timed.
_FIRST_RATE: Final = 100_000


@dataclass
class Clock:
    """Allows a side as many nodes as bring its CPU time to so much a move. A busy machine would
    cheat one side or the other of a time by the wall."""

    nodes: int = 0
    times: list[float] = field(default_factory=list)

    def allow(self, seconds: float) -> int:
        allowed = round(seconds * (self.nodes / sum(self.times) if self.nodes else _FIRST_RATE))
        self.nodes += allowed
        return allowed


@dataclass
class Sparring:
    """With `seconds`, both have that long for a move. Otherwise `depth` and `effort` limit them."""

    rival: engine.Engine
    depth: int
    effort: float
    seconds: float | None
    ours: Clock = field(default_factory=Clock)
    theirs: Clock = field(default_factory=Clock)

    def play(self, seed: int, number: int) -> float:
        """Each even game and the next share an opening and swap the seats."""
        pair, our_seat = divmod(number, 2)
        rng = seeding.seeded(seed, f"sparring {pair}")
        battle = melee.opening(rng, _RANDOM_TURNS)
        self.rival.send("ucinewgame")
        while battle.outcome is None:
            is_ours = battle.to_act == our_seat
            battle.take_turn(self._our_move(battle, rng) if is_ours else self._their_move(battle))
        # Fairy-Stockfish does not know that the last round is judged, so that is a draw.
        return battle.outcome.score(our_seat) if battle.outcome.reason == "king" else 0.5

    def _our_move(self, battle: Battle, rng: Rng) -> int:
        work = GAME.thinking.levels["master"].work * self.effort
        if self.seconds is not None:
            work = self.ours.allow(self.seconds)
        started = time.process_time()
        ranked = search(battle, GAME.thinking, work, rng.fork()).ranked()
        self.ours.times.append(time.process_time() - started)
        # Its rival cannot pass, so neither may it.
        legal = list(melee.moves_by_text(battle).values()) or [battle.closing_move()]
        return next((move for move in ranked if move in legal), legal[0])

    def _their_move(self, battle: Battle) -> int:
        limit = f"depth {self.depth}"
        if self.seconds is not None:
            limit = f"nodes {self.theirs.allow(self.seconds)}"
        answer = self.rival.think(battle, limit)
        self.theirs.times.append(answer.seconds)
        return melee.moves_by_text(battle)[answer.move]


def main(
    depth: Annotated[int, typer.Option(help="Limits Fairy-Stockfish.")] = 6,
    effort: Effort = 1.0,
    seconds: Annotated[float | None, typer.Option(help="Of CPU a move for both, instead.")] = None,
    games: int = 20,
    seed: int = 0,
) -> None:
    if not engine.is_installed():
        raise SystemExit(f"Set {engine.FOLDER_VARIABLE} to the package that `make bench` fetches.")
    with engine.running() as rival:
        match = Sparring(rival, depth, effort, seconds)
        scores = [match.play(seed, number) for number in range(games)]
    print(arena.standing(scores))
    print(f"won {scores.count(1.0)}, drew {scores.count(0.5)}, lost {scores.count(0.0)}")
    ours, theirs = statistics.fmean(match.ours.times), statistics.fmean(match.theirs.times)
    print(f"CPU seconds a move: the master {ours:.3f}, Fairy-Stockfish {theirs:.3f}")
