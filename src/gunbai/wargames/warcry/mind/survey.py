"""WarCry in a balance report. A force is a pair of decks, and a round is a battle."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.packs import Tables
from gunbai.engine.survey import Force, Pairing, Survey, every, named, shuffled
from gunbai.wargames.warcry.content.decks import LEAST_CARDS
from gunbai.wargames.warcry.core.machine import War

_WITH_A_CARD: Final = ("muster", "attach", "play", "use")
_COPIES: Final = 2


class WarCrySurvey(Survey[War]):
    def parts(self, options: JsonObject, content: Tables) -> list[str]:
        return every(content, "cards")

    def chosen(self, options: JsonObject) -> Pairing | None:
        return named(options["decks"]) if "decks" in options else None

    def ready_made(self, options: JsonObject, content: Tables) -> list[Pairing]:
        sides = {
            name: replace(deck, cards={**deck.cards, **content["cards"]}).alignments()
            for name, deck in content["decks"].items()
        }
        return [named([a, b]) for a, b in combinations(sides, 2) if not sides[a] & sides[b]]

    def at_random(self, options: JsonObject, content: Tables, rng: Rng) -> Pairing:
        return _decks("good", content, rng), _decks("evil", content, rng)

    def seated(self, options: JsonObject, first: Json, second: Json) -> JsonObject:
        return {**options, "decks": [first, second]}

    def held(self, machine: War, seat: int) -> Iterable[str]:
        own = machine.seats[seat]
        hand = own.army.hand.to_list() + own.actions.hand.to_list()
        return [f"cards.{machine.card(number).id}" for number in hand]

    def used(self, machine: War, action: str) -> Iterable[str]:
        verb, subject, *_ = [*action.split(), ""]
        return [f"cards.{subject.partition('/')[0]}"] if verb in _WITH_A_CARD else []

    def round(self, machine: War) -> int:
        return machine.battle()


def _decks(alignment: str, content: Tables, rng: Rng) -> Force:
    def counts(is_army: bool) -> dict[str, int]:
        pool = [
            card_id
            for card_id, card in content["cards"].items()
            if card.is_army == is_army and card.alignment in (alignment, "neutral")
        ]
        return dict.fromkeys(shuffled(pool, rng)[: LEAST_CARDS // _COPIES], _COPIES)

    return Force(f"random_{alignment}", {"army": counts(True), "actions": counts(False)})


SURVEY = WarCrySurvey()
