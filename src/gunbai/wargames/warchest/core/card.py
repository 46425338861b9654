"""A unit's card: its name, and those of its traits that only qualify the common rules.

The traits that act are in `unit`.
"""

from typing import Final

from gunbai.engine.native import i64


class Card:
    def __init__(self, name: str, number: i64, traits: list[str]) -> None:
        self.name: Final = name
        self.number: Final = number
        self.traits: Final = traits
        self.most_stacks: Final[i64] = 2 if "two_stacks" in traits else 1
        self.attacks: Final = "no_ordinary_attack" not in traits
        self.royal_tactic: Final = "tactic_needs_royal" in traits
        self.siege_tactic: Final = "tactic_needs_bolster" in traits
        self.deploys_beside_friends: Final = "deploys_beside_friends" in traits
        self.strikes_back: Final = "strikes_back" in traits
        self.protects: Final = "shields_friends" in traits
        self.loses_from_supply: Final = "loses_from_supply" in traits
        self.deceives_when_attacked: Final = "deceives_when_attacked" in traits
        self._repels_unbolstered: Final = "repels_unbolstered" in traits
        self._repels_bolstered: Final = "repels_bolstered" in traits

    def can_be_attacked_by(self, coins: i64) -> bool:
        """Whether a stack of that height may attack it, by any means."""
        return not (self._repels_bolstered if coins > 1 else self._repels_unbolstered)
