"""Saihai, as the engine sees it."""

from itertools import permutations

from gunbai.engine import packs
from gunbai.engine.game import Game, Shapes
from gunbai.engine.thinking import Level, Thinking
from gunbai.engine.weights import packaged_weights
from gunbai.wargames.saihai.career.career import SaihaiCareer
from gunbai.wargames.saihai.content import forces
from gunbai.wargames.saihai.core.features import FEATURES
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.mind import reasons
from gunbai.wargames.saihai.position import loading, migrating, refereeing, saving, set_up, shape
from gunbai.wargames.saihai.position.packing import SaihaiPacking, content_of
from gunbai.wargames.saihai.position.secrecy import SaihaiSecrecy
from gunbai.wargames.saihai.table import diagram, notation, refusals, scenery, sketching, touching
from gunbai.wargames.saihai.table.scenery import Catalogue


class Saihai(Game[Battle]):
    id = "saihai"
    rules_version = 1
    position_version = 2
    seat_options = ("armies", "decks")
    uneven_options = ("handicaps", "second_mover", "position")
    shapes = Shapes(shape.Position, set_up.Options, scenery.Facts, scenery.Hints)
    questions = forces.Workshop().questions
    shelves = forces.Workshop().shelves
    packing = SaihaiPacking()
    secrecy = SaihaiSecrecy()
    thinking = Thinking(
        search="turns",
        levels={
            "novice": Level(work=24),
            "veteran": Level(work=300),
            "elite": Level(work=6_000),
            "master": Level(work=160_000),
        },
        weights=packaged_weights(__package__),
        features=FEATURES,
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

    settle_options = staticmethod(set_up.settle)
    start = staticmethod(loading.start)
    save = staticmethod(saving.save)
    load = staticmethod(loading.load)
    migrate = staticmethod(migrating.migrate)
    content = staticmethod(saving.content)
    census = staticmethod(saving.census)
    adjustments = staticmethod(refereeing.adjustments)

    spell = staticmethod(notation.spell)
    spellings = staticmethod(notation.spellings)
    read = staticmethod(refusals.refuse)
    prompt = staticmethod(touching.prompt)
    choices = staticmethod(touching.choices)
    attempt = staticmethod(touching.attempt)
    public_scenery = staticmethod(scenery.public_scenery)
    scenery = staticmethod(scenery.scenery)
    diagram = staticmethod(diagram.draw)
    sketch = staticmethod(sketching.draw)

    measures = staticmethod(reasons.measures)

    def catalogue(self) -> Catalogue:
        return scenery.catalogue(packs.built_in(self.packing))

    def with_content(self, content: packs.Tables) -> "Saihai":
        return _Packed(content)


class _Packed(Saihai):
    def __init__(self, content: packs.Tables) -> None:
        workshop = forces.Workshop(content_of(content))
        self.questions, self.shelves, self._content = workshop.questions, workshop.shelves, content

    def catalogue(self) -> Catalogue:
        return scenery.catalogue(self._content)


GAME = Saihai()
