"""Attacks as they are aimed: range, sight, cover, the dice, and who may attack with what."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core import placing, sight
from gunbai.geometry.core.body import SLACK, Body, distance, entry, within
from gunbai.wargames.warcaster.core import forced, harm, passives, profiles
from gunbai.wargames.warcaster.core.board import Mark
from gunbai.wargames.warcaster.core.conditions import holds, is_of
from gunbai.wargames.warcaster.core.dice import MOST_REROLLS, Pools
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Fault
from gunbai.wargames.warcaster.core.pieces import SPECIAL_SLOT, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat
from gunbai.wargames.warcaster.core.rules import (
    Cost,
    Deed,
    Need,
    Rule,
    Targets,
    Using,
    Weapon,
    When,
    Whom,
)
from gunbai.wargames.warcaster.core.tasks import Cause, Decision

STEALTH_RANGE: Final = 8 * INCH
_BLAST_RANGE: Final = 2 * INCH
_BLAST_VICTIMS: Final = 2
COVER_DICE: Final = 2


@mypyc_attr(acyclic=True)
class Shot:
    """A weapon in a model's hands, or a Fury through a relay, as if the model stood at `origin`."""

    def __init__(self, field: Field, model: Model, weapon: Weapon, origin: Body) -> None:
        self.field: Final = field
        self.model: Final = model
        self.weapon: Final = weapon
        self.origin: Final = origin
        self.is_fury: Final = weapon.form == Need.FURY
        # A spike for the weapon's mode is paid before the dice are counted.
        self.arc: Final = field.units[model.unit].arc - int(
            weapon.is_spiked and field.attack is None
        )
        self.reach = weapon.reach
        if self.is_fury:
            own = field.stat(model, Stat.RELAY) or field.stat(model, Stat.ADEPT)
            self.reach = (own + self._gain(Stat.RNG, None)) * INCH
        elif not weapon.is_bodily:
            self.reach += self._gain(Stat.REACH if weapon.melee else Stat.RNG, None) * INCH
            self.reach += self._from_weapon(Stat.RNG, None) * INCH if weapon.melee else 0

    def stat(self, stat: int, target: Model | None) -> int:
        """The attacker's, with all that this weapon and this target add."""
        model = self.model
        value = self.field.stat_given(model, stat, self.weapon, target, self.arc, model.conditions)
        return value + self._from_weapon(stat, target)

    def has(self, advantage: int, target: Model | None = None) -> bool:
        return self.stat(advantage, target) > 0

    def _gain(self, stat: int, target: Model | None) -> int:
        """What is added to a weapon's dice or range. A Fury takes only what is meant for it."""
        if not self.is_fury:
            return self.stat(stat, target)
        edge = self.field.edge(self.model, stat, self.weapon, target, self.arc)
        return edge + self._from_weapon(stat, target)

    def _from_weapon(self, stat: int, target: Model | None) -> int:
        weapon = self.weapon
        if not weapon.rules:
            return 0
        return passives.share(self.field, weapon.rules, self.model, stat, self.arc, weapon, target)

    def power(self, target: Model) -> int:
        if self.weapon.is_bodily:
            return self.field.stat(self.model, Stat.STR)
        return max(0, self.weapon.power + self._gain(Stat.POW, target))

    def fault(self, target: Model) -> Fault | None:
        """Why the target may not be chosen."""
        field, origin, body = self.field, self.origin, target.body
        if not target.present or target.seat == self.model.seat:
            return Fault("attack", "not-an-enemy")
        if not is_of(field, target, self.weapon.only, self.model) or self.has(Stat.BARRED, target):
            return Fault("abilities", "barred-target")
        apart = distance(origin, body)
        if apart > float(self.reach) + SLACK:
            return (
                Fault("distance", "out-of-range").measuring(apart, self.reach).between(origin, body)
            )
        is_hidden = field.stat(target, Stat.STEALTH) > 0 and apart > STEALTH_RANGE + SLACK
        if is_hidden and not self.has(Stat.KEEN, target):
            return Fault("traits", "stealth").measuring(apart, STEALTH_RANGE).between(origin, body)
        piece = sight.blocker(field.setting.terrain, origin, body)
        if piece is not None and not self.has(Stat.INDIRECT, target):
            return Fault("sight", "out-of-sight").between(origin, body).blocked_by(piece, None)
        return None

    def allows(self, target: Model) -> bool:
        return within(self.origin, target.body, self.reach) and self.fault(target) is None

    def meets_cover(self, target: Model) -> bool:
        counts = not self.weapon.melee and not self.has(Stat.MARKSMAN, target)
        return counts and has_cover(self.field, self.origin, target, target.body)

    def pools(self, target: Model) -> Pools:
        return self.pools_given(target, self.meets_cover(target))

    def pools_given(self, target: Model, is_covered: bool) -> Pools:
        field, weapon, model = self.field, self.weapon, self.model
        action, power = self._attack_dice(target)
        defence = field.stat_in(target, Stat.DEF, weapon, model)
        guard = field.stat_in(target, Stat.GUARD, weapon, model) + COVER_DICE * int(is_covered)
        armour = self._armour_once_hit(target)
        pools = Pools(max(0, action), max(0, power), defence, guard, self.power(target), armour)
        pools.blast = self.has(Stat.BLAST)
        pools.harmless = self.is_harmless(target)
        if target.seat != model.seat:
            pools.rerolls = self.rerolls(target)
        pools.evades = self.evades(target)
        return pools

    def rerolls(self, target: Model) -> int:
        """How often the attack roll may be rerolled for nothing."""
        count = self._gain(Stat.REROLL, target)
        if target.seat != self.model.seat:
            count += self.field.stat_in(target, Stat.EXPOSED, self.weapon, self.model)
        return max(0, min(MOST_REROLLS, count))

    def evades(self, target: Model) -> int:
        """The same for the defence roll."""
        return min(MOST_REROLLS, self.field.stat_in(target, Stat.EVADE, self.weapon, self.model))

    def is_harmless(self, target: Model) -> bool:
        return self.has(Stat.HARMLESS) or harm.is_unharmed(self.field, target, self.weapon)

    def _attack_dice(self, target: Model) -> tuple[int, int]:
        field, model = self.field, self.model
        action, power = self._gain(Stat.ACTION_DICE, target), self._gain(Stat.DICE, target)
        if not self.is_fury:
            skill = self.stat(Stat.MAT if self.weapon.melee else Stat.RAT, target)
            return action + skill, power + self.arc
        focus, well = field.stat(model, Stat.FOC), field.sides[model.seat].well
        if field.stat(model, Stat.ADEPT) > 0:
            return action, power + well + focus
        return action + focus, power + well

    def armour(self, target: Model) -> int:
        return self._armour(target, self.field.units[target.unit].arc, target.conditions)

    def _armour(self, target: Model, arc: int, conditions: int, lost: int = 0) -> int:
        whole = harm.armour_against(self.field, target, self.weapon, arc, conditions)
        return max(1, whole - lost - self._gain(Stat.PIERCE, target))

    def _armour_of_cyphers(self, target: Model) -> int:
        unit, total = self.field.units[target.unit], 0
        for boon in unit.boons:
            if boon.is_cypher and not boon.is_hostile:
                total += boon.boosts[Stat.ARM]
                for weapon in [None, self.weapon]:
                    total += passives.share(
                        self.field, boon.lends, target, Stat.ARM, unit.arc, weapon, None
                    )
        return total

    def _armour_once_hit(self, target: Model) -> int:
        """A hit may corrode its target, and strip its Arc and cyphers, before the damage roll."""
        arc, conditions, lost = self.field.units[target.unit].arc, target.conditions, 0
        for rule in self.certain(target):
            if rule.deed == Deed.DRAIN:
                arc = max(0, arc - 1)
            elif rule.deed == Deed.AFFLICT:
                conditions |= harm.catchable(self.field, target, rule.inflicts)
            elif rule.deed == Deed.DISPEL:
                lost = self._armour_of_cyphers(target)
        return self._armour(target, arc, conditions, lost)

    def certain(self, target: Model) -> list[Rule]:
        """The rules that a hit would bring upon its target without anyone's say."""
        field, model, weapon = self.field, self.model, self.weapon
        own, lent = model.profile.by_when[When.HITTING], field.units[model.unit].lent
        if not (weapon.rules or own or lent):
            return own
        return [
            rule
            for rule in weapon.rules + own + lent
            if rule.when == When.HITTING
            and rule.to == Whom.OTHER
            and rule.cost == Cost.FREE
            and not rule.may
            and holds(field, rule, model, self.arc, weapon, target)
        ]

    def victims(self, target: Model) -> list[Model]:
        """Everyone who is rolled against: for a spray, all in sight along its line."""
        if self.has(Stat.SWEEP):
            enemies = self.field.models_of(target.seat)
            return [target, *[it for it in enemies if it is not target and self.allows(it)]]
        if not self.has(Stat.SPRAY):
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
        if not self.has(Stat.BLAST):
            return []
        spared = self.model if self.has(Stat.SHELTERED) else target
        near = [
            (distance(target.body, other.body), other.index)
            for other in self.field.models
            if other.present
            and other is not target
            and other is not spared
            and within(target.body, other.body, _BLAST_RANGE)
        ]
        return [self.field.models[index] for _, index in sorted(near)[:_BLAST_VICTIMS]]

    def push(self, target: Model, length: int) -> forced.Push | None:
        """Where a slam of that length would take the target, or a winch if it is negative."""
        if length == 0 or not forced.is_movable(self.field, target, length < 0):
            return None
        return forced.Push(self.field, self.origin, target, length)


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


