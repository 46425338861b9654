"""A referee's changes that touch several parts of a position, so that it stays whole."""

from gunbai.engine import packs, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import illegal
from gunbai.wargames.kijo.content import designs
from gunbai.wargames.kijo.content.built_in import CONTENT, Design
from gunbai.wargames.kijo.core import placements, zones
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE
from gunbai.wargames.kijo.position import loading


def _unit(battle: Battle, label: str) -> Unit:
    return next(unit for unit in battle.units if unit.label == label)


def move(label: str, position: JsonObject, point: Json) -> None:
    """Put an AT anywhere that it has room. Its melees start and end there and then."""
    position["ats"][label]["at"] = point
    battle = loading.at_rest(position)
    unit = _unit(battle, label)
    if not battle.setting.terrain.has_room(unit.body, battle.bodies_besides(unit)):
        raise illegal("walking", "no-room")
    for other in battle.units:
        if not zones.is_within(unit.body, other.body, zones.holding_distance(unit, other)):
            zones.part(unit, other)
    zones.engage(battle, unit)
    for each in battle.units:
        if each.label in position["ats"]:
            foes = [foe.label for foe in battle.units if each.fights(foe)]
            position["ats"][each.label]["foes"] = foes


def set_hp(label: str, position: JsonObject, hp: Json) -> None:
    at = position["ats"][label]
    if hp == 0:
        _destroy(label, position)
    elif at["hp"] == 0:
        _bring_in(label, position, hp)
    else:
        at["hp"] = hp


def _destroy(label: str, position: JsonObject) -> None:
    withdraw(label, position)
    position["ats"][label] |= {"hp": 0, "foes": []}
    for at in position["ats"].values():
        at["foes"] = [foe for foe in at["foes"] if foe != label]
    pending = position["pending"]
    if pending and pending["reaction"] and pending["reaction"]["by"] == label:
        pending["reaction"] = None


def _bring_in(label: str, position: JsonObject, hp: int | None) -> None:
    """Where its wreck lies if there is room, or else at its side's edge."""
    battle = loading.at_rest(position)
    unit = _unit(battle, label)
    has_room = unit.placed and battle.setting.terrain.has_room(
        unit.body, battle.bodies_besides(unit)
    )
    x, y = (
        (unit.body.x, unit.body.y) if has_room else placements.best_deployment(battle, unit).path[0]
    )
    position["ats"].setdefault(label, {})["hp"] = hp
    move(label, position, [x, y])


def stock_of(position: JsonObject) -> dict[str, Design]:
    return designs.stock(packs.amended(CONTENT, position.get("content", {})))


def reinforce(side: int, position: JsonObject, model: str) -> None:
    """The side's last player commands the new AT, so that no other AT's label changes."""
    players = [player for player in position["players"] if player["side"] == side]
    players[-1]["ats"].append(schema.write(stock_of(position)[model]))
    units = loading.at_rest({**position, "step": "deploy", "order": None, "ats": {}}).units
    _bring_in(
        next(unit.label for unit in units if unit.label not in position["ats"]), position, None
    )


def has_declared(label: str, position: JsonObject) -> bool:
    pending = position["pending"]
    return bool(pending) and any(attack["by"] == label for attack in pending["declared"])


def withdraw(label: str, position: JsonObject) -> None:
    """Take back an AT's declaration. While its side is still declaring, it may do so afresh."""
    if has_declared(label, position):
        pending = position["pending"]
        pending["declared"] = [each for each in pending["declared"] if each["by"] != label]
        position["ats"][label] |= {"used": None, "done": False}


def hold(label: str, position: JsonObject, index: Json) -> None:
    withdraw(label, position)
    position["ats"][label]["held"] = index


def give(label: str, position: JsonObject, item: Json) -> None:
    position["ats"][label]["gear"].append({"item": item})


def take_away(label: str, position: JsonObject, index: Json) -> None:
    at = position["ats"][label]
    if index == at["held"]:
        hold(label, position, NONE)
    elif index < at["held"]:
        at["held"] -= 1
    del at["gear"][index]


def drop(label: str, position: JsonObject, index: Json) -> None:
    at = position["ats"][label]
    position["dropped"].append({"at": at["at"], "gear": at["gear"][index]})
    take_away(label, position, index)


def add_smoke(position: JsonObject) -> None:
    position["smoke"].append([position["field"]["width"] // 2, position["field"]["depth"] // 2])


def begin_phase(position: JsonObject, step: Json) -> None:
    """Start one of the acting side's phases afresh, dropping any attacks that are under way."""
    for label, at in position["ats"].items():
        withdraw(label, position)
        at |= {"done": False, "attacked": 0}
    position |= {"step": step, "pending": None}


def hand_over(position: JsonObject, side: Json) -> None:
    begin_phase(position, "move")
    position["side"] = side
