"""Attacks, model by model: range, sight, cover, the rolls and what a hit does."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core import placing, sight
from gunbai.geometry.core.body import SLACK, Body, distance, entry, within
from gunbai.wargames.warcaster.core import forced, harm, profiles, rolling
from gunbai.wargames.warcaster.core.dice import Pools, margin_weights
from gunbai.wargames.warcaster.core.field import Field, Mark, who
from gunbai.wargames.warcaster.core.orders import Fault
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat, Weapon

STEALTH_RANGE: Final = 8 * INCH
_BLAST_RANGE: Final = 2 * INCH
_BLAST_VICTIMS: Final = 2
COVER_DICE: Final = 2


@mypyc_attr(acyclic=True)
class Shot:
    """A weapon in a model's hands, or a Fury through a relay, as if the model stood at `origin`."""

    def __init__(
        self, field: Field, model: Model, weapon: Weapon, origin: Body, fury: bool = False
    ) -> None:
        self.field: Final = field
        self.model: Final = model
        self.weapon: Final = weapon
        self.origin: Final = origin
        self.power = weapon.power
        self.reach = weapon.reach
        if fury:
            self.reach = field.stat(model, Stat.RELAY) * INCH
            self.action_dice = field.stat(model, Stat.FOC)
            self.power_dice = field.sides[model.seat].well
        else:
            self.power += field.stat(model, Stat.POW)
            self.reach += 0 if weapon.melee else field.stat(model, Stat.RNG) * INCH
            self.action_dice = field.stat(model, Stat.MAT if weapon.melee else Stat.RAT)
            self.power_dice = field.units[model.unit].arc + field.stat(model, Stat.DICE)

    def fault(self, target: Model) -> Fault | None:
        """Why the target may not be chosen."""
        field, origin, body = self.field, self.origin, target.body
        if not target.present or target.seat == self.model.seat:
            return Fault("attack", "not-an-enemy")
        apart = distance(origin, body)
        if apart > float(self.reach) + SLACK:
            return (
                Fault("distance", "out-of-range").measuring(apart, self.reach).between(origin, body)
            )
        is_hidden = field.stat(target, Stat.STEALTH) > 0 and apart > STEALTH_RANGE + SLACK
        if is_hidden and field.stat(self.model, Stat.KEEN) == 0:
            return Fault("traits", "stealth").measuring(apart, STEALTH_RANGE).between(origin, body)
        piece = sight.blocker(field.setting.terrain, origin, body)
        if piece is not None:
            return Fault("sight", "out-of-sight").between(origin, body).blocked_by(piece, None)
        return None

    def allows(self, target: Model) -> bool:
        return within(self.origin, target.body, self.reach) and self.fault(target) is None

    def meets_cover(self, target: Model) -> bool:
        counts = not self.weapon.melee and self.field.stat(self.model, Stat.MARKSMAN) == 0
        return counts and has_cover(self.field, self.origin, target, target.body)

    def pools(self, target: Model) -> Pools:
        return self.pools_given(target, self.meets_cover(target))

    def pools_given(self, target: Model, is_covered: bool) -> Pools:
        cover = COVER_DICE if is_covered else 0
        defence, armour = self.field.stat(target, Stat.DEF), self._armour_once_hit(target)
        pools = Pools(self.action_dice, self.power_dice, defence, cover, self.power, armour)
        pools.blast = self.weapon.blast
        return pools

    def _armour_once_hit(self, target: Model) -> int:
        """A hit corrodes its target and strips its Arc before the damage is rolled."""
        arc, conditions = self.field.units[target.unit].arc, target.conditions
        if target.profile.is_unit():
            arc -= int(self.weapon.drain)
            conditions |= self.weapon.inflicts
        return self.field.stat_given(target, Stat.ARM, arc, conditions)

    def victims(self, target: Model) -> list[Model]:
        """Everyone who is rolled against: for a spray, all in sight along its line."""
        if not self.weapon.spray:
            return [target]
        origin, way = self.origin, placing.heading(self.origin, target.body)
        dx, dy = (
            way[0] * float(self.reach + origin.radius),
            way[1] * float(self.reach + origin.radius),
        )
        found = [target]
        for other in self.field.models:
            body = other.body
            if other.present and other is not target and other is not self.model:
                x, y = float(origin.x - body.x), float(origin.y - body.y)
                is_crossed = entry(x, y, dx, dy, float(body.radius)) <= 1.0
                is_reached = is_crossed and within(origin, body, self.reach)
                if is_reached and sight.sees(self.field.setting.terrain, origin, body):
                    found.append(other)
        return found

    def splashed(self, target: Model) -> list[Model]:
        """The others whom a blast damages."""
        if not self.weapon.blast:
            return []
        near = [
            (distance(target.body, other.body), other.index)
            for other in self.field.models
            if other.present
            and other is not target
            and within(target.body, other.body, _BLAST_RANGE)
        ]
        return [self.field.models[index] for _, index in sorted(near)[:_BLAST_VICTIMS]]

    def push(self, target: Model) -> forced.Push | None:
        """The slam or winch that a hit would bring."""
        is_movable = (
            target.profile.kind != Kind.MANTLET and target.body.radius <= self.origin.radius
        )
        if self.weapon.push == 0 or not is_movable:
            return None
        return forced.Push(self.field, self.origin, target, self.weapon.push)

    def resolve(self, target: Model) -> None:
        for victim in self.victims(target):
            if victim.present:
                self._strike(victim)

    def _strike(self, target: Model) -> None:
        field, splashed = self.field, self.splashed(target)
        margin = self._roll_margin(target)
        if margin > 0:
            impact = self._apply_hit(target)
            harm.roll_damage(field, target, self.power, margin + impact)
        elif self.weapon.blast:
            harm.roll_damage(field, target, self.power)
        for other in splashed:
            harm.roll_damage(field, other, self.power)

    def _roll_margin(self, target: Model) -> int:
        """By how many strikes the attack beats the defence."""
        field, weapon, pools = self.field, self.weapon, self.pools(target)
        if field.script is not None:
            return field.script.take(margin_weights(pools))
        attack = rolling.roll(field, "attack-roll", self.model, pools.attack, pools.attack_power)
        defence = rolling.roll(field, "defence-roll", target, pools.defence, pools.defence_power)
        margin = attack.strikes - defence.strikes
        if field.narrating:
            facts = {**who("actor", self.model), **who("target", target)}
            facts |= {"weapon_id": weapon.id, "weapon_name": weapon.name}
            facts |= {"attack": attack.strikes, "defence": defence.strikes}
            facts |= {"attack_dice": attack.faces(), "defence_dice": defence.faces()}
            facts["cover"] = pools.defence_power
            facts["line"] = sight.clear_line(field.setting.terrain, self.origin, target.body)
            field.say("hit" if margin > 0 else "miss", facts, chance=True)
        return margin

    def _apply_hit(self, target: Model) -> int:
        """All that comes before the damage roll. Gives the power dice that a collision adds."""
        field, weapon, unit = self.field, self.weapon, self.field.units[target.unit]
        if target.profile.is_unit():
            afflict(field, target, weapon.inflicts)
        if weapon.drain and unit.arc > 0 and target.profile.is_unit():
            field.say_of_unit("drained", unit)
            harm.release_arc(field, unit, 1)
        push = self.push(target)
        if push is None:
            return 0
        push.carry_out(field, weapon.power)
        return int(push.collides)


