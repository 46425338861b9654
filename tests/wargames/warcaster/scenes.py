"""Small positions for stating rules. Lengths here are in inches, on a bare 30″ table.

The objectives are at 5,15 and 15,15 and 25,15. A 30 mm base is 1.18 across.
"""

import pytest

import gunbai
from gunbai.engine.state import machine_of, narrate
from gunbai.wargames.warcaster.table import previews

# Fixed here, so that tuning a faction's rack changes no test.
RACK = [
    *["hammer_of_noon", "binding_light", "starfall", "iron_lattice", "roll_call", "volley_drill"],
    *["siege_plating", "patchwork", "overclock", "second_wind", "long_stride", "clear_sight"],
    *["null_spark", "hedgehog", "clean_slate"],
]
BASES = {"warjack": 50, "vehicle": 80}


def gun(**traits):
    return {"range": 12, "pow": 0, **traits}


def unit(kind="solo", arms=None, *, stats=(), **sheet):
    """By default it never misses, is never missed, and shrugs off nearly any damage."""
    usual = {"spd": 6, "mat": 20, "rat": 20, "def": 0, "arm": 20}
    return {
        "kind": kind,
        "cost": 2,
        "base": BASES.get(kind, 30),
        "models": 3 if kind == "squad" else 1,
        "health": 10,
        "stats": {**usual, **dict(stats)},
        "arms": arms or [gun()],
        **sheet,
    }


def frail(kind="solo", **sheet):
    return unit(kind, **{"stats": {"arm": 1}, "health": 1, **sheet})


def piece(left, near, right, far, height=0, kind="block"):
    corners = [(left, near), (right, near), (right, far), (left, far)]
    return {
        "kind": kind,
        "corners": [hundredths(*at) for at in corners],
        "height": round(height * 100),
    }


def ladder(x, y, height, kind="ladder"):
    return {"kind": kind, "corners": [hundredths(x, y)], "height": height * 100}


def hundredths(x, y):
    return [round(x * 100), round(y * 100)]


def force(units, rack=RACK):
    entries = [{"own": {"name": f"unit {index}", **each}} for index, each in enumerate(units)]
    return {"units": entries, "rack": rack, "mantlets": 2}


def scene(at, a=None, b=None, *, active=None, hand=(), states=(), seed=0, **keys):
    """`at` places models by label, and `states` gives them damage or conditions."""
    models = {
        label: {"at": hundredths(*place), **dict(states).get(label, {})}
        for label, place in at.items()
    }
    position = {
        "game": "warcaster",
        "forces": [force(a or [unit()] * 4), force(b or [unit()] * 4)],
        "terrain": [],
        "models": models,
        "phase": "activate",
        "sides": [{"hand": list(hand)}, {}],
        **keys,
    }
    state = gunbai.from_position(position, seed)
    if active:
        state.apply(f"activate {active}")
    return state


def play(state, *actions):
    """The events, each as its facts with its kind."""
    return [
        {"kind": event.kind, **event.facts}
        for action in actions
        for event in narrate(state, action)
    ]


def only(kind, events):
    return [event for event in events if event["kind"] == kind]


def refused(state, action):
    """The id of the rule that forbids an action."""
    with pytest.raises(gunbai.IllegalAction) as caught:
        state.clone().apply(action)
    return caught.value.rule


def allowed(state, action):
    return verdict(state, action)["legal"]


def verdict(state, action, route=False):
    return previews.judge(machine_of(state), action, route)


def where(state, label):
    model = state.position()["models"].get(label)
    return model and tuple(value / 100 for value in model["at"])


def model_of(state, label):
    return state.position()["models"][label]


def unit_of(state, label):
    return state.position()["units"][label]


def side(state, seat=0):
    return state.position()["sides"][seat]


def pass_until(state, phase, seat=None):
    while state.position()["phase"] != phase or seat not in (None, state.to_act):
        state.apply("done")
