"""The text of pieces, cards, spells and traits, written from the content that the rules read."""

import json
from functools import lru_cache
from typing import Annotated, Literal, TypedDict

from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.wargames.saihai.content.built_in import (
    CONTENT,
    RULE_SETS,
    Ability,
    Aim,
    Content,
    Effect,
    Piece,
    Rules,
    amended,
)


class Described(TypedDict):
    text: Annotated[list[JsonObject], Like(list[Message])]


class DescribedPiece(Described):
    cost: int
    hp: int
    attack: int
    spell: str | None


class DescribedCard(Described):
    stars: int
    limit: int
    aim: Literal[Aim, "trap"]


class Reference(TypedDict):
    """Everything that the page shows of the content under one rule set."""

    pieces: dict[str, DescribedPiece]
    spells: dict[str, Described]
    traits: dict[str, Described]
    cards: dict[str, DescribedCard]


@lru_cache(maxsize=8)
def reference(rules: Rules, amendments: str = "null") -> Reference:
    """Given a view's "content" as JSON text. Remembered, since every screen holds it."""
    changes = json.loads(amendments)
    content = CONTENT if changes is None else amended(changes)

    def text(ability: Ability) -> list[JsonObject]:
        return [line.to_json() for line in of_effect(ability.under(rules), content, rules)]

    return {
        "pieces": {
            name: {
                "cost": piece.cost,
                "hp": piece.hp,
                "attack": piece.attack,
                "spell": piece.spell,
                "text": [line.to_json() for line in of_piece(piece)],
            }
            for name, piece in content.pieces.items()
        },
        "spells": {name: {"text": text(spell)} for name, spell in content.spells.items()},
        "traits": {name: {"text": text(trait)} for name, trait in content.traits.items()},
        "cards": {
            name: {
                "stars": card.stars,
                "limit": card.copies,
                "aim": "trap" if card.under(rules).when else card.under(rules).to,
                "text": text(card),
            }
            for name, card in content.cards.items()
        },
    }


def of_entry(entry: Piece | Ability, content: Content) -> list[Message]:
    """All that it does, under each rule set where they differ."""
    if isinstance(entry, Piece):
        numbers = say("piece-numbers", hp=entry.hp, full=entry.hp, attack=entry.attack)
        spell = [say("gait-casts", spell=entry.spell)] if entry.spell else []
        return [say("piece-cost", cost=entry.cost), numbers, *of_piece(entry), *spell]
    one_hit, hp = (of_effect(entry.under(rules), content, rules) for rules in RULE_SETS)
    return hp if one_hit == hp else [say("under-one_hit"), *one_hit, say("under-hp"), *hp]


def of_piece(piece: Piece) -> list[Message]:
    lines = []
    if piece.slides:
        lines.append(say("gait-slides", ways=piece.slides, length=piece.slide))
    if isinstance(piece.jumps, str):
        lines.append(say(f"gait-jumps-{piece.jumps}"))
    else:
        lines += [say("gait-jumps", long=max(it), short=min(it)) for it in piece.jumps or ()]
    if piece.shoots:
        lines.append(say("gait-shoots", ways=piece.shoots, length=piece.shot))
    if piece.promotes:
        lines.append(say("gait-promotes", piece=piece.promotes))
    return lines


def of_effect(effect: Effect, content: Content, rules: Rules) -> list[Message]:
    """Whom it is aimed at, then what it does to them."""
    lines = [_aim(effect)] if effect.when or effect.to not in ("nobody", "itself") else []
    if effect.only:
        lines.append(say("aim-only", kinds=list(effect.only)))
    elif effect.spares_king and effect.do != "swap":
        lines.append(say("aim-spares-king"))
    if effect.splash:
        lines.append(say("aim-splash", reach=effect.splash))
    if effect.do == "poison" and rules == "hp":
        return [*lines, say("does-poison-hp", amount=content.poison_wound)]
    if effect.amount < 0:
        return [*lines, say(f"does-{effect.do}-less", amount=-effect.amount)]
    return [*lines, say(f"does-{effect.do}", amount=effect.amount, piece=effect.piece or "")]


def _aim(effect: Effect) -> Message:
    if effect.when:
        return say(f"when-{effect.when}")
    if effect.near is None or effect.near == "camp":
        return say(f"aim-{effect.near or 'anywhere'}", to=effect.to)
    measure = "within" if effect.within else "around"
    return say(
        f"aim-{measure}", to=effect.to, near=effect.near, reach=effect.within or effect.around
    )
