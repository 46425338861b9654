"""A unit's card: all that the table knows of it. What the unit does is in `unit`."""

from gunbai.engine.native import i64


class Card:
    def __init__(
        self,
        name: str,
        most_stacks: i64 = 1,
        attacks: bool = True,
        royal_tactic: bool = False,
        strikes_back: bool = False,
        protects: bool = False,
    ) -> None:
        self.name = name
        self.number: i64 = 0
        self.most_stacks = most_stacks
        # Whether it can make an ordinary attack.
        self.attacks = attacks
        # Whether its tactic is paid with the Royal Coin in place of its own.
        self.royal_tactic = royal_tactic
        # Whether a unit that attacks it from an adjacent hex loses a coin too.
        self.strikes_back = strikes_back
        # Whether `protect` is called when a friend beside it is attacked.
        self.protects = protects
