"""Small scenes on a bare desk, 100 by 70 cm, with dice that fall as a test wants."""

import itertools
from functools import cache

import pytest

import gunbai
from gunbai.engine import seeding
from gunbai.engine.state import narrate


def at(x, y, *items, profile="badger", **state):
    """An AT at x, y in centimetres. It holds its first weapon."""
    design = {"profile": profile, "items": list(items)}
    return design, {"at": [round(x * 10), round(y * 10)], **state}


def piece(kind, x, y, width, depth, height=0, cost=100):
    size = [round(width * 10), round(depth * 10)]
    place = [round(x * 10), round(y * 10)]
    return {"kind": kind, "at": place, "size": size, "height": round(height * 10), "cost": cost}


class Scene:
    """Keywords such as `a1` are ATs, one player to a side; the rest are keys of the position."""

    def __init__(self, step="move", pieces=(), **rest):
        ats = {key: rest.pop(key) for key in sorted(rest) if key[1:].isdigit()}
        players = [
            {"side": side, "ats": [ats[label][0] for label in ats if label[0] == letter]}
            for side, letter in enumerate(sorted({label[0] for label in ats}))
        ]
        position = {
            "game": "kijo",
            "field": {"width": 1000, "depth": 700, "pieces": list(pieces)},
            "players": players,
            "step": step,
            "ats": {label: state for label, (_, state) in ats.items()},
        }
        self.state = gunbai.from_position(position | rest)
        self.events = []

    def do(self, *actions, dice=()):
        """Play the actions. The first dice rolled show these faces."""
        if dice:
            rigged = {**self.state.position(), "rng": _generator_rolling(tuple(dice))}
            self.state = gunbai.from_position(rigged)
        for action in actions:
            self.events += narrate(self.state, action)
        return self

    def until(self, step, side=0):
        """Everyone does nothing until that side's step."""
        while (self["step"], self["side"]) != (step, side):
            self.do("done")
        return self

    def refuses(self, action, rule, reason):
        with pytest.raises(gunbai.IllegalAction) as refusal:
            self.state.clone().apply(action)
        assert (refusal.value.rule, refusal.value.message.id) == (rule, f"refusal-{reason}")

    def allows(self, action):
        try:
            self.state.clone().apply(action)
        except gunbai.IllegalAction:
            return False
        return True

    def told(self, kinds, *facts):
        """Some facts of each event of these kinds so far."""
        found = [event.facts for event in self.events if event.kind in kinds.split()]
        rows = [tuple(each[fact] for fact in facts) for each in found]
        return [row[0] for row in rows] if len(facts) == 1 else rows

    def __getitem__(self, key):
        position = self.state.position()
        return position["ats"].get(key) or position[key]


@cache
def _generator_rolling(faces):
    for seed in itertools.count():
        rng = seeding.seeded(seed)
        text = seeding.to_text(rng)
        if all(rng.below(6) + 1 == face for face in faces):
            return text
    raise AssertionError
