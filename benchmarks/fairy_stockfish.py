"""Play Saihai's master against Fairy-Stockfish, with melee pieces only."""

import statistics
import time
from dataclasses import dataclass, field, replace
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
# More than the search can do, so that the clock stops it first.
_WORK_A_SECOND: Final = 5_000_000


@dataclass
class Sparring:
    """With `seconds`, both have that long for a move. Otherwise `depth` and `effort` limit them."""

    rival: engine.Engine
    depth: int
    effort: float
    seconds: float | None
    # The CPU seconds of each move.
    our_times: list[float] = field(default_factory=list)
    their_times: list[float] = field(default_factory=list)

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
        thinking, work = GAME.thinking, GAME.thinking.levels["master"].work * self.effort
        if self.seconds is not None:
            thinking = replace(thinking, patience_seconds=self.seconds)
            work = _WORK_A_SECOND * self.seconds
        started = time.process_time()
        ranked = search(battle, thinking, work, rng.fork(), self.seconds is not None).ranked()
        self.our_times.append(time.process_time() - started)
        # Its rival cannot pass, so neither may it.
        legal = list(melee.moves_by_text(battle).values()) or [battle.closing_move()]
        return next((move for move in ranked if move in legal), legal[0])

    def _their_move(self, battle: Battle) -> int:
        limit = f"depth {self.depth}"
        if self.seconds is not None:
            limit = f"movetime {round(1000 * self.seconds)}"
        answer = self.rival.think(battle, limit)
        self.their_times.append(answer.seconds)
        return melee.moves_by_text(battle)[answer.move]


def main(
    depth: Annotated[int, typer.Option(help="Limits Fairy-Stockfish.")] = 6,
    effort: Effort = 1.0,
    seconds: Annotated[float | None, typer.Option(help="For each move of both, instead.")] = None,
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
    ours, theirs = statistics.fmean(match.our_times), statistics.fmean(match.their_times)
    print(f"CPU seconds a move: the master {ours:.3f}, Fairy-Stockfish {theirs:.3f}")
