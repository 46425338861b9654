"""A unit on the table."""

from typing import Final

from gunbai.engine.native import i64, mypyc_attr, vec
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Ability, Card
from gunbai.wargames.warcry.core.vocabulary import CardType, Kind

# A unit's id is its seat's first id plus its place in the army. Its name is `a1`, `b12`.
MOST_UNITS: Final = 32
NO_UNIT: Final = 64
UNIT_NAMES: Final = [f"{seat}{place + 1}" for seat in "ab" for place in range(MOST_UNITS)]


def strategy_bearer(seat: i64) -> i64:
    """Stands in for a unit's id where a seat's strategies are what uses an ability."""
    return NO_UNIT + seat


def seat_of(unit_id: i64) -> i64:
    return unit_id >> 5


@mypyc_attr(acyclic=True)
class Kit:
    """A unit's card and attachments, summed. It never changes, so copies of a unit share it."""

    def __init__(self, card: Card, attachments: list[Card]) -> None:
        self.card: Final = card
        self.attachments: Final = attachments
        self.stats: Final[vec[i64]] = card.stats[:]
        self.gold: i64 = card.cost
        self.range: i64 = card.range
        self.abilities: list[Ability] = card.abilities
        self.sways: i64 = card.sways
        self.auras: i64 = card.auras
        for attachment in attachments:
            for which in range(i64(vo.STAT_COUNT)):
                self.stats[which] += attachment.stats[which]
            self.gold += attachment.cost
            self.range = max(self.range, attachment.range)
            self.abilities = self.abilities + attachment.abilities
            self.sways |= attachment.sways
            self.auras |= attachment.auras

    def has_slot_for(self, card: Card) -> bool:
        return all(attachment.slot != card.slot for attachment in self.attachments)

    def copy_of(self, card: Card) -> Card | None:
        """That card, if it is the unit's own or is among its attachments."""
        for attachment in self.attachments:
            if attachment.design == card.design:
                return attachment
        return self.card if self.card.design == card.design else None

    def plus(self, card: Card) -> "Kit":
        return Kit(self.card, [*self.attachments, card])

    def minus(self, card: Card) -> "Kit":
        return Kit(self.card, [other for other in self.attachments if other is not card])


@mypyc_attr(acyclic=True)
class Unit:
    def __init__(self, id: i64, kit: Kit, in_reserve: bool) -> None:
        self.id: Final = id
        self.seat: Final = seat_of(id)
        self.type: Final = kit.card.type
        self.kit = kit
        self.in_reserve = in_reserve
        self.committed = False
        # False for a survivor whose owner has yet to keep or dismiss it.
        self.paid = True
        # Both clear after each combat and each command.
        self.damage: i64 = 0
        self.spent: i64 = 0

    def copy(self) -> "Unit":
        other = Unit(self.id, self.kit, self.in_reserve)
        other.committed = self.committed
        other.paid = self.paid
        other.damage = self.damage
        other.spent = self.spent
        return other

    def is_a(self, kind: i64) -> bool:
        if kind == Kind.ANY:
            return True
        if kind <= CardType.FLYER:
            return self.type == kind
        if kind in (Kind.READY, Kind.COMMITTED):
            return self.committed == (kind == Kind.COMMITTED)
        if kind in (Kind.BATTLE_LINE, Kind.RESERVE):
            return self.in_reserve == (kind == Kind.RESERVE)
        if kind == Kind.SHOOTER:
            return self.kit.range > 0
        return kind == Kind.EQUIPPED and len(self.kit.attachments) > 0

    def can_reach(self, target: "Unit") -> bool:
        """Whether the lines allow a melee attack."""
        if self.type == CardType.FLYER:
            return True
        return not target.in_reserve and (self.type == CardType.CAVALRY or not self.in_reserve)

    def can_hit(self, target: "Unit") -> bool:
        """Whether the target is within range of fire."""
        return self.kit.range >= 1 + int(self.in_reserve) + int(target.in_reserve)
