"""A battle as JSON. Nothing in it is secret."""

import json
from collections import Counter

from gunbai.engine import binding
from gunbai.engine.documents import JsonObject
from gunbai.wargames.kijo.core import profiles
from gunbai.wargames.kijo.core.field import FRAMES, Field
from gunbai.wargames.kijo.core.orders import VERBS, Order
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE
from gunbai.wargames.kijo.position.shape import SWINGS, At, Gear, Position


def save(field: Field) -> JsonObject:
    return binding.save(
        Position,
        field,
        **json.loads(field.setting.terms),
        side=field.acting_side(),
        ats={unit.label: _unit(field, unit) for unit in field.units},
        smoke=[[cloud.x, cloud.y] for cloud in field.smoke],
        dropped=[{"at": [it.body.x, it.body.y], "gear": _gear(it.gear)} for it in field.dropped],
        pending=_pending(field),
    )


def content(field: Field) -> JsonObject:
    return dict(json.loads(field.setting.content))


def census(field: Field) -> Counter[str]:
    carried = [gear for unit in field.units for gear in unit.loadout.gear]
    return Counter(gear.item.id for gear in carried + [each.gear for each in field.dropped])


def _unit(field: Field, unit: Unit) -> JsonObject:
    return binding.save(
        At,
        unit,
        at=[unit.body.x, unit.body.y] if unit.placed else None,
        gear=[_gear(gear) for gear in unit.loadout.gear],
        held=unit.loadout.held,
        foes=[other.label for other in field.units if unit.fights(other)] if unit.foes else [],
        used=None if unit.used is None else unit.used.id,
    )


def _gear(gear: profiles.Gear) -> JsonObject:
    return binding.save(Gear, gear, item=gear.item.id)


def _attack(field: Field, order: Order) -> JsonObject:
    return {
        "verb": VERBS[order.verb],
        "by": field.units[order.unit].label,
        "weapon": order.arm().id,
        "target": None if order.target == NONE else field.units[order.target].label,
        "swing": SWINGS.get(order.swing),
        "at": list(order.path[0]) if order.path else None,
    }


def _pending(field: Field) -> JsonObject | None:
    if field.outcome is not None or not (field.declared or field.attack):
        return None
    frame = field.pending
    return {
        "declared": [_attack(field, order) for order in field.declared],
        "in_order": field.in_order,
        "attack": field.attack and _attack(field, field.attack),
        "blows": [{"on": field.units[b.victim].label, "need": b.need} for b in field.blows],
        "reaction": frame
        and {
            "kind": FRAMES[frame.kind],
            "by": field.units[frame.subject].label,
            "away": frame.detail,
        },
    }
