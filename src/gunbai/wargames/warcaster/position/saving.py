"""A battle as JSON."""

import json
from collections import Counter

from gunbai.engine import binding, schema
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcaster.core.field import FRAMES
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit, cards_in
from gunbai.wargames.warcaster.position.set_up import blueprint_of
from gunbai.wargames.warcaster.position.shape import ModelState, Position, Side, UnitState


def save(battle: Battle) -> JsonObject:
    return binding.save(
        Position,
        battle,
        **json.loads(blueprint_of(battle).written),
        sides=[_side(battle, seat) for seat in range(2)],
        units={unit.label: _unit(battle, unit) for unit in battle.units if unit.present},
        models={
            model.label: binding.save(ModelState, model, at=[model.body.x, model.body.y])
            for model in battle.models
            if model.present
        },
        lost=[model.label for model in battle.models if model.lost],
        pending=_pending(battle),
    )


def content(battle: Battle) -> JsonObject:
    return dict(schema.write(blueprint_of(battle).content))


def census(battle: Battle) -> Counter[str]:
    counts: Counter[str] = Counter()
    for seat, side in enumerate(battle.sides):
        counts[f"arc {seat}"] += side.well
        for pile in (side.hand, side.deck, side.discards):
            counts.update(f"cypher {seat} {card}" for card in cards_in(pile))
    for unit in battle.units:
        counts[f"arc {unit.seat}"] += unit.arc
        members = (battle.models[index] for index in unit.members)
        counts.update(model.label for model in members if model.unit == unit.index)
    return counts


def _side(battle: Battle, seat: int) -> JsonObject:
    side, rack = battle.sides[seat], battle.setting.racks[seat]
    piles = {"hand": side.hand, "deck": side.deck, "discards": side.discards, "known": side.known}
    named = {name: [rack[card].id for card in cards_in(pile)] for name, pile in piles.items()}
    return binding.save(Side, side, **named)


def _unit(battle: Battle, unit: Unit) -> JsonObject:
    attached = [battle.models[index].label for index in unit.members[unit.profile.size :]]
    return binding.save(UnitState, unit, boons=[it.id for it in unit.boons], attachments=attached)


def _used(model: Model) -> list[int]:
    return [weapon for weapon in range(len(model.profile.weapons)) if model.used >> weapon & 1]


def _pending(battle: Battle) -> JsonObject | None:
    if battle.outcome is not None or (battle.active == NONE and battle.pending is None):
        return None
    return {
        "active": None if battle.active == NONE else battle.units[battle.active].label,
        "used": {model.label: _used(model) for model in battle.models if model.used},
        "spiked": list(battle.spiked),
        "frames": [
            {
                "kind": FRAMES[frame.kind],
                "unit": battle.units[frame.subject].label,
                "inches": frame.detail,
            }
            for frame in battle.frames()
        ],
    }
