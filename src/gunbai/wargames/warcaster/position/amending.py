"""Putting models into a JSON position and taking them out, so that it still adds up."""

from itertools import product
from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH, Kind
from gunbai.wargames.warcaster.position import loading
from gunbai.wargames.warcaster.position.set_up import blueprint_of

_GRID: Final = INCH // 2
_OF_AN_ACTIVATION: Final = ("moved", "attacked", "attacked_first")


def lift(label: str, position: JsonObject) -> None:
    """Nobody scores for it, and a hero may come back."""
    battle = loading.reload(position)
    unit = battle.units[_model(battle, label).unit]
    del position["models"][label]
    if len(battle.living(unit)) == 1:
        del position["units"][unit.label]
        interrupt(position, unit.label)
        recount_wells(position)
    elif position["pending"]:
        position["pending"]["used"].pop(label, None)


def bring(unit_label: str, labels: list[str], position: JsonObject) -> None:
    """Beside the rest of their unit, or else at the middle of their side's edge."""
    battle = loading.reload(position)
    unit = battle.units[blueprint_of(battle).unit_index[unit_label]]
    near = battle.setting.terrain.width // 2, battle.from_edge(unit.seat, 2 * INCH)
    for model in (_model(battle, label) for label in labels):
        for fellow in battle.living(unit)[:1]:
            near = fellow.body.x, fellow.body.y
        _stand(battle, model, *near)
        position["models"][model.label] = {"at": [model.body.x, model.body.y]}
    position["lost"] = [label for label in position["lost"] if label not in labels]
    position["units"].setdefault(unit_label, {"arc": int(unit.profile.kind == Kind.GATE)})
    recount_wells(position)


def attach(label: str, position: JsonObject, squad: str) -> None:
    bring(squad, [label], position)
    position["units"][squad]["attachments"].append(label)


def interrupt(position: JsonObject, unit_label: str) -> None:
    """End whatever a unit is in the middle of."""
    pending = position["pending"]
    if not pending:
        return
    # The rest are resolved or dropped as the position is loaded.
    pending["frames"] = [
        frame
        for frame in pending["frames"]
        if (frame["kind"], frame["unit"]) != ("shift", unit_label)
    ]
    if not pending["frames"]:
        hand_back(position)
        if pending["active"] == unit_label:
            position["pending"] = None
            position["marks"] = [it for it in position["marks"] if it not in _OF_AN_ACTIVATION]


def hand_back(position: JsonObject) -> None:
    """To the seat whose turn it is, if the other was answering."""
    if position["pending"] and position["pending"].pop("out_of_turn", False):
        position["to_act"] = 1 - position["to_act"]


def recount_wells(position: JsonObject) -> None:
    """A well that is not given holds all the Arc that is not in play."""
    for side in position["sides"]:
        side.pop("well", None)


def _model(battle: Battle, label: str) -> Model:
    return battle.models[blueprint_of(battle).model_index[label]]


def _stand(battle: Battle, model: Model, x: int, y: int) -> None:
    terrain, others = battle.setting.terrain, battle.bodies([])
    grid = product(range(0, terrain.width, _GRID), range(0, terrain.depth, _GRID))
    for spot in sorted(grid, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2):
        body = terrain.put(model.profile.volume, *spot)
        if terrain.has_room(body, others):
            model.body, model.present = body, True
            return
    raise invalid(f"models[{model.label}].at", "no-room")
