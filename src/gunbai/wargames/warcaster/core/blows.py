"""What an attack is worth: its damage, what a hit brings with it, and whom else it catches."""

from typing import Final

from gunbai.geometry.core.body import within
from gunbai.wargames.warcaster.core import appeal, dice, eligibility, forced, harm, scoring
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.conditions import holds
from gunbai.wargames.warcaster.core.dice import Pools
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Stat
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Measure, Rule, Weapon, When, Whom
from gunbai.wargames.warcaster.core.tasks import Cause

# By the bit of a continuous effect, as a share of its sufferer's worth.
_AILMENTS: Final = [0.3, 0.3, 0.12, 0.15, -0.15]
# The stats of which less is better.
_BANES: Final = [Stat.EXPOSED, Stat.TOLL, Stat.HARMLESS, Stat.BARRED, Stat.ROOTED, Stat.DISARMED]
BOON: Final = 0.25
# Moving an enemy that holds nothing; and the chance that one at an objective is put off it.
_JOSTLE: Final = 0.03
_DISLODGED: Final = 0.5
# The mean strikes of an action die and of a power die.
_ACTION_DIE: Final = 4.0 / 6.0
_POWER_DIE: Final = 1.0


def prize(field: Field, model: Model) -> float:
    """A model's worth, with the objective that it stands at."""
    worth = appeal.model_worth(field, model)
    return worth + field.setting.tastes.occupier if is_occupier(field, model) else worth


def is_occupier(field: Field, model: Model) -> bool:
    if not model.profile.is_unit():
        return False
    for objective in field.setting.mission.objectives:
        if within(objective, model.body, INCH):
            return True
    return False


def shot_worth(shot: Shot, target: Model, is_covered: bool) -> float:
    field = shot.field
    pools = shot.pools_given(target, is_covered)
    worth = prize(field, target) * appeal.harm_share(field, pools, target)
    worth += _hit_worth(shot, pools, target) + _bystanders_worth(shot, pools, target)
    if shot.weapon.is_spiked:
        worth -= appeal.arc_worth(field, field.units[shot.model.unit])
    return worth


def _hit_worth(shot: Shot, pools: Pools, target: Model) -> float:
    """What the rules of a hit add. One that may be passed up is taken only if it pays."""
    field, model, weapon = shot.field, shot.model, shot.weapon
    unit, own = field.units[model.unit], model.profile.by_when[When.HITTING]
    if not (weapon.rules or own or unit.lent):
        return 0.0
    total = 0.0
    for rule in weapon.rules + own + unit.lent:
        is_payable = shot.arc > 0 or rule.cost != Cost.SPIKE
        if (
            follows_a_hit(rule)
            and is_payable
            and holds(field, rule, model, shot.arc, weapon, target)
        ):
            cause, worth = Cause(rule, model.index, model.index, target.index), 0.0
            for subject in eligibility.subjects(field, cause):
                worth += deed_worth(field, rule, model, subject)
            if rule.cost == Cost.SPIKE:
                worth -= appeal.arc_worth(field, unit)
            is_optional = rule.may or rule.cost != Cost.FREE
            total += (max(0.0, worth) if is_optional else worth) * _chance(
                rule, pools, shot, target
            )
    return total


def follows_a_hit(rule: Rule) -> bool:
    """Whether `shot_worth` counts a rule."""
    is_hit = rule.when in (When.HITTING, When.AFTER_HITTING, When.AFTER_DAMAGING)
    return is_hit and rule.to in (Whom.OTHER, Whom.ALL)


def _chance(rule: Rule, pools: Pools, shot: Shot, target: Model) -> float:
    """That the rule is set off, and its target lives to feel it."""
    chances = dice.damage_chances(pools)
    wounds = sum(chances[1 : shot.field.health(target)])
    if rule.when == When.AFTER_DAMAGING:
        return wounds
    return max(0.0, wounds + chances[0] - dice.miss_chance(pools))


def _bystanders_worth(shot: Shot, pools: Pools, target: Model) -> float:
    """A blast and a spray catch friends as readily as enemies."""
    field, seat, total = shot.field, shot.model.seat, 0.0
    if pools.blast and not pools.harmless:
        for other in shot.splashed(target):
            total += _signed(seat, other, -roll_harm(field, other, shot.power(other), shot.weapon))
    # Most weapons are plain, and it is costly to ask.
    if not (shot.weapon.rules or field.units[shot.model.unit].boons):
        return total
    for other in shot.victims(target):
        if other is not target:
            share = appeal.harm_share(field, shot.pools_given(other, False), other)
            total += _signed(seat, other, -share * prize(field, other))
    return total


def roll_harm(field: Field, model: Model, power: int, weapon: Weapon | None) -> float:
    """What a damage roll that is no attack should cost a model's side."""
    armour, arc = field.stat(model, Stat.ARM), field.units[model.unit].arc
    if weapon is not None:
        if harm.is_unharmed(field, model, weapon):
            return 0.0
        armour = harm.armour_against(field, model, weapon, arc, model.conditions)
    pools = Pools(0, 0, 0, 0, power, armour)
    pools.blast = True
    return prize(field, model) * appeal.harm_share(field, pools, model)


