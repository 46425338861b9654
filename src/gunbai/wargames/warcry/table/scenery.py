"""What the page shows besides a view, worked out from that view alone."""

from gunbai.engine import schema
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcry.content import built_in, describing
from gunbai.wargames.warcry.core import effects, flow, stats
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.unit import UNIT_NAMES, Unit
from gunbai.wargames.warcry.core.vocabulary import Verb
from gunbai.wargames.warcry.position import loading
from gunbai.wargames.warcry.position.shape import Position
from gunbai.wargames.warcry.table import notation, odds

_NOT_LAID_OUT = ("seat", "game", "to_act", "outcome", "pending")


def of(view: JsonObject) -> JsonObject:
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
        "cards": {key: describing.face(known[key]) for key in built_in.own_cards(war.cards)},
    }


def _table(view: JsonObject) -> War:
    """The view as a machine. A stand-in fills each hidden place, and nothing here reads it."""
    position = {key: value for key, value in view.items() if key not in _NOT_LAID_OUT}
    stand_ins = {"army": "sellswords", "actions": "press_on"}
    position["seats"] = [
        seat | {part: _filled(seat[part], card) for part, card in stand_ins.items()}
        for seat in view["seats"]
    ]
    return loading.lay_out(schema.read(position, Position), Rng(0, 0, 0, 1))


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


def _fight(war: War, view: JsonObject) -> JsonObject | None:
    if war.fight is None:
        return None
    for frame in view["pending"]:
        if "action" in frame:
            _anticipate(war, 1 - frame["seat"], notation.parse(war, frame["action"]))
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
