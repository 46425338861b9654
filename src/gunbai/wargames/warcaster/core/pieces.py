"""The things that change during a game: models, units and sides."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.core.profiles import NO_BONUS, Profile
from gunbai.wargames.warcaster.core.rules import Rule, Weapon

NONE: Final = -1
ALL_ARC: Final = 7
# Among a model's used weapons: one that a boon has lent it, and a special action.
LENT_SLOT: Final = 30
SPECIAL_SLOT: Final = 31
UNUSED: Final[list[int]] = []
_NO_RULES: Final[list[Rule]] = []
_NO_ANSWERS: Final[dict[str, bool]] = {}


@mypyc_attr(acyclic=True)
class Model:
    """`home` is the unit that it is listed as, and `unit` the one that it is now part of."""

    def __init__(self, index: int, label: str, seat: int, home: int, profile: Profile) -> None:
        self.index: Final = index
        self.label: Final = label
        self.seat: Final = seat
        self.home: Final = home
        self.profile: Final = profile
        self.unit = home
        # Where it stands, or last stood.
        self.body: Body = profile.volume
        self.present = False
        self.damage = 0
        self.conditions = 0
        # The slot of the weapon of each of its attacks in this activation. Copies share the list.
        self.used = UNUSED
        # A hero that has been destroyed.
        self.lost = False

    def copy(self) -> "Model":
        other = Model(self.index, self.label, self.seat, self.home, self.profile)
        other.unit = self.unit
        other.body = self.body
        other.present = self.present
        other.damage = self.damage
        other.conditions = self.conditions
        other.used = self.used
        other.lost = self.lost
        return other


@mypyc_attr(acyclic=True)
class Unit:
    """Gates and mantlets are kept as units too. Copies share lists: replace, never change them."""

    def __init__(
        self,
        index: int,
        label: str,
        seat: int,
        profile: Profile,
        members: list[int],
        boons: list[Rule],
    ) -> None:
        self.index: Final = index
        self.label: Final = label
        self.seat: Final = seat
        self.profile: Final = profile
        # Its own models, then those of its attachments, dead or alive.
        self.members = members
        self.boons = boons
        # What the boons come to.
        self.bonus = NO_BONUS
        self.lent = _NO_RULES
        self.present = False
        self.arc = 0
        self.token = False
        # In this turn.
        self.activated = False
        self.deployed = False

    def set_boons(self, boons: list[Rule]) -> None:
        self.boons = boons
        self.bonus = NO_BONUS
        self.lent = _NO_RULES
        for boon in boons:
            self.lent = self.lent + boon.lends
            self.bonus = [amount + boon.boosts[stat] for stat, amount in enumerate(self.bonus)]

    def copy(self) -> "Unit":
        other = Unit(self.index, self.label, self.seat, self.profile, self.members, self.boons)
        other.bonus = self.bonus
        other.lent = self.lent
        other.present = self.present
        other.arc = self.arc
        other.token = self.token
        other.activated = self.activated
        other.deployed = self.deployed
        return other


@mypyc_attr(acyclic=True)
class Side:
    """Cyphers are bits, by their place in the rack. The deck has no order: draws are random."""

    def __init__(self) -> None:
        self.well = ALL_ARC
        self.score = 0
        self.secondary = 0
        self.hand = 0
        self.deck = 0
        self.discards = 0
        # Cards in hand that anyone could name, as they were in it when the deck ran out.
        self.known = 0
        # Those in hand that the other seat has been shown.
        self.shown = 0
        # Face up with an adept, and out of the game.
        self.held = 0
        self.removed = 0
        # Standing answers, by the key of a rule: always, or never. Copies share the table.
        self.answers = _NO_ANSWERS

    def copy(self) -> "Side":
        other = Side()
        other.well = self.well
        other.score = self.score
        other.secondary = self.secondary
        other.hand = self.hand
        other.deck = self.deck
        other.discards = self.discards
        other.known = self.known
        other.shown = self.shown
        other.held = self.held
        other.removed = self.removed
        other.answers = self.answers
        return other


class Stage:
    """What comes next for an attack's present victim."""

    ROLL: Final = 0
    CONTEST: Final = 1
    THREAT: Final = 2
    HIT: Final = 3
    DAMAGE: Final = 4
    WOUND: Final = 5
    SPLASH: Final = 6


STAGES: Final = names_of(Stage)


@mypyc_attr(acyclic=True)
class Attack:
    """The attack that is being resolved. Copies share lists: replace, never change them."""

    def __init__(self, model: int, weapon: Weapon, card: int, origin: str) -> None:
        self.model: Final = model
        self.weapon: Final = weapon
        # A Fury's place in the rack, and the id of the rule that gave the attack, if any.
        self.card: Final = card
        self.origin: Final = origin
        self.stage = Stage.ROLL
        self.waiting: list[int] = []
        # The model that was targeted, and the one that is being rolled against or hit.
        self.aim = NONE
        self.target = NONE
        self.splashed: list[int] = []
        # The dice that were thrown. A reroll throws them again, whatever a spike has changed.
        self.attack_dice = 0
        self.attack_power = 0
        self.defence_dice = 0
        self.defence_power = 0
        self.strikes = 0
        self.parries = 0
        # Power dice for a collision.
        self.impact = 0
        self.damage = 0

    def margin(self) -> int:
        return max(0, self.strikes - self.parries)

    def copy(self) -> "Attack":
        other = Attack(self.model, self.weapon, self.card, self.origin)
        other.stage = self.stage
        other.waiting = self.waiting
        other.aim = self.aim
        other.target = self.target
        other.splashed = self.splashed
        other.attack_dice = self.attack_dice
        other.attack_power = self.attack_power
        other.defence_dice = self.defence_dice
        other.defence_power = self.defence_power
        other.strikes = self.strikes
        other.parries = self.parries
        other.impact = self.impact
        other.damage = self.damage
        return other


def cards_in(pile: int) -> list[int]:
    return [card for card in range(16) if pile >> card & 1]
