"""Turns content into the rulebook that the core reads."""

from functools import cache
from typing import Final, TypeAlias

from gunbai.engine import looks
from gunbai.engine.documents import JsonObject
from gunbai.engine.remembering import remembered
from gunbai.wargames.saihai.content import built_in as source
from gunbai.wargames.saihai.content import valuing
from gunbai.wargames.saihai.content.built_in import CONTENT, Content, Rules
from gunbai.wargames.saihai.core import lines, verbs
from gunbai.wargames.saihai.core import rulebook as rb
from gunbai.wargames.saihai.core.lines import Ways
from gunbai.wargames.saihai.core.rulebook import Aim, Place, Trigger

_Numbers: TypeAlias = dict[str | None, int]

_WAYS: Final = {
    None: Ways.NONE,
    "forward": Ways.FORWARD,
    "orthogonal": Ways.ORTHOGONAL,
    "diagonal": Ways.DIAGONAL,
    "any": Ways.ANY,
}
_AIMS: Final = {
    "nobody": Aim.NOBODY,
    "itself": Aim.ITSELF,
    "friend": Aim.FRIEND,
    "friends": Aim.FRIEND,
    "enemy": Aim.ENEMY,
    "enemies": Aim.ENEMY,
    "square": Aim.SQUARE,
}
_PLACES: Final = {
    None: Place.ANYWHERE,
    "user": Place.NEAR_USER,
    "friend": Place.NEAR_FRIEND,
    "camp": Place.IN_CAMP,
}
_THREATS: Final = (
    *("lengthen", "enrage", "embolden", "sharpen", "hasten", "advance"),
    *("take", "wound", "poison", "turn"),
)
TRIGGERS: Final = {
    "entry": Trigger.ENTRY,
    "taking": Trigger.TAKING,
    "card": Trigger.CARD,
    "king_attack": Trigger.KING_ATTACK,
}


@cache
def built_in(rules: Rules) -> rb.Rulebook:
    return _build(CONTENT, rules)


def without_strongholds() -> rb.Rulebook:
    """The one-hit rules, for a match against an engine that knows only of taking the king."""
    book = _build(CONTENT, "one_hit")
    book.has_strongholds = False
    return book


def rulebook(content: Content, rules: Rules) -> rb.Rulebook:
    return built_in(rules) if content == CONTENT else _amended(rules, changes(content))


@remembered
def _amended(rules: Rules, written: JsonObject) -> rb.Rulebook:
    return _build(source.amended(written), rules)


def rules_of(book: rb.Rulebook) -> Rules:
    return "one_hit" if book.one_hit else "hp"


def content_of(book: rb.Rulebook) -> Content:
    return source.amended(book.changes) if book.changes else CONTENT


def _build(content: Content, rules: Rules) -> rb.Rulebook:
    kinds = _kinds(content)
    return rb.Rulebook(
        rules == "one_hit",
        [_kind(name, piece, content, rules) for name, piece in content.pieces.items()],
        [
            rb.Card(name, card.stars, card.copies, _effect(name, card.under(rules), kinds))
            for name, card in content.cards.items()
        ],
        [_effect(name, trait.under(rules), kinds) for name, trait in content.traits.items()],
        content.poison_wound,
        changes(content),
    )


def _kinds(content: Content) -> _Numbers:
    return {name: number for number, name in enumerate(content.pieces, 1)}


def _kind(name: str, piece: source.Piece, content: Content, rules: Rules) -> rb.Kind:
    # A pawn costs nothing, but is not worth nothing to the judges.
    worth = 0 if name == "king" else max(piece.cost, 1)
    kind = rb.Kind(name, worth, 1 if rules == "one_hit" else piece.hp, piece.attack)
    kind.slide_ways, kind.slide = _WAYS[piece.slides], piece.slide if piece.slides else 0
    kind.shot_ways, kind.shot = _WAYS[piece.shoots], piece.shot
    kind.value = valuing.value(name, content, rules)
    if jumps := piece.jump_offsets():
        kind.leaps = lines.leaps(jumps)
        kind.leap = max(max(abs(across), abs(up)) for across, up in jumps)
    kinds = _kinds(content)
    kind.promotes_to = kinds.get(piece.promotes, 0)
    if piece.spell:
        kind.spell = _effect(piece.spell, content.spells[piece.spell].under(rules), kinds)
    kind.settle()
    return kind


def _effect(name: str, written: source.Effect, kinds: _Numbers) -> rb.Effect:
    verb = list(verbs.BY_NAME).index(written.do)
    chosen = written.to in ("friend", "enemy", "square")
    effect = rb.Effect(name, verb, written.amount, _AIMS[written.to], chosen)
    effect.place = kinds.get(written.near) or _PLACES[written.near]
    effect.within, effect.around, effect.splash = written.within, written.around, written.splash
    targets = set(written.only or kinds) - ({"king"} if written.spares_king else set())
    effect.kinds = sum(1 << kinds[kind] for kind in targets)
    effect.piece = kinds.get(written.piece, 0)
    effect.trigger = TRIGGERS[written.when] if written.when else 0
    effect.is_threat = written.do in _THREATS and not written.when
    return effect


def changes(content: Content) -> JsonObject:
    """How it differs from the built-in content, as a position writes it."""
    if content == CONTENT:
        return {}
    found: JsonObject = {"poison_wound": content.poison_wound}
    for section in source.SECTIONS:
        usual = getattr(CONTENT, section)
        entries = getattr(content, section).items()
        found[section] = {name: looks.write(it) for name, it in entries if it != usual.get(name)}
    return found
