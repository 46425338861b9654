"""The fighting to come, averaged over the dice: the acting side's, then each side's next."""

from typing import Final

from gunbai.engine.core.machine import Frame
from gunbai.wargames.kijo.core import attacks, dice, fate, reactions, zones
from gunbai.wargames.kijo.core.attempt import Attempt
from gunbai.wargames.kijo.core.fate import Fate
from gunbai.wargames.kijo.core.field import Blow, Field, Reaction, Step
from gunbai.wargames.kijo.core.forces import Force
from gunbai.wargames.kijo.core.lines import Lines
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import Fire, Weapon
from gunbai.wargames.kijo.core.tactics import Option, Tactics


class Volley:
    """A side's attacks in a turn, in force taken from the enemy less force lost to counters."""

    def __init__(self, side: int) -> None:
        # With all who gain by it attacking the best target, who is on the side `against`.
        self.best = 0.0
        self.against = side
        # The same on average over the targets, which tells how exposed the others are.
        self.usual = 0.0
        # The same with each attacker at its own best target; and what their counters cost of it.
        self.scattered = 0.0
        self.risk = 0.0
        self.attackers = 0
        # The chance that the best target does not survive.
        self.kill = 0.0


class Forecast:
    """It changes the field that it is given, which must be a copy."""

    def __init__(self, field: Field, lines: Lines) -> None:
        self.field: Final = field
        self.lines: Final = lines
        self.forces: Final = [Force(field, side) for side in range(len(field.setting.leaders))]
        # By side: the force lost to the attacks that have already been declared.
        self.losses: Final = [0.0 for _ in self.forces]
        self._fates: Final[list[Fate]] = []
        for unit in field.units:
            a_hp, itself = self.forces[unit.side].stakes(unit) if unit.hp > 0 else (0.0, 0.0)
            own = fate.unharmed(unit, a_hp, itself)
            own.attacked = unit.attacked
            self._fates.append(own)

    def survival(self, unit: Unit) -> float:
        """As far as the forecast has gone."""
        return self._fates[unit.index].survival()

    def wound(self, victim: Unit, weapon: Weapon, chance: float, soaked: int = 0) -> None:
        """A hit to which there is no reaction."""
        before = self._fates[victim.index]
        self.losses[victim.side] += chance * before.loss(weapon.power, soaked)
        self._fates[victim.index] = before.wounded(chance, weapon.power, soaked)

    def finish_turn(self, first: int) -> Volley:
        """The rest of the acting side's turn. The declared attack of the AT `first` leads."""
        field, frame, attack = self.field, self.field.pending, self.field.attack
        tactics = Tactics(field, self.lines, self._fates, True)
        if frame is not None:
            self._react(frame)
        if attack is not None:
            self._roll(tactics, attack, field.blows)
        for order in _in_order(field.declared, first):
            if field.units[order.unit].in_play() and not attacks.obstacle(field, order):
                if order.verb == Verb.SMOKE:
                    attacks.lay_smoke(field, order)
                else:
                    self._roll(tactics, order, attacks.blows(field, order))
        choices = [
            tactics.options(unit, field.step == Step.MOVE and not unit.done)
            for unit in field.units
            if unit.side == field.acting_side() and unit.in_play() and _may_attack(field, unit)
        ]
        return self._volley(field.acting_side(), choices)

    def next_turn(self, side: int) -> Volley:
        field = self.field
        for each in self._fates:
            each.attacked = 0
        tactics = Tactics(field, self.lines, self._fates, side in field.order[field.place + 1 :])
        units = [unit for unit in field.units if unit.side == side and unit.in_play()]
        return self._volley(side, [tactics.options(unit, True) for unit in units])

    def _react(self, frame: Frame) -> None:
        """The AT is taken to evade the hit, and to counter if that costs it no weapon."""
        field, unit = self.field, self.field.units[frame.subject]
        for order in reactions.counters(field, frame):
            if not reactions.throws_down(unit, order.arm()):
                need = reactions.counter_need(field, frame, order.arm())
                faces = dice.hitting_faces(need + int(frame.kind == Reaction.EVADE))
                chance = self._fates[unit.index].survival() * float(faces) / 6.0
                self.wound(field.units[order.target], order.arm(), chance)
                return

    def _roll(self, tactics: Tactics, order: Order, blows: list[Blow]) -> None:
        field, unit = self.field, self.field.units[order.unit]
        for blow in blows:
            aimed_at = field.units[blow.victim]
            if order.verb == Verb.STRIKE:
                self._suffer(tactics.strike(unit, order.arm(), aimed_at))
                continue
            melee = zones.melee_of(field, aimed_at)
            for victim in melee:
                attempt = tactics.shot(unit, order.arm(), victim, blow.need)
                attempt.share = 1.0 / float(len(melee))
                self._suffer(attempt)

    def _suffer(self, attempt: Attempt) -> None:
        victim, side = attempt.victim, attempt.by.unit.side
        before = self._fates[victim.index]
        self.losses[victim.side] += attempt.harm(before)
        if victim.side != side:
            self.losses[side] += attempt.risk(before)
        self._fates[victim.index] = attempt.befall(before)

    def _volley(self, side: int, choices: list[list[Option]]) -> Volley:
        """Tries each enemy as the one to gang up on. `choices` has a list for each attacker."""
        volley, targets = Volley(side), 0
        alone = [self._best_alone(options, volley) for options in choices]
        # By target: each attacker who could join in, with its attacks on that target.
        gangs: dict[int, dict[int, list[Option]]] = {}
        for attacker, options in enumerate(choices):
            for option in options:
                gang = gangs.setdefault(option.attempt.victim.index, {})
                gang.setdefault(attacker, []).append(option)
        chosen: Fate | None = None
        for target in self._fates:
            if target.unit.side != side and target.unit.in_play():
                gain, after = _gang_up(target, gangs.get(target.unit.index, {}), alone)
                worth = volley.scattered + gain
                volley.usual += worth
                targets += 1
                if worth > volley.best:
                    volley.best, volley.against, chosen = worth, target.unit.side, after
        volley.usual /= float(max(1, targets))
        if chosen is not None:
            volley.kill = self._fates[chosen.unit.index].survival() - chosen.survival()
            self._fates[chosen.unit.index] = chosen
        return volley

    def _best_alone(self, options: list[Option], volley: Volley) -> float:
        best = 0.0
        chosen: Attempt | None = None
        for option in options:
            worth = option.attempt.worth(self._fates[option.attempt.victim.index]) + option.besides
            if worth > best:
                best, chosen = worth, option.attempt
        if chosen is not None:
            volley.scattered += best
            volley.risk += chosen.risk(self._fates[chosen.victim.index])
            volley.attackers += 1
        return best