def afflict(field: Field, model: Model, conditions: int) -> None:
    if model.profile.kind != Kind.WARJACK:
        conditions &= ~Condition.SYSTEM_FAILURE
    if field.narrating:
        for bit, name in enumerate(profiles.CONDITIONS):
            if (conditions & ~model.conditions) >> bit & 1:
                field.say("afflicted", {**who("actor", model), "condition": name})
    model.conditions |= conditions


def has_cover(field: Field, viewer: Body, target: Model, body: Body) -> bool:
    """Whether `target`, standing as `body`, has cover from `viewer`."""
    if target.profile.kind == Kind.MANTLET or body.radius >= profiles.HUGE_RADIUS:
        return False
    if field.stat(target, Stat.COVER) > 0:
        return True
    for index in field.setting.mantlets:
        other = field.models[index]
        is_near = other.present and within(body, other.body, INCH)
        if is_near and sight.screens(other.body, viewer, body):
            return True
    return sight.cover(field.setting.terrain, viewer, body, INCH) is not None


def weapon_fault(field: Field, model: Model, weapon: int) -> Fault | None:
    """Why a model may not use one of its weapons now."""
    if not model.present or model.unit != field.active:
        return Fault("activation", "not-active")
    if field.has(Mark.ATTACKED_FIRST):
        return Fault("activation", "attacks-over")
    if field.has(Mark.MOVED) and model.conditions & Condition.SYSTEM_FAILURE:
        return Fault("continuous", "system-failure")
    if model.used >> weapon & 1 or (model.used != 0 and not field.fires_all(model)):
        return Fault("attack", "already-attacked")
    return None
