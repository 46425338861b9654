"""The vocabulary in which pieces, cards, spells and traits are written, and the built-in ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Final, Literal, TypeAlias

from gunbai.engine import packs, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.engine.looks import Look
from gunbai.engine.schema import Between, Suggested
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq

Rules: TypeAlias = Literal["one_hit", "hp"]
Ways: TypeAlias = Literal["forward", "orthogonal", "diagonal", "any"]
Aim: TypeAlias = Literal["nobody", "itself", "friend", "friends", "enemy", "enemies", "square"]
Trigger: TypeAlias = Literal["entry", "taking", "card", "king_attack"]
_Small = Annotated[int, Between(0, 8)]
# So many squares one way and so many to the side.
_Leaps = Annotated[tuple[Annotated[tuple[_Small, ...], Between(2, 2)], ...], Between(1, 6)]

RULE_SETS: Final[tuple[Rules, ...]] = ("one_hit", "hp")
BASIC_STARS: Final = 3
_BASIC_LIMIT: Final = 4
_RARE_LIMIT: Final = 3
_NEVER_ON_A_KING: Final = ("take", "wound", "poison", "turn", "swap", "promote")

_ON_FRIENDS: Final = ("itself", "friend", "friends")
_ON_ENEMIES: Final = ("enemy", "enemies")
# Each verb, and whom it can be aimed at.
_AIMS: Final[dict[str, tuple[str, ...]]] = {
    **dict.fromkeys(("lengthen", "enrage", "embolden", "sharpen", "toughen"), _ON_FRIENDS),
    **dict.fromkeys(("heal", "shield", "ward", "advance"), _ON_FRIENDS),
    **dict.fromkeys(("take", "wound", "poison", "bind", "push", "turn"), _ON_ENEMIES),
    **dict.fromkeys(("recall", "swap", "promote"), ("friend",)),
    **dict.fromkeys(("summon", "fence"), ("square",)),
    **dict.fromkeys(("cleanse", "hasten", "draw", "discard"), ("nobody",)),
}
# With a negative amount these are penalties, which can be aimed at enemies too.
_MODIFYING: Final = ("lengthen", "embolden", "sharpen", "toughen")
_TRAP_VERBS: Final = {
    "entry": ("take", "wound"),
    "taking": ("take", "wound"),
    "card": ("cancel",),
    "king_attack": ("cancel",),
}
_MOST: Final = {"pieces": pc.MOST_KINDS, "spells": 200, "traits": pc.MOST, "cards": 200}
# An id that `near` or an action's text would take for something else.
_RESERVED: Final = {"pieces": ("user", "friend", "camp"), "cards": sq.NAMES}


@dataclass(frozen=True)
class Effect:
    """Do a verb, by some amount, to one chosen target or (in the plural) to all that qualify."""

    do: Annotated[str, Suggested((*_AIMS, "cancel"))]
    amount: Annotated[int, Between(-8, 8)] = 0
    to: Aim = "nobody"
    # Targets must be `within` or `around` the "user", any "friend" or a friend of a named kind;
    # or else in the "camp".
    near: str | None = None
    within: _Small = 0
    around: _Small = 0
    # It also falls on those around the chosen target.
    splash: _Small = 0
    only: tuple[str, ...] = ()
    king: bool = True
    # What is summoned, or promoted to.
    piece: str | None = None
    # Makes a card a trap, which waits for this.
    when: Trigger | None = None

    @property
    def spares_king(self) -> bool:
        return not self.king or self.do in _NEVER_ON_A_KING


@dataclass(frozen=True)
class Ability(Look):
    both: Effect | None = None
    one_hit: Effect | None = None
    hp: Effect | None = None

    def under(self, rules: Rules) -> Effect:
        effect = (self.one_hit if rules == "one_hit" else self.hp) or self.both
        if effect is None:
            raise invalid(rules, "missing")
        return effect


@dataclass(frozen=True)
class Card(Ability):
    stars: Annotated[int, Between(BASIC_STARS, 5)] = BASIC_STARS
    limit: Annotated[int, Between(1, _BASIC_LIMIT)] | None = None

    @property
    def copies(self) -> int:
        """How many a deck may hold."""
        return self.limit or (_BASIC_LIMIT if self.stars == BASIC_STARS else _RARE_LIMIT)


@dataclass(frozen=True)
class Piece(Look):
    cost: Annotated[int, Between(0, 26)]
    hp: Annotated[int, Between(1, 30)]
    attack: Annotated[int, Between(1, 15)]
    slides: Ways | None = None
    slide: Annotated[int, Between(1, 8)] = 1
    jumps: Literal["knight", "double"] | _Leaps | None = None
    shoots: Literal["orthogonal", "diagonal", "any"] | None = None
    shot: _Small = 0
    promotes: str | None = None
    spell: str | None = None

    def jump_offsets(self) -> list[tuple[int, int]]:
        """Each leap, turned and mirrored in every way."""
        if self.jumps == "double":
            return [(2 * across, 2 * up) for across, up in sq.STEPS]
        leaps = ((1, 2),) if self.jumps == "knight" else self.jumps or ()
        offsets = (
            (across * flip, up * turn)
            for one, other in leaps
            for across, up in ((one, other), (other, one))
            for flip, turn in ((1, 1), (-1, -1), (-1, 1), (1, -1))
        )
        return list(dict.fromkeys(offsets))


@dataclass(frozen=True)
class Content:
    poison_wound: Annotated[int, Between(1, 8)] = 2
    pieces: dict[str, Piece] = field(default_factory=dict)
    spells: dict[str, Ability] = field(default_factory=dict)
    traits: dict[str, Ability] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)


CONTENT: Final = schema.read_packaged(__package__, "data/content.toml", Content)
SECTIONS: Final = ("pieces", "spells", "traits", "cards")


def amended(changes: Json) -> Content:
    """The built-in content with some entries replaced or added."""
    content = laid_over(schema.read(changes, Content))
    for section in SECTIONS:
        for name in getattr(content, section):
            packs.check_spoken(f"{section}.{quote(name)}", name)
    check(content)
    return content


def laid_over(given: Content) -> Content:
    """New entries follow the built-in ones by id, whatever their order in a file."""
    sections: JsonObject = {}
    for section in SECTIONS:
        entries = getattr(given, section)
        Between(0, _MOST[section]).check(
            len(getattr(CONTENT, section) | entries), section, "length"
        )
        sections[section] = getattr(CONTENT, section) | dict(sorted(entries.items()))
    return replace(given, **sections)


def check(content: Content) -> None:
    """Refuse content that the rules could not carry out."""
    recruits = [name for name in content.pieces if name != "king"]
    for section, words in _RESERVED.items():
        for name in sorted(getattr(content, section).keys() & set(words)):
            raise invalid(f"{section}.{name}", "pack-id-taken")
    for name, piece in content.pieces.items():
        if (0, 0) in piece.jump_offsets():
            raise invalid(f"pieces.{name}.jumps", "no-leap")
        _one_of(f"pieces.{name}.spell", piece.spell, [None, *content.spells])
        becomes = [None] if name == "king" else [None, *recruits]
        _one_of(f"pieces.{name}.promotes", piece.promotes, becomes)
    for section in SECTIONS[1:]:
        for name, ability in getattr(content, section).items():
            for rules in RULE_SETS:
                place = f"{section}.{name}.{rules}"
                if (getattr(ability, rules) or ability.both) is None:
                    raise invalid(place, "missing")
                _check_effect(place, ability.under(rules), section == "cards", recruits)


def _check_effect(place: str, effect: Effect, is_card: bool, recruits: list[str]) -> None:
    if effect.when and is_card:
        _one_of(f"{place}.do", effect.do, _TRAP_VERBS[effect.when])
        _one_of(f"{place}.to", effect.to, ["nobody"])
    else:
        _one_of(f"{place}.when", effect.when, [None])
        _one_of(f"{place}.do", effect.do, [verb for verb in _AIMS if is_card or verb != "recall"])
        aims = [aim for aim in _AIMS[effect.do] if not (is_card and aim == "itself")]
        is_penalty = effect.amount < 0 and effect.do in _MODIFYING
        _one_of(f"{place}.to", effect.to, [*aims, *_ON_ENEMIES] if is_penalty else aims)
    if effect.do not in _MODIFYING:
        Between(0, 8).check(effect.amount, f"{place}.amount")
    anchors = [None, "camp", "friend", "king", *recruits, *([] if is_card else ["user"])]
    _one_of(f"{place}.near", effect.near, anchors)
    makes_piece = effect.do in ("summon", "promote")
    _one_of(f"{place}.piece", effect.piece, recruits if makes_piece else [None])
    if effect.splash:
        _one_of(f"{place}.do", effect.do, ["take", "wound", "poison", "bind"])
    for kind in effect.only:
        _one_of(f"{place}.only", kind, recruits)


def _one_of(place: str, value: str | None, choices: Sequence[str | None]) -> None:
    if value not in choices:
        raise schema.unknown(place, value, [choice or "null" for choice in choices])
