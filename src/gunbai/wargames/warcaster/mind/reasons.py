"""What a hint gives as its reason: an attack's exact odds, or what the order gains."""

from typing import Final

from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.wargames.warcaster.core import actions, appeal, choices, effects, eligibility, scoring
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.boons import Fitting
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Stat
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Lasts, When
from gunbai.wargames.warcaster.core.tasks import Cause, Decision
from gunbai.wargames.warcaster.table import previews

# By the facet in which a boon gains most.
_FACETS: Final = ["stronger", "safer", "further", "boons"]
# The deeds whose gain `measures` would not show at once.
_PURPOSES: Final = {
    Deed.READY: "readies",
    Deed.STUN: "stuns",
    Deed.DRAIN: "drains",
    Deed.DISPEL: "dispels",
    Deed.RECALL: "withdraws",
    Deed.FILL: "arc",
    Deed.REALIGN: "arc",
    Deed.REVIVE: "arrives",
    Deed.REPLACE: "arrives",
    Deed.SHIFT: "moves",
    Deed.REPOSITION: "moves",
    Deed.SLAM: "moves",
    Deed.PULL: "moves",
    Deed.TUNE_UP: "stronger",
    Deed.ATTACK: "attacks",
    Deed.REARM: "attacks",
    Deed.CHANNEL: "attacks",
    Deed.GATE: "gates",
    Deed.REROLL: "rerolls",
    Deed.INTERCEPT: "intercepts",
    Deed.EVADE: "spares",
    Deed.ABSORB: "spares",
    Deed.COUNTER: "counters",
    Deed.REGAIN: "cards",
    Deed.DRAW: "cards",
    Deed.RETRIEVE: "cards",
    Deed.ROB: "robs",
}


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
        "charge": sum(unit.arc for unit in battle.units_of(seat)),
        "afflictions": _afflictions(theirs) - _afflictions(ours),
        "cover": sum(appeal.is_sheltered(battle, model, model.body) for model in ours),
        "approach": sum(1 / (INCH + appeal.way_to_go(objectives, model.body)) for model in ours),
    }


def _afflictions(models: list[Model]) -> int:
    return sum((model.conditions & ~Condition.TUNE_UP).bit_count() for model in models)


def odds_of(battle: Battle, order: Order) -> Message | None:
    if order.target != NONE:
        aim = previews.aim(battle, order)
        if _is_harmless(battle, order):
            return say("reason-effect-odds", hit=percent(aim["hit"]))
        return say("reason-odds", hit=percent(aim["hit"]), kill=percent(aim["kill"]))
    purpose = _thrift(battle) if order.verb == Verb.DONE else _purpose(battle, order)
    return None if purpose is None else say(f"reason-{purpose}")


def _is_harmless(battle: Battle, order: Order) -> bool:
    model = battle.models[order.model]
    is_fury = order.verb == Verb.CYPHER
    rack = battle.setting.racks[battle.seat()]
    weapon = rack[order.item].weapon if is_fury else battle.arms(model)[order.item]
    return weapon is not None and Shot(battle, model, weapon, model.body).has(Stat.HARMLESS)


def _thrift(battle: Battle) -> str | None:
    """Why a spike is passed up, if it is not worth its Arc."""
    task = battle.task()
    if task is None or task.kind not in (Decision.OFFER, Decision.ABSORB):
        return None
    is_dear = choices.of_answer(Fitting(battle), task, Order(Verb.ACCEPT)) < appeal.of_gain(0.0)
    return "keeps-arc" if task.cause.rule.cost == Cost.SPIKE and is_dear else None


def _purpose(battle: Battle, order: Order) -> str | None:
    """What a rule is used for, if it does gain something here."""
    cause, fitting = _cause(battle, order), Fitting(battle)
    if cause is None:
        return None
    rule = cause.rule
    if rule.when != When.DAMAGED and effects.rule_worth(fitting, cause) <= appeal.NEGLIGIBLE:
        return None
    if rule.deed != Deed.BOOST:
        return _PURPOSES.get(rule.deed)
    if rule.lasts == Lasts.ATTACK:
        return "sways"
    units = [battle.units[model.unit] for model in eligibility.subjects(battle, cause)]
    gains = [fitting.boon_gains(unit, rule) for unit in units if unit.seat == battle.seat()]
    best = max(gains, key=sum, default=None)
    return None if best is None else _FACETS[best.index(max(best))]


def _cause(battle: Battle, order: Order) -> Cause | None:
    task = battle.task()
    if order.verb in (Verb.SPIKE, Verb.USE):
        model = battle.models[order.model]
        return actions.cause_of(model, model.profile.actions[order.item])
    if order.verb == Verb.CYPHER:
        bearer = battle.foremost(battle.units[order.unit]).index
        return Cause(battle.setting.racks[battle.seat()][order.item].effect, bearer, bearer)
    return task.cause if task is not None and order.verb in (Verb.ACCEPT, Verb.PICK) else None
