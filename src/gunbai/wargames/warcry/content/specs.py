"""Cards as files write them, and which combinations of the vocabulary mean something."""

import re
from collections.abc import Collection, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from typing import Annotated, Final, Literal, TypeAlias

from gunbai.engine import schema
from gunbai.engine.action import tidy
from gunbai.engine.documents import Json
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.schema import Between
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.vocabulary import Condition, Timing, Verb

# Of decks and of card lists.
VERSION = 1
MOST_CARDS: Final = 3000

Stat = Annotated[int, Between(-30, 30)]
Cost = Annotated[int, Between(0, 30)]
Name = Annotated[str, Between(1, 80)]


@dataclass(frozen=True)
class EffectSpec:
    do: str
    amount: Stat | None = None
    per: str = "once"
    to: str = "self"


@dataclass(frozen=True)
class AbilitySpec:
    when: str
    effects: Annotated[tuple[EffectSpec, ...], Between(1, 4)]
    cost: Cost = 0
    needs: Annotated[tuple[str, ...], Between(0, 4)] = ()
    only: str = "any"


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
    range: str = "none"
    strength: Stat = 0
    tactics: Stat = 0
    leadership: Stat = 0
    ranged: Stat = 0
    terror: Stat = 0
    scout: Stat = 0
    victory: Stat = 0
    traits: Annotated[tuple[str, ...], Between(0, 5)] = ()
    # Keywords that no rule reads, such as a race.
    tags: Annotated[tuple[Name, ...], Between(0, 12)] = ()
    abilities: Annotated[tuple[AbilitySpec, ...], Between(0, 4)] = ()
    # Shown on the card, and marked as not enforced.
    text: Annotated[str, Between(0, 1000)] = ""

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


_CHOSEN: Final = ("friend", "enemy")
_ACTIVE: Final = vo.TIMINGS[: Timing.ALWAYS]
_IN_COMBAT: Final = vo.TIMINGS[Timing.TACTIC : Timing.ALWAYS]
_TIMINGS_OF: Final = {"action": _ACTIVE, "strategy": ["always", "support"]}
_COUNTED: Final = [*vo.NUMBERS, "damage", "draw", "discard"]
_ONLY_AT: Final = {
    "attack": ["command"],
    "shoot": ["command"],
    "cancel": ["enemy_tactic"],
    "reroll": ["losing_roll"],
    "withdraw": _IN_COMBAT,
}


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


def check(card: CardSpec) -> None:
    _one_of("type", card.type, [*vo.TYPES, "unit"])
    _one_of("alignment", card.alignment, vo.ALIGNMENTS)
    _one_of("range", card.range, vo.RANGES)
    for trait in card.traits:
        _one_of("traits", trait, vo.TRAITS)
    _present_if("die", card.die is not None, not card.is_army)
    if card.slot is not None:
        _present_if("slot", True, card.type == "attachment")
        _one_of("slot", card.slot, vo.SLOTS)
    if not card.is_army:
        for key in (*vo.NUMBERS, "traits", "unique"):
            _present_if(key, bool(getattr(card, key)), False)
    elif card.is_unit:
        _present_if("range", card.range != "none", card.ranged != 0)
        if card.cost == 0:
            raise invalid("cost", "free-unit")
    for index, ability in enumerate(card.abilities):
        with inside(f"abilities[{index}]"):
            _check_ability(card, ability)


def _check_ability(card: CardSpec, ability: AbilitySpec) -> None:
    _one_of("when", ability.when, _TIMINGS_OF.get(card.type, vo.TIMINGS))
    _one_of("only", ability.only, vo.KINDS)
    if card.type == "action" or ability.when not in _ACTIVE:
        _present_if("cost", ability.cost > 0, False)
    first = Condition.OUTNUMBERED if card.type == "strategy" else 0
    last = (
        Condition.ATTACKING if ability.when in ("command", "battle_start") else len(vo.CONDITIONS)
    )
    for condition in ability.needs:
        _one_of("needs", condition, vo.CONDITIONS[first:last])
    if {effect.to for effect in ability.effects} >= set(_CHOSEN):
        raise invalid("effects", "two-choices")
    for index, effect in enumerate(ability.effects):
        with inside(f"effects[{index}]"):
            _check_effect(card, ability.when, effect)
            if effect.do in ("attack", "shoot") and index + 1 < len(ability.effects):
                raise invalid("do", "attack-last")


def _check_effect(card: CardSpec, when: str, effect: EffectSpec) -> None:
    verbs = vo.STATS if when == "always" else vo.VERBS
    _one_of("do", effect.do, vo.VERBS)
    if effect.do not in verbs or when not in _ONLY_AT.get(effect.do, [when]):
        raise invalid("do", "effect-timing", effect=effect.do, when=when)
    _present_if("amount", effect.amount is not None, effect.do in _COUNTED)
    if effect.do not in vo.NUMBERS and effect.amount is not None and effect.amount < 1:
        raise invalid("amount", "range", value=str(effect.amount), low="1", high="30")
    _one_of("per", effect.per, vo.COUNTS if effect.do in _COUNTED else ["once"])
    _one_of("to", effect.to, _selectors(card, when, effect.do))


def _selectors(card: CardSpec, when: str, verb: str) -> list[str]:
    if vo.VERBS.index(verb) >= Verb.ATTACK:
        return ["self"]
    barred = set()
    if card.type == "strategy" or when == "destroyed":
        barred.add("self")
    if when not in _ACTIVE:
        barred |= {"ally", *_CHOSEN}
    if when in ("command", "battle_start"):
        barred |= {"ally", "foe"}
    if verb == "reroll":
        barred |= {*_CHOSEN, "friends", "enemies"}
    return [selector for selector in vo.SELECTORS if selector not in barred]


def _one_of(place: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise schema.unknown(place, value, choices)


def _present_if(place: str, present: bool, wanted: bool) -> None:
    if wanted and not present:
        raise invalid(place, "missing")
    if present and not wanted:
        raise invalid(place, "out-of-place")
