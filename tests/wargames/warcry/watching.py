"""Plays a match at random, and checks on the way that nothing breaks, is lost or leaks."""

import gunbai
from gunbai.engine import position as positions
from gunbai.engine import wording
from gunbai.engine.message import say
from gunbai.engine.state import machine_of, moves_of, narrate
from gunbai.wargames.warcry.game import GAME
from tests.wargames.warcry.table import scenery

SEATS = (0, 1, None)


def watch_match(state, chance, watched):
    """`watched` is the share of decisions that are examined closely."""
    census = GAME.census(machine_of(state))
    while state.outcome is None:
        actions = state.legal_actions()
        weights = [0.1 if action.startswith("pass") else 1 for action in actions]
        action = chance.choices(actions, weights)[0]
        if chance.random() < watched:
            check_secrets(state, action, chance)
            check_page(state, chance)
            play_with_a_saved_copy(state, action)
        else:
            narrate(state, action)
        assert GAME.census(machine_of(state)) == census


def view(state, viewer):
    return positions.view(GAME, state.position(), viewer)


def reads(message):
    return all(wording.render(message, language, "warcry") for language in wording.LANGUAGES)


def play_with_a_saved_copy(state, action):
    loaded = gunbai.from_position(state.position())
    assert loaded.position() == state.position()
    assert loaded.legal_actions() == state.legal_actions()
    events = narrate(state, action)
    assert narrate(loaded, action) == events
    assert loaded.position() == state.position()
    assert all(reads(event.told_to(viewer)) for event in events for viewer in SEATS)


def check_page(state, chance):
    choices = GAME.choices(machine_of(state), moves_of(state))
    assert len(choices) == len(state.legal_actions()) == len(set(state.legal_actions()))
    buttons = {it for one in choices for it in one.routes[0] if it.startswith("button:")}
    said = [GAME.prompt(machine_of(state)), *(say(it.replace(":", "-")) for it in buttons)]
    assert all(map(reads, [*said, *(one.label for one in choices)]))
    assert scenery(state, chance.choice(SEATS))["scores"]
    cpu = gunbai.bot("novice", seed=chance.randrange(1000))
    assert cpu.choose(state.observe(state.to_act)) in state.legal_actions()


def check_secrets(state, action, chance):
    """A twin differs only in what the viewer cannot know, so must look and pause alike."""
    viewer = chance.choice(SEATS)
    twin = state.observe(viewer).sample(chance.randrange(1000))
    assert view(twin, viewer) == view(state, viewer)
    assert twin.observe(viewer).sample(0).position() == state.observe(viewer).sample(0).position()
    assert gunbai.from_position(twin.position()).position() == twin.position()
    if viewer == state.to_act:
        assert twin.legal_actions() == state.legal_actions()
    if action not in twin.legal_actions():
        return
    after = state.clone()
    events = narrate(after, action)
    disclosed = {event.disclosure for event in events}
    if "chance" not in disclosed and (action != "pass always" or viewer == state.to_act):
        heard = [event.told_to(viewer) for event in narrate(twin, action)]
        assert heard == [event.told_to(viewer) for event in events]
        assert (twin.to_act, view(twin, viewer)["pending"]) == (
            after.to_act,
            view(after, viewer)["pending"],
        )
