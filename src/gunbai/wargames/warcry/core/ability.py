"""Abilities as the rules read them. `content/ability_specs.py` says what each part means."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core.vocabulary import VERBS, Player, Selector, Timing

NONE: Final = -1
# Amounts can feed on one another, and must not grow without end.
LARGEST: Final = 999
# Steps that no file writes: naming the target of what works by itself, and the moment between
# an ability's costs and its effects.
AIM: Final = 126
ANNOUNCE: Final = 127
_PLACES: Final = {verb: place for place, verb in enumerate(VERBS.values())}


class Filter:
    """The first three have a bit for each Kind."""

    def __init__(self) -> None:
        self.all: i64 = 0
        self.any: i64 = 0
        self.none: i64 = 0
        self.all_tags: list[str] = []
        self.any_tags: list[str] = []
        self.no_tags: list[str] = []
        # A Measure.
        self.stat: i64 = NONE
        self.least: i64 = 0
        self.most: i64 = 0
        self.printed = False

    def admits(self, kinds: i64, tags: list[str]) -> bool:
        if kinds & self.all != self.all or kinds & self.none:
            return False
        for tag in self.all_tags:
            if tag not in tags:
                return False
        for tag in self.no_tags:
            if tag in tags:
                return False
        for tag in self.any_tags:
            if tag in tags:
                return True
        return kinds & self.any != 0 or (self.any == 0 and not self.any_tags)


class Count:
    def __init__(self, of: i64, who: i64, player: i64, printed: bool) -> None:
        self.of: Final = of
        self.who: Final = who
        self.player: Final = player
        self.printed: Final = printed
        self.only: Filter | None = None
        self.cards: Filter | None = None


class Check:
    def __init__(self, count: Count, minus: Count | None, least: i64, most: i64) -> None:
        self.count: Final = count
        self.minus: Final = minus
        self.least: Final = least
        self.most: Final = most


class Effect:
    def __init__(self, verb: i64) -> None:
        self.verb: Final = verb
        # Its verb's place among the VERBS, which are numbered with gaps.
        self.place: Final[i64] = _PLACES.get(verb, 0)
        self.to: i64 = Selector.SELF
        self.only: Filter | None = None
        self.amount: i64 = 1
        self.times: Count | None = None
        self.plus: i64 = 0
        self.less: Count | None = None
        self.cap: i64 = LARGEST
        self.over: i64 = 1
        self.round_up = False
        self.pick: i64 = 0
        self.player: i64 = Player.YOU
        self.by: i64 = Player.YOU
        self.may = False
        self.up_to = False
        self.cards: Filter | None = None
        self.source: i64 = NONE
        self.army = False
        self.paying: i64 = 0
        self.stat: i64 = 0
        self.printed = False
        self.lasts: i64 = 0
        # An Event, and for one that has sides, whether yours must be its subject's or the other.
        self.at: i64 = NONE
        self.at_side: i64 = Player.BOTH
        self.conditions: list[int] = []
        self.checks: list[Check] = []
        # Whether it is done by a series of choices.
        self.is_picked = False


class Trigger:
    def __init__(self, event: i64, is_mirrored: bool, who: i64, detail: i64) -> None:
        self.event: Final = event
        self.is_mirrored: Final = is_mirrored
        self.who: Final = who
        # The Roll or the Stat that it must be of, or NONE.
        self.detail: Final = detail
        self.does: i64 = NONE
        # The Player whose effect must have brought it about, or NONE.
        self.cause: i64 = NONE
        self.only: Filter | None = None
        self.cards: Filter | None = None


class Ability:
    """`name` is how an action calls it, and `card` is the number of the card that bears it."""

    def __init__(self, number: i64, name: str, card: i64, place: i64, when: i64) -> None:
        self.number: Final = number
        self.name: Final = name
        self.card: Final = card
        # Among its card's abilities, from 1. To play a strategy in the plain way is 0.
        self.place: Final = place
        self.when: Final = when
        self.from_hand = False
        # A bit for each Kind that it is: a tactic, a spell, and so on.
        self.kinds: i64 = 0
        self.on: Trigger | None = None
        self.cost: i64 = 0
        self.spell: i64 = NONE
        self.conditions: list[int] = []
        self.checks: list[Check] = []
        self.needs_fight = False
        # A Command or a reaction is played by no unit, unless it costs points or names `self`.
        self.needs_unit = False
        # The Selector of its target, or SELF if it has none.
        self.chooses: i64 = Selector.SELF
        self.target: Filter | None = None
        self.costs: list[Effect] = []
        self.effects: list[Effect] = []
        # All that it runs through, in order.
        self.steps: list[Effect] = []
        # Whether only its trigger, its points and its conditions could keep it from being used.
        self.is_plain = False
        self.uses: i64 = 1
        self.each: i64 = 0
        self.while_committed = False
        # The number of the first of the modes that share their uses.
        self.first: i64 = number

    def is_automatic(self) -> bool:
        return self.when >= Timing.ALWAYS

    def does(self, verb: i64) -> bool:
        return any(effect.verb == verb for effect in self.effects)