def fault(field: Field, model: Model, weapon: Weapon, target: Model) -> Fault | None:
    """Why a model may not make this attack now."""
    return weapon_fault(field, model, weapon) or target_fault(
        Shot(field, model, weapon, model.body), target
    )


def target_fault(shot: Shot, target: Model) -> Fault | None:
    """A rule that gives an attack may narrow its targets, or have brought them within reach."""
    task = shot.field.task()
    if task is None or task.kind != Decision.ATTACK or task.models is None:
        return shot.fault(target)
    if target.index not in task.models or not target.present:
        return Fault("abilities", "barred-target")
    return None if task.cause.rule.targets == Targets.PASSED else shot.fault(target)


def weapon_fault(field: Field, model: Model, weapon: Weapon) -> Fault | None:
    """Why a model may not use a weapon now."""
    task = field.task()
    if not model.present or (
        model.unit != field.active if task is None else model.index != task.subject
    ):
        return Fault("activation", "not-active")
    if weapon.is_spiked and field.units[model.unit].arc == 0:
        return Fault("spikes", "no-arc")
    if field.stat(model, Stat.DISARMED) > 0:
        return Fault("abilities", "disarmed")
    if task is not None:
        return None if is_given(task.cause, model, weapon) else Fault("abilities", "wrong-weapon")
    found = timing_fault(field, model)
    if found is None and model.used and not _has_attack_left(field, model, weapon):
        return Fault("attack", "already-attacked")
    return found


