"""Sets a War Chest table in a line or two.

    table("knight*2 d4, archer c3", "pikeman d5", hand="knight")

gives seat 0 a bolstered Knight and an Archer, seat 1 a Pikeman, and seat 0 the move.
"knight d4 assassin" bears the Assassin's poison counter. Hexes:

                d7
            c6      e7          Locations
        b5      d6      f7
    a4      c5      e6      g7      seat 1   c6 f7
        b4      d5      f6          free     b4 e5 g6
    a3      c4      e5      g6      free     a2 c3 f4
        b3      d4      f5          seat 0   b1 e2
    a2      c3      e4      g5
        b2      d3      f4
    a1      c2      e3      g4
        b1      d2      f3
            c1      e2
                d1

Four players have two more columns on each side, so there the centre is f4.
"""

import pytest

import gunbai
from gunbai.wargames.warchest.core.setting import PLAIN_COINS

# For a seat that the test gives no unit, since an army cannot be empty.
SPARE_UNITS = ["light_cavalry", "pikeman", "lancer", "trebuchet"]


def key(name, players=2):
    return f"{players + 1 - (ord(name[0]) - ord('a'))},{int(name[1]) - 4}"


def table(ours="", theirs="", *, hand, held="b1 e2", lost="c6 f7", them=None, **more):
    """Zones are seat 0's and `them` seat 1's, which by default holds just its Royal Coin."""
    common = {name: more.pop(name) for name in ("forts", "decrees", "extra") if name in more}
    seats = [{"hand": hand, **more}, {"hand": "royal", **(them or {})}]
    return lay([ours, theirs], seats, held, lost, **common)


def teams(*stacks, hands, held="d1 g2 j5", lost="b3 e6 h7", zones=None, **common):
    """A table for four. `hands` is one text with a comma between seats; `zones` is by seat."""
    seats = [
        {"hand": hand, **(zones or {}).get(seat, {})} for seat, hand in enumerate(hands.split(","))
    ]
    return lay([*stacks, *[""] * (4 - len(stacks))], seats, held, lost, **common)


def lay(armies, seats, held, lost, forts="", decrees="", extra=None):
    seats = [{zone: coins.split() for zone, coins in seat.items()} for seat in seats]
    players, units = len(seats), {}
    for number, (seat, stacks) in enumerate(zip(seats, armies, strict=True)):
        army = {coin for coins in seat.values() for coin in coins} - PLAIN_COINS.keys()
        for stack in filter(None, stacks.split(", ")):
            name, at, *poison = stack.split()
            unit, _, coins = name.partition("*")
            units[key(at, players)] = {"seat": number, "unit": unit, "coins": int(coins or 1)}
            units[key(at, players)]["poison"] = poison[0] if poison else None
            army.add(unit)
        seat["army"] = sorted(army) or [SPARE_UNITS[number]]
    position = {
        "game": "warchest",
        "to_act": 0,
        "control": {
            key(at, players): side for side, ats in enumerate((held, lost)) for at in ats.split()
        },
        "forts": [key(at, players) for at in forts.split()],
        "decrees": {decree: [] for decree in decrees.split()},
        "units": units,
        "seats": seats,
    }
    return gunbai.from_position({**position, **(extra or {})})


def key_in(state, at):
    return key(at, len(state.position()["seats"]))


def play(state, *actions):
    for action in actions:
        state.apply(action)
    return state


def stack(state, at):
    """What stands on a hex, as `table` writes it."""
    unit = state.position()["units"].get(key_in(state, at))
    return unit and unit["unit"] + (f"*{unit['coins']}" if unit["coins"] > 1 else "")


def poisoned(state):
    """Whose counter lies on each hex, on the board for two."""
    units = state.position()["units"]
    stacks = {f"{q}{r}": units.get(key(f"{q}{r}"), {}) for q in "abcdefg" for r in range(1, 8)}
    return {at: stack["poison"] for at, stack in stacks.items() if "poison" in stack}


def zone(state, name, seat=0):
    return " ".join(sorted(state.position()["seats"][seat][name]))


def holder(state, at):
    return state.position()["control"].get(key_in(state, at))


def is_fortified(state, at):
    return key_in(state, at) in state.position().get("forts", [])


def options(state, start):
    """How the legal actions that begin with `start` go on."""
    return {a.removeprefix(start).strip() for a in state.legal_actions() if a.startswith(start)}


def is_settled(state):
    return not state.position()["pending"]


def broken_rule(state, action):
    before = state.position()
    with pytest.raises(gunbai.IllegalAction) as refusal:
        state.apply(action)
    assert state.position() == before
    assert refusal.value.text("ja") != refusal.value.text("en")
    return refusal.value.rule
