"""What a referee may change on the desk: the ATs, their items, the smoke and the clock."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine.adjustment import (
    Adjustment,
    Change,
    Number,
    OneOf,
    Option,
    Part,
    Place,
    Subject,
    named,
    removing,
    setting,
)
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import say
from gunbai.wargames.kijo.content import designs
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import CM, NONE
from gunbai.wargames.kijo.core.turns import MOST_MODIFIER
from gunbai.wargames.kijo.position import amending, loading
from gunbai.wargames.kijo.position.shape import MOST_ATS_A_SIDE, MOST_TURNS, At, Position

_PHASES = {"move": "move", "aim": "combat", "close": "melee"}
_NOTHING = say("adjust-nothing")
_MOST_COUNTED = 20


def adjustments(position: JsonObject) -> Iterator[Adjustment]:
    battle = loading.at_rest(position)
    for unit in battle.units:
        subject = Subject(say("subject-at", at=unit.label.upper()), f"at:{unit.label}")
        at = Part(subject, At, position, "ats", unit.label)
        yield from _of_at(position, unit, at)
        if unit.hp > 0:
            yield from _of_items(battle, unit, at)
    for side in range(len(battle.setting.leaders)):
        yield from _of_side(position, side)
    for index, cloud in enumerate(position["smoke"]):
        part = Part(Subject(say("subject-smoke", number=index + 1)), Position, position)
        yield _place(position, part, cloud, setting("smoke", index))
        yield part.deed("remove", removing("smoke", index))
    for index, each in enumerate(position["dropped"]):
        subject = Subject(say("subject-dropped", item=each["gear"]["item"]), f"dropped:{index}")
        part = Part(subject, Position, position)
        yield _place(position, part, each["at"], setting("dropped", index, "at"))
        yield part.deed("remove", removing("dropped", index))
    yield from _of_game(position)


def _place(position: JsonObject, part: Part, at: list[int], put: Change) -> Adjustment:
    desk = Place(position["field"]["width"], position["field"]["depth"], CM)
    return part.offer("place", desk, at, put)


def _of_at(position: JsonObject, unit: Unit, at: Part) -> Iterator[Adjustment]:
    label = unit.label
    yield at.field("hp", Number(0, unit.loadout.profile.hp), partial(amending.set_hp, label))
    if not unit.in_play():
        return
    yield _place(position, at, [unit.body.x, unit.body.y], partial(amending.move, label))
    yield at.field("pose")
    if position["step"] == "deploy":
        return
    if amending.has_declared(label, position):
        yield at.deed("withdraw", partial(amending.withdraw, label))
    yield from at.adjustable()
    yield at.field("attacked", Number(0, _MOST_COUNTED))
    weapons = named(weapon.id for weapon in [*unit.loadout.weapons, unit.fists()])
    yield at.field("used", OneOf([Option(None, _NOTHING), *weapons]))


def _of_items(battle: Battle, unit: Unit, at: Part) -> Iterator[Adjustment]:
    label, gear = unit.label, unit.loadout.gear
    carried = [Option(index, say(f"name-{each.item.id}")) for index, each in enumerate(gear)]
    weapons = [option for option, each in zip(carried, gear, strict=True) if each.item.weapons]
    yield at.field("held", OneOf([Option(NONE, _NOTHING), *weapons]), partial(amending.hold, label))
    for index, each in enumerate(gear):
        for key in ("rounds", "magazines", "hp"):
            if most := getattr(each.item, key):
                left, change = getattr(each, key), setting("ats", label, "gear", index, key)
                yield at.offer(
                    f"item-{key}", Number(0, most), left, change, item=each.item.id, place=index
                )
    if len(gear) < designs.MOST_ITEMS:
        worn = {each.item.id for each in gear if not each.item.weapons}
        stock = OneOf(named(id_ for id_ in battle.setting.items if id_ not in worn))
        yield at.offer("add-item", stock, None, partial(amending.give, label))
    if gear:
        yield at.offer("remove-item", OneOf(carried), None, partial(amending.take_away, label))
    if gear and unit.placed:
        yield at.offer("drop-item", OneOf(carried), None, partial(amending.drop, label))


def _of_side(position: JsonObject, side: int) -> Iterator[Adjustment]:
    part = Part(Subject(say(f"name-side_{side}")), Position, position)
    for key, most in (("modifiers", MOST_MODIFIER), ("tallies", _MOST_COUNTED)):
        yield part.offer(key, Number(-most, most), position[key][side], setting(key, side))
    count = sum(len(player["ats"]) for player in position["players"] if player["side"] == side)
    if count < MOST_ATS_A_SIDE:
        stock = OneOf(named(amending.stock_of(position)))
        yield part.offer("add-at", stock, None, partial(amending.reinforce, side))


def _of_game(position: JsonObject) -> Iterator[Adjustment]:
    game, turns = Part(Subject(say("subject-game")), Position, position), position["turns"]
    limit = Number(max(1, position["turn"]), MOST_TURNS)
    yield Adjustment(game.subject, say("option-turns"), limit, turns, setting("turns"))
    if position["step"] == "deploy":
        return
    yield game.field("turn", Number(1, turns))
    sides = OneOf([Option(side, say(f"name-side_{side}")) for side in position["order"]])
    yield game.field("side", sides, amending.hand_over)
    phases = OneOf([Option(step, say(f"phase-{phase}")) for step, phase in _PHASES.items()])
    yield game.offer("phase", phases, position["step"], amending.begin_phase)
    yield game.deed("add-smoke", amending.add_smoke)
