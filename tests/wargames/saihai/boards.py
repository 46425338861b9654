"""Positions for tests: drawn as diagrams, or listed as in "Wd4 pd5". Capitals are seat 0's."""

import pytest

import gunbai
from gunbai.engine.state import narrate
from gunbai.wargames.saihai.table.diagram import LETTERS

KINDS = {letter: name for name, letter in LETTERS.items()}
GROUND = {"~": "river", ",": "swamp", "^": "forest"}
both_rules = pytest.mark.parametrize("rules", ["one_hit", "hp"])
# A card that is always playable. Holding it keeps a turn from ending by itself.
SPARE = "gale"


def squares(drawing):
    """Each mark of a diagram by its square. The bottom left is a1."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    return {
        f"{file}{rank}": mark
        for rank, row in enumerate(reversed(rows), 1)
        for file, mark in zip("abcdefghi", row, strict=False)
        if mark != "."
    }


def battle(layout, hand="", rules="one_hit", seats=({}, {}), seed=0, **keys):
    """Kings that the layout leaves out stand on i1 and a9. A square's name as a keyword adds to
    the piece there."""
    marks = squares(layout) if "\n" in layout else {it[1:]: it[0] for it in layout.split()}
    for king, corner in (("K", "i1"), ("k", "a9")):
        if king not in marks.values():
            marks[corner] = king
    pieces = {
        at: {"seat": int(mark.islower()), "piece": KINDS[mark.lower()], **keys.pop(at, {})}
        for at, mark in marks.items()
        if mark.lower() in KINDS
    }
    terrain = {at: GROUND[mark] for at, mark in marks.items() if mark in GROUND}
    position = {
        "game": "saihai",
        "rules": rules,
        "pieces": pieces,
        "terrain": {**terrain, **keys.pop("terrain", {})},
        "seats": [{"hand": hand.split(), **seats[0]}, seats[1]],
        **keys,
    }
    return gunbai.from_position(position, seed=seed)


def play(state, *actions):
    for action in actions:
        state.apply(action)
    return state


def heard(state, action, seat):
    return [event.told_to(seat) for event in narrate(state, action)]


def board(state):
    """The pieces other than kings in their corners, as a set such as {"Wd4", "pd5"}."""
    found = set()
    for at, it in state.position()["pieces"].items():
        letter = LETTERS[it["piece"]]
        found.add((letter if it["seat"] else letter.upper()) + at)
    return found - {"Ki1", "ka9"}


def pieces(text):
    return set(text.split())


def piece(state, at):
    return state.position()["pieces"].get(at)


def hp(state, at):
    return piece(state, at)["hp"]


def seat(state, number=0):
    return state.position()["seats"][number]


def targets(state, start):
    """The last word of each action that begins with these words."""
    return {it.split()[-1] for it in state.legal_actions() if it.startswith(f"{start} ")}


def refused(state, action):
    """The id of the rule that forbids an action."""
    with pytest.raises(gunbai.IllegalAction) as refusal:
        state.apply(action)
    assert refusal.value.text("en") != refusal.value.text("ja")
    return refusal.value.rule
