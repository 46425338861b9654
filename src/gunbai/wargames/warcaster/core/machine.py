"""Warcaster as a machine."""

from typing import Final

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.tabletop.core import keys
from gunbai.wargames.warcaster.core import (
    answers,
    evaluation,
    ideas,
    impulse,
    listing,
    piles,
    referee,
    variations,
)
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Order
from gunbai.wargames.warcaster.core.pieces import NONE

_USUAL_MODELS: Final = 20.0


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
        """The evaluation knows only the start of a turn."""
        return evaluation.is_under_way(self)

    def appraise(self, seat: i64, tally: Tally) -> None:
        evaluation.appraise(self, seat, tally)

    def describe(self, move: i64, tally: Tally) -> None:
        ideas.describe(self, self.order_for(move), tally)

    def vary(self, order: Order, rng: Rng) -> Order | None:
        return variations.near(self, order, rng)

    def fingerprint(self) -> i64:
        """The cards that were drawn are left out, and so is a roll that has had its effect."""
        key, frame, attack = keys.with_point(0, self.phase, self.to_act), self.pending, self.attack
        while frame is not None:
            key = keys.with_point(keys.folded(key, frame.kind), frame.subject, frame.detail)
            frame = frame.below
        if attack is not None:
            key = keys.with_point(keys.folded(key, attack.damage), attack.strikes, attack.parries)
        for unit in self.units:
            if unit.present:
                key = keys.with_point(key, 2 * unit.arc + int(unit.token), len(unit.boons))
        for model in self.models:
            if model.present:
                key = keys.with_point(key, model.body.x, model.body.y)
                key = keys.with_point(key, model.damage, model.conditions)
        return key

    def bulk(self) -> float:
        return max(1.0, float(len([it for it in self.models if it.present])) / _USUAL_MODELS)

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
