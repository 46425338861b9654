"""Turns content into the rulebook that the core reads."""

from functools import cache
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.wargames.saihai.content import built_in as source
from gunbai.wargames.saihai.content.built_in import CONTENT, Content, Rules
from gunbai.wargames.saihai.core import actions, squares, verbs
from gunbai.wargames.saihai.core import rulebook as rb
from gunbai.wargames.saihai.core.rulebook import Aim, Place, Trigger

_WAYS: Final = {
    None: 0,
    "forward": actions.FORWARD,
    "orthogonal": actions.ORTHOGONAL,
    "diagonal": actions.DIAGONAL,
    "any": actions.EVERY_WAY,
}
_JUMPS: Final = {None: 0, "knight": squares.LEAPS, "double": squares.DOUBLE_STEPS}
_AIMS: Final = {
    "nobody": Aim.NOBODY,
    "itself": Aim.ITSELF,
    "friend": Aim.FRIEND,
    "friends": Aim.FRIEND,
    "enemy": Aim.ENEMY,
    "enemies": Aim.ENEMY,
    "square": Aim.SQUARE,
}
_KINDS: Final[dict[str | None, int]] = {name: n for n, name in enumerate(CONTENT.pieces, 1)}
_PLACES: Final = {
    None: Place.ANYWHERE,
    "user": Place.NEAR_USER,
    "friend": Place.NEAR_FRIEND,
    "camp": Place.IN_CAMP,
    **_KINDS,
}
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
    return built_in(rules) if content == CONTENT else _build(content, rules)


def rules_of(book: rb.Rulebook) -> Rules:
    return "one_hit" if book.one_hit else "hp"


def content_of(book: rb.Rulebook) -> Content:
    return source.amended(book.changes) if book.changes else CONTENT


def _build(content: Content, rules: Rules) -> rb.Rulebook:
    return rb.Rulebook(
        rules == "one_hit",
        [_kind(name, piece, content, rules) for name, piece in content.pieces.items()],
        [
            rb.Card(name, card.stars, card.copies, _effect(name, card.under(rules)))
            for name, card in content.cards.items()
        ],
        [_effect(name, trait.under(rules)) for name, trait in content.traits.items()],
        content.poison_wound,
        _changes(content),
    )


def _kind(name: str, piece: source.Piece, content: Content, rules: Rules) -> rb.Kind:
    # A pawn costs nothing, but is not worth nothing to the judges.
    worth = 0 if name == "king" else max(piece.cost, 1)
    kind = rb.Kind(name, worth, 1 if rules == "one_hit" else piece.hp, piece.attack)
    kind.slide_ways, kind.slide = _WAYS[piece.slides], piece.slide if piece.slides else 0
    kind.shot_ways, kind.shot = _WAYS[piece.shoots], piece.shot
    kind.jumps = _JUMPS[piece.jumps]
    kind.promotes_to = _KINDS.get(piece.promotes, 0)
    if piece.spell:
        kind.spell = _effect(piece.spell, content.spells[piece.spell].under(rules))
    return kind


def _effect(name: str, written: source.Effect) -> rb.Effect:
    verb = list(verbs.BY_NAME).index(written.do)
    chosen = written.to in ("friend", "enemy", "square")
    effect = rb.Effect(name, verb, written.amount, _AIMS[written.to], chosen)
    effect.place = _PLACES[written.near]
    effect.within, effect.around, effect.splash = written.within, written.around, written.splash
    kinds = set(written.only or _KINDS) - ({"king"} if written.spares_king else set())
    effect.kinds = sum(1 << _KINDS[kind] for kind in kinds)
    effect.piece = _KINDS.get(written.piece, 0)
    effect.trigger = TRIGGERS[written.when] if written.when else 0
    return effect


def _changes(content: Content) -> JsonObject:
    if content == CONTENT:
        return {}
    changes: JsonObject = {"poison_wound": content.poison_wound}
    for section in source.SECTIONS:
        usual = getattr(CONTENT, section)
        entries = getattr(content, section).items()
        changes[section] = {name: schema.write(it) for name, it in entries if it != usual[name]}
    return changes
