"""The things that change during a game: models, units and sides."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.core.profiles import NO_BONUS, Effect, Profile

NONE: Final = -1
ALL_ARC: Final = 7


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
        # A bit for each weapon that it has used in this activation.
        self.used = 0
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
        boons: list[Effect],
    ) -> None:
        self.index: Final = index
        self.label: Final = label
        self.seat: Final = seat
        self.profile: Final = profile
        # Its own models, then those of its attachments, dead or alive.
        self.members = members
        self.boons = boons
        self.bonus = NO_BONUS
        self.present = False
        self.arc = 0
        self.token = False
        # In this turn.
        self.activated = False
        self.deployed = False

    def set_boons(self, boons: list[Effect]) -> None:
        self.boons = boons
        self.bonus = NO_BONUS
        for boon in boons:
            self.bonus = [amount + boon.boosts[stat] for stat, amount in enumerate(self.bonus)]

    def copy(self) -> "Unit":
        other = Unit(self.index, self.label, self.seat, self.profile, self.members, self.boons)
        other.bonus = self.bonus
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

    def copy(self) -> "Side":
        other = Side()
        other.well = self.well
        other.score = self.score
        other.secondary = self.secondary
        other.hand = self.hand
        other.deck = self.deck
        other.discards = self.discards
        other.known = self.known
        return other


def cards_in(pile: int) -> list[int]:
    return [card for card in range(16) if pile >> card & 1]
