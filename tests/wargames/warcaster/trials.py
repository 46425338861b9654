"""A trial plays one short scene twice, with a rule and without it, and looks at one outcome.

`a1` stands at 10,10 with `b1` less than an inch ahead, and `a2` and `b2` beside them. Any further
units are in reserve. Everyone has a gun (`weapon`) and a blade (`weapon-2`), never misses and is
hardly ever hurt, unless the scene says otherwise. In a script `IT` is the rule on trial, `>` passes
on to the enemy's activations, and `<` to the start of our next turn.
"""

from dataclasses import dataclass, field

import gunbai
from tests.wargames.warcaster import scenes

IT = "IT"
SHOT, BLOW = "attack a1 weapon b1", "attack a1 weapon-2 b1"
THEIR_SHOT, THEIR_BLOW = "attack b1 weapon a1", "attack b1 weapon-2 a1"
BLADE = {"melee": True, "range": 1}
_PLACES = {"a1": (10, 10), "b1": (10, 12), "a2": (12.1, 10), "b2": (12.1, 12)}


def model(kind="solo", *abilities, gun=(), blade=(), health=10, tags=(), base=None, **stats):
    arms = [scenes.gun(**dict(gun)), scenes.gun(**BLADE, **dict(blade))]
    stats = {name.rstrip("_"): amount for name, amount in stats.items()}
    sheet = {"abilities": list(abilities), "health": health, "tags": list(tags)}
    return scenes.unit(kind, arms, stats=stats, **sheet, **({"base": base} if base else {}))


def bearer(kind="solo", *abilities, **sheet):
    return model(kind, IT, *abilities, **sheet)


def gunner(kind="solo", *, gun=(), **sheet):
    return model(kind, gun={"abilities": [IT], **dict(gun)}, **sheet)


def frail(kind="solo", *abilities, **sheet):
    return model(kind, *abilities, **{"arm": 1, "health": 1, **sheet})


def clumsy(kind="solo", *abilities, **sheet):
    """Without Arc it always misses."""
    return model(kind, *abilities, mat=0, rat=0, **sheet)


@dataclass
class Trial:
    script: str
    look: object
    expected: object
    a: list = field(default_factory=lambda: [bearer()])
    b: list = field(default_factory=lambda: [model()])
    arc: dict = field(default_factory=lambda: {"a1": 1})
    at: dict = field(default_factory=dict)
    tokens: tuple = ()
    keys: dict = field(default_factory=dict)


def trial(script, look, expected, a=None, b=None, **more):
    """`a` and `b` are each a unit or several. Keys of a position may be given beside the rest."""
    sides = {"a": a, "b": b}
    given = {k: it if isinstance(it, list) else [it] for k, it in sides.items() if it}
    given |= {key: more.pop(key) for key in ("arc", "at", "tokens") if key in more}
    return Trial(script, look, expected, **given, keys=more)


def _with(value, name):
    """The sheet with the rule's id in place of IT, or with nothing."""
    if isinstance(value, dict):
        return {key: _with(item, name) for key, item in value.items()}
    if isinstance(value, list):
        return [name if it == IT else _with(it, name) for it in value if name or it != IT]
    return value


def _places(trial):
    places = {}
    for letter, units in (("a", trial.a), ("b", trial.b)):
        for number, unit in enumerate(units[:2], 1):
            x, y = trial.at.get(label := f"{letter}{number}") or _PLACES[label]
            step = -1.3 if number == 1 else 1.3
            squad = {f"{label}.{n + 1}": (x + n * step, y) for n in range(3)}
            places |= squad if unit["kind"] == "squad" else {label: (x, y)}
    return {
        label: at for label, at in (places | trial.at).items() if at and f"{label}.1" not in places
    }


def set_up(trial, name, cypher=None):
    rack = [*scenes.RACK[:-1], cypher or scenes.RACK[-1]]
    forces = [scenes.force(_with(side, name), rack) for side in (trial.a, trial.b)]
    units = {label: {"arc": arc} for label, arc in trial.arc.items()}
    for label in trial.tokens:
        units.setdefault(label, {})["token"] = True
    keys = dict(trial.keys)
    for label, state in keys.pop("units", {}).items():
        units[label] = {**units.get(label, {}), **state}
    first = trial.script.split(";")[0].split()
    is_theirs = keys.pop("theirs", False) or first[-1:] == ["b1"] == first[1:]
    usual = {
        "phase": "first_cypher" if first[:1] == ["cypher"] else "activate",
        "to_act": int(is_theirs),
        "sides": [{"hand": ["starfall", "binding_light", "long_stride", rack[-1]]}] * 2,
    }
    return scenes.scene(_places(trial), forces=forces, units=units, **usual | keys)


def run(trial, name, *, is_cypher, is_control):
    """What the trial looks at. Without the rule, the steps that need it are left out."""
    is_had = not is_cypher and not is_control
    state, events = set_up(trial, name if is_had else "", name if is_cypher else None), []
    for step in filter(None, map(str.strip, trial.script.split(";"))):
        if step in ("<", ">"):
            scenes.pass_until(state, "activate" if step == ">" else "discard", 1)
            step = "" if step == ">" else "done"
        elif is_control and is_cypher and step.startswith("cypher IT"):
            step = "done"
        try:
            events += scenes.play(state, *filter(None, [step.replace(IT, name)]))
        except gunbai.IllegalAction:
            if not is_control:
                raise
        if not is_control:
            assert gunbai.from_position(state.position(), 0).position() == state.position()
    return trial.look(state, events)


def legal(action):
    def look(state, _):
        try:
            return scenes.allowed(state, action)
        except gunbai.IllegalAction:
            return False

    return look


def shown(key, action=SHOT):
    return lambda state, _: scenes.verdict(state, action).get(key)


def said(kind, key=None):
    """How many such events there were, or a fact of the last."""

    def look(_, events):
        found = scenes.only(kind, events)
        return len(found) if key is None else found and found[-1][key]

    return look


def of_unit(label, key):
    return lambda state, _: state.position()["units"].get(label, {}).get(key)


def of_model(label, key):
    return lambda state, _: state.position()["models"].get(label, {}).get(key)


def where(label):
    return lambda state, _: scenes.where(state, label)


def holds(card, pile="hand", seat=0):
    return lambda state, _: card in scenes.side(state, seat).get(pile, ())


def hand_size(state, _):
    return len(scenes.side(state)["hand"])


def both(*looks):
    return lambda state, events: tuple(look(state, events) for look in looks)


GO, THEY = "activate a1; ", "activate b1; "
FURY, THEIR_FURY = "cypher binding_light b1 via a1", "cypher binding_light a1 via b1"
RELAY = {"relay": 10, "foc": 20}
FAR = {"b1": (10, 20)}
ROUGH = [scenes.piece(5, 5, 15, 20, kind="rough")]
WALL = [scenes.piece(2, 14, 20, 15, 4)]
LOW_WALL = [scenes.piece(2, 18.5, 20, 19, 0.5)]
ARM = said("damage", "arm")


def arc(label="a1"):
    return of_unit(label, "arc")


def token(label="a1"):
    return of_unit(label, "token")


def ills(label="b1"):
    return of_model(label, "conditions")


def damage(label="a1"):
    return of_model(label, "damage")


def hurt(label, amount=2):
    return {label: {"damage": amount}}
