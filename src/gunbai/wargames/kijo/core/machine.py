"""Kijō Sensen as a machine."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.tabletop.core import keys
from gunbai.wargames.kijo.core import foresight, ideas, listing, placements, referee, turns
from gunbai.wargames.kijo.core.evaluation import Appraisal
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.forecast import Forecast
from gunbai.wargames.kijo.core.lines import Lines
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE
from gunbai.wargames.kijo.core.setting import Setting

_USUAL_ATS: Final = 6.0


class Battle(Field):
    def __init__(
        self, setting: Setting, rng: Rng, units: list[Unit], lines: Lines | None = None
    ) -> None:
        super().__init__(setting, rng, units)
        # Only remembers what has been measured, so copies share it.
        self._lines: Final = lines or Lines()
        self._intended: Order | None = None

    def list_orders(self) -> list[Order]:
        return listing.list_orders(self)

    def carry_out(self, order: Order) -> None:
        referee.carry_out(self, order)

    def make_key(self, order: Order) -> i64:
        """A reaction does not say who makes it or against whom, and few orders say a pose."""
        verb, weapon = order.verb, order.weapon
        if verb == Verb.STANDING:
            return keys.packed(verb, order.item, NONE, NONE, NONE)
        unit, target = (order.unit, order.target) if self.pending is None else (NONE, NONE)
        pose = order.pose if verb in (Verb.WALK, Verb.DEPLOY) else NONE
        key = keys.packed(verb, unit, target, order.swing, pose)
        if weapon is not None and verb != Verb.SMOKE:
            key = keys.folded(key, weapon.key)
        if order.item != NONE:
            key = self._with_item(key, order)
        return keys.with_path(key, order.path)

    def _with_item(self, key: i64, order: Order) -> i64:
        """Items shift in their lists, so the second pistol is keyed as `pistol` said twice."""
        gear = self.units[order.unit].loadout.gear
        if order.verb == Verb.TAKE:
            gear = [each.gear for each in self.dropped]
        name = gear[order.item].item.key
        for index in range(order.item + 1):
            if gear[index].item.key == name:
                key = keys.folded(key, name)
        return key

    def appraise(self, seat: i64, tally: Tally) -> None:
        side, order = self.side_of(seat), self._intended
        if order is None:
            Appraisal(Forecast(self.copy(), self._lines), side, tally).count()
        else:
            foresight.appraise_after(self, order, side, self._lines, tally)

    def describe(self, move: i64, tally: Tally) -> None:
        ideas.describe(self, self.order_for(move), tally)

    def is_unsettled(self) -> bool:
        """A forecast takes in whatever is pending."""
        return False

    def foreseen(self, order: Order) -> "Battle":
        other = self.copy()
        other._intended = order
        return other

    def vary(self, order: Order, rng: Rng) -> Order | None:
        return placements.near(self, order, rng)

    def fingerprint(self) -> i64:
        frame = self.pending
        key = keys.packed(self.step, len(self.declared), len(self.blows), self.turn, self.place)
        if frame is not None:
            key = keys.with_point(key, frame.kind, frame.subject)
        for side in self.order:
            key = keys.folded(key, side)
        for unit in self.units:
            key = keys.with_point(key, unit.body.x, unit.body.y)
            key = keys.with_point(key, unit.hp, unit.attacked)
            for gear in unit.loadout.gear:
                key = keys.with_point(key, gear.hp, gear.rounds)
        return key

    def bulk(self) -> float:
        """A forecast sets every AT against every other."""
        crowd = float(len([unit for unit in self.units if unit.hp > 0])) / _USUAL_ATS
        return max(1.0, crowd * crowd)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        """Nothing on the desk is secret."""

    def is_out(self, seat: i64) -> bool:
        sides = turns.surviving_sides(self)
        return len(sides) > 1 and self.side_of(seat) not in sides and seat != self.to_act

    def resign(self, seat: i64) -> None:
        referee.concede(self, self.side_of(seat))
        self.forget_orders()

    def copy(self) -> "Battle":
        units = [unit.copy() for unit in self.units]
        other = Battle(self.setting, self.rng.copy(), units, self._lines)
        self.copy_state_to(other)
        return other
