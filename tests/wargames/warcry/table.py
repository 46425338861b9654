"""Sets a table in a line or two.

Plain cards stand in where the card does not matter: `infantry3` has strength 3, `short3` shoots
for 3, and `die4` does nothing but roll 4. Each deck rolls one number unless told otherwise.
"""

import pytest

import gunbai
from gunbai.engine import position as positions
from gunbai.engine.state import game_of


def _unit(kind, strength, **more):
    numbers = {"cost": 3, "strength": strength, "tactics": 4, "leadership": 6}
    return {"name": f"{kind} {strength}", "type": kind, **numbers, **more}


PLAIN = {
    **{
        f"{kind}{n}": _unit(kind, n) for kind in ("infantry", "cavalry", "flyer") for n in range(10)
    },
    **{f"{far}3": _unit("infantry", 1, range=far, ranged=3) for far in ("short", "medium", "long")},
    **{f"die{n}": {"name": f"Die {n}", "type": "action", "cost": 9, "die": n} for n in range(1, 7)},
    "coward": _unit("infantry", 1, leadership=2),
}


def units(text):
    """`"infantry3 reserve committed good_steel, flyer2"`"""
    found = []
    for card, *words in (one.split() for one in text.split(",") if one.strip()):
        found.append(
            {
                "card": card,
                "line": "reserve" if "reserve" in words else "battle",
                "committed": "committed" in words,
                "attachments": [word for word in words if word not in ("reserve", "committed")],
            }
        )
    return found


def table(ours, theirs, hand="", their_hand="", dice=(3, 3), us=None, them=None, cards=(), **more):
    seats = [
        {
            "units": units(army),
            "actions": {"hand": held.split(), "stock": [f"die{die}"] * 30},
            "army": {"stock": ["infantry1"] * 10},
            **(extra or {}),
        }
        for army, held, die, extra in zip(
            (ours, theirs), (hand, their_hand), dice, (us, them), strict=True
        )
    ]
    return gunbai.from_position(
        {"game": "warcry", "seats": seats, "content": {"cards": {**PLAIN, **dict(cards)}}, **more}
    )


def muster(hand, their_hand="", ours="", theirs="", gold=20, **more):
    us, them = (
        {"gold": gold, "army": {"hand": cards.split(), "stock": ["infantry1"] * 10}}
        for cards in (hand, their_hand)
    )
    return table(ours, theirs, us=us, them=them, phase="muster", **more)


def play(state, *actions):
    for action in actions:
        state.apply(action)
    return state


def fight(state, *actions):
    """Play the actions, then decline every block and response."""
    play(state, *actions)
    while asked(state) in ("block", "tactics", "answer", "react", "reaction"):
        state.apply("pass")
    return state


def asked(state):
    pending = state.position()["pending"]
    return pending[0]["name"] if pending else None


def seat(state, number):
    return state.position()["seats"][number]


def unit(state, name):
    """A unit as the position has it, or None if it has left the table."""
    army = seat(state, "ab".index(name[0]))["units"]
    return next((one for one in army if one["id"] == name), None)


def fate(state, name):
    found = unit(state, name)
    return "gone" if found is None else "committed" if found["committed"] else "ready"


def scenery(state, viewer=0):
    game = game_of(state)
    return game.scenery(positions.view(game, state.position(), viewer))


def stat(state, name, which="strength"):
    return scenery(state)["units"][name][which]


def refused(state, action):
    """The rule under which an action is refused."""
    with pytest.raises(gunbai.IllegalAction) as refusal:
        state.apply(action)
    return refusal.value.rule


def action(when, *effects, cost=0, **ability):
    """An action card of one ability, for `cards`."""
    abilities = [{"when": when, "effects": list(effects), **ability}]
    return {"name": f"A {when}", "type": "action", "cost": cost, "die": 3, "abilities": abilities}


def bearing(when, *effects, plain="infantry3", **ability):
    """A plain unit with one ability, for `cards`."""
    return {**PLAIN[plain], "abilities": [{"when": when, "effects": list(effects), **ability}]}


def do(verb, amount=None, **more):
    return {"do": verb, **({} if amount is None else {"amount": amount}), **more}


def until(state, wanted):
    """Pass until an action is on offer, and take it."""
    while wanted not in state.legal_actions():
        assert asked(state), f"{wanted} was never offered"
        state.apply("pass")
    return play(state, wanted)
