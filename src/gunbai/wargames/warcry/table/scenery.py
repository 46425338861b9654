"""What the page shows besides a view, which tells no more than that view."""

from functools import lru_cache
from typing import Annotated, TypedDict

from gunbai.engine import schema
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.wargames.warcry.content import built_in, describing
from gunbai.wargames.warcry.core import conditions, effects, flow, stats
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import NONE
from gunbai.wargames.warcry.core.card import CardSet
from gunbai.wargames.warcry.core.fight import Stage
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import UNIT_NAMES, Unit
from gunbai.wargames.warcry.core.vocabulary import Rule, Verb
from gunbai.wargames.warcry.position import loading, shape, stacking
from gunbai.wargames.warcry.table import odds

_NOT_LAID_OUT = ("seat", "game", "to_act", "outcome")


class Facts(TypedDict, total=False):
    seat: int
    owner: int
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
    type: str
    range: str
    traits: list[str]
    rules: list[str]
    tokens: int


class Prospect(TypedDict):
    """How a fight stands, by seat."""

    totals: list[int]
    dice: list[int | None]
    chances: list[float]
    tie: float


class _Public(TypedDict):
    battle: int
    scores: list[int]
    units: dict[str, Annotated[JsonObject, Like(Standing)]]


class _Own(TypedDict):
    fight: Prospect | None
    cards: describing.Faces


class Scenery(_Public, _Own):
    pass


def scenery(view: JsonObject) -> Scenery:
    war = loading.lay_out(_position(view), Rng(0, 0, 0, 1))
    return {**public_scenery(war, view), **own_scenery(war, view)}


def public_scenery(war: War, view: JsonObject) -> _Public:
    return {
        "battle": war.battle(),
        "scores": [flow.score(war, seat) for seat in range(2)],
        "units": {
            UNIT_NAMES[unit.id]: _standing(war, unit) for seat in war.seats for unit in seat.units
        },
    }


def own_scenery(war: War, view: JsonObject) -> _Own:
    return {"fight": _fight(war.copy(), view), "cards": _own_faces(war.cards)}


@lru_cache(maxsize=32)
def _own_faces(cards: CardSet) -> describing.Faces:
    """The page has the built-in cards from the catalogue."""
    known = built_in.specs_of(cards)
    return describing.faces({key: known[key] for key in built_in.own_cards(cards)})


def _position(view: JsonObject) -> shape.Position:
    """The view as a position. A stand-in fills each hidden place, and nothing here reads it."""
    position = {key: value for key, value in view.items() if key not in _NOT_LAID_OUT}
    stand_ins = {"army": "sellswords", "actions": "press_on"}
    position["seats"] = [
        {"set": "long_dusk"}
        | seat
        | {part: _filled(seat[part], card) for part, card in stand_ins.items()}
        for seat in view["seats"]
    ]
    return schema.read(position, shape.Position)


def _filled(deck: JsonObject, stand_in: str) -> JsonObject:
    top = [glimpse | {"card": glimpse["card"] or stand_in} for glimpse in deck.get("top", ())]
    return {"top": top} | {name: [card or stand_in for card in deck[name]] for name in shape.PILES}


def _standing(war: War, unit: Unit) -> JsonObject:
    speed = stats.speed(war, unit)
    return {
        **{name: stats.stat(war, unit, which) for which, name in enumerate(vo.NUMBERS)},
        "points": stats.points_left(war, unit),
        "gold": unit.kit.gold,
        "type": "unit" if speed == vo.NO_SPEED else vo.TYPES[speed],
        "range": vo.RANGES[unit.kit.range],
        "traits": [name for name in vo.TRAITS if stats.has(war, unit, vo.STATS.index(name))],
        "rules": [
            vo.LASTING[rule]
            for rule in range(Rule.BLOCKS_INFANTRY, Rule.SLAUGHTER)
            if stats.has(war, unit, rule)
        ],
        "tokens": conditions.tokens_on(war, unit),
    }


def _fight(war: War, view: JsonObject) -> Prospect | None:
    if war.fight is None:
        return None
    asked = view["pending"][0]["name"] if view.get("pending") else None
    underway, dice = view.get("underway", ()), view.get("dice")
    if asked == "block":
        war.fight.stage = Stage.OPENING
    if asked == "answer" and len(underway) > 1 and (notes := underway[-2].get("notes")):
        _anticipate(war, stacking.load_notes(war, schema.read(notes, shape.Notes)))
    if dice and war.fight.stage in (Stage.DEFENDER_ROLLS, Stage.LAST_REACTIONS):
        corner = (
            war.fight.attacker if war.fight.stage == Stage.DEFENDER_ROLLS else war.fight.defender
        )
        corner.die, corner.shift = dice[0]["face"], dice[0].get("shift", 0)
    chances = odds.of_fight(war, war.fight, view["seat"])
    return {
        "totals": [stats.fighting_total(war, war.fight, seat) for seat in range(2)],
        "dice": [war.fight.corner(seat).die or None for seat in range(2)],
        "chances": [chances[0], chances[1]],
        "tie": chances[NOBODY],
    }


def _anticipate(war: War, notes: Notes) -> None:
    """Count what is sure of a tactic that waits for an answer, since passing would bring that."""
    for effect in notes.ability.effects:
        is_change = effect.verb < vo.FIRST_VERB or effect.verb == Verb.HALVE
        if effect.is_picked or effect.may or effect.verb in (Verb.TEST, Verb.ROLL):
            return
        if is_change and effect.at == NONE and conditions.applies(war, notes, effect):
            effects.apply(war, notes, effect)
