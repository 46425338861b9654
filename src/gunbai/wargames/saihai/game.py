"""Saihai, as the engine sees it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

from gunbai.engine import schema
from gunbai.engine.action import Action
from gunbai.engine.adjustment import Adjustment
from gunbai.engine.choice import Choice
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.spellings import Spellings
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import inside
from gunbai.engine.events import Event
from gunbai.engine.game import Game, Shapes
from gunbai.engine.message import Message
from gunbai.engine.sketch import Sketch
from gunbai.engine.thinking import Level, Thinking, packaged_weights
from gunbai.wargames.saihai.career.career import SaihaiCareer
from gunbai.wargames.saihai.content import built_in, describing, fitting_out, forces
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.evaluation import FEATURES
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.table import LAST_ROUND
from gunbai.wargames.saihai.mind import reasons
from gunbai.wargames.saihai.position import loading, refereeing, saving, set_up, shape
from gunbai.wargames.saihai.position.packing import SaihaiPacking
from gunbai.wargames.saihai.table import diagram, notation, outlook, refusals, sketching, touching

_SPELLINGS = Spellings()
_KINDS = ("army", "deck")


class Saihai(Game[Battle]):
    id = "saihai"
    rules_version = 1
    position_version = 1
    seat_options = ("armies", "decks")
    uneven_options = ("handicaps", "second_mover", "position")
    shapes = Shapes(shape.Position, set_up.Options)
    packing = SaihaiPacking()
    thinking = Thinking(
        search="turns",
        levels={
            "novice": Level(work=1, carelessness=0.25),
            "veteran": Level(work=400),
            "elite": Level(work=4_000),
            "master": Level(work=300_000),
        },
        weights=packaged_weights(__package__, FEATURES),
        # A turn is several decisions.
        patience_seconds=0.9,
    )
    main_options = (
        {},
        {"rules": "hp", "armies": ["mystic", "archery"], "decks": ["intrigue", "assault"]},
    )
    career = SaihaiCareer()
    # The ready-made forces, mixed. A third of the games are under the HP rules.
    fitting_options = tuple(
        {"rules": rules, "armies": list(armies), "decks": list(decks)}
        for decks in permutations(forces.DECKS, 2)
        for armies in permutations(forces.ARMIES, 2)
        for rules in ("one_hit", "hp", "one_hit")
    )

    def settle_options(self, options: JsonObject) -> JsonObject:
        return dict(schema.write(set_up.settle(options)))

    def start(self, options: JsonObject, rng: Rng) -> tuple[Battle, list[Event]]:
        settled = schema.read(options, set_up.Options)
        if settled.position is None:
            return set_up.start(settled, rng)
        with inside("position"):
            return loading.load(settled.position, 0, rng, over=False), []

    def save(self, machine: Battle) -> JsonObject:
        return saving.save(machine)

    def load(self, position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
        return loading.load(position, to_act, rng, over)

    def content(self, machine: Battle) -> JsonObject:
        return dict(schema.write(fitting_out.content_of(machine.book)))

    def spell(self, machine: Battle, move: int) -> str:
        return notation.spell(machine, move)

    def spellings(self, machine: Battle) -> Spellings:
        return _SPELLINGS

    def read(self, machine: Battle, text: str) -> int:
        raise refusals.explain(machine, notation.parse(machine, text))

    def prompt(self, machine: Battle) -> Message:
        return touching.prompt(machine)

    def choices(self, machine: Battle, moves: Mapping[Action, int]) -> list[Choice]:
        return touching.choices(machine, moves)

    def attempt(self, machine: Battle, route: Sequence[str]) -> str | None:
        return touching.attempt(machine, route)

    def scenery(self, view: JsonObject) -> JsonObject:
        return {
            "forts": [sq.NAMES[at] for at in sq.FORTS],
            "strongholds": [sq.NAMES[at] for at in sq.STRONGHOLDS],
            "last_round": view.get("turn_limit", LAST_ROUND),
            **describing.reference_for(json.dumps(view.get("content")), view["rules"]),
            **outlook.of_view(view),
        }

    def catalogue(self) -> JsonObject:
        return {
            "budget": forces.BUDGET,
            "deck_size": forces.DECK_SIZE,
            "recruits": list(forces.RECRUITS),
            "armies": schema.write(forces.ARMIES),
            "decks": schema.write(forces.DECKS),
            **{
                rules: describing.reference(built_in.CONTENT, rules) for rules in built_in.RULE_SETS
            },
        }

    def answer(self, question: str, query: JsonObject) -> Json:
        if question not in _KINDS:
            raise schema.unknown("question", question, _KINDS)
        return forces.review(question, query)

    def shelve(self, kind: str, document: JsonObject) -> JsonObject:
        if kind not in _KINDS:
            raise schema.unknown("kind", kind, _KINDS)
        return dict(
            schema.write(forces.army(document) if kind == "army" else forces.deck(document))
        )

    def measures(self, machine: Battle, seat: int) -> Mapping[str, float]:
        return reasons.measures(machine, seat)

    def adjustments(self, position: JsonObject) -> Iterable[Adjustment]:
        return refereeing.adjustments(position)

    def diagram(self, machine: Battle) -> str:
        return diagram.draw(machine)

    def sketch(self, machine: Battle) -> Sketch:
        return sketching.draw(machine)

    def census(self, machine: Battle) -> Mapping[str, int]:
        """Pieces come and go, and what is in a deck is a secret, so this counts the cards."""
        return {f"cards of seat {seat}": machine.side(seat).card_count() for seat in range(2)}


GAME = Saihai()
