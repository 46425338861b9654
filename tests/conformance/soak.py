"""Many games over all the options, with the invariants checked at every step.

python -m tests.conformance.soak GAME [--games N] [--first N] [--options JSON] [--dealt]

Game N is always the same one. One that fails is saved as soak-GAME-N.json, its last sound position.
"""

import argparse
import json
import random
import sys
import traceback
from collections import Counter
from functools import partial
from pathlib import Path

import gunbai
from gunbai.engine import position as positions
from gunbai.engine import seeding
from gunbai.engine.state import game_of, machine_of
from gunbai.lab.balance.study import Study
from gunbai.lab.workers import run_all
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.content.sizes import SIZES
from tests.conformance import playing

POLICIES = [playing.uniform, playing.by_verb, playing.eager]
# Saving and loading checks the most, and costs too much for every step.
STEPS_BETWEEN_LOADS = 100
TERRAINS = [[], ["river"], ["swamp", "forest"], ["river", "swamp", "forest"]]


def some_options(game, pick):
    if game == "warchest":
        return {
            "players": pick([2, 2, 4]),
            "sets": pick(["base", "nobility", "siege", "nightfall", "all"]),
            "setup": pick(["random", "draft", "elimination"]),
        }
    if game == "saihai":
        return {"rules": pick(["one_hit", "hp"]), "terrain": pick(TERRAINS)}
    if game == "warcaster":
        size = pick([size for size in SIZES if size != "full"])
        skirmish = {"size": size, "rounds": pick([2, 3]), "mercy": pick([True, False])}
        full = {"size": "full", "secondaries": pick([True, False])}
        return {
            **pick([skirmish] * 7 + [full]),
            "mission": pick(["signal_line", "deep_strike", "attrition"]),
            "table": pick(["depot", "spire", "terraces"]),
            "forces": [pick(list(CONTENT.factions)) for _ in range(2)],
        }
    if game == "kijo":
        return {
            "field": pick(["study", "tea_break", "library", "workbench"]),
            "ats": pick([1, 2, 3]),
            "turns": pick([3, 6, 15]),
            "defender": pick([None, None, 0, 1]),
        }
    return {}


def options_of(game, number, fixed, is_dealt=False):
    """One game in ten has a main set of options. Half of the rest have forces dealt at random."""
    chance = random.Random(number)
    if number % 10 == 0 and not (fixed or is_dealt):
        return chance.choice(playing.main_options(game))
    options = some_options(game, chance.choice) | fixed
    if (is_dealt or number % 2) and options.get("setup", "random") == "random":
        study = Study(game)
        forces = study.survey().at_random(options, study.content(), seeding.seeded(number))
        if forces[0].value is not None:
            return study.survey().seated(options, *(force.value for force in forces))
    return options


def check_secrets(state, viewer, seed):
    """A viewer cannot tell the state from one dealt afresh, by its view or by its own samples."""
    seen = state.observe(viewer)
    twin = seen.sample(seed).observe(viewer)
    assert positions.view(game_of(state), state.position(), viewer) == seen.view() == twin.view()
    assert seen.sample(0).position() == twin.sample(0).position()


def check_scenery(state, viewer):
    """What a live game draws from observations is just what the view alone gives."""
    game, seen, public = game_of(state), state.observe(viewer), state.observe(None)
    drawn = game.public_scenery(machine_of(public), public.view())
    assert {**drawn, **game.own_scenery(machine_of(seen), seen.view())} == game.scenery(seen.view())


def play(game, fixed, number, is_dealt=False):
    """How the game ended, or None if it failed."""
    state = gunbai.new_game(game, seed=number, **options_of(game, number, fixed, is_dealt))
    census, sound = game_of(state).census, state.position()
    pieces = census(machine_of(state))
    try:
        for step, _ in enumerate(playing.steps(state, POLICIES[number % 3](number)), number):
            actions = state.legal_actions()
            assert 0 < len(set(actions)) == len(actions)
            assert census(machine_of(state)) == pieces
            if step % STEPS_BETWEEN_LOADS == 0:
                position = state.position()
                assert gunbai.from_position(position).position() == position
                viewers = playing.viewers(state)
                viewer = viewers[step // STEPS_BETWEEN_LOADS % len(viewers)]
                check_secrets(state, viewer, step)
                check_scenery(state, viewer)
                sound = position
        assert gunbai.from_position(state.position()).outcome == state.outcome
    except Exception:
        print(f"game {number}: {traceback.format_exc()}", file=sys.stderr)
        Path(f"soak-{game}-{number}.json").write_text(json.dumps(sound), encoding="utf-8")
        return None
    return state.outcome.reason


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=gunbai.games())
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--options", type=json.loads, default={}, help="for every game")
    parser.add_argument("--dealt", action="store_true", help="random forces in every game")
    args = parser.parse_args()
    numbers = range(args.first, args.first + args.games)
    one = partial(play, args.game, args.options, is_dealt=args.dealt)
    endings = Counter(run_all(one, numbers, args.workers))
    failures = endings.pop(None, 0)
    print(f"{args.game}: {failures} of {args.games} failed; endings {dict(endings.most_common())}")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
