"""Cards as the rules read them. They never change, so all positions share them."""

from typing import Final

from gunbai.engine.core.bits import bit, filled
from gunbai.engine.core.spellings import Spellings
from gunbai.engine.native import i64, vec
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.vocabulary import Alignment, CardType, Condition, Selector, Timing

MOST_COPIES: Final = 3
_UNAFFORDABLE: Final = 1000


class Effect:
    def __init__(self, verb: i64, to: i64, amount: i64, per: i64) -> None:
        self.verb: Final = verb
        self.to: Final = to
        self.amount: Final = amount
        self.per: Final = per


class Ability:
    """`name` is how an action calls it, and `card` is the number of the card that bears it."""

    def __init__(
        self,
        number: i64,
        name: str,
        card: i64,
        when: i64,
        cost: i64,
        conditions: list[int],
        only: i64,
        effects: list[Effect],
    ) -> None:
        self.number: Final = number
        self.name: Final = name
        self.card: Final = card
        self.when: Final = when
        self.cost: Final = cost
        self.conditions: Final = conditions
        self.only: Final = only
        self.effects: Final = effects
        self.needs_fight: Final = any(condition >= Condition.ATTACKING for condition in conditions)
        # FRIEND or ENEMY if the player chooses a unit, and otherwise SELF.
        self.chooses: i64 = Selector.SELF
        for effect in effects:
            if effect.to == Selector.FRIEND or effect.to == Selector.ENEMY:
                self.chooses = effect.to


class Card:
    """`cost` is in gold for an army card, and in tactic points for an action card."""

    def __init__(self, number: i64, id: str, english: str, japanese: str, stats: list[int]) -> None:
        self.number: Final = number
        self.id: Final = id
        self.english: Final = english
        self.japanese: Final = japanese
        self.stats: vec[i64] = filled(vo.STAT_COUNT, 0)
        for which, value in enumerate(stats):
            self.stats[which] = value
        self.alignment: i64 = Alignment.NEUTRAL
        self.type: i64 = CardType.INFANTRY
        self.cost: i64 = 0
        self.range: i64 = 0
        self.slot: i64 = 0
        self.die: i64 = 0
        self.unique = False
        # The same for one card that both decks bring, each under an id of its own.
        self.design: i64 = number
        # The ways to play it from the hand, and what it can do while it is on the table.
        self.plays: list[Ability] = []
        self.abilities: list[Ability] = []
        # A bit for each stat that a constant ability changes, so that most cards need no look.
        self.sways: i64 = 0
        # Those of them that can change in another unit than the bearer.
        self.auras: i64 = 0

    def learn(self, ability: Ability) -> None:
        self.abilities.append(ability)
        if ability.when == Timing.ALWAYS:
            for effect in ability.effects:
                self.sways |= bit(effect.verb)
                if effect.to != Selector.SELF:
                    self.auras |= bit(effect.verb)

    def is_unit(self) -> bool:
        return self.type <= CardType.FLYER

    def is_army(self) -> bool:
        return self.type <= CardType.ATTACHMENT


class CardSet:
    """A game's cards. Everyone knows all but the `brought`, which are in no pool."""

    def __init__(
        self, cards: list[Card], abilities: list[Ability], own: str, brought: list[str]
    ) -> None:
        self.cards: Final = cards
        self.abilities: Final = abilities
        # The cards that are not built in, as JSON.
        self.own: Final = own
        self.brought: Final = brought
        self.by_id: Final = {card.id: card for card in cards}
        self.spellings: Final = Spellings()
        secret = set(brought)
        known = [card for card in cards if card.id not in secret]
        self._pools = [
            [card for card in known if card.is_army() == army and card.alignment != 1 - alignment]
            for alignment in range(2)
            for army in (False, True)
        ]
        self.no_copies: vec[i64] = filled(len(cards), 0)
        self.least_gold: i64 = min([card.cost for card in known if card.is_army()])
        self._least_points = filled(2 * len(vo.TIMINGS), _UNAFFORDABLE)
        for alignment in range(2):
            for card in self.pool(alignment, False):
                for play in card.plays:
                    at = 2 * play.when + alignment
                    self._least_points[at] = min(self._least_points[at], play.cost)

    def pool(self, alignment: i64, army: bool) -> list[Card]:
        """What an army or action deck of an alignment may be built from."""
        return self._pools[2 * alignment + (1 if army else 0)]

    def least_points(self, alignment: i64, when: i64) -> i64:
        """The cost of the cheapest card with this timing that such a deck could hold."""
        return self._least_points[2 * when + alignment]
