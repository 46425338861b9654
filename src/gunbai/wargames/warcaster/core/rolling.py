"""Where the rules get their dice: from the generator, a search, or a real table."""

from gunbai.engine.message import Message
from gunbai.wargames.warcaster.core.board import who
from gunbai.wargames.warcaster.core.dice import ACTION_DIE, POWER_DIE, Roll, strike_weights
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Model


def roll(field: Field, purpose: str, model: Model, action: int, power: int) -> Roll:
    """`purpose` is the id of the message that names the roll by its model."""
    typed, script = field.typed_dice, field.script
    if script is not None:
        return Roll([script.take(strike_weights(action, power))], [])
    if typed is None:
        rng = field.rng
        faces = [ACTION_DIE[rng.below(6)] for _ in range(action)]
        return Roll(faces, [POWER_DIE[rng.below(6)] for _ in range(power)])
    facts = {"roll": Message(purpose, who("actor", model)).to_json()}
    faces = typed.take(Message("action-dice", facts), action, ACTION_DIE)
    return Roll(faces, typed.take(Message("power-dice", facts), power, POWER_DIE))
