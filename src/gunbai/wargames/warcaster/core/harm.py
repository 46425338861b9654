"""Damage, destruction and leaving the table."""

from gunbai.wargames.warcaster.core import dice, rolling, scoring
from gunbai.wargames.warcaster.core.field import Field, who
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import Kind, Stat


def roll_damage(field: Field, model: Model, action: int, power: int = 0) -> int:
    """Roll against a model's ARM, and give the damage that was done."""
    if not model.present:
        return 0
    armour, script = field.stat(model, Stat.ARM), field.script
    if script is not None:
        damage = script.take(dice.wound_weights(action, power, armour, field.health(model)))
    else:
        roll = rolling.roll(field, "damage-roll", model, action, power)
        damage = dice.wounds(roll.strikes, armour)
        if field.narrating:
            facts = {
                **who("actor", model),
                "strikes": roll.strikes,
                "arm": armour,
                "amount": damage,
            }
            facts |= {"dice": roll.faces(), "at": [model.body.x, model.body.y]}
            field.say("damage", facts, chance=True)
    wound(field, model, damage)
    return damage


def wound(field: Field, model: Model, damage: int) -> None:
    if damage >= field.health(model):
        destroy(field, model)
    elif model.profile.kind == Kind.GATE:
        release_arc(field, field.units[model.unit], damage)
    else:
        model.damage += damage


def destroy(field: Field, model: Model) -> None:
    if field.narrating:
        field.say("destroyed", {**who("actor", model), "at": [model.body.x, model.body.y]})
    _lift(model)
    model.lost = model.profile.hero
    unit = field.units[model.unit]
    if not field.living(unit):
        withdraw(field, unit)
        scoring.score_loss(field, unit)


def release_arc(field: Field, unit: Unit, amount: int) -> None:
    """Return Arc to the well. A gate that is left with none vanishes."""
    unit.arc -= amount
    field.sides[unit.seat].well += amount
    if unit.arc == 0 and unit.profile.kind == Kind.GATE:
        field.say_of_unit("collapsed", unit)
        withdraw(field, unit)


def withdraw(field: Field, unit: Unit) -> None:
    """Return a unit to the reserve as good as new, and free its attachments."""
    field.sides[unit.seat].well += unit.arc
    for index in unit.members:
        model = field.models[index]
        _lift(model)
        model.unit = model.home
    unit.members = unit.members[: unit.profile.size]
    unit.set_boons([])
    unit.arc = 0
    unit.present = unit.token = unit.activated = unit.deployed = False


def _lift(model: Model) -> None:
    model.present = False
    model.damage = model.conditions = model.used = 0
