"""What a boon, or an Arc, is worth to a unit for as long as it lasts."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.wargames.warcaster.core import appeal, arrivals, blows, passives
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.conditions import is_of, selected
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, STATS, Stat
from gunbai.wargames.warcaster.core.prospects import Prospect
from gunbai.wargames.warcaster.core.rules import Allegiance, Cost, Deed, Lasts, Need, Rule, When
from gunbai.wargames.warcaster.core.stakes import Stakes


class Facet:
    """The ways in which a boon can help."""

    ATTACKS: Final = 0
    SAFETY: Final = 1
    MOVEMENT: Final = 2
    OTHER: Final = 3


_PROTECTING: Final = [
    Stat.DEF, Stat.ARM, Stat.GUARD, Stat.EVADE, Stat.EXPOSED, Stat.COVER, Stat.STEALTH,
    Stat.COMPOUND, Stat.UNHARMED, Stat.SEALED, Stat.IMMUNE, Stat.ANCHORED,
]  # fmt: skip
_SPEEDING: Final = [Stat.SPD, Stat.PACE, Stat.FLIGHT, Stat.PATHFINDER, Stat.PHASING, Stat.ROOTED]
_ATTACKING: Final = [stat for stat in range(len(STATS)) if stat not in _PROTECTING]
# The chance that a unit is activated: in this turn, in a later one, and later despite its token.
_SOON: Final = 0.8
_LATER: Final = 0.45
_MUCH_LATER: Final = 0.15
# A reaction that has its occasion, where nothing more exact can be said of its deed.
_REACTION: Final = 0.25
_STEP: Final = 0.04


@mypyc_attr(acyclic=True)
class Fitting:
    """Made once for a decision. It changes the position to ask about it, and changes it back."""

    def __init__(self, field: Field) -> None:
        self.field: Final = field
        self.stakes: Final = Stakes(field)
        self._prospects: Final[dict[int, Prospect]] = {}
        # By unit and facet, as things are.
        self._usual: Final[dict[int, float]] = {}

    def prospect(self, unit: Unit) -> Prospect:
        found = self._prospects.get(unit.index)
        if found is None:
            found = self._prospects[unit.index] = Prospect(self.field, self.stakes, unit)
        return found

    def usual(self, unit: Unit, facet: int) -> float:
        key = Facet.OTHER * unit.index + facet
        if key not in self._usual:
            self._usual[key] = self._measure(unit, facet)
        return self._usual[key]

    def boon_worth(self, unit: Unit, boon: Rule) -> float:
        total = 0.0
        for gain in self.boon_gains(unit, boon):
            total += gain
        return total

    def boon_gains(self, unit: Unit, boon: Rule) -> list[float]:
        """By facet, to the unit and to the friends in any aura that the boon lends it."""
        field, had, gains = self.field, unit.boons, [0.0, 0.0, 0.0, 0.0]
        if not unit.profile.is_unit():
            return gains
        for each in self._touched(unit, boon):
            for facet in range(Facet.OTHER):
                chance = self._chance(each, facet, boon.lasts, each is unit)
                if chance > 0.0 and bears_on(boon, facet):
                    before = self.usual(each, facet)
                    field.set_boons(unit, [*had, boon])
                    gains[facet] += chance * (self._measure(each, facet) - before)
                    field.set_boons(unit, had)
        gains[Facet.OTHER] = self._privileges_worth(unit, boon)
        for rule in boon.lends:
            if rule.when != When.ALWAYS and not blows.follows_a_hit(rule):
                gains[Facet.OTHER] += self._reaction_worth(unit, rule, boon.lasts)
        return gains

    def spike_price(self, unit: Unit) -> float:
        """The dice and rules that a unit would lose with an Arc, and the charge to regain it."""
        price = self.field.setting.tastes.spike
        price *= 1.0 if appeal.is_short(self.field, unit.seat) else 2.0
        for facet in range(Facet.OTHER if unit.present and unit.arc > 0 else 0):
            chance = self._chance(unit, facet, Lasts.ROUND, True)
            if chance > 0.0:
                before = self.usual(unit, facet)
                unit.arc -= 1
                price += chance * max(0.0, before - self._measure(unit, facet))
                unit.arc += 1
        return price

    def _measure(self, unit: Unit, facet: int) -> float:
        prospect = self.prospect(unit)
        if facet == Facet.SAFETY:
            return -prospect.danger()
        return prospect.attacks() if facet == Facet.ATTACKS else prospect.errand()

    def _chance(self, unit: Unit, facet: int, lasts: int, is_bearer: bool) -> float:
        """That the unit is attacked, or else that it is activated, before a boon expires."""
        field, is_long = self.field, lasts >= Lasts.ROUND
        if facet == Facet.SAFETY:
            is_their_turn = unit.seat != field.mover() and field.phase <= Phase.SECOND_CYPHER
            if is_their_turn or lasts == Lasts.NEXT_ACTIVATION:
                return 1.0
            return float(is_long and appeal.turns_to_come(field, 1 - unit.seat) > 0)
        if unit.index == field.active:
            return 1.0
        if is_bearer and lasts == Lasts.NEXT_ACTIVATION:
            return 0.0
        # A card is kept, or discarded, for the sake of the next turn.
        is_next = field.phase == Phase.DISCARD or appeal.may_yet_activate(field, unit)
        if is_next and not unit.token and (is_long or field.active == NONE):
            return _SOON
        if is_long and appeal.turns_to_come(field, unit.seat) > 0:
            return _MUCH_LATER if unit.token else _LATER
        return 0.0

    def _touched(self, unit: Unit, boon: Rule) -> list[Unit]:
        field, found = self.field, [unit]
        for rule in boon.lends:
            if passives.is_aura(rule) and rule.when == When.ALWAYS:
                bearer = field.foremost(unit)
                is_hostile = rule.whom.side == Allegiance.ENEMY
                near = selected(field, rule.whom, bearer, bearer)
                for model in field.models_of(unit.seat) if is_hostile and near else near:
                    other = field.units[model.unit]
                    if other.seat == unit.seat and other.profile.is_unit() and other not in found:
                        found.append(other)
        return found

    def _privileges_worth(self, unit: Unit, boon: Rule) -> float:
        """Of the advantages that are no part of attacking, being attacked or moving."""
        field, model, worth = self.field, self.field.foremost(unit), 0.0
        if boon.boosts[Stat.TIRELESS] > 0 and field.stat(model, Stat.TIRELESS) == 0:
            worth += blows.readiness_worth(field, unit)
        if boon.boosts[Stat.GATEKEEPER] > 0 and not model.profile.is_warrior():
            worth += 0.4 * appeal.new_gate_worth(field, unit.seat, 1)
        if boon.boosts[Stat.MANOEUVRES] > 0 and unit.index == field.active:
            gains = [
                self.boon_worth(unit, rule)
                for rule in model.profile.actions
                if rule.when == When.MANOEUVRE
                and rule.deed == Deed.BOOST
                and rule.boosts[Stat.MANOEUVRES] == 0
                and rule.id not in field.spiked
            ]
            # The first manoeuvre needs no such leave.
            if gains and len(field.spiked) > 0:
                worth += max(0.0, max(gains))
        return worth

    def _reaction_worth(self, unit: Unit, rule: Rule, lasts: int) -> float:
        """Of a lent rule that waits for its occasion."""
        chance = self._occasion(unit, rule, lasts)
        if chance == 0.0:
            return 0.0
        field, prospect, deed = self.field, self.prospect(unit), rule.deed
        if deed == Deed.ATTACK or (rule.then and rule.then[0].deed == Deed.ATTACK):
            one = self.usual(unit, Facet.ATTACKS) / float(len(field.living(unit)))
            return chance * max(0.6 * one, _REACTION if prospect.foes else 0.0)
        if deed == Deed.SHIFT:
            gain = prospect.errand(rule.amount * INCH) - self.usual(unit, Facet.MOVEMENT)
            return chance * max(gain, _STEP * float(rule.amount) if prospect.foes else 0.0)
        if deed == Deed.REVIVE:
            is_due = len(arrivals.fallen(field, unit, rule.only)) > 0
            need = 1.0 if is_due else min(1.0, -self.usual(unit, Facet.SAFETY))
            return chance * need * appeal.model_worth(field, field.foremost(unit))
        return chance * (appeal.arc_worth(field, unit) if deed == Deed.CHARGE else _REACTION)

    def _occasion(self, unit: Unit, rule: Rule, lasts: int) -> float:
        """How often a lent rule should be set off before it expires."""
        field, when, model = self.field, rule.when, self.field.foremost(unit)
        if when == When.TURN_START:
            return float(lasts >= Lasts.ROUND and appeal.turns_to_come(field, unit.seat) > 0)
        is_struck = when in (When.ROLLED_DEFENCE, When.THREATENED)
        is_answer = is_struck or when in (When.DAMAGED, When.DESTROYED, When.TARGETED)
        if is_answer or when >= When.AFTER_ATTACKED or rule.of is not None:
            chance = self._chance(unit, Facet.SAFETY, lasts, True)
            if chance == 0.0 or not self._has_provoker(model, rule):
                return 0.0
            return chance * min(0.8, 0.15 - self.usual(unit, Facet.SAFETY))
        chance = self._chance(unit, Facet.ATTACKS, lasts, True)
        if when == When.SPIKED:
            spikes = [it for it in model.profile.rules if it.cost == Cost.SPIKE]
            return 0.5 * chance if spikes and unit.arc > 0 else 0.0
        if when < When.ATTACKING or chance == 0.0:
            return chance if rule.deed != Deed.ATTACK or self.prospect(unit).can_close() else 0.0
        is_armed = rule.needs & Need.MELEE == 0 or any(it.melee for it in model.profile.weapons)
        tries = float(len(field.living(unit)))
        return 0.4 * chance * tries if is_armed and self.usual(unit, Facet.ATTACKS) > 0.0 else 0.0

    def _has_provoker(self, model: Model, rule: Rule) -> bool:
        """Whether there is an enemy to set the rule off, and someone for it to watch."""
        field, watched = self.field, rule.of
        foes = self.prospect(field.units[model.unit]).foes
        if rule.needs & Need.FURY and not rule.needs & (Need.MELEE | Need.RANGED):
            foes = [it for it in field.models_of(1 - model.seat) if field.stat(it, Stat.RELAY) > 0]
        if watched is None or not foes:
            return len(foes) > 0
        if watched.side == Allegiance.ENEMY:
            return any(is_of(field, foe, watched.sorts, model) for foe in foes)
        return len(selected(field, watched, model, model)) > 0


def bears_on(boon: Rule, facet: int) -> bool:
    """Whether it is worth measuring a facet again for a boon."""
    if facet == Facet.ATTACKS and (boon.weapon is not None or len(boon.lends) > 0):
        return True
    stats = (
        _ATTACKING
        if facet == Facet.ATTACKS
        else _PROTECTING
        if facet == Facet.SAFETY
        else _SPEEDING
    )
    for rule in [boon, *boon.lends]:
        for stat in stats:
            if rule.boosts[stat] != 0:
                return True
    return False


def worth_of_boons(field: Field) -> list[float]:
    """By seat, what the boons and banes on its units are still good for."""
    totals = [0.0, 0.0]
    for unit in field.units:
        had = unit.boons
        if had and unit.present:
            field.set_boons(unit, [])
            fitting = Fitting(field)
            for boon in had:
                totals[unit.seat] += fitting.boon_worth(unit, boon)
            field.set_boons(unit, had)
    return totals
