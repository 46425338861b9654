"""A battle as JSON."""

import json
from collections import Counter

from gunbai.engine import binding, schema
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import Unit, cards_in
from gunbai.wargames.warcaster.position import pending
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
        pending=pending.save(battle),
    )


def content(battle: Battle) -> JsonObject:
    return dict(schema.write(blueprint_of(battle).content))


def census(battle: Battle) -> Counter[str]:
    counts: Counter[str] = Counter()
    for seat, side in enumerate(battle.sides):
        counts[f"arc {seat}"] += side.well
        for pile in (side.hand, side.deck, side.discards, side.held, side.removed):
            counts.update(f"cypher {seat} {card}" for card in cards_in(pile))
    for unit in battle.units:
        counts[f"arc {unit.seat}"] += unit.arc
        members = (battle.models[index] for index in unit.members)
        counts.update(model.label for model in members if model.unit == unit.index)
    return counts


def _side(battle: Battle, seat: int) -> JsonObject:
    side, rack = battle.sides[seat], battle.setting.racks[seat]
    piles = {"hand": side.hand, "deck": side.deck, "discards": side.discards, "known": side.known}
    piles |= {"shown": side.shown, "held": side.held, "removed": side.removed}
    named = {name: [rack[card].id for card in cards_in(pile)] for name, pile in piles.items()}
    return binding.save(Side, side, **named, answers=dict(side.answers))


def _unit(battle: Battle, unit: Unit) -> JsonObject:
    attached = [battle.models[index].label for index in unit.members[unit.profile.size :]]
    return binding.save(UnitState, unit, boons=[it.boon for it in unit.boons], attachments=attached)
