"""Throughout a game a move names one action, so a search may carry it between positions."""

import random

from gunbai.engine.core.moves import Moves
from gunbai.engine.state import game_of, machine_of, moves_of
from gunbai.tabletop.core.machine import Tabletop
from tests.conformance import playing


def named_moves(state):
    """Those that are listed, and the one made on impulse."""
    game, machine = game_of(state), machine_of(state).copy()
    yield from moves_of(state).items()
    impulse = machine.impulse(Moves())
    yield game.spell(machine, impulse), impulse


def test_one_move_is_one_action_in_samples_and_in_sibling_positions(game):
    pairs, chance = set(), random.Random(0)
    for seed, (state, _) in enumerate(playing.moments(game, {}, seed=1, most=25)):
        seen = state.observe(state.to_act)
        siblings = [seen.sample(3 * seed + n) for n in range(3)]
        for sibling in siblings:
            pairs.update(named_moves(sibling))
            sibling.apply(chance.choice(sibling.legal_actions()))
            if sibling.outcome is None:
                pairs.update(named_moves(sibling))

    assert len({move for _, move in pairs}) == len(pairs) > 10
    # Elsewhere a move may say more than its text does, such as where the unit stands.
    if isinstance(machine_of(state), Tabletop):
        assert len({action for action, _ in pairs}) == len(pairs)
    assert all(0 <= move < 2**63 for _, move in pairs)
