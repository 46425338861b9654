"""A unit on the table."""

from typing import Final

from gunbai.engine.core.bits import bit
from gunbai.engine.native import i64, mypyc_attr, vec
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import NONE, Ability
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.vocabulary import CardType, Kind, Stat

# A unit's id is its seat's first id plus its place in the army. Its name is `a1`, `b12`.
MOST_UNITS: Final = 32
NO_UNIT: Final = 64
UNIT_NAMES: Final = [f"{seat}{place + 1}" for seat in "ab" for place in range(MOST_UNITS)]
# The bits of the Kinds that are speeds.
SPEEDS: Final = 7


def strategy_bearer(seat: i64) -> i64:
    """Stands in for a unit's id where a player, or their strategies, bears something."""
    return NO_UNIT + seat


def seat_of(unit_id: i64) -> i64:
    return unit_id >> 5


@mypyc_attr(acyclic=True)
class Kit:
    """A unit's card and all that is on it, summed. It never changes, so copies share it.

    `charms` are the action cards attached to it, which are not attachments (12).
    """

    def __init__(self, card: Card, attachments: list[Card], charms: list[Card]) -> None:
        self.card: Final = card
        self.attachments: Final = attachments
        self.charms: Final = charms
        self.stats: Final[vec[i64]] = card.stats[:]
        self.type: i64 = card.type
        self.kinds: i64 = card.kinds
        self.gold: i64 = card.cost
        self.range: i64 = card.range
        self.abilities: list[Ability] = card.abilities
        self.sways: i64 = card.sways
        self.auras: i64 = card.auras
        self.listens: i64 = card.listens
        self.moments: i64 = card.moments
        for attachment in attachments:
            self._add_attachment(attachment)
        for charm in charms:
            self._add_abilities(charm)
        # Its RANGED is this, its highest ranged value, with the bonuses of its attachments.
        self.best_shot: i64 = 0
        self.best_shot = self.shot(1)
        self.stats[Stat.RANGED] += self.best_shot - card.stats[Stat.RANGED]

    def _add_attachment(self, card: Card) -> None:
        for which in range(i64(vo.STAT_COUNT)):
            if which != Stat.RANGED or card.range == 0:
                self.stats[which] += card.stats[which]
        self.gold += card.cost
        self.range = max(self.range, card.range)
        self.kinds |= bit(Kind.EQUIPPED) | (card.kinds & bit(Kind.SHOOTER))
        if card.slot != NONE:
            self.kinds |= bit(Kind.CHARACTER + card.slot)
        if card.mount != NONE and self.type != vo.NO_SPEED:
            self.type = card.mount
            self.kinds = self.kinds & ~SPEEDS | bit(card.mount)
        self._add_abilities(card)

    def _add_abilities(self, card: Card) -> None:
        self.abilities = self.abilities + card.abilities
        self.sways |= card.sways
        self.auras |= card.auras
        self.listens |= card.listens
        self.moments |= card.moments

    def shot(self, distance: i64) -> i64:
        """The highest of its ranged values that carry so far, or 0. They never add up (213)."""
        best: i64 = self.card.stats[Stat.RANGED] if self.card.range >= distance else 0
        for card in self.attachments:
            if card.range >= distance:
                best = max(best, card.stats[Stat.RANGED])
        return best

    def has_slot_for(self, card: Card) -> bool:
        """One with no keyword takes no slot (22)."""
        return card.slot == NONE or not self.kinds >> (Kind.CHARACTER + card.slot) & 1

    def rival_of(self, unique: Card) -> Card | None:
        """The same unique card, if it is the unit's own or is among its attachments."""
        for attachment in self.attachments:
            if unique.displaces(attachment):
                return attachment
        return self.card if unique.displaces(self.card) else None

    def plus(self, card: Card) -> "Kit":
        if card.is_army():
            return Kit(self.card, [*self.attachments, card], self.charms)
        return Kit(self.card, self.attachments, [*self.charms, card])

    def minus(self, card: Card) -> "Kit":
        return Kit(self.card, without(self.attachments, card), without(self.charms, card))


def without(cards: list[Card], card: Card) -> list[Card]:
    """Less one copy."""
    rest = cards[:]
    if card in rest:
        rest.remove(card)
    return rest


@mypyc_attr(acyclic=True)
class Unit:
    def __init__(self, id: i64, kit: Kit, in_reserve: bool) -> None:
        self.id: Final = id
        self.seat: Final = seat_of(id)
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

    def can_reach(self, target: "Unit") -> bool:
        """Whether its speed and the lines allow a melee attack."""
        speed = self.kit.type
        if speed == CardType.FLYER:
            return True
        return not target.in_reserve and (speed == CardType.CAVALRY or not self.in_reserve)

    def distance_to(self, target: "Unit") -> i64:
        distance: i64 = 2 if self.in_reserve else 1
        return distance + 1 if target.in_reserve else distance

    def can_hit(self, target: "Unit") -> bool:
        return self.kit.range >= self.distance_to(target)
