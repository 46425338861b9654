"""Damage, continuous effects, destruction and leaving the table."""

from typing import Final

from gunbai.wargames.warcaster.core import dice, rolling, scoring, triggers
from gunbai.wargames.warcaster.core.board import who
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import UNUSED, Model, Stage, Unit
from gunbai.wargames.warcaster.core.profiles import CONDITIONS, DAMAGE_TYPES, Condition, Kind, Stat
from gunbai.wargames.warcaster.core.rules import Weapon, When
from gunbai.wargames.warcaster.core.tasks import Cause, Decision

_EXPLOSION: Final = 1 << DAMAGE_TYPES.index("explosion")


def armour_against(field: Field, model: Model, weapon: Weapon, arc: int, conditions: int) -> int:
    armour = field.stat_given(model, Stat.ARM, weapon, None, arc, conditions)
    is_proof = weapon.damage_types & _EXPLOSION != 0 and field.stat(model, Stat.COMPOUND) > 0
    return max(1, armour + int(is_proof))


def roll_damage(
    field: Field, model: Model, action: int, power: int = 0, weapon: Weapon | None = None
) -> int:
    """Roll against a model's ARM, and give the damage that was done."""
    if not model.present or (weapon is not None and is_unharmed(field, model, weapon)):
        return 0
    armour = field.stat(model, Stat.ARM)
    if weapon is not None:
        armour = armour_against(field, model, weapon, field.units[model.unit].arc, model.conditions)
    damage = roll_against(field, model, action, power, armour)
    wound(field, model, damage)
    return damage


def is_unharmed(field: Field, model: Model, weapon: Weapon) -> bool:
    return field.stat_in(model, Stat.UNHARMED, weapon, None) > 0


def roll_against(field: Field, model: Model, action: int, power: int, armour: int) -> int:
    """The damage that a roll would do."""
    script = field.script
    if script is not None:
        most = field.health(model) + absorbable(field, model)
        damage = script.take(dice.wound_weights(action, power, armour, most))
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
    return damage


def absorbable(field: Field, model: Model) -> int:
    """The damage that it could spike away."""
    return field.units[model.unit].arc if model.profile.by_when[When.DAMAGED] else 0


def wound(field: Field, model: Model, damage: int) -> None:
    if damage > 0 and absorbable(field, model) > 0:
        cause = Cause(model.profile.by_when[When.DAMAGED][0], model.index, model.index)
        field.owe(Decision.ABSORB, model.seat, model.index, damage, cause)
    else:
        suffer(field, model, damage)


def suffer(field: Field, model: Model, damage: int) -> None:
    """Damage that nothing can stop any more."""
    if damage == 0 or not model.present:
        return
    attack, attacker = field.attack, _enemy_attacker(field, model)
    is_aimed = attack is not None and attack.target == model.index and attack.stage == Stage.SPLASH
    if attacker is not None and is_aimed:
        triggers.fire(field, When.AFTER_DAMAGING, attacker, model)
    if damage >= field.health(model):
        destroy(field, model)
    elif model.profile.kind == Kind.GATE:
        release_arc(field, field.units[model.unit], damage)
    else:
        model.damage += damage


def destroy(field: Field, model: Model) -> None:
    if field.narrating:
        field.say("destroyed", {**who("actor", model), "at": [model.body.x, model.body.y]})
    attacker = _enemy_attacker(field, model)
    if attacker is not None:
        triggers.fire(field, When.AFTER_DESTROYING, attacker, model)
        triggers.fire(field, When.AFTER_SLAIN, model, attacker)
        triggers.fire(field, When.DESTROYING, attacker, model)
    triggers.fire(field, When.DESTROYED, model)
    _lift(model)
    model.lost = model.profile.hero
    unit = field.units[model.unit]
    if not field.living(unit):
        withdraw(field, unit)
        scoring.score_loss(field, unit)


def _enemy_attacker(field: Field, model: Model) -> Model | None:
    attack = field.attack
    if attack is None or field.models[attack.model].seat == model.seat:
        return None
    return field.models[attack.model]


def catchable(field: Field, model: Model, conditions: int) -> int:
    """Those of some continuous effects that a model can have."""
    if not model.profile.is_unit() or field.stat(model, Stat.IMMUNE) > 0:
        return 0
    if model.profile.kind != Kind.WARJACK:
        conditions &= ~Condition.SYSTEM_FAILURE
    if field.stat(model, Stat.SEALED) > 0:
        conditions &= ~(Condition.CORROSION | Condition.FIRE)
    return conditions


def afflict(field: Field, model: Model, conditions: int) -> None:
    conditions = catchable(field, model, conditions) & ~model.conditions
    _tell_conditions(field, "afflicted", model, conditions)
    model.conditions |= conditions


def cure(field: Field, model: Model, conditions: int) -> None:
    _tell_conditions(field, "wears-off", model, conditions & model.conditions)
    model.conditions &= ~conditions


def _tell_conditions(field: Field, kind: str, model: Model, conditions: int) -> None:
    if field.narrating:
        for bit, name in enumerate(CONDITIONS):
            if conditions >> bit & 1:
                field.say(kind, {**who("actor", model), "condition": name})


def spike(field: Field, model: Model, effect: str) -> None:
    """Pay an Arc for the rule of that id."""
    if field.narrating:
        field.say("spiked", {**who("actor", model), "effect": effect})
    release_arc(field, field.units[model.unit], 1)
    triggers.fire(field, When.SPIKED, model)


def recall(field: Field, unit: Unit) -> None:
    field.say_of_unit("recalled", unit)
    withdraw(field, unit)
    if unit.profile.stats[Stat.FLEETING] > 0:
        field.models[unit.members[0]].lost = unit.profile.hero


def release_arc(field: Field, unit: Unit, amount: int) -> None:
    """Return Arc to the well. A gate that is left with none vanishes."""
    unit.arc -= amount
    field.sides[unit.seat].well += amount
    if unit.arc == 0 and unit.profile.kind == Kind.GATE:
        field.say_of_unit("collapsed", unit)
        withdraw(field, unit)


def withdraw(field: Field, unit: Unit) -> None:
    """Return a unit to the reserve as good as new, and free its attachments."""
    side = field.sides[unit.seat]
    side.well += unit.arc
    if unit.profile.stats[Stat.ADEPT] > 0:
        side.discards, side.held = side.discards | side.held, 0
    for index in unit.members:
        model = field.models[index]
        _lift(model)
        model.unit = model.home
    unit.members = unit.members[: unit.profile.size]
    field.set_boons(unit, [])
    unit.arc = 0
    unit.present = unit.token = unit.activated = unit.deployed = False


def _lift(model: Model) -> None:
    model.present = False
    model.damage = model.conditions = 0
    model.used = UNUSED
