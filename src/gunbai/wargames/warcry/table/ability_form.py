"""The builder's form for an ability, made from the dataclasses that describe one."""

from collections.abc import Callable, Iterable
from dataclasses import MISSING, dataclass, is_dataclass
from typing import Annotated, Final, Literal, TypedDict, get_args, get_origin

from gunbai.engine import marks, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.engine.schema import Between
from gunbai.wargames.warcry.content import ability_checks, composing, describing, specs
from gunbai.wargames.warcry.content import ability_specs as parts
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec, EffectSpec, TriggerSpec
from gunbai.wargames.warcry.content.specs import CardSpec
from gunbai.wargames.warcry.content.text_phrases import Phrases
from gunbai.wargames.warcry.content.text_sentences import told
from gunbai.wargames.warcry.core import vocabulary as vo

_SHAPES: Final = (
    *(AbilitySpec, EffectSpec, TriggerSpec),
    *(parts.CheckSpec, parts.CountSpec, parts.FilterSpec),
)
# These faults quote the words of a file, which the form never shows.
_REWORDED: Final = {
    "invalid-choice": "compose-unfit",
    "invalid-name": "compose-unfit",
    "invalid-effect-timing": "compose-untimely",
}


class Field(TypedDict):
    key: str
    kind: Literal["word", "number", "flag", "part"]
    # The name of a word's list, or of a part's shape.
    of: str
    # The longest that it may be, if it is a list.
    most: int | None
    low: int
    high: int
    is_needed: bool
    # Its value, or that of a new item, when it is added.
    first: Json


class AbilityForm(TypedDict):
    abilities: Field
    shapes: dict[str, list[Field]]
    words: dict[str, dict[str, Message]]
    # By verb: the keys of an effect that it reads.
    keys: dict[str, list[str]]


@dataclass(frozen=True)
class Draft:
    card: Annotated[Json, Like(CardSpec, is_abridged=True)]
    # Left out, they are the card's own, with one more if its text has none to stand for it.
    abilities: list[Json] | None = None


class Flaw(TypedDict):
    # Such as `abilities[0].effects[1].to`.
    place: str
    message: Message


class Trial(TypedDict):
    wording: str
    abilities: list[Annotated[Json, Like(AbilitySpec, is_abridged=True)]]
    face: Annotated[JsonObject, Like(describing.Face)] | None
    flaw: Flaw | None


def form(_: JsonObject) -> AbilityForm:
    return {
        "abilities": _field(marks.of(composing.Composition)[-1]),
        "shapes": {it.__name__: [_field(one) for one in marks.of(it)] for it in _SHAPES},
        "words": {
            name: {word: label(word) for word in words} for name, (words, label) in _WORDS.items()
        },
        "keys": {verb: sorted(ability_checks.keys_of(verb)) for verb in vo.VERBS},
    }


def trial(asked: Draft) -> Trial:
    """The card as these abilities would leave it, or what is wrong with them."""
    card = specs.checked(asked.card)
    written = _opening(card) if asked.abilities is None else asked.abilities
    found: Trial = {"wording": composing.wording(card), "abilities": [], "face": None, "flaw": None}
    try:
        shape: Json = composing.Abilities
        amended = composing.with_abilities(card, schema.read(written, shape, "abilities"))
        specs.check(amended)
    except InvalidData as fault:
        message = Message(_REWORDED.get(fault.message.id, fault.message.id), fault.message.args)
        return {**found, "abilities": written, "flaw": {"place": fault.place, "message": message}}
    face = describing.faces({"": amended})[""]
    return {**found, "abilities": specs.written(amended.abilities), "face": face}


def _opening(card: CardSpec) -> list[Json]:
    is_lacking = bool(card.text) and not any(map(composing.is_by_hand, card.abilities))
    return [*specs.written(card.abilities), *[_first(AbilitySpec)] * is_lacking]


def _field(field: marks.Marked) -> Field:
    is_list, bounds = get_origin(field.kind) is tuple, field.mark(Between) or Between(0, 0)
    kind = marks.peel(get_args(field.kind)[0])[0] if is_list else field.kind
    found: Field = {
        "key": field.name,
        "kind": "flag",
        "of": "",
        "most": bounds.high if is_list else None,
        "low": bounds.low,
        "high": bounds.high,
        # A verb that reads an amount must have one.
        "is_needed": field.default is MISSING or field.name == "amount",
        "first": True,
    }
    if kind is int:
        return {**found, "kind": "number", "first": 2 if field.default == 1 else 1}
    if kind is str:
        name = _LISTS.get(field.name, field.name)
        first = field.default if isinstance(field.default, str) else next(iter(_WORDS[name][0]))
        return {**found, "kind": "word", "of": name, "first": first}
    if is_dataclass(kind) and isinstance(kind, type):
        return {**found, "kind": "part", "of": kind.__name__, "first": _first(kind)}
    return found


def _first(shape: type) -> JsonObject:
    firsts: dict[type, JsonObject] = {
        AbilitySpec: {"when": "tactic", "effects": [{"do": "by_hand"}]},
        EffectSpec: {"do": "commit"},
        TriggerSpec: {"event": "wins"},
    }
    return firsts.get(shape, {})


def _verb(word: str) -> Message:
    """A verb is named by the plainest sentence that it makes."""
    effect = EffectSpec(word, 1 if "amount" in ability_checks.keys_of(word) else None)
    return Message(**told("action", AbilitySpec("tactic", (effect,)))[-1]["args"]["clause"])


def _event(word: str) -> Message:
    on = TriggerSpec(word)
    return Message(**Phrases(AbilitySpec("reaction", (), on=on), True).trigger(on))


def _named(prefix: str) -> Callable[[str], Message]:
    return lambda word: say(f"{prefix}-{word}")


def _kind(word: str) -> Message:
    return say(f"text-kind-{word}", x="X")


_WORDS: Final[dict[str, tuple[Iterable[str], Callable[[str], Message]]]] = {
    "when": (vo.TIMINGS, _named("name-when")),
    "needs": (vo.CONDITIONS, _named("name-if")),
    "do": (vo.VERBS, _verb),
    "event": ([*vo.EVENTS, *vo.MIRRORS], _event),
    "kinds": (vo.KINDS[: vo.Kind.TAG], _kind),
    "narrow": (vo.KINDS[: vo.Kind.ANY + 1], _kind),
    "stat": ([*vo.NUMBERS, "gold"], _named("name")),
    "at": (parts.DELAYS, _named("text-at")),
    "does": (parts.DOINGS, _named("text-doing")),
    "roll": (vo.ROLLS, _named("text-roll")),
    "who": (vo.SELECTORS, _named("word-who")),
    "player": (vo.PLAYERS, _named("word-player")),
    "source": (vo.SOURCES, _named("word-source")),
    "span": (vo.SPANS[: vo.Span.EVENT], _named("word-span")),
    "paying": (vo.PAYINGS, _named("word-paying")),
    "per": (vo.COUNTS, _named("word-per")),
    "of": (vo.MEASURES, lambda it: say(f"name-{it}" if it in vo.NUMBERS else f"word-of-{it}")),
}
# The keys whose words are listed under another name.
_LISTS: Final = {
    **dict.fromkeys(("all", "any", "none"), "kinds"),
    **dict.fromkeys(("lasts", "each"), "span"),
    "only": "narrow",
    "to": "who",
    **dict.fromkeys(("by", "cause"), "player"),
}
