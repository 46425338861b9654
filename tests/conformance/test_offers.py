"""The page offers every result, and never asks a question whose answers come to the same."""

from itertools import combinations

from gunbai.engine.offering import offered, rivals
from gunbai.engine.state import game_of, machine_of, moves_of, narrate
from tests.conformance import playing

DEALS = range(3)


def ends(seen, action):
    """Where an action leads in several deals of the hidden cards, and whether luck had a say."""
    states = [seen.sample(deal) for deal in DEALS]
    events = [event for state in states for event in narrate(state, action)]
    is_lucky = any(event.disclosure == "chance" and not event.audience for event in events)
    return [state.position() for state in states], is_lucky


def test_choices_with_one_result_are_offered_once_and_no_result_is_lost(game, options):
    for state, _ in playing.moments(game, options, seed=11, most=12):
        seen = state.observe(state.to_act)
        rules, machine, moves = game_of(seen), machine_of(seen), moves_of(seen)
        every, kept = rules.choices(machine, moves), offered(rules, machine, moves)
        actions = {choice.action for choice in kept}
        for group in rivals(every):
            found = {action: ends(seen, action) for action in group}
            for one, other in combinations([it for it in group if it in actions], 2):
                assert found[one] != found[other] or found[one][1], (one, other)
            for dropped in set(group) - actions:
                twins = (it for each in rivals(every) if dropped in each for it in each)
                assert any(ends(seen, it) == found[dropped] for it in twins if it in actions)
        routes = {route for choice in kept for route in choice.routes}
        lost = {route for choice in every for route in choice.routes} - routes
        assert all(route[-1].startswith(("button:", "offer:")) for route in lost)
