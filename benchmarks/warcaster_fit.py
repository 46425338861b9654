"""Fit Warcaster's CPU to games played on impulse, which take milliseconds.

Each command starts from the built-in numbers. Keep new weights only if a match on fresh seeds,
by `fitting --against`, supports them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import numpy as np
import typer

from benchmarks.fitting import Floats, fit
from benchmarks.harness import write_numbers
from gunbai.engine import seeding
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.playout import pick_by_appeal
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import ItemisedTally
from gunbai.lab import arena
from gunbai.wargames.warcaster.core.evaluation import FEATURES, urgency
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.tastes import Tastes
from gunbai.wargames.warcaster.game import GAME
from gunbai.wargames.warcaster.position import set_up

app = typer.Typer()

# In logarithms: how far each taste is nudged, and how far it moves for each point won by that.
_NUDGE: Final = 0.4
_RATE: Final = 0.0005
_SIBLINGS: Final = 5
_STRAYING: Final = 0.25
_HORIZON: Final = 5
# Siblings share these, so they are fitted to the games' results.
_SHARED: Final = [FEATURES.index("initiative"), FEATURES.index("first_turn")]


@dataclass
class Played:
    """For seat 0: features as each turn starts, and the result; then each sibling's features and
    later lead, less the means of its family."""

    features: Floats
    result: float
    differences: Floats


def new_battle(rng: Rng, number: int) -> Battle:
    options = GAME.fitting_options[number % len(GAME.fitting_options)]
    return set_up.start(options, rng.fork())[0]


def lead(battle: Battle) -> int:
    return battle.sides[0].score - battle.sides[1].score


def duel(battle: Battle, first: Floats, second: Floats) -> int:
    """Seat 0's final lead, when each seat plays by its own tastes."""
    setting, usual, moves = battle.setting, battle.setting.tastes, Moves()
    seats = [Tastes(dict(zip(set_up.TASTES, own.tolist(), strict=True))) for own in (first, second)]
    while battle.outcome is None:
        setting.tastes = seats[battle.to_act]
        battle.play(battle.impulse(moves))
    setting.tastes = usual
    return lead(battle)


@app.command()
def tastes(path: Path, games: int = 10_000, seed: int = 0) -> None:
    """The instinct's numbers: nudged at random, opposite ways for the two seats (SPSA)."""
    rng, chance = seeding.seeded(seed, "tastes"), np.random.default_rng(seed)
    fitted = (usual := np.array(list(set_up.TASTES.values()))).copy()
    for number in range(games):
        signs = chance.choice([-1.0, 1.0], len(fitted))
        nudge = np.exp(_NUDGE * signs)
        won = duel(new_battle(rng, number), fitted * nudge, fitted / nudge)
        fitted *= np.exp(_RATE * (1 - number / games) * won * signs)
    write(path, set_up.TASTES, fitted, games, seed)
    scores = []
    for pair in range(games // 40):
        battle = new_battle(rng, pair)
        leads = duel(battle.copy(), fitted, usual), -duel(battle, usual, fitted)
        scores += [(1 + np.sign(points).item()) / 2 for points in leads]
    print("Against the built-in tastes, on other games:", arena.standing(scores))


def play_turn(battle: Battle, rng: Rng, straying: float = 0.0) -> None:
    turn, moves = battle.turn, Moves()
    while battle.outcome is None and battle.turn == turn:
        if straying and rng.fraction() < straying:
            moves.clear()
            battle.list_moves(moves)
            battle.play(moves.at(pick_by_appeal(battle, moves, rng)))
        else:
            battle.play(battle.impulse(moves))


def features_of(battle: Battle) -> list[float]:
    tally = ItemisedTally([0.0] * len(FEATURES))
    battle.appraise(0, tally)
    return tally.amounts


def sibling(parent: Battle, rng: Rng) -> list[float]:
    battle = parent.copy()
    battle.rng = rng.fork()
    play_turn(battle, rng, _STRAYING)
    features, scale = features_of(battle), urgency(battle.setting.turns_in_game() - battle.turn)
    for _ in range(_HORIZON):
        play_turn(battle, rng)
    return [*features, scale * lead(battle)]


def play(seed: int, number: int) -> Played:
    rng = seeding.seeded(seed, f"fit {number}")
    battle, rows, families = new_battle(rng, number), [], []
    play_turn(battle, rng, _STRAYING)
    while battle.outcome is None:
        rows.append(features_of(battle))
        if battle.turn + 1 < battle.setting.turns_in_game():
            family = np.array([sibling(battle, rng) for _ in range(_SIBLINGS)])
            families.append(family - family.mean(axis=0))
        play_turn(battle, rng)
    return Played(np.array(rows), battle.outcome.score(0), np.concatenate(families))


@app.command()
def weights(path: Path, games: int = 150, seed: int = 0) -> None:
    """The evaluation's weights, from how the ends of one turn played in several ways differ.

    A fit across unrelated positions takes what goes with winning for what causes it. This one
    sees only a few turns ahead, so it goes halfway from the built-in weights.
    """
    played = [play(seed, number) for number in range(games)]
    differences = np.concatenate([game.differences for game in played])
    found = np.linalg.lstsq(differences[:, :-1], differences[:, -1])[0]
    usual = np.array(list(GAME.thinking.weights.values()))
    # Each in points, which are the first feature.
    fitted = (found / found[0] + usual / usual[0]) / 2
    fitted[_SHARED] = 0
    features = np.concatenate([game.features for game in played])
    results = np.concatenate([[game.result] * len(game.features) for game in played])
    scale, *shared = fit(np.column_stack([features @ fitted, features[:, _SHARED]]), results)
    fitted[_SHARED] = np.array(shared) / scale
    # A point keeps its weight, to which the search's margins are suited.
    fitted *= usual[0]
    write(path, FEATURES, fitted, games, seed)


def write(path: Path, names: Iterable[str], fitted: Floats, games: int, seed: int) -> None:
    source = f"Fitted by {__name__} to {games} games, seed {seed}."
    write_numbers(path, [source], dict(zip(names, fitted, strict=True)))
