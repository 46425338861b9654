"""Seeded games for the conformance suite. Runs under Pyodide too, so it imports no test tool."""

import random

import gunbai
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.playout import pick_by_appeal
from gunbai.engine.seeding import seeded
from gunbai.engine.state import machine_of
from gunbai.wargames import find_game

MOST_STEPS = 50_000


def variants():
    """Each game with each of its main sets of options."""
    return [(game, dict(options)) for game in gunbai.games() for options in main_options(game)]


def main_options(game):
    return find_game(game).main_options


def describe(game, options):
    return " ".join([game, *(f"{key}={value}" for key, value in options.items())])


def uniform(seed):
    chance = random.Random(seed)
    return lambda state: chance.choice(state.legal_actions())


def by_verb(seed):
    """Picks a verb, then an action, so rare verbs get their turn. Depends on the rules alone."""
    rng = seeded(seed, "verbs")

    def pick(items):
        return sorted(items)[rng.below(len(items))]

    def choose(state):
        actions = state.legal_actions()
        verb = pick({action.split()[0] for action in actions})
        return pick([action for action in actions if action.split()[0] == verb])

    return choose


def eager(seed):
    """Favours the moves that look good, which leads to fights and to real endings."""
    rng = seeded(seed, "appeal")

    def choose(state):
        moves = Moves()
        machine_of(state).list_moves(moves)
        return state.legal_actions()[pick_by_appeal(machine_of(state), moves, rng)]

    return choose


def steps(state, choose):
    """Yields each action just before it is applied to `state`, until the game ends."""
    for _ in range(MOST_STEPS):
        if state.outcome is not None:
            return
        action = choose(state)
        yield action
        state.apply(action)
    raise AssertionError(f"the game did not end within {MOST_STEPS} steps")


def moments(game, options, seed, most):
    """Up to `most` pairs of a state and the action played in it, spread over one eager game."""
    state = gunbai.new_game(game, seed=seed, **options)
    seen = [(state.clone(), action) for action in steps(state, eager(seed))]
    return random.Random(seed).sample(seen, min(most, len(seen)))


def viewers(state):
    return [*range(machine_of(state).seat_count), None]
