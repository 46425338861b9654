"""What the page shows besides a view, worked out from that view alone."""

from typing import Annotated, TypedDict

from gunbai.engine import schema
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.wargames.warcry.content import built_in, describing
from gunbai.wargames.warcry.core import effects, flow, stats
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.unit import UNIT_NAMES, Unit
from gunbai.wargames.warcry.core.vocabulary import Verb
from gunbai.wargames.warcry.position import loading, shape, spelling
from gunbai.wargames.warcry.table import odds

_NOT_LAID_OUT = ("seat", "game", "to_act", "outcome", "pending")


class Facts(TypedDict, total=False):
    seat: int
    battle: int
    count: int
    gold: int
    die: int
    stat: str
    amount: int
    leadership: int
    high: int
    low: int
    first: int
    second: int
    attack: int
    defence: int
    result: str
    card: str
    card_en: str
    card_ja: str
    unit: str
    unit_en: str
    unit_ja: str
    unit_card: str
    unit_die: int
    target: str
    target_en: str
    target_ja: str
    target_card: str
    target_die: int


class Hints(TypedDict, total=False):
    target: str
    chance: float
    ranged: bool


class Standing(TypedDict):
    """A unit's numbers as they stand now. `points` are the tactic points that it has left."""

    strength: int
    tactics: int
    leadership: int
    ranged: int
    terror: int
    scout: int
    victory: int
    faith: int
    wizard: int
    points: int
    gold: int
    range: str
    traits: list[str]


class Prospect(TypedDict):
    """How a fight stands, by seat."""

    totals: list[int]
    chances: list[float]
    tie: float


class Scenery(TypedDict):
    battle: int
    scores: list[int]
    units: dict[str, Annotated[JsonObject, Like(Standing)]]
    fight: Prospect | None
    cards: describing.Faces


def scenery(view: JsonObject) -> Scenery:
    war = _table(view)
    known = built_in.specs_of(war.cards)
    return {
        "battle": war.battle(),
        "scores": [flow.score(war, seat) for seat in range(2)],
        "units": {
            UNIT_NAMES[unit.id]: _standing(war, unit) for seat in war.seats for unit in seat.units
        },
        "fight": _fight(war.copy(), view),
        # The page has the built-in cards from the catalogue.
        "cards": describing.faces({key: known[key] for key in built_in.own_cards(war.cards)}),
    }


def _table(view: JsonObject) -> War:
    """The view as a machine. A stand-in fills each hidden place, and nothing here reads it."""
    position = {key: value for key, value in view.items() if key not in _NOT_LAID_OUT}
    stand_ins = {"army": "sellswords", "actions": "press_on"}
    position["seats"] = [
        seat | {part: _filled(seat[part], card) for part, card in stand_ins.items()}
        for seat in view["seats"]
    ]
    return loading.lay_out(schema.read(position, shape.Position), Rng(0, 0, 0, 1))


def _filled(deck: JsonObject, stand_in: str) -> JsonObject:
    return {name: [card or stand_in for card in pile] for name, pile in deck.items()}


def _standing(war: War, unit: Unit) -> JsonObject:
    return {
        **{name: stats.stat(war, unit, which) for which, name in enumerate(vo.NUMBERS)},
        "points": stats.points_left(war, unit),
        "gold": unit.kit.gold,
        "range": vo.RANGES[unit.kit.range],
        "traits": [name for name in vo.TRAITS if stats.has(war, unit, vo.STATS.index(name))],
    }


def _fight(war: War, view: JsonObject) -> Prospect | None:
    if war.fight is None:
        return None
    for frame in view["pending"]:
        if "action" in frame:
            _anticipate(war, 1 - frame["seat"], spelling.parse(war, frame["action"]))
    chances = odds.of_fight(war, war.fight, view["seat"])
    return {
        "totals": [stats.fighting_total(war, war.fight, seat) for seat in range(2)],
        "chances": [chances[0], chances[1]],
        "tie": chances[NOBODY],
    }


def _anticipate(war: War, seat: int, move: int) -> None:
    """Count a tactic that waits for an answer, since that is what passing would bring."""
    tactic = war.cards.abilities[mv.what_of(move)]
    changes = [one for one in tactic.effects if one.verb < vo.STAT_COUNT or one.verb == Verb.HALVE]
    for effect in changes:
        user = war.find(mv.unit_of(move))
        effects.apply(war, tactic, effect, seat, user, mv.target_of(move))
