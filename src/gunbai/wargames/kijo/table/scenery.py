"""What the page needs in order to draw: the catalogue, and each AT's present numbers."""

import json
from functools import lru_cache

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.wargames.kijo.content import battlefields, designs
from gunbai.wargames.kijo.content.built_in import CONTENT
from gunbai.wargames.kijo.core import aiming, movement, turns
from gunbai.wargames.kijo.core.kit import Loadout
from gunbai.wargames.kijo.core.unit import RADIUS
from gunbai.wargames.kijo.position import loading, set_up


def catalogue() -> JsonObject:
    return {
        **schema.write(CONTENT),
        "designs": schema.write(designs.DESIGNS),
        "fields": schema.write(battlefields.DESKS),
        "most": {
            "sides": set_up.MOST_SIDES,
            "players": set_up.MOST_PLAYERS,
            "ats": set_up.MOST_ATS_A_SIDE,
            "items": designs.MOST_ITEMS,
            "pieces": battlefields.MOST_PIECES,
        },
    }


def numbers(loadout: Loadout) -> JsonObject:
    return {
        "hp": loadout.profile.hp,
        "armour": loadout.armour,
        "walk": loadout.walk,
        "dash": loadout.dash,
        "zone": loadout.profile.zone,
        "reach": loadout.reach,
        "fists": loadout.profile.fists.power,
        "burdened": loadout.burdened,
    }


def scenery(view: JsonObject) -> JsonObject:
    return _scenery(json.dumps({**view, "seat": None}))


@lru_cache(maxsize=4)
def _scenery(written: str) -> JsonObject:
    """Remembered, since everyone in a room is shown the same desk."""
    view = json.loads(written)
    battle = loading.at_rest(view)
    built = [design for player in view["players"] for design in player["ats"]]
    units = {unit.label: unit for unit in battle.units}
    pending = view["pending"] or {}
    declared = filter(None, [*pending.get("declared", []), pending.get("attack")])
    return {
        "lines": {
            order["by"]: aiming.line_of_fire(battle, units[order["by"]], units[order["target"]])
            for order in declared
            if order["target"]
        },
        "next_modifiers": [turns.next_modifier(battle, n) for n in range(len(battle.tallies))],
        "radius": RADIUS,
        "smoke": aiming.SMOKE_RADIUS,
        "dodge": movement.DODGE_DISTANCE,
        "items": json.loads(battle.setting.content)["items"],
        "strips": [[s.left, s.near, s.right, s.far] for s in battle.setting.strips],
        "sheets": {
            unit.label: {
                "seat": unit.seat,
                "side": unit.side,
                "design": design,
                "level": unit.body.z,
                **numbers(unit.loadout),
            }
            for unit, design in zip(battle.units, built, strict=True)
        },
    }
