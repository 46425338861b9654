"""What it is worth to break into the attack that is being resolved, now that dice are down."""

from gunbai.wargames.warcaster.core import blows, dice, harm, striking
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Attack, Model
from gunbai.wargames.warcaster.core.rules import Deed, Rule, When


def deed_worth(field: Field, rule: Rule, bearer: Model, model: Model) -> float:
    """To the bearer's side: of a reroll, an interception, an evasion or a boost for this attack."""
    attack = field.attack
    if attack is None or attack.target == NONE or rule.deed == Deed.SPARE:
        return 0.0
    shot, target = striking.shot_of(field, attack), field.models[attack.target]
    before = _harm(shot, target, attack.margin())
    if rule.deed == Deed.REROLL:
        if rule.when == When.ROLLED_DAMAGE:
            after, before = before, blows.wound_harm(field, target, attack.damage)
        else:
            after = _harm_if_rerolled(shot, attack, target, rule.when == When.ROLLED_ATTACK)
    elif rule.deed == Deed.INTERCEPT:
        after = _harm(shot, model, attack.margin())
    elif rule.deed == Deed.BOOST:
        unit = field.units[model.unit]
        had = unit.boons
        field.set_boons(unit, [*had, rule])
        after = _harm(shot, target, attack.margin())
        field.set_boons(unit, had)
    else:
        after = 0.0
    return before - after if target.seat == bearer.seat else after - before


def absorbing_worth(field: Field, model: Model, damage: int) -> float:
    """Of each Arc that is spiked against so much damage, if the best number of them are."""
    whole, best = blows.wound_harm(field, model, damage), 0.0
    for spikes in range(1, min(damage, harm.absorbable(field, model)) + 1):
        best = max(best, (whole - blows.wound_harm(field, model, damage - spikes)) / float(spikes))
    return best


def _harm(shot: Shot, target: Model, margin: int) -> float:
    """What an attack that has won by a margin should cost its target's side."""
    field, total = shot.field, 0.0
    if not target.present:
        return 0.0
    if margin > 0:
        for rule in shot.certain(target):
            total += abs(blows.deed_worth(field, rule, shot.model, target)) * 0.5
    pools = shot.pools_given(target, False)
    if (margin > 0 or pools.blast) and not pools.harmless:
        weights = dice.wound_weights(pools.power, margin, pools.armour, field.health(target))
        whole = float(sum(weights))
        for damage, weight in enumerate(weights):
            total += float(weight) / whole * blows.wound_harm(field, target, damage)
    return total


def _harm_if_rerolled(shot: Shot, attack: Attack, target: Model, is_attackers: bool) -> float:
    total = 0.0
    if is_attackers:
        weights = dice.strike_weights(attack.attack_dice, attack.attack_power)
    else:
        weights = dice.strike_weights(attack.defence_dice, attack.defence_power)
    whole = float(sum(weights))
    for strikes, weight in enumerate(weights):
        margin = strikes - attack.parries if is_attackers else attack.strikes - strikes
        total += float(weight) / whole * _harm(shot, target, max(0, margin))
    return total
