"""What a hint gives as its reason: an attack's exact odds, or what the order gains."""

from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.wargames.warcaster.core import appeal, scoring
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import Order
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition
from gunbai.wargames.warcaster.table import previews


def measures(battle: Battle, seat: int) -> dict[str, float]:
    ours, theirs = (
        [model for model in battle.models_of(side) if model.profile.is_unit()]
        for side in (seat, 1 - seat)
    )
    objectives = battle.setting.mission.objectives
    holders = [scoring.holder(battle, objective) for objective in objectives]
    return {
        "points": battle.sides[seat].score,
        "held": holders.count(seat) - holders.count(1 - seat),
        "material": sum(map(battle.health, ours)) - sum(map(battle.health, theirs)),
        "gates": sum(gate.arc for gate in battle.gates_of(seat)),
        "boons": sum(len(unit.boons) for unit in battle.units_of(seat)),
        "charge": sum(unit.arc for unit in battle.units_of(seat)),
        "afflictions": _afflictions(theirs) - _afflictions(ours),
        "cover": sum(appeal.is_sheltered(battle, model, model.body) for model in ours),
        "approach": sum(1 / (INCH + appeal.way_to_go(objectives, model.body)) for model in ours),
    }


def _afflictions(models: list[Model]) -> int:
    return sum((model.conditions & ~Condition.TUNE_UP).bit_count() for model in models)


def odds_of(battle: Battle, order: Order) -> Message | None:
    if order.target == NONE:
        return None
    aim = previews.aim(battle, order)
    return say("reason-odds", hit=percent(aim["hit"]), kill=percent(aim["kill"]))
