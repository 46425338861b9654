"""What a player can ask for, and why it may be refused."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.geometry.core.piece import Piece
from gunbai.tabletop.core.orders import BaseOrder
from gunbai.wargames.warcaster.core.pieces import NONE


class Verb:
    DONE: Final = 0
    FIRST: Final = 1
    EDGE: Final = 2
    SECONDARY: Final = 3
    CHARGE: Final = 4
    CLEAR: Final = 5
    CYPHER: Final = 6
    ACTIVATE: Final = 7
    MOVE: Final = 8
    ATTACK: Final = 9
    SPIKE: Final = 10
    DEPLOY: Final = 11
    RECALL: Final = 12
    GATE: Final = 13
    PLACE: Final = 14
    DISCARD: Final = 15
    USE: Final = 16
    ACCEPT: Final = 17
    ALWAYS: Final = 18
    NEVER: Final = 19
    ASK: Final = 20
    PICK: Final = 21
    CHOOSE: Final = 22
    GIVE: Final = 23


VERBS: Final = names_of(Verb)

EDGES: Final = ["south", "north"]


@mypyc_attr(acyclic=True)
class Spot:
    """Where one of a squad's other models is to stand."""

    def __init__(self, model: int, body: Body) -> None:
        self.model: Final = model
        self.body: Final = body


@mypyc_attr(acyclic=True)
class Order(BaseOrder):
    """One action. `item` is its weapon, ability, card, edge, secondary objective or amount of Arc.

    `model` moves, attacks, acts, is picked or set down, or channels a Fury. `unit` is the one that
    is charged, activated, recalled or aided, or the gate that is deployed through.
    """

    def __init__(
        self, verb: int, unit: int = NONE, model: int = NONE, item: int = 0, target: int = NONE
    ) -> None:
        super().__init__(verb, unit, target, item)
        self.model: Final = model
        self.followers: list[Spot] = []

    def names_card(self) -> bool:
        return self.verb in (Verb.CYPHER, Verb.DISCARD, Verb.GIVE, Verb.CHOOSE)


@mypyc_attr(acyclic=True)
class Fault:
    """A broken rule, the id of its wording, and whatever was measured or stood in the way."""

    def __init__(self, rule: str, reason: str) -> None:
        self.rule: Final = rule
        self.reason: Final = reason
        self.measured = 0.0
        self.limit = 0
        self.start: Body | None = None
        self.end: Body | None = None
        self.piece: Piece | None = None
        self.obstacle: Body | None = None

    def measuring(self, measured: float, limit: int) -> "Fault":
        self.measured = measured
        self.limit = limit
        return self

    def between(self, start: Body, end: Body) -> "Fault":
        self.start = start
        self.end = end
        return self

    def blocked_by(self, piece: Piece | None, obstacle: Body | None) -> "Fault":
        self.piece = piece
        self.obstacle = obstacle
        return self
