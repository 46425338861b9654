"""The order that a player probably meant by touching something unlit, so that it can be refused."""

from collections.abc import Sequence

from gunbai.engine.action import tidy
from gunbai.geometry.core.body import distance
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.core.rules import Weapon
from gunbai.wargames.warcaster.core.tasks import Decision
from gunbai.wargames.warcaster.table import notation


def attempt(battle: Battle, route: Sequence[str]) -> str | None:
    touched = dict(touch.partition(":")[::2] for touch in route)
    model = next((it for it in battle.models if it.label == touched.get("model")), None)
    if "reserve" in touched:
        middle = battle.setting.terrain.width // 2
        return f"deploy {touched['reserve']} {notation.point(middle, middle)}"
    if "card" in touched:
        return _cypher(battle, touched["card"], model)
    return None if model is None else _order_for(battle, model)


def _cypher(battle: Battle, name: str, target: Model | None) -> str | None:
    seat = battle.to_act
    cypher = next((it for it in battle.setting.racks[seat] if it.id == name), None)
    if cypher is None:
        return None
    own = [*battle.models_of(seat), *(it for it in battle.models if it.seat == seat)]
    relay = max(own, key=lambda it: it.present and battle.stat(it, Stat.RELAY))
    via = "" if cypher.weapon is None else f" via {relay.label}"
    return f"cypher {tidy(name)} {(target or own[0]).label}{via}"


def _order_for(battle: Battle, model: Model) -> str | None:
    task = battle.task()
    if task is not None and task.kind not in (Decision.SHIFT, Decision.ATTACK):
        return f"pick {model.label}"
    if battle.active == NONE and task is None:
        verb = {Phase.CHARGE: "charge", Phase.DEPLOY: "recall"}.get(battle.phase, "activate")
        return f"{verb} {model.label}"
    if model.seat == battle.to_act:
        return f"move {model.label} {notation.point(model.body.x, model.body.y)}"
    # Of all the weapons at hand, the one that comes closest to reaching it.
    shortfalls = {
        text: distance(bearer.body, model.body) - weapon.reach
        for text, (bearer, weapon) in attacks_on(battle, model.label).items()
    }
    return min(shortfalls, key=shortfalls.__getitem__, default=None)


def attacks_on(battle: Battle, target: str) -> dict[str, tuple[Model, Weapon]]:
    """By its text, legal or not, an attack with each weapon of the models that are acting."""
    if (task := battle.task()) is not None:
        bearers = [battle.models[task.subject]]
    else:
        bearers = [] if battle.active == NONE else battle.living(battle.units[battle.active])
    return {
        f"attack {bearer.label} {name} {target}": (bearer, weapon)
        for bearer in bearers
        for name, weapon in zip(
            notation.weapon_names(battle.arms(bearer)), battle.arms(bearer), strict=True
        )
    }
