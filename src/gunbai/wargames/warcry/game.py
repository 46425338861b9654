"""WarCry, as the engine sees it."""

from gunbai.engine import position as positions
from gunbai.engine.game import Game, Shapes
from gunbai.engine.packs import Tables
from gunbai.engine.thinking import Level, Thinking
from gunbai.engine.weights import packaged_weights
from gunbai.wargames.warcry.core.description import MOVE_FEATURES
from gunbai.wargames.warcry.core.evaluation import FEATURES
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.mind import reasons
from gunbai.wargames.warcry.position import (
    loading,
    refereeing,
    saving,
    set_up,
    shape,
    spelling,
)
from gunbai.wargames.warcry.position.packing import WarCryPacking
from gunbai.wargames.warcry.position.secrecy import WarCrySecrecy, without_unnamed
from gunbai.wargames.warcry.table import diagram, notation, scenery, sketching, touching, workshop


class WarCry(Game[War]):
    id = "warcry"
    rules_version = 2
    position_version = 1
    seat_options = ("decks",)
    shapes = Shapes(shape.Position, set_up.Form, scenery.Facts, scenery.Hints)
    questions = workshop.QUESTIONS
    shelves = workshop.SHELVES
    packing = WarCryPacking()
    secrecy = WarCrySecrecy()
    thinking = Thinking(
        search="tree",
        levels={
            "novice": Level(work=3),
            "veteran": Level(work=400),
            "elite": Level(work=4_000),
            "master": Level(work=25_000),
        },
        weights=packaged_weights(__package__),
        features=FEATURES,
        move_features=MOVE_FEATURES,
        patience_seconds=1.9,
    )
    main_options = (
        {},
        {"decks": ["hollow_court", "gale_riders"]},
        {"decks": ["grand_alliance", "hordes_of_darkness"]},
    )
    fitting_options = tuple(
        {"decks": [good, evil]}
        for good in ("lantern_watch", "gale_riders", "grand_alliance")
        for evil in ("mire_horde", "hollow_court", "hordes_of_darkness")
    )

    settle_options = staticmethod(set_up.settle)
    guest_terms = staticmethod(set_up.guest_terms)
    start = staticmethod(set_up.start)
    save = staticmethod(saving.save)
    load = staticmethod(loading.load)
    content = staticmethod(saving.content)
    census = staticmethod(saving.census)
    conceal = staticmethod(without_unnamed)
    spell = staticmethod(spelling.spell)
    spellings = staticmethod(notation.spellings)
    read = staticmethod(notation.read)
    prompt = staticmethod(touching.prompt)
    is_out_of_turn = staticmethod(touching.is_out_of_turn)
    choices = staticmethod(touching.choices)
    attempt = staticmethod(touching.attempt)
    is_by_hand = staticmethod(touching.is_by_hand)
    odds_of = staticmethod(reasons.of_odds)
    measures = staticmethod(reasons.measures)
    adjustments = staticmethod(refereeing.adjustments)
    public_scenery = staticmethod(scenery.public_scenery)
    own_scenery = staticmethod(scenery.own_scenery)
    scenery = staticmethod(scenery.scenery)
    check_file = staticmethod(workshop.check_file)
    diagram = staticmethod(diagram.draw)
    sketch = staticmethod(sketching.draw)

    def catalogue(self) -> workshop.Catalogue:
        return workshop.catalogue()

    def with_content(self, content: Tables) -> "WarCry":
        return _Packed(content)

    def forget_unseen(self, redealt: War) -> War:
        if not redealt.cards.brought:
            return redealt
        # Built afresh, since even the numbering of the cards would tell of those left out.
        known = positions.load(self, without_unnamed(positions.save(self, redealt)))
        assert isinstance(known, War)
        return known


class _Packed(WarCry):
    def __init__(self, content: Tables) -> None:
        self._content = content

    def catalogue(self) -> workshop.Catalogue:
        return workshop.packed_catalogue(self._content)


GAME = WarCry()
