"""What a referee may change on the desk: the ATs, their items, the smoke and the clock."""

from collections.abc import Iterator
from functools import partial

from gunbai.engine import schema
from gunbai.engine.adjustment import (
    Adjustment,
    Change,
    Deed,
    Flag,
    Number,
    OneOf,
    Option,
    Part,
    Place,
    Subject,
    setting,
)
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import say
from gunbai.wargames.kijo.content import designs
from gunbai.wargames.kijo.core.kit import CM, NONE
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.turns import MOST_MODIFIER
from gunbai.wargames.kijo.core.unit import POSES, Unit
from gunbai.wargames.kijo.position import amending, loading, set_up
from gunbai.wargames.kijo.position.shape import At

_PHASES = {"move": "move", "aim": "combat", "close": "melee"}
_MOST_COUNTED = 20


def adjustments(position: JsonObject) -> Iterator[Adjustment]:
    battle = loading.at_rest(position)
    for unit in battle.units:
        name = say("subject-at", at=unit.label.upper())
        yield from _of_at(position, unit, Subject(name, f"at:{unit.label}"))
        if unit.hp > 0:
            yield from _of_items(battle, unit, Subject(name, f"at:{unit.label}"))
    for side in range(len(battle.setting.leaders)):
        yield from _of_side(position, side)
    yield from _of_loose_things(position)
    yield from _of_game(position)


def _named(ids: list[str]) -> list[Option]:
    return [Option(id_, say(f"name-{id_}")) for id_ in ids]


def _place(position: JsonObject, subject: Subject, at: list[int], put: Change) -> Adjustment:
    desk = Place(position["field"]["width"], position["field"]["depth"], CM)
    return Adjustment(subject, say("adjust-place"), desk, at, put)


def _of_at(position: JsonObject, unit: Unit, subject: Subject) -> Iterator[Adjustment]:
    label, at = unit.label, position["ats"][unit.label]

    def offer(key: str, kind: Number | Flag | OneOf, change: Change | None = None) -> Adjustment:
        change = change or setting("ats", label, key)
        return Adjustment(subject, say(f"adjust-{key}"), kind, at[key], change)

    yield offer("hp", Number(0, unit.loadout.profile.hp), partial(amending.set_hp, label))
    if not unit.in_play():
        return
    yield _place(position, subject, at["at"], partial(amending.move, label))
    yield offer("pose", OneOf(_named(POSES)))
    if position["step"] == "deploy":
        return
    if amending.has_declared(label, position):
        withdraw = partial(amending.withdraw, label)
        yield Adjustment(subject, say("adjust-withdraw"), Deed(), None, withdraw)
    yield from Part(subject, At, position, "ats", label).adjustable()
    yield offer("attacked", Number(0, _MOST_COUNTED))
    weapons = [weapon.id for weapon in [*unit.loadout.weapons, unit.fists()]]
    yield offer("used", OneOf([Option(None, say("adjust-nothing")), *_named(weapons)]))


def _of_items(battle: Battle, unit: Unit, subject: Subject) -> Iterator[Adjustment]:
    label, gear = unit.label, unit.loadout.gear
    carried = [Option(index, say(f"name-{each.item.id}")) for index, each in enumerate(gear)]
    weapons = [option for option, each in zip(carried, gear, strict=True) if each.item.weapons]
    hand = OneOf([Option(NONE, say("adjust-nothing")), *weapons])
    yield Adjustment(
        subject, say("adjust-held"), hand, unit.loadout.held, partial(amending.hold, label)
    )
    for index, each in enumerate(gear):
        for key in ("rounds", "magazines", "hp"):
            if most := getattr(each.item, key):
                counted = say(f"adjust-item-{key}", item=each.item.id, place=index)
                change = setting("ats", label, "gear", index, key)
                yield Adjustment(subject, counted, Number(0, most), getattr(each, key), change)
    if len(gear) < designs.MOST_ITEMS:
        worn = {each.item.id for each in gear if not each.item.weapons}
        stock = OneOf(_named([id_ for id_ in battle.setting.items if id_ not in worn]))
        yield Adjustment(
            subject, say("adjust-add-item"), stock, None, partial(amending.give, label)
        )
    if gear:
        take = partial(amending.take_away, label)
        yield Adjustment(subject, say("adjust-remove-item"), OneOf(carried), None, take)
    if gear and unit.placed:
        drop = partial(amending.drop, label)
        yield Adjustment(subject, say("adjust-drop-item"), OneOf(carried), None, drop)


def _of_side(position: JsonObject, side: int) -> Iterator[Adjustment]:
    subject = Subject(say(f"name-side_{side}"))
    for key, most in (("modifiers", MOST_MODIFIER), ("tallies", _MOST_COUNTED)):
        value, change = position[key][side], setting(key, side)
        yield Adjustment(subject, say(f"adjust-{key}"), Number(-most, most), value, change)
    count = sum(len(player["ats"]) for player in position["players"] if player["side"] == side)
    if count < set_up.MOST_ATS_A_SIDE:

        def reinforce(changed: JsonObject, model: Json) -> None:
            amending.reinforce(side, changed, schema.write(designs.DESIGNS[model]))

        stock = OneOf(_named(list(designs.DESIGNS)))
        yield Adjustment(subject, say("adjust-add-at"), stock, None, reinforce)


def _of_loose_things(position: JsonObject) -> Iterator[Adjustment]:
    """Clouds of smoke, and items that lie on the desk."""
    for index, at in enumerate(position["smoke"]):
        subject = Subject(say("subject-smoke", number=index + 1))
        yield _place(position, subject, at, setting("smoke", index))
        yield _removal(subject, "smoke", index)
    for index, each in enumerate(position["dropped"]):
        subject = Subject(say("subject-dropped", item=each["gear"]["item"]), f"dropped:{index}")
        yield _place(position, subject, each["at"], setting("dropped", index, "at"))
        yield _removal(subject, "dropped", index)


def _removal(subject: Subject, key: str, index: int) -> Adjustment:
    def remove(position: JsonObject, _: Json) -> None:
        del position[key][index]

    return Adjustment(subject, say("adjust-remove"), Deed(), None, remove)


def _of_game(position: JsonObject) -> Iterator[Adjustment]:
    subject, turns = Subject(say("subject-game")), position["turns"]
    limit = Number(max(1, position["turn"]), set_up.MOST_TURNS)
    yield Adjustment(subject, say("option-turns"), limit, turns, setting("turns"))
    if position["step"] == "deploy":
        return
    yield Adjustment(
        subject, say("adjust-turn"), Number(1, turns), position["turn"], setting("turn")
    )
    sides = OneOf([Option(side, say(f"name-side_{side}")) for side in position["order"]])
    yield Adjustment(subject, say("adjust-side"), sides, position["side"], amending.hand_over)
    phases = OneOf([Option(step, say(f"phase-{phase}")) for step, phase in _PHASES.items()])
    yield Adjustment(subject, say("adjust-phase"), phases, position["step"], amending.begin_phase)
    yield Adjustment(subject, say("adjust-add-smoke"), Deed(), None, amending.add_smoke)