def wound_harm(field: Field, model: Model, damage: int) -> float:
    return prize(field, model) * appeal.wound_share(field, model, damage)


def mean_amount(field: Field, rule: Rule, bearer: Model, model: Model) -> float:
    if rule.measure == Measure.SPD:
        return float(field.stat(model, Stat.SPD))
    if rule.measure == Measure.STR_DICE:
        return _ACTION_DIE * float(field.stat(bearer, Stat.STR))
    if rule.measure == Measure.FIXED:
        return float(rule.amount)
    return float(rule.amount) * (_ACTION_DIE if rule.measure == Measure.ACTION_DICE else _POWER_DIE)


def deed_worth(field: Field, rule: Rule, bearer: Model, model: Model) -> float:
    """To the bearer's side, of a deed that plainly helps or harms the model that it is done to."""
    if rule.deed <= Deed.REVIVE:
        good = _good_to_unit(field, rule, field.units[model.unit])
    elif rule.deed in (Deed.SLAM, Deed.PULL, Deed.REPOSITION):
        good = -_shove_harm(field, rule, bearer, model)
    else:
        good = _good_to_model(field, rule, model, mean_amount(field, rule, bearer, model))
    return _signed(bearer.seat, model, good)


def _signed(seat: int, model: Model, good: float) -> float:
    return good if model.seat == seat else -good


def _good_to_unit(field: Field, rule: Rule, unit: Unit) -> float:
    deed = rule.deed
    if deed in (Deed.READY, Deed.STUN):
        return readiness_worth(field, unit) * (1.0 if deed == Deed.READY else -1.0)
    if deed == Deed.DRAIN:
        return -appeal.arc_worth(field, unit)
    if deed == Deed.DISPEL:
        return -_cyphers_worth(unit)
    if deed == Deed.RECALL:
        return -sum([prize(field, model) for model in field.living(unit)])
    if deed != Deed.BOOST:
        return 0.0
    steps = 0
    for stat, amount in enumerate(rule.boosts):
        steps += max(-2, min(2, -amount if stat in _BANES else amount))
    return 0.5 * field.setting.tastes.boost * float(steps * unit.profile.cost)


def _cyphers_worth(unit: Unit) -> float:
    """Of those that a dispel would end."""
    return BOON * float(len([it for it in unit.boons if it.is_cypher and not it.is_hostile]))


def readiness_worth(field: Field, unit: Unit) -> float:
    """Of having no token. Tokens go anyway as the round ends, or once every unit has one."""
    tastes = field.setting.tastes
    if not appeal.may_yet_activate(field, unit):
        is_last = all(it.token or it is unit for it in field.units_of(unit.seat))
        if is_last or appeal.turns_to_come(field, unit.seat) == 0:
            return 0.0
    worth = tastes.ready + tastes.boost * float(unit.profile.cost)
    return worth if appeal.is_engaged(field, unit) else 0.4 * worth


def _good_to_model(field: Field, rule: Rule, model: Model, amount: float) -> float:
    deed = rule.deed
    if deed == Deed.REPAIR:
        mended = min(float(model.damage), amount)
        return 0.9 * prize(field, model) * mended / float(model.profile.health)
    if deed == Deed.CLEANSE:
        return ailments_harm(field, model, model.conditions & ~Condition.TUNE_UP)
    if deed in (Deed.AFFLICT, Deed.TUNE_UP):
        given = rule.inflicts if deed == Deed.AFFLICT else Condition.TUNE_UP
        return -ailments_harm(field, model, harm.catchable(field, model, given) & ~model.conditions)
    if deed == Deed.WOUND:
        return -wound_harm(field, model, int(amount + 0.5))
    if deed == Deed.DAMAGE:
        weapon = rule.weapon
        return -roll_harm(field, model, 0 if weapon is None else weapon.power, weapon)
    return -prize(field, model) if deed == Deed.DESTROY else 0.0


def ailments_harm(field: Field, model: Model, conditions: int) -> float:
    share = 0.0
    for bit, each in enumerate(_AILMENTS):
        if conditions >> bit & 1:
            share += each
    return share * appeal.model_worth(field, model)


def _shove_harm(field: Field, rule: Rule, bearer: Model, model: Model) -> float:
    """A slam that is no part of a hit brings a damage roll of its own."""
    if not (model.profile.is_unit() and forced.is_movable(field, model, rule.deed == Deed.PULL)):
        return 0.0
    worth = _JOSTLE * appeal.model_worth(field, model)
    if is_occupier(field, model):
        unit = field.units[model.unit]
        held = float(len([it for it in field.living(unit) if is_occupier(field, it)]))
        stake = field.setting.tastes.occupier * (1.0 if scoring.can_secure(field, unit) else 0.5)
        worth += _DISLODGED * stake / max(1.0, held)
    if rule.deed == Deed.SLAM and rule.when != When.HITTING:
        weapons = bearer.profile.weapons
        weapon = weapons[rule.slot] if 0 <= rule.slot < len(weapons) else None
        worth += roll_harm(field, model, 0 if weapon is None else weapon.power, weapon)
    return worth
