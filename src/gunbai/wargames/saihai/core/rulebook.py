"""The content under one rule set, in the form that the rules read quickly."""

from typing import Final

from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core.lines import Ways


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

    # Foot soldiers, which can promote.
    FOOT: Final = 0
    LANCER: Final = 1
    # Officers that strike by moving. A runner slides diagonally, and a rider in other ways.
    STEPPER: Final = 2
    LEAPER: Final = 3
    RUNNER: Final = 4
    RIDER: Final = 5
    # Officers that strike from afar.
    SHOOTER: Final = 6
    CASTER: Final = 7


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
        # Whether it can help to take something this turn.
        self.is_threat = False


class Card:
    def __init__(self, name: str, stars: i64, limit: i64, effect: Effect) -> None:
        self.name = name
        self.stars = stars
        self.limit = limit
        self.effect = effect


class Kind:
    """A type of piece. Its `lines.Ways` are those of seat 0."""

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
        # By square, where its jumps land; and the most rings that one crosses.
        self.leaps: vec[i64] = vec[i64]()
        self.leap: i64 = 0
        self.promotes_to: i64 = 0
        self.spell: Effect | None = None
        # These follow from the rest. The second is the most rings across which it can strike.
        self.role: i64 = Role.STEPPER
        self.furthest: i64 = 0

    def ways_for(self, seat: i64) -> i64:
        return self.slide_ways + seat if self.slide_ways == Ways.FORWARD else self.slide_ways

    def is_pawn(self) -> bool:
        is_plain = self.role == Role.FOOT and self.leap == 0 and self.spell is None
        return is_plain and self.slide_ways == Ways.FORWARD

    def settle(self) -> None:
        """Work out what follows, once the rest has been set."""
        self.furthest = max(max(self.slide, self.shot), self.leap)
        if self.spell is not None and self.spell.aim == Aim.ENEMY:
            self.role = Role.CASTER
        elif self.shot:
            self.role = Role.SHOOTER
        elif self.promotes_to:
            self.role = Role.LANCER if self.furthest > 1 else Role.FOOT
        elif self.leap:
            self.role = Role.LEAPER
        elif self.slide > 1:
            self.role = Role.RUNNER if self.slide_ways == Ways.DIAGONAL else Role.RIDER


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
        self.furthest: Final[i64] = max(kind.furthest for kind in kinds)
        # By the number of a kind, a new piece of seat 0.
        fresh = [pc.EMPTY] + [pc.make(number, 0, kind.hp) for number, kind in enumerate(kinds, 1)]
        self.fresh: Final = vec[i64](fresh)
        # The first kind that only steps forward and promotes, or 0.
        pawns = [number for number, kind in enumerate(kinds, 1) if kind.is_pawn()]
        self.pawn: Final[i64] = pawns[0] if pawns else 0

    def kind(self, number: i64) -> Kind:
        return self.kinds[number - 1]

    def trait(self, number: i64) -> Effect:
        return self.traits[number - 1]

    def is_trap(self, card: i64) -> bool:
        return self.cards[card].effect.trigger != 0