def _gang_up(target: Fate, gang: dict[int, list[Option]], alone: list[float]) -> tuple[float, Fate]:
    """An attacker joins in unless it would do much better alone, since it also helps the next."""
    gain = 0.0
    for attacker, options in gang.items():
        best = 0.6 * alone[attacker]
        joins: Attempt | None = None
        for option in options:
            worth = option.attempt.worth(target) + option.besides
            if worth > best:
                best, joins = worth, option.attempt
        if joins is not None:
            gain += best - alone[attacker]
            target = joins.befall(target)
    return gain, target


def _may_attack(field: Field, unit: Unit) -> bool:
    """Whether an AT of the acting side has an attack still to declare in this turn."""
    if field.step == Step.CLOSE:
        return unit.foes != 0 and not unit.done
    if unit.foes or field.step == Step.MOVE:
        return field.step < Step.CLOSE
    return field.step == Step.AIM and not unit.done


def _in_order(declared: list[Order], first: int) -> list[Order]:
    """Spread and weak attacks wear down reactions for the strong ones, and smoke comes last."""
    keys = [(_lateness(order, first), place) for place, order in enumerate(declared)]
    return [declared[place] for _, place in sorted(keys)]


def _lateness(order: Order, first: int) -> int:
    if order.unit == first:
        return -100
    if order.verb == Verb.SMOKE:
        return 100
    return 2 * order.arm().power - int(order.arm().fire == Fire.SPREAD)
