"""The attacks that are open to an AT in a forecast."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.wargames.kijo.core import aiming, dice, equipment, glance, orders, zones
from gunbai.wargames.kijo.core.attempt import Attempt
from gunbai.wargames.kijo.core.fate import Fate
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.lines import NO_SHOT, Approach, Lines, hindrances
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE, Fire, Weapon

_MOST_BESIDES_IN_WEDGE: Final = 2


@mypyc_attr(acyclic=True)
class Option:
    """An attack: the roll against its target, and the worth of its rolls against others."""

    def __init__(self, attempt: Attempt, besides: float) -> None:
        self.attempt: Final = attempt
        self.besides: Final = besides


class Tactics:
    """For one side's phases. Unless they are `in_this_turn`, smoke has cleared and all is ready."""

    def __init__(self, field: Field, lines: Lines, fates: list[Fate], in_this_turn: bool) -> None:
        self._field: Final = field
        self._lines: Final = lines
        self._fates: Final = fates
        self._in_this_turn: Final = in_this_turn

    def options(self, unit: Unit, may_move: bool) -> list[Option]:
        field, found = self._field, list[Option]()
        gun, blade = self._gun(unit), self._blade(unit)
        stride = max(unit.loadout.walk, unit.loadout.dash)
        for enemy in field.enemies_of(unit):
            reach = max(zones.engaging_distance(unit, enemy), 0 if gun is None else gun.maximum)
            if zones.gap(unit.body, enemy.body) > float(stride + reach):
                continue
            if blade is not None and self._can_strike(unit, blade, enemy, may_move):
                found.append(Option(self.strike(unit, blade, enemy), 0.0))
            if gun is not None and not unit.foes:
                option = self._fire(unit, gun, enemy, may_move)
                if option is not None:
                    found.append(option)
        return found

    def strike(self, unit: Unit, blade: Weapon, victim: Unit) -> Attempt:
        attempt = Attempt(self._fates[unit.index], blade, victim, dice.TO_HIT)
        riposte = self._blade(victim)
        # It is seldom worth throwing a weapon down so as to counter with fists.
        if riposte is not None and (riposte is not victim.fists() or victim.loadout.held == NONE):
            away = min(zones.gap(unit.body, victim.body), float(blade.reach))
            if riposte.counters and away <= float(zones.striking_distance(victim, riposte, unit)):
                attempt.riposte, attempt.riposte_need = riposte, dice.TO_HIT
        return attempt

    def shot(
        self, unit: Unit, gun: Weapon, victim: Unit, need: int, approach: Approach | None = None
    ) -> Attempt:
        """From where the AT stands, unless it makes an approach."""
        attempt = Attempt(self._fates[unit.index], gun, victim, need)
        riposte = self._gun(victim)
        if riposte is None or not riposte.counters or victim.foes:
            return attempt
        if approach is None:
            back = self._lines.between(self._field, victim, unit)
            count = hindrances(riposte, back.true_view(self._field), back.away) + int(unit.dashed)
        else:
            count = hindrances(riposte, glance.OPEN, approach.away) + int(approach.dashes)
        if count < NO_SHOT:
            attempt.riposte = riposte
            attempt.riposte_need = dice.TO_HIT + 1 + count + int(victim.dashed)
        return attempt

    def _can_use(self, unit: Unit, weapon: Weapon) -> bool:
        if self._in_this_turn:
            return not equipment.weapon_fault(unit, weapon)
        return unit.loadout.feeds(weapon)

    def _gun(self, unit: Unit) -> Weapon | None:
        for weapon in unit.loadout.weapons:
            if weapon.shoots() and self._can_use(unit, weapon):
                return weapon
        return None

    def _blade(self, unit: Unit) -> Weapon | None:
        for weapon in unit.loadout.weapons:
            if weapon.reach > 0 and self._can_use(unit, weapon):
                return weapon
        return unit.fists() if self._can_use(unit, unit.fists()) else None

    def _can_strike(self, unit: Unit, blade: Weapon, enemy: Unit, may_move: bool) -> bool:
        if unit.foes:
            return unit.fights(enemy) and (may_move or not aiming.strike_fault(unit, blade, enemy))
        return may_move and self._lines.between(self._field, unit, enemy).can_charge()

    def _fire(self, unit: Unit, gun: Weapon, target: Unit, may_move: bool) -> Option | None:
        field, line = self._field, self._lines.between(self._field, unit, target)
        approach = line.approach() if may_move else None
        if approach is None:
            count = hindrances(gun, line.true_view(field), line.away) + int(unit.dashed)
            if gun.fire == Fire.DIRECT and aiming.crosses_melee(field, unit, target):
                return None
        else:
            count = approach.hindrances
        # An AT that may move is taken to find a way round any cloud that its target is not in.
        eye = target.body if may_move else unit.body
        if count >= NO_SHOT or (self._in_this_turn and aiming.is_smoked(field, eye, target.body)):
            return None
        attempt = self.shot(unit, gun, target, dice.TO_HIT + count + int(target.dashed), approach)
        if target.foes:
            melee = zones.melee_of(field, target)
            attempt.share = 1.0 / float(len(melee))
            melee.remove(target)
            return Option(attempt, attempt.share * self._worth_on(melee, attempt, approach))
        if gun.fire == Fire.BLAST:
            caught = aiming.covered(field, unit, gun, target, 0)[1:]
            return Option(attempt, self._worth_on(caught, attempt, approach))
        if gun.fire == Fire.SPREAD:
            left = self._worth_on(self._wedge(attempt, orders.LEFT, approach), attempt, approach)
            right = self._worth_on(self._wedge(attempt, orders.RIGHT, approach), attempt, approach)
            return Option(attempt, max(left, right))
        return Option(attempt, 0.0)

    def _wedge(self, attempt: Attempt, swing: int, approach: Approach | None) -> list[Unit]:
        """An AT that may move is taken to keep its friends out of the wedge."""
        field, unit, caught = self._field, attempt.by.unit, list[Unit]()
        for other in field.units:
            if (
                other is not unit
                and other is not attempt.victim
                and other.in_play()
                and (approach is None or other.side != unit.side)
                and aiming.in_wedge(unit.body, attempt.victim.body, swing, other.body)
            ):
                line = self._lines.between(field, unit, other)
                if hindrances(attempt.weapon, line.view, line.away) < NO_SHOT:
                    caught.append(other)
        return caught[:_MOST_BESIDES_IN_WEDGE]

    def _worth_on(self, others: list[Unit], like: Attempt, approach: Approach | None) -> float:
        total = 0.0
        for other in others:
            attempt = self.shot(like.by.unit, like.weapon, other, like.need, approach)
            total += attempt.worth(self._fates[other.index])
        return total
