"""The content under one rule set, in the form that the rules read quickly."""

from typing import Final

from gunbai.engine.native import i64, vec


class Aim:
    """Whom an effect is aimed at."""

    NOBODY: Final = 0
    ITSELF: Final = 1
    FRIEND: Final = 2
    ENEMY: Final = 3
    SQUARE: Final = 4


class Place:
    """Where an effect's targets must be. A positive number means near a friend of that kind."""

    ANYWHERE: Final = 0
    NEAR_USER: Final = -1
    NEAR_FRIEND: Final = -2
    IN_CAMP: Final = -3


class Trigger:
    """What springs a trap, as bits, since one deed may be several of these at once."""

    ENTRY: Final = 1
    TAKING: Final = 2
    CARD: Final = 4
    KING_ATTACK: Final = 8


class Role:
    """The part that a kind of piece plays, as the CPU sees it."""

    FOOT: Final = 0
    OFFICER: Final = 1
    CASTER: Final = 2


class Effect:
    """What a card, spell or trait does. `content.Effect` explains the fields."""

    def __init__(self, name: str, verb: i64, amount: i64, aim: i64, chosen: bool) -> None:
        self.name = name
        self.verb = verb
        self.amount = amount
        self.aim = aim
        self.chosen = chosen
        self.place: i64 = Place.ANYWHERE
        self.within: i64 = 0
        self.around: i64 = 0
        self.splash: i64 = 0
        # A set of kinds.
        self.kinds: i64 = 0
        self.piece: i64 = 0
        self.trigger: i64 = 0


class Card:
    def __init__(self, name: str, stars: i64, limit: i64, effect: Effect) -> None:
        self.name = name
        self.stars = stars
        self.limit = limit
        self.effect = effect


class Kind:
    """A type of piece. Its sets of ways are those of seat 0."""

    def __init__(self, name: str, worth: i64, hp: i64, attack: i64) -> None:
        self.name = name
        # To the judges, and to the CPU.
        self.worth = worth
        self.value = worth
        self.hp = hp
        self.attack = attack
        self.slide_ways: i64 = 0
        self.slide: i64 = 0
        self.shot_ways: i64 = 0
        self.shot: i64 = 0
        # How many jumps it has, their `squares.destinations`, and the rings that they cross.
        self.jumps: i64 = 0
        self.landings: vec[i64] = vec[i64]()
        self.shortest_jump: i64 = 0
        self.longest_jump: i64 = 0
        self.promotes_to: i64 = 0
        self.spell: Effect | None = None

    def furthest(self) -> i64:
        """The most rings across which it can attack or shoot."""
        return max(max(self.slide, self.shot), self.longest_jump)

    def role(self) -> i64:
        if self.promotes_to:
            return Role.FOOT
        if self.spell is not None and self.spell.aim == Aim.ENEMY:
            return Role.CASTER
        return Role.OFFICER


class Rulebook:
    """Shared by every copy of a game, and never changed."""

    def __init__(
        self,
        one_hit: bool,
        kinds: list[Kind],
        cards: list[Card],
        traits: list[Effect],
        poison_wound: i64,
        changes: dict[str, object],
    ) -> None:
        self.one_hit = one_hit
        # Only a match against an engine that knows nothing of them goes without.
        self.has_strongholds = True
        self.kinds: Final = kinds
        self.cards: Final = cards
        self.traits = traits
        self.poison_wound = poison_wound
        # Where the content differs from the built-in, as a position writes it.
        self.changes = changes
        self.kind_numbers = {kind.name: index + 1 for index, kind in enumerate(kinds)}
        self.card_numbers = {card.name: index for index, card in enumerate(cards)}
        self.trait_numbers = {trait.name: index + 1 for index, trait in enumerate(traits)}
        # By the number of a kind, what the search asks of every piece in every position.
        self.worths: Final = vec[i64]([0] + [kind.value for kind in kinds])
        self.hps: Final = vec[i64]([0] + [kind.hp for kind in kinds])
        self.ranges: Final = vec[i64]([0] + [kind.furthest() for kind in kinds])
        self.roles: Final = vec[i64]([0] + [kind.role() for kind in kinds])
        self.stars: Final = vec[i64]([card.stars for card in cards])

    def kind(self, number: i64) -> Kind:
        return self.kinds[number - 1]

    def trait(self, number: i64) -> Effect:
        return self.traits[number - 1]

    def is_trap(self, card: i64) -> bool:
        return self.cards[card].effect.trigger != 0
