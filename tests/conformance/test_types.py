"""What a game sends the page is what the page's generated types say that it is."""

import json

from pydantic import TypeAdapter

from gunbai.engine import schema
from gunbai.engine.state import begin, machine_of, moves_of, narrate
from gunbai.wargames import find_game
from tests.conformance import playing
from tools import page_types


def checker(game):
    shapes = page_types.of_game(find_game(game)).__annotations__
    adapters = {part: TypeAdapter(shape) for part, shape in shapes.items()}
    return lambda part, value: adapters[part].validate_json(
        json.dumps(value), strict=True, extra="forbid"
    )


def test_views_events_and_hints_have_their_declared_types(game, options):
    check, rules = checker(game), find_game(game)
    check("options", rules.settle_options(options))
    check("catalogue", schema.write(rules.catalogue()))
    events = begin(rules, options, 0)[1]
    for state, action in playing.moments(game, options, seed=0, most=40):
        for viewer in (state.to_act, None):
            view = state.observe(viewer).view()
            check("view", view)
            check("scenery", rules.scenery(view))
        for choice in rules.choices(machine_of(state), moves_of(state)):
            check("hints", choice.hints)
        check("handles", rules.handles(machine_of(state), moves_of(state)))
        events += narrate(state, action)
    for event in events:
        check("facts", {**event.facts, **event.secret})
