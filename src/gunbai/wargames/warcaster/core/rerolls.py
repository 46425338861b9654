"""Rerolls: the free ones that stats give, and which rolls there is any point in rolling again."""

from typing import Final

from gunbai.wargames.warcaster.core import dice, harm
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Attack, Model
from gunbai.wargames.warcaster.core.profiles import NO_BONUS
from gunbai.wargames.warcaster.core.rules import Deed, Rule, When
from gunbai.wargames.warcaster.core.tasks import Cause, Decision

_MOST_STRIKES_ON_A_DIE: Final = 2


def _free(key: str, when: int) -> Rule:
    rule = Rule("free_reroll", f"free_reroll/{key}", NO_BONUS)
    rule.when, rule.deed, rule.may = when, Deed.REROLL, True
    return rule


OF_ATTACK: Final = _free("attack", When.ROLLED_ATTACK)
OF_DEFENCE: Final = _free("defence", When.ROLLED_DEFENCE)
FREE: Final = [OF_ATTACK, OF_DEFENCE]


def offer(field: Field, rule: Rule, model: Model, count: int) -> None:
    """So many free rerolls, one after another until one is declined."""
    if count > 0:
        cause = Cause(rule, model.index, model.index)
        field.owe(Decision.OFFER, model.seat, model.index, count, cause)


def may_come(shot: Shot, target: Model) -> bool:
    """Whether either side might reroll, so that a search needs each roll and not the margin."""
    model = shot.model
    return (
        shot.rerolls(target) > 0
        or _has_one(shot.weapon.rules)
        or _has_one(model.profile.by_when[When.ROLLED_ATTACK])
        or _has_one(shot.field.units[model.unit].lent)
        or _may_defend_again(shot, target)
    )


def could_help(shot: Shot, attack: Attack, when: int) -> bool:
    """Whether any fall of the dice would be better for the side that rolled them."""
    field, target = shot.field, shot.field.models[attack.target]
    is_friend = target.seat == shot.model.seat
    if when == When.ROLLED_DAMAGE:
        if is_friend:
            return attack.damage > 0
        count = shot.power(target) + attack.margin() + attack.impact
        most = dice.wounds(_MOST_STRIKES_ON_A_DIE * count, shot.armour(target))
        return attack.damage < min(most, field.health(target) + harm.absorbable(field, target))
    if when == When.ROLLED_DEFENCE:
        needed = attack.strikes if shot.is_harmless(target) else attack.parries + 1
        return attack.margin() > 0 and _best_defence(attack) >= needed
    if is_friend:
        return attack.margin() > 0
    if attack.margin() > 0 and shot.is_harmless(target) and not _may_defend_again(shot, target):
        return False
    best = _MOST_STRIKES_ON_A_DIE * (attack.attack_dice + attack.attack_power)
    return best > max(attack.strikes, attack.parries)


def is_lost(field: Field, attack: Attack, when: int) -> bool:
    """The rolls that the answer "always" rerolls. The odds count on it for free rerolls."""
    if when == When.ROLLED_DEFENCE:
        return attack.margin() > 0 and _best_defence(attack) >= attack.strikes
    if field.models[attack.target].seat == field.models[attack.model].seat:
        return False
    return attack.damage == 0 if when == When.ROLLED_DAMAGE else attack.margin() == 0


def _best_defence(attack: Attack) -> int:
    return _MOST_STRIKES_ON_A_DIE * (attack.defence_dice + attack.defence_power)


def _may_defend_again(shot: Shot, target: Model) -> bool:
    return (
        shot.evades(target) > 0
        or _has_one(target.profile.by_when[When.ROLLED_DEFENCE])
        or _has_one(shot.field.units[target.unit].lent)
    )


def _has_one(rules: list[Rule]) -> bool:
    return any(rule.deed == Deed.REROLL for rule in rules)
