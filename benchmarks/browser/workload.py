"""Searches that are the same wherever they run. The browser is sent this file's text."""

import random
from functools import cache

import gunbai
from gunbai.bots.searches import search
from gunbai.engine import seeding
from gunbai.engine.core.machine import Machine
from gunbai.engine.state import machine_of
from gunbai.wargames import find_game

POSITIONS = 8
_STEPS_APART = 15


@cache
def position(game: str, number: int) -> Machine:
    """The last real choice of some random steps. A higher number is later in its game."""
    state, chance = gunbai.new_game(game, seed=number), random.Random(number)
    choices = []
    for _ in range(_STEPS_APART * (number + 1)):
        if state.to_act is not None:
            actions = state.legal_actions()
            if len(actions) > 3:
                choices.append(state.observe(state.to_act))
            state.apply(chance.choice(actions))
    return machine_of(choices[-1])


def search_all(game: str, effort: float, times: int) -> str:
    """The moves that a master finds in each position."""
    thinking = find_game(game).thinking
    work = thinking.levels["master"].work * effort
    found = (
        search(position(game, number), thinking, work, seeding.seeded(number)).best()
        for number in list(range(POSITIONS)) * times
    )
    return " ".join(map(str, found))
