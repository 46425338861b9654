"""The text of pieces, cards, spells and traits, written from the content that the rules read."""

import json
from functools import lru_cache

from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.wargames.saihai.content.built_in import CONTENT, Content, Effect, Piece, Rules, amended


@lru_cache(maxsize=8)
def reference_for(amendments: str, rules: Rules) -> JsonObject:
    """Given a view's "content" as JSON text. Remembered, since every screen holds it."""
    changes = json.loads(amendments)
    return reference(CONTENT if changes is None else amended(changes), rules)


def reference(content: Content, rules: Rules) -> JsonObject:
    """Everything that the page shows of the content under one rule set."""

    def text(name: str, section: str) -> list[JsonObject]:
        effect = getattr(content, section)[name].under(rules)
        return [line.to_json() for line in of_effect(effect, content, rules)]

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
        "spells": {name: {"text": text(name, "spells")} for name in content.spells},
        "traits": {name: {"text": text(name, "traits")} for name in content.traits},
        "cards": {
            name: {
                "stars": card.stars,
                "limit": card.copies,
                "aim": "trap" if card.under(rules).when else card.under(rules).to,
                "text": text(name, "cards"),
            }
            for name, card in content.cards.items()
        },
    }


def of_piece(piece: Piece) -> list[Message]:
    lines = []
    if piece.slides:
        lines.append(say("gait-slides", ways=piece.slides, length=piece.slide))
    if piece.jumps:
        lines.append(say(f"gait-jumps-{piece.jumps}"))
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
