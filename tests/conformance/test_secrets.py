"""Nothing that a seat receives depends on what it cannot know.

A *twin* is a state that differs from the real one only in such things.
"""

import random

import gunbai
from gunbai.engine import position as positions
from gunbai.engine.state import game_of, machine_of, moves_of, narrate
from tests.conformance import playing
from tests.conformance.soak import check_scenery
from tests.conformance.wrong_actions import near_misses


def twins(game, options, seed, most):
    for number, (state, action) in enumerate(playing.moments(game, options, seed, most)):
        for viewer in playing.viewers(state):
            yield state, state.observe(viewer).sample(number), viewer, action


def view(state, viewer):
    """Taken from the true position, as a record's replay takes it."""
    return positions.view(game_of(state), state.position(), viewer)


def result(state, action, viewer):
    """What a viewer hears and then sees, and what the action disclosed."""
    after = state.clone()
    events = narrate(after, action)
    heard = [event.told_to(viewer) for event in events]
    return heard, view(after, viewer), {event.disclosure for event in events}


def refusal(state, text):
    try:
        state.clone().apply(text)
    except gunbai.IllegalAction as error:
        return error.to_json()
    return None


def test_twins_look_the_same(game, options):
    for state, twin, viewer, _ in twins(game, options, seed=1, most=60):
        assert view(twin, viewer) == view(state, viewer) == state.observe(viewer).view()
        prompt = game_of(state).prompt
        assert prompt(machine_of(twin)) == prompt(machine_of(state))
        assert twin.observe(viewer).legal_actions() == state.observe(viewer).legal_actions()
        if viewer == state.to_act:
            assert twin.legal_actions() == state.legal_actions()
            offer = game_of(state).choices
            assert offer(machine_of(twin), moves_of(twin)) == offer(
                machine_of(state), moves_of(state)
            )


def test_an_observations_scenery_is_that_of_its_view(game, options):
    for state, _ in playing.moments(game, options, seed=5, most=20):
        for viewer in playing.viewers(state):
            check_scenery(state, viewer)


def test_an_observation_holds_no_trace_of_the_secrets(game, options):
    for state, twin, viewer, _ in twins(game, options, seed=2, most=40):
        assert twin.position() != state.position()
        real, imagined = state.observe(viewer).sample(0), twin.observe(viewer).sample(0)
        assert real.position() == imagined.position()


def test_a_sample_is_a_sound_position_with_every_piece(game, options):
    for state, twin, _, _ in twins(game, options, seed=3, most=25):
        census = game_of(state).census
        assert census(machine_of(twin)) == census(machine_of(state))
        assert gunbai.from_position(twin.position()).position() == twin.position()


def test_twins_refuse_alike(game, options):
    for state, twin, viewer, _ in twins(game, options, seed=4, most=12):
        if viewer == state.to_act:
            for text in near_misses(twin, random.Random(0), count=10):
                assert refusal(twin, text) == refusal(state, text)


def test_a_seeded_cpu_chooses_alike_in_twins(game, options):
    for state, twin, viewer, _ in twins(game, options, seed=5, most=4):
        if viewer == state.to_act:
            real, imagined = (
                gunbai.bot("veteran", 1).choose(s.observe(viewer)) for s in (state, twin)
            )
            assert real == imagined


def test_events_tell_no_more_than_the_view(game, options):
    compared = 0
    for state, twin, viewer, action in twins(game, options, seed=6, most=80):
        if action in twin.legal_actions():
            heard, seen, disclosed = result(state, action, viewer)
            twin_heard, twin_seen, _ = result(twin, action, viewer)
            if seen == twin_seen and "chance" not in disclosed:
                compared += 1
                assert heard == twin_heard
    assert compared > 10


def test_no_seat_hears_what_another_draws(game, options):
    """With the same generator and view, a twin's chance events sound the same."""
    for state, twin, viewer, action in twins(game, options, seed=7, most=80):
        twin = gunbai.from_position({**twin.position(), "rng": state.position()["rng"]})
        if action in twin.legal_actions():
            heard, seen, _ = result(state, action, viewer)
            twin_heard, twin_seen, _ = result(twin, action, viewer)
            assert seen != twin_seen or heard == twin_heard


def test_an_action_that_discloses_nothing_could_have_happened_in_any_twin(game, options):
    """Undo trusts these marks, and a pause for a reaction must not hang on a hidden card."""
    for state, twin, viewer, action in twins(game, options, seed=8, most=40):
        heard, seen, disclosed = result(state, action, viewer)
        if "chance" in disclosed or ("shown" in disclosed and viewer != state.to_act):
            continue
        candidates = sorted(twin.legal_actions(), key=lambda other: other != action)
        assert any(result(twin, other, viewer)[:2] == (heard, seen) for other in candidates)
