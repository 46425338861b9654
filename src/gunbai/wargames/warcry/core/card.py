"""Cards as the rules read them. They never change, so all positions share them."""

import json
from typing import Final

from gunbai.engine.core.bits import bit, filled
from gunbai.engine.core.spellings import Spellings
from gunbai.engine.documents import Json
from gunbai.engine.native import i64, vec
from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import NONE, Ability
from gunbai.wargames.warcry.core.vocabulary import (
    Alignment,
    CardType,
    Event,
    Kind,
    Rule,
    Selector,
    Stat,
    Timing,
    Verb,
)

MOST_COPIES: Final = 3
_GREATEST_BONUS: Final = 6
# The effects for whose sake an ability may be impossible.
_FUSSY: Final = [Verb.ATTACK, Verb.SHOOT, Verb.BLOCK, Verb.SWAP_IN, Verb.ATTACH_THIS]


class Release:
    """The built-in set that a card is of, or that a deck is known to be built from."""

    LONG_DUSK: Final = 0
    BASE: Final = 1
    ANY: Final = 2


RELEASES: Final = names_of(Release)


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
        self.release: i64 = Release.ANY
        self.alignment: i64 = Alignment.NEUTRAL
        self.type: i64 = CardType.INFANTRY
        self.cost: i64 = 0
        self.range: i64 = 0
        self.slot: i64 = NONE
        self.die: i64 = 0
        self.unique = False
        # Its name, folded: cards of one name are copies (291). Then those that it is a Veteran of.
        self.key = id
        self.veteran: list[str] = []
        # A bit for each Kind that it always is.
        self.kinds: i64 = bit(Kind.ANY)
        self.tags: list[str] = []
        self.mount: i64 = NONE
        # Of an attachment: an ability whose target is any unit that may carry it.
        self.bearer: Ability | None = None
        # The ways to play it from the hand, what it does on the table, and when it is rolled.
        self.plays: list[Ability] = []
        self.abilities: list[Ability] = []
        self.flips: list[Ability] = []
        # A bit for each stat or rule that a constant ability changes, so most cards need no look.
        self.sways: i64 = 0
        # Those of them that can change in another unit than the bearer.
        self.auras: i64 = 0
        # A bit for each Event that it answers on the table, and from the hand.
        self.listens: i64 = 0
        self.answers: i64 = 0
        # A bit for each moment (see `plays.py`) at which it might be used on the table.
        self.moments: i64 = 0
        # For the CPU: about the most that playing it changes a unit's strength by.
        self.bonus: i64 = 0

    def learn(self, ability: Ability) -> None:
        on = ability.on
        is_fussy = any(effect.verb in _FUSSY for effect in ability.effects)
        has_terms = len(ability.checks) + len(ability.costs) > 0 or ability.spell != NONE
        ability.is_plain = not (is_fussy or has_terms or self.unique)
        self.kinds |= ability.kinds
        if on is not None and on.event == Event.FLIPPED:
            self.flips.append(ability)
        elif ability.from_hand:
            self.plays.append(ability)
            self.bonus = max(self.bonus, _strength_change(ability))
            self.answers |= 0 if on is None else bit(on.event)
            if ability.when == Timing.ANY_TIME:
                self.answers |= bit(Event.DECLARES) | bit(Event.LOSING_ROLL) | bit(Event.WINS)
        else:
            self.abilities.append(ability)
            self.moments |= _moments(ability)
            self.listens |= 0 if on is None else bit(on.event)
        if ability.when == Timing.ALWAYS:
            for effect in ability.effects:
                self.sways |= bit(effect.verb)
                if effect.to != Selector.SELF or effect.verb >= Rule.SLAUGHTER:
                    self.auras |= bit(effect.verb)

    def is_unit(self) -> bool:
        return self.type <= CardType.FLYER

    def is_army(self) -> bool:
        return self.type <= CardType.ATTACHMENT

    def displaces(self, other: "Card") -> bool:
        """Whether the two are one unique card."""
        is_kin = self.key == other.key or self.key in other.veteran or other.key in self.veteran
        return self.unique and other.unique and is_kin


def _strength_change(ability: Ability) -> i64:
    amounts = [abs(effect.amount) for effect in ability.effects if effect.verb == Stat.STRENGTH]
    return min(sum(amounts), _GREATEST_BONUS)


def _moments(ability: Ability) -> i64:
    if ability.is_automatic():
        return 0
    if ability.when == Timing.ANY_TIME:
        return bit(Timing.COMMAND) | bit(Timing.TACTIC) | bit(Timing.REACTION)
    if ability.on is not None:
        return bit(Timing.REACTION)
    return bit(Timing.COMMAND if ability.when == Timing.COMMAND else Timing.TACTIC)


class Pool:
    """What a seat's decks may be built from, as far as everyone knows."""

    def __init__(self, release: i64, cards: list[Card]) -> None:
        self.release: Final = release
        self.army: Final = [card for card in cards if card.is_army()]
        self.actions: Final = [card for card in cards if not card.is_army()]
        # Their numbers alone, which is all that a redeal reads.
        self.army_numbers: Final = vec[i64]([card.number for card in self.army])
        self.action_numbers: Final = vec[i64]([card.number for card in self.actions])
        self.least_gold: Final[i64] = min([card.cost for card in self.army] or [0])
        self.answers: i64 = 0
        # By Event.
        self.reactions: Final[list[list[Ability]]] = [[] for _ in vo.EVENTS]
        self.commands_need_units = True
        for card in self.actions:
            self.answers |= card.answers
            for play in card.plays:
                if play.on is not None:
                    self.reactions[play.on.event].append(play)
                elif play.when in (Timing.COMMAND, Timing.ANY_TIME) and not play.needs_unit:
                    self.commands_need_units = False
        # Whether a player could react is known soonest from the cheapest.
        for plays in self.reactions:
            plays.sort(key=lambda play: (play.cost, len(play.conditions)))


class CardSet:
    """A game's cards. Everyone knows all but the `brought`, which are in no pool."""

    def __init__(
        self, cards: list[Card], abilities: list[Ability], own: str, brought: list[str]
    ) -> None:
        self.cards: Final = vec[Card](cards)
        self.abilities: Final = abilities
        # The cards that are not built in, as JSON.
        self.own: Final = own
        self.brought: Final = brought
        self.by_id: Final = {card.id: card for card in cards}
        self.spellings: Final = Spellings()
        self.no_copies: vec[i64] = filled(len(cards), 0)
        secret = set(brought)
        known = [card for card in cards if card.id not in secret]
        self._pools: Final = [
            Pool(release, [card for card in known if _suits(card, release, alignment)])
            for release in range(len(RELEASES))
            for alignment in range(2)
        ]

    def pool(self, release: i64, alignment: i64) -> Pool:
        return self._pools[2 * release + alignment]

    def introduce(self, number: i64) -> Json:
        """A card as another device is told of it: its id, or if it was brought, all of it."""
        name = self.cards[number].id
        return {name: json.loads(self.own)[name]} if name in self.brought else name

    def number_of(self, introduced: Json) -> i64:
        return self.by_id[introduced if isinstance(introduced, str) else min(introduced)].number


def release_of(cards: list[Card]) -> i64:
    """The one built-in set that these cards draw on, or else ANY."""
    releases = {card.release for card in cards}
    if Release.BASE not in releases:
        return Release.LONG_DUSK
    return Release.ANY if Release.LONG_DUSK in releases else Release.BASE


def _suits(card: Card, release: i64, alignment: i64) -> bool:
    is_within = release == Release.ANY or card.release == Release.ANY or card.release == release
    return is_within and card.alignment != 1 - alignment
