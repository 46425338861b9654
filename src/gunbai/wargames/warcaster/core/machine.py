"""Warcaster as a machine."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.tabletop.core import keys
from gunbai.wargames.warcaster.core import answers, evaluation, impulse, listing, piles, referee
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Order
from gunbai.wargames.warcaster.core.pieces import NONE


class Battle(Field):
    def list_orders(self) -> list[Order]:
        return listing.list_orders(self)

    def carry_out(self, order: Order) -> None:
        referee.carry_out(self, order)

    def impulsive_order(self) -> Order:
        return impulse.choose(self)

    def make_key(self, order: Order) -> i64:
        """A cypher goes by its name, since each seat numbers its own rack."""
        is_card = order.names_card()
        item = NONE if is_card else order.item
        key = keys.packed(order.verb, order.unit, order.model, order.target, item)
        if is_card:
            key = keys.folded(key, self.setting.racks[answers.card_owner(self)][order.item].key)
        key = keys.with_path(key, order.path)
        for spot in order.followers:
            key = keys.with_point(keys.folded(key, spot.model), spot.body.x, spot.body.y)
        return key

    def is_unsettled(self) -> bool:
        return self.pending is not None

    def appraise(self, seat: i64, tally: Tally) -> None:
        evaluation.appraise(self, seat, tally)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        for seat, side in enumerate(self.sides):
            if seat != viewer:
                piles.redeal(side, rng, viewer != NOBODY)
        if viewer != self.to_act:
            self.forget_orders()

    def copy(self) -> "Battle":
        other = Battle(
            self.setting,
            self.rng.copy(),
            [unit.copy() for unit in self.units],
            [model.copy() for model in self.models],
            [side.copy() for side in self.sides],
        )
        self.copy_flow_to(other)
        self.copy_orders_to(other)
        other.phase = self.phase
        other.turn = self.turn
        other.first = self.first
        other.south = self.south
        other.marks = self.marks
        other.active = self.active
        other.spiked = self.spiked
        other.attack = None if self.attack is None else self.attack.copy()
        other.out_of_turn = self.out_of_turn
        other.lenders = self.lenders
        return other
