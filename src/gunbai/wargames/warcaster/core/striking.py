"""An attack as it is resolved, stage by stage, so that a rule can break in between any two."""

from gunbai.geometry.core import sight
from gunbai.wargames.warcaster.core import harm, rerolls, rolling, triggers
from gunbai.wargames.warcaster.core.attacks import COVER_DICE, Shot
from gunbai.wargames.warcaster.core.board import who
from gunbai.wargames.warcaster.core.dice import known_margins
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Attack, Model, Stage
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.core.rules import Lasts, Weapon, When
from gunbai.wargames.warcaster.core.tasks import Decision, Task


def declare(
    field: Field, model: Model, weapon: Weapon, target: Model, card: int = NONE, origin: str = ""
) -> None:
    """`card` is a Fury's place in the rack, and `origin` the rule that gives an extra attack."""
    attack = Attack(model.index, weapon, card, origin)
    attack.waiting = [it.index for it in Shot(field, model, weapon, model.body).victims(target)]
    attack.aim = target.index
    field.attack = attack
    field.owe(Decision.STRIKE, model.seat)
    triggers.fire(field, When.AFTER_ATTACKING, model, target)
    triggers.fire(field, When.AFTER_ATTACKED, target, model)
    triggers.fire(field, When.ATTACKING, model, target)
    if weapon.is_spiked:
        harm.spike(field, model, weapon.mode)


def advance(field: Field, task: Task, attack: Attack) -> None:
    """Go on until a rule breaks in, or the attack is over."""
    shot = shot_of(field, attack)
    while field.pending is task:
        if attack.stage != Stage.ROLL:
            _go_on(shot, attack, field.models[attack.target])
            continue
        # What was bought against one victim of a spray is no use against the next.
        if attack.target != NONE:
            field.expire(Lasts.ATTACK)
        if attack.waiting:
            _begin(shot, attack)
        else:
            field.pending, field.attack = task.below, None


def shot_of(field: Field, attack: Attack) -> Shot:
    model = field.models[attack.model]
    return Shot(field, model, attack.weapon, model.body)


def reroll(field: Field, attack: Attack, when: int) -> None:
    """The roll that a rule of that trigger is about."""
    shot, target = shot_of(field, attack), field.models[attack.target]
    if when == When.ROLLED_DAMAGE:
        _roll_damage(shot, attack, target)
    else:
        _throw(shot, attack, target, when == When.ROLLED_ATTACK, when == When.ROLLED_DEFENCE)


def redirect(field: Field, attack: Attack, target: Model) -> None:
    attack.target = target.index
    attack.splashed = [it.index for it in shot_of(field, attack).splashed(target)]
    field.say_of("intercepted", target)


def _begin(shot: Shot, attack: Attack) -> None:
    target = shot.field.models[attack.waiting[0]]
    attack.waiting = attack.waiting[1:]
    if not target.present:
        return
    attack.stage, attack.target, attack.impact, attack.damage = Stage.CONTEST, target.index, 0, 0
    attack.splashed = [it.index for it in shot.splashed(target)]
    _roll(shot, attack, target)


def _go_on(shot: Shot, attack: Attack, target: Model) -> None:
    field, stage = shot.field, attack.stage
    attack.stage = Stage.ROLL if stage == Stage.SPLASH else stage + 1
    if stage == Stage.CONTEST:
        if attack.margin() > 0:
            triggers.fire(field, When.ROLLED_DEFENCE, target, shot.model)
            rerolls.offer(field, rerolls.OF_DEFENCE, target, shot.evades(target))
    elif stage == Stage.THREAT:
        if attack.margin() > 0:
            triggers.fire(field, When.THREATENED, target, shot.model)
    elif stage == Stage.HIT:
        _land(shot, attack, target)
    elif stage == Stage.DAMAGE:
        is_due = attack.margin() > 0 or shot.has(Stat.BLAST)
        if is_due and target.present and not shot.is_harmless(target):
            _roll_damage(shot, attack, target)
            triggers.fire(field, When.ROLLED_DAMAGE, shot.model, target)
    elif stage == Stage.WOUND:
        harm.wound(field, target, attack.damage)
    elif not shot.has(Stat.HARMLESS):
        for index in attack.splashed:
            other = field.models[index]
            harm.roll_damage(field, other, shot.power(other), 0, attack.weapon)


def _land(shot: Shot, attack: Attack, target: Model) -> None:
    field, model = shot.field, shot.model
    if attack.margin() == 0:
        triggers.fire(field, When.AFTER_MISSED, target, model)
        return
    if target.seat != model.seat:
        triggers.fire(field, When.AFTER_HITTING, model, target)
    triggers.fire(field, When.AFTER_HIT, target, model)
    # What an attack does in place of damage is lost on a model that is immune to that damage.
    if not (shot.has(Stat.HARMLESS) and harm.is_unharmed(field, target, attack.weapon)):
        triggers.fire(field, When.HITTING, model, target)


def _roll(shot: Shot, attack: Attack, target: Model) -> None:
    field, pools = shot.field, shot.pools(target)
    attack.attack_dice, attack.attack_power = pools.attack, pools.attack_power
    attack.defence_dice, attack.defence_power = pools.defence, pools.defence_power
    if field.script is not None and not rerolls.may_come(shot, target):
        attack.strikes, attack.parries = field.script.take(known_margins(pools)), 0
    else:
        _throw(shot, attack, target, True, True)
    triggers.fire(field, When.ROLLED_ATTACK, shot.model, target)
    rerolls.offer(field, rerolls.OF_ATTACK, shot.model, shot.rerolls(target))


def _throw(shot: Shot, attack: Attack, target: Model, attacks: bool, defends: bool) -> None:
    """One side's dice, or both. A roll that stands from before is shown by its total alone."""
    field, weapon = shot.field, shot.weapon
    ours: list[list[int]] = [[], []]
    theirs: list[list[int]] = [[], []]
    if attacks:
        roll = rolling.roll(
            field, "attack-roll", shot.model, attack.attack_dice, attack.attack_power
        )
        attack.strikes, ours = roll.strikes, roll.faces()
    if defends:
        roll = rolling.roll(
            field, "defence-roll", target, attack.defence_dice, attack.defence_power
        )
        attack.parries, theirs = roll.strikes, roll.faces()
    if field.narrating:
        facts = {**who("actor", shot.model), **who("target", target)}
        facts |= {"weapon_id": weapon.id, "weapon_name": weapon.name}
        facts |= {"attack": attack.strikes, "defence": attack.parries}
        facts |= {"attack_dice": ours, "defence_dice": theirs}
        facts["cover"] = COVER_DICE if shot.meets_cover(target) else 0
        facts["line"] = sight.clear_line(field.setting.terrain, shot.origin, target.body)
        field.say("hit" if attack.margin() > 0 else "miss", facts, chance=True)


def _roll_damage(shot: Shot, attack: Attack, target: Model) -> None:
    power, extra = shot.power(target), attack.margin() + attack.impact
    attack.damage = harm.roll_against(shot.field, target, power, extra, shot.armour(target))