def timing_fault(field: Field, model: Model) -> Fault | None:
    """Why it is too late in an activation to attack, or to do something in place of that."""
    if field.has(Mark.ATTACKED_FIRST):
        return Fault("activation", "attacks-over")
    if field.has(Mark.MOVED) and model.conditions & Condition.SYSTEM_FAILURE:
        return Fault("continuous", "system-failure")
    return Fault("attack", "already-attacked") if SPECIAL_SLOT in model.used else None


def is_given(cause: Cause, model: Model, weapon: Weapon) -> bool:
    """Whether a rule's attack may be made with a weapon."""
    rule = cause.rule
    if rule.weapon is not None:
        return weapon is rule.weapon
    if rule.using == Using.THIS:
        return weapon.slot == cause.item
    if rule.using == Using.UNUSED:
        return weapon.slot not in model.used
    return rule.using == Using.ANY or weapon.melee == (rule.using == Using.MELEE)


def _has_attack_left(field: Field, model: Model, weapon: Weapon) -> bool:
    """Each weapon's own attacks are counted off first, then the extra ones of each type."""
    slots, fires_all = [*model.used, weapon.slot], field.fires_all(model)
    melee, ranged = -field.stat(model, Stat.EXTRA_MELEE), -field.stat(model, Stat.EXTRA_RANGED)
    for slot in set(slots):
        beyond = slots.count(slot) - int(fires_all)
        if field.is_melee(model, slot):
            melee += max(0, beyond - min(1, field.stat(model, Stat.FLURRY)))
        else:
            ranged += beyond
    return max(0, melee) + max(0, ranged) <= int(not fires_all)
