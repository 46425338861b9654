"""A unit as data: its coins and its traits. The rules and the card's text both follow from it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Final, Literal

from gunbai.engine.errors import invalid
from gunbai.engine.looks import Look
from gunbai.engine.message import Message, say
from gunbai.engine.schema import Between
from gunbai.wargames.warchest.core.roster import ATTRIBUTES, RESTRICTIONS, TACTICS

CoinCount = Annotated[int, Between(2, 9)]
if TYPE_CHECKING:
    TacticName = str
    AttributeName = str
    RestrictionName = str
else:
    TacticName = Literal[tuple(TACTICS)]
    AttributeName = Literal[tuple(ATTRIBUTES)]
    RestrictionName = Literal[tuple(RESTRICTIONS)]

_COSTS: Final = ("tactic_needs_bolster", "tactic_needs_royal")
_ABOUT_A_TACTIC: Final = (*_COSTS, "tactic_on_recruit")


@dataclass(frozen=True)
class Profile(Look):
    coins: CoinCount
    tactic: TacticName | None = None
    attributes: Annotated[tuple[AttributeName, ...], Between(0, 4)] = ()
    restrictions: Annotated[tuple[RestrictionName, ...], Between(0, len(RESTRICTIONS))] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for place, traits in (("attributes", self.attributes), ("restrictions", self.restrictions)):
            for index, trait in enumerate(traits):
                if trait in traits[:index]:
                    raise invalid(f"{place}[{index}]", "trait-twice", trait=trait)
                if trait in _ABOUT_A_TACTIC and self.tactic is None:
                    raise invalid(f"{place}[{index}]", "trait-needs", trait=trait, other="tactic")
        has_two = "two_stacks" in self.attributes
        if self.tactic == "both_maneuver" and not has_two:
            raise invalid("tactic", "trait-needs", trait=self.tactic, other="two_stacks")
        if has_two and "shields_friends" in self.attributes:
            raise invalid("attributes", "trait-clash", trait="shields_friends", other="two_stacks")

    def traits(self) -> list[str]:
        return [*filter(None, [self.tactic]), *self.attributes, *self.restrictions]

    def text(self) -> list[Message]:
        """The card, a sentence to a message."""
        lines = [say(f"trait-{attribute}") for attribute in self.attributes]
        if self.tactic is not None:
            costs = [cost.removeprefix("tactic_needs_") for cost in _COSTS if cost in self.traits()]
            deed = {"id": f"trait-{self.tactic}", "args": {}}
            lines.append(say("-".join(["card-tactic", *costs]), deed=deed))
        lines += [say(f"trait-{it}") for it in self.restrictions if it not in _COSTS]
        return lines or [say("card-plain")]
