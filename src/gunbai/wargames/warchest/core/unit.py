"""A type of unit, put together from named traits: a tactic, attributes and restrictions."""

from typing import Final, cast

from gunbai.engine.core.bits import lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64, vec
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.card import Card
from gunbai.wargames.warchest.core.decision import Decision
from gunbai.wargames.warchest.core.table import Table


class When:
    """What an attribute can answer. One maneuver may be several of these at once."""

    MANEUVERED: Final = 1
    MOVED: Final = 2
    ATTACKED: Final = 4
    CONTROLLED: Final = 8
    STRUCK_POISONED: Final = 16
    DEPLOYED: Final = 32
    RECRUITED: Final = 64
    PROCLAIMED: Final = 128
    STRUCK: Final = 256
    FRIEND_STRUCK: Final = 512


class Reaction:
    """An attribute that leaves its unit's owner a decision."""

    def __init__(self, when: i64, decision: Decision) -> None:
        self.when: Final = when
        self.decision: Final = decision


class Tactic:
    """What a unit's coin can buy besides the ordinary maneuvers. This one offers nothing."""

    def __init__(self) -> None:
        # Whether it attacks its target, or poisons it, and whether it takes control.
        self.attacks = False
        self.poisons = False
        self.controls = False

    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        """Add each way in which the stack on `at` can use it: `use`, with its hexes filled in."""

    def use(self, table: Table, move: i64) -> None:
        raise NotImplementedError

    def targets(self, table: Table, at: i64) -> i64:
        """The enemies and forts that it could attack, or the enemies that it could poison."""
        return 0

    def claims(self, table: Table, at: i64) -> i64:
        """The locations, other than its own hex, that it could take."""
        return 0


NO_TACTIC: Final = Tactic()


class Unit(Card):
    """It holds no state, so one instance can serve many games."""

    def __init__(
        self,
        name: str,
        number: i64,
        traits: list[str],
        tactic: Tactic,
        reactions: list[Reaction],
        aspects: vec[i64],
    ) -> None:
        super().__init__(name, number, traits)
        self.tactic: Final = tactic
        self._reactions: Final = reactions
        # Their numbers in `roster.ASPECTS`.
        self.aspects: Final = aspects
        self._triggers: i64 = 0
        for reaction in reactions:
            self._triggers |= reaction.when

    def reacts(self, when: i64) -> bool:
        return self._triggers & when != 0

    def react(self, table: Table, subject: i64, when: i64) -> None:
        """Put on the stack what its attributes make of an event, whoever gave the order."""
        if self.reacts(when):
            seat = table.setting.owner(self.number)
            for reaction in self._reactions:
                if reaction.when & when:
                    table.push(reaction.decision.kind, seat, subject, self.number)

    def lacks_bolster(self, table: Table, at: i64) -> bool:
        """Whether its tactic is a siege tactic, and the stack on `at` a single coin."""
        return self.siege_tactic and table.height[at] == 1

    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        if not self.lacks_bolster(table, at):
            self.tactic.list_uses(table, at, mv.pack(mv.TACTIC, self.number, coin, at), moves)

    def tactic_targets(self, table: Table, at: i64) -> i64:
        """The enemies and forts that its tactic could attack."""
        if not self.tactic.attacks or self.lacks_bolster(table, at):
            return 0
        return self.tactic.targets(table, at)

    def deploy_hexes(self, table: Table, side: i64, lifted: i64) -> i64:
        """Where it can deploy, counting the hexes of `lifted` as empty."""
        hexes = table.side(side).locations
        if self.deploys_beside_friends:
            friends = table.side(side).units & ~lifted
            while friends:
                hexes |= table.board.adjacent(lowest(friends)) & ~table.barred(side)
                friends = rest(friends)
        return hexes & (table.empty() | lifted)


def unit_numbered(table: Table, number: i64) -> Unit:
    return cast(Unit, table.setting.card(number))


def unit_at(table: Table, at: i64) -> Unit:
    return unit_numbered(table, table.unit_on[at])
