"""Cards as files write them."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import lru_cache
from typing import Annotated, Final, Literal, TypeAlias

from gunbai.engine import looks, schema
from gunbai.engine.action import tidy
from gunbai.engine.documents import Json
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.schema import Between
from gunbai.wargames.warcry.content import ability_checks
from gunbai.wargames.warcry.content.ability_checks import one_of, present_if
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec, Cost, FilterSpec, Stat
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.vocabulary import CardType

# Of decks and of card lists.
VERSION = 1
MOST_CARDS: Final = 3000

Name = Annotated[str, Between(1, 80)]


@dataclass(frozen=True)
class CardSpec:
    name: Name
    type: str
    cost: Cost
    name_ja: Name | None = None
    alignment: str = "neutral"
    slot: str | None = None
    die: Annotated[int, Between(1, 6)] | None = None
    unique: bool = False
    # With a range, an attachment's `ranged` is a second value (213). With none, it is a bonus.
    range: str = "none"
    strength: Stat = 0
    tactics: Stat = 0
    leadership: Stat = 0
    ranged: Stat = 0
    terror: Stat = 0
    scout: Stat = 0
    victory: Stat = 0
    faith: Stat = 0
    wizard: Stat = 0
    traits: Annotated[tuple[str, ...], Between(0, 5)] = ()
    # Keywords that only other cards read, such as a race, Terrain or Event.
    tags: Annotated[tuple[Name, ...], Between(0, 12)] = ()
    abilities: Annotated[tuple[AbilitySpec, ...], Between(0, 20)] = ()
    # Shown on the card, and marked as not enforced.
    text: Annotated[str, Between(0, 1000)] = ""
    # The wording of an imported card, where it was understood. No rule reads it.
    printed: Annotated[str, Between(0, 1000)] = ""
    # How many a deck may hold.
    copies: Annotated[int, Between(1, 99)] = 3
    # The names of the unique cards that this one counts as a copy of (278).
    veteran: Annotated[tuple[Name, ...], Between(0, 4)] = ()
    # Of an attachment: the units that may carry it, and the speed that it gives them.
    bearer: FilterSpec | None = None
    mount: str | None = None
    picture: str | None = None

    def __post_init__(self) -> None:
        looks.check_picture(self.picture)

    @property
    def is_army(self) -> bool:
        return self.type not in ("action", "strategy")

    @property
    def is_unit(self) -> bool:
        return self.is_army and self.type != "attachment"


Specs: TypeAlias = Mapping[str, CardSpec]
CardTable = Annotated[dict[str, CardSpec], Between(0, MOST_CARDS)]


@dataclass(frozen=True)
class Pack:
    version: Literal[1]
    cards: CardTable


def written(spec: object) -> Json:
    """A spec as JSON, without the keys that have their defaults."""
    if isinstance(spec, tuple):
        return [written(item) for item in spec]
    if not is_dataclass(spec):
        return spec
    return {
        field.name: written(value)
        for field in fields(spec)
        if (value := getattr(spec, field.name)) != field.default or field.default is MISSING
    }


def id_for(name: str) -> str:
    return re.sub(r"\W+", "_", tidy(re.sub("['’]", "", name)).casefold()).strip("_")[:60]


def check_all(cards: Specs, place: str) -> None:
    for card_id, card in cards.items():
        with inside(f"{place}[{quote(card_id)}]"):
            if not card_id or card_id != id_for(card_id):
                raise invalid("", "card-id")
            check(card)


def checked(data: Json) -> CardSpec:
    card = schema.read(data, CardSpec)
    check(card)
    return card


# A position is checked each time that it is loaded, with all the cards that its decks bring.
@lru_cache(maxsize=2 * MOST_CARDS)
def check(card: CardSpec) -> None:
    one_of("type", card.type, [*vo.TYPES, "unit"])
    one_of("alignment", card.alignment, vo.ALIGNMENTS)
    one_of("range", card.range, vo.RANGES)
    for trait in card.traits:
        one_of("traits", trait, vo.TRAITS)
    present_if("die", card.die is not None, not card.is_army)
    if card.slot is not None:
        present_if("slot", True, card.type == "attachment")
        one_of("slot", card.slot, vo.SLOTS)
    for key in ("bearer", "mount") if card.type != "attachment" else ():
        present_if(key, getattr(card, key) is not None, False)
    one_of("mount", card.mount or "cavalry", vo.TYPES[: CardType.ATTACHMENT])
    ability_checks.check_filter("bearer", card.bearer)
    if not card.is_army:
        for key in (*vo.NUMBERS, "traits", "veteran", *["unique"] * (card.type == "action")):
            present_if(key, bool(getattr(card, key)), False)
    elif card.is_unit:
        present_if("range", card.range != "none", card.ranged != 0)
        if card.cost == 0:
            raise invalid("cost", "free-unit")
    for index, ability in enumerate(card.abilities):
        with inside(f"abilities[{index}]"):
            ability_checks.check(card.type, ability)
            present_if("alternative", ability.alternative and index == 0, False)
