"""Where the rules get their dice: from the generator, a search, or a real table."""

from gunbai.engine.message import say
from gunbai.wargames.kijo.core.dice import FACES, face_weights
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.pieces import Unit


def roll(
    field: Field, purpose: str, unit: Unit, low: int, high: int, target: Unit | None = None
) -> int:
    """A d6. Faces below `low` do just what it does, and so do those above `high`."""
    typed, script = field.typed_dice, field.script
    if script is not None:
        return script.take(face_weights(low, high))
    if typed is None:
        return field.pick(6) + 1
    against = "" if target is None else target.label.upper()
    return typed.take(say(f"dice-{purpose}", at=unit.label.upper(), target=against), 1, FACES)[0]


def check(field: Field, purpose: str, unit: Unit, need: int) -> int:
    """A d6 of which all that matters is whether it reaches `need`."""
    return roll(field, purpose, unit, need - 1, need)


def initiative(field: Field, side: int) -> int:
    typed = field.typed_dice
    if typed is None:
        return field.pick(6) + 1
    return typed.take(say("dice-initiative", side=f"side_{side}"), 1, FACES)[0]


def among(field: Field, melee: list[Unit]) -> int:
    """The place in a melee of the AT on whom a shot falls."""
    typed = field.typed_dice
    if typed is None:
        return field.pick(len(melee))
    faces = list(range(1, len(melee) + 1))
    key = ", ".join([f"{face} = {melee[face - 1].label.upper()}" for face in faces])
    return typed.take(say("dice-into-melee", faces=key), 1, faces)[0] - 1
