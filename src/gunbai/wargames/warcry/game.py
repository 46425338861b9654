"""WarCry, as the engine sees it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from gunbai.engine import position as positions
from gunbai.engine.action import Action
from gunbai.engine.adjustment import Adjustment
from gunbai.engine.choice import Choice
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.spellings import Spellings
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.events import Event
from gunbai.engine.file_report import FileReport
from gunbai.engine.game import Game, Shapes
from gunbai.engine.message import Message
from gunbai.engine.sketch import Sketch
from gunbai.engine.thinking import Level, Thinking, packaged_weights
from gunbai.wargames.warcry.content import built_in, specs
from gunbai.wargames.warcry.core.evaluation import FEATURES
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.mind import reasons
from gunbai.wargames.warcry.position import loading, refereeing, saving, secrecy, set_up, shape
from gunbai.wargames.warcry.position.packing import WarCryPacking
from gunbai.wargames.warcry.table import (
    diagram,
    notation,
    refusals,
    scenery,
    sketching,
    touching,
    workshop,
)


class WarCry(Game[War]):
    id = "warcry"
    rules_version = 1
    position_version = 1
    seat_options = ("decks",)
    shapes = Shapes(shape.Position, set_up.Options)
    conceal = staticmethod(secrecy.without_unnamed)
    packing = WarCryPacking()
    thinking = Thinking(
        search="tree",
        levels={
            "novice": Level(work=20, carelessness=0.25),
            "veteran": Level(work=400),
            "elite": Level(work=4_000),
            "master": Level(work=25_000),
        },
        weights=packaged_weights(__package__, FEATURES),
        patience_seconds=1.9,
    )
    main_options = ({}, {"decks": ["hollow_court", "gale_riders"]})
    fitting_options = tuple(
        {"decks": [good, evil]}
        for good in ("lantern_watch", "gale_riders")
        for evil in ("mire_horde", "hollow_court")
    )

    def settle_options(self, options: JsonObject) -> JsonObject:
        return set_up.settle(options)

    def guest_terms(self, options: JsonObject, seat: int) -> JsonObject:
        return {"alignments_taken": sorted(set_up.alignments_of(options["decks"][1 - seat]))}

    def start(self, options: JsonObject, rng: Rng) -> tuple[War, list[Event]]:
        return set_up.start(options, rng)

    def save(self, machine: War) -> JsonObject:
        return saving.save(machine)

    def load(self, position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> War:
        return loading.load(position, to_act, rng, over)

    def content(self, machine: War) -> JsonObject:
        # The whole set, since the cards that the decks hold are a secret.
        known = built_in.specs_of(machine.cards)
        return {"cards": {card_id: specs.written(card) for card_id, card in known.items()}}

    def forget_unseen(self, redealt: War) -> War:
        if not redealt.cards.brought:
            return redealt
        # Built afresh, since even the numbering of the cards would tell of those left out.
        known = positions.load(self, secrecy.without_unnamed(positions.save(self, redealt)))
        assert isinstance(known, War)
        return known

    def spell(self, machine: War, move: int) -> str:
        return notation.spell(machine, move)

    def spellings(self, machine: War) -> Spellings:
        return machine.cards.spellings

    def read(self, machine: War, text: str) -> int:
        raise refusals.explain(machine, notation.parse(machine, text))

    def prompt(self, machine: War) -> Message:
        return touching.prompt(machine)

    def choices(self, machine: War, moves: Mapping[Action, int]) -> list[Choice]:
        return touching.choices(machine, moves)

    def attempt(self, machine: War, route: Sequence[str]) -> str | None:
        return touching.attempt(machine, route)

    def odds_of(self, machine: War, move: int) -> Message | None:
        return reasons.of_last_word(machine, move) or reasons.of_fight(machine, move)

    def measures(self, machine: War, seat: int) -> Mapping[str, float]:
        return reasons.measures(machine, seat)

    def adjustments(self, position: JsonObject) -> Iterable[Adjustment]:
        return refereeing.adjustments(position)

    def scenery(self, view: JsonObject) -> JsonObject:
        return scenery.of(view)

    def catalogue(self) -> JsonObject:
        return workshop.catalogue()

    def answer(self, question: str, query: JsonObject) -> Json:
        return workshop.answer(question, query)

    def shelve(self, kind: str, document: JsonObject) -> JsonObject:
        return workshop.shelve(kind, document)

    def check_file(self, name: str, data: bytes) -> FileReport | None:
        return workshop.check_file(name, data)

    def diagram(self, machine: War) -> str:
        return diagram.draw(machine)

    def sketch(self, machine: War) -> Sketch:
        return sketching.draw(machine)

    def census(self, machine: War) -> Mapping[str, int]:
        cards: Counter[str] = Counter()
        for number, seat in enumerate(machine.seats):
            for part, deck in (("army", seat.army), ("actions", seat.actions)):
                cards[f"{part} {number}"] = deck.stock.count + deck.hand.count + deck.discard.count
            cards[f"army {number}"] += sum(1 + len(unit.kit.attachments) for unit in seat.units)
            cards[f"actions {number}"] += seat.played.count + len(seat.strategies)
        return cards


GAME = WarCry()
