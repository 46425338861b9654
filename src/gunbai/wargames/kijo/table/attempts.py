"""What a player probably meant by touches that lead to no order, so that the rules can say why."""

from collections.abc import Sequence

from gunbai.wargames.kijo.core import aiming
from gunbai.wargames.kijo.core.field import STEPS, Field, Reaction, Step
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import Fire
from gunbai.wargames.kijo.table import notation

# By step: some order for an AT that should be waiting for one. The others are attacks.
_ORDERS = {
    "deploy": "deploy {} 0,0",
    "move": "walk {} stand",
    "fire": "resolve {}",
    "strike": "resolve {}",
    "break": "break {} 0,0",
}


def meant_by(field: Field, route: Sequence[str]) -> str | None:
    """The route is the chosen AT, and then another AT, an item or the desk."""
    ats = {f"at:{unit.label}": unit for unit in field.units}
    if len(route) != 2 or route[0] not in ats:
        return None
    unit, touched = ats[route[0]], route[1]
    if touched == "desk":
        return f"walk {unit.label} stand"
    if touched not in ats:
        return _with_items(field, unit).get(touched)
    other = ats[touched]
    if field.pending is not None:
        is_countering = field.pending.kind != Reaction.EVADE and other.side != unit.side
        return None if is_countering else f"walk {other.label} stand"
    if other.side != unit.side:
        return _attack(field, unit, other)
    if STEPS[field.step] in _ORDERS:
        return _ORDERS[STEPS[field.step]].format(other.label)
    enemies = field.enemies_of(other)
    return _attack(field, other, min(enemies, key=lambda e: aiming.distance(other.body, e.body)))


def _attack(field: Field, unit: Unit, target: Unit) -> str:
    weapons = unit.loadout.weapons
    if field.step == Step.CLOSE:
        blade = next((each for each in weapons if each.reach), unit.fists())
        return f"strike {unit.label} {blade.id} {target.label}"
    gun = next((each for each in weapons if each.shoots()), unit.fists())
    return f"fire {unit.label} {gun.id} {target.label}" + " left" * (gun.fire == Fire.SPREAD)


def _with_items(field: Field, unit: Unit) -> dict[str, str]:
    """The order that touching each item stands for."""
    lying = notation.gear_names([each.gear for each in field.dropped])
    meant = {f"dropped:{index}": f"take {unit.label} {name}" for index, name in enumerate(lying)}
    for owner in field.units:
        for index, name in enumerate(notation.gear_names(owner.loadout.gear)):
            is_held = index == owner.loadout.held and field.step == Step.AIM
            order = f"reload {owner.label}" if is_held else f"swap {owner.label} {name}"
            meant[f"gear:{owner.label}.{index}"] = order
    return meant
