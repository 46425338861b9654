"""Saihai in a balance report. A force is an army and a deck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from typing import Any

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.packs import Tables
from gunbai.engine.survey import Force, Pairing, Survey, every, named, shuffled
from gunbai.wargames.saihai.content import forces
from gunbai.wargames.saihai.content.built_in import Ability, Piece, Rules
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.squares import BY_NAME, NAMES, WIDTH
from gunbai.wargames.saihai.position import packing, saving


class SaihaiSurvey(Survey[Battle]):
    opening_rounds = 5
    always_in_force = ("numbers",)

    def parts(self, options: JsonObject, content: Tables) -> list[str]:
        return every(content, "pieces", "spells", "traits", "cards")

    def unread(self, options: JsonObject, section: str, old: Any, new: Any) -> str | None:
        rules = options.get("rules", "one_hit")
        if _under(rules, old) != _under(rules, new):
            return None
        return "hp_only" if rules == "one_hit" else "one_hit_only"

    def chosen(self, options: JsonObject) -> Pairing | None:
        if not {"armies", "decks"} & options.keys():
            return None
        armies, decks = (named(options.get(key, ["standard"] * 2)) for key in ("armies", "decks"))
        first, second = (
            Force(f"{army.name}/{deck.name}", [army.value, deck.value])
            for army, deck in zip(armies, decks, strict=True)
        )
        return first, second

    def ready_made(self, options: JsonObject, content: Tables) -> list[Pairing]:
        """The armies meet with the standard deck, and the decks with the standard army."""
        armies = [Force(f"{army}/standard", [army, "standard"]) for army in content["armies"]]
        decks = [Force(f"standard/{deck}", ["standard", deck]) for deck in content["decks"]]
        return [*combinations(armies, 2), *combinations(decks, 2)]

    def at_random(self, options: JsonObject, content: Tables, rng: Rng) -> Pairing:
        first, second = (Force("random", [_army(content, rng), _deck(content, rng)]) for _ in "ab")
        return first, second

    def seated(self, options: JsonObject, first: Json, second: Json) -> JsonObject:
        return {**options, "armies": [first[0], second[0]], "decks": [first[1], second[1]]}

    def held(self, machine: Battle, seat: int) -> Iterable[str]:
        yield from (f"cards.{name}" for name in saving.card_names(machine, machine.side(seat).hand))
        for piece in machine.board:
            if pc.belongs(piece, seat):
                yield f"pieces.{machine.kind(piece).name}"
                if trait := pc.count(piece, pc.TRAIT):
                    yield f"traits.{machine.book.trait(trait).name}"

    def used(self, machine: Battle, action: str) -> Iterable[str]:
        verb, subject, *_ = [*action.split(), ""]
        if subject not in BY_NAME:
            return [f"cards.{subject}"] if subject else []
        piece = machine.board[BY_NAME[subject]]
        if verb == "trait":
            return [f"traits.{machine.book.trait(pc.count(piece, pc.TRAIT)).name}"]
        kind = machine.kind(piece)
        spells = [f"spells.{kind.spell.name}"] if verb == "cast" and kind.spell else []
        return [f"pieces.{kind.name}", *spells]

    def round(self, machine: Battle) -> int:
        return machine.round


def _under(rules: Rules, entry: object) -> object:
    """As much of an entry as one rule set reads."""
    if isinstance(entry, Ability):
        effect = entry.under(rules)
        if rules == "one_hit" and effect.do in ("take", "wound"):
            effect = replace(effect, do="take", amount=0)
        return replace(entry, both=effect, one_hit=None, hp=None)
    if rules == "one_hit" and isinstance(entry, Piece):
        return replace(entry, hp=1, attack=1)
    # The only bare number is what poison wounds for.
    return None if rules == "one_hit" and isinstance(entry, int) else entry


def _army(content: Tables, rng: Rng) -> JsonObject:
    left, back = forces.BUDGET - content["pieces"]["king"].cost, []
    recruits = forces.recruits(packing.content_of(content))
    for _ in range(WIDTH - 1):
        affordable = [name for name in recruits if content["pieces"][name].cost <= left]
        back.append(shuffled(affordable, rng)[0] if affordable else "")
        left -= content["pieces"][back[-1]].cost if affordable else 0
    back = shuffled(back, rng)
    back.insert(WIDTH // 2, "king")
    bearer = shuffled((NAMES[at] for at, name in enumerate(back) if name), rng)[0]
    return {"back": back, "trait": {"name": shuffled(content["traits"], rng)[0], "at": bearer}}


def _deck(content: Tables, rng: Rng) -> JsonObject:
    box = [name for name, card in content["cards"].items() for _ in range(card.copies)]
    return {"cards": dict(Counter(shuffled(box, rng)[: forces.DECK_SIZE]))}


SURVEY = SaihaiSurvey()
