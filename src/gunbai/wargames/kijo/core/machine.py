"""Kijō Sensen as a machine."""

from typing import Final

from gunbai.engine.core.machine import Seer
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.tabletop.core import keys
from gunbai.wargames.kijo.core import foresight, listing, referee, turns
from gunbai.wargames.kijo.core.evaluation import Appraisal
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.forecast import Forecast
from gunbai.wargames.kijo.core.lines import Lines
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.profiles import NONE


class Battle(Field):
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
        Appraisal(Forecast(self.copy(), Lines()), self.side_of(seat), tally).count()

    def seer(self) -> Seer:
        return _Seer(self)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        """Nothing on the desk is secret."""

    def is_out(self, seat: i64) -> bool:
        sides = turns.surviving_sides(self)
        return len(sides) > 1 and self.side_of(seat) not in sides and seat != self.to_act

    def resign(self, seat: i64) -> None:
        referee.concede(self, self.side_of(seat))
        self.forget_orders()

    def copy(self) -> "Battle":
        other = Battle(self.setting, self.rng.copy(), [unit.copy() for unit in self.units])
        self.copy_state_to(other)
        return other


class _Seer(Seer):
    def __init__(self, battle: Battle) -> None:
        self._battle: Final = battle
        self._lines: Final = Lines()

    def appraise_after(self, move: i64, tally: Tally) -> None:
        foresight.appraise_after(self._battle, self._battle.order_for(move), self._lines, tally)
