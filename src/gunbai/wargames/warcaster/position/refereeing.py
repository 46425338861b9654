"""What a referee may change in a battle: the turn, scores and cyphers, and every model."""

from collections.abc import Iterator
from functools import partial
from typing import Final, get_args

from gunbai.engine.adjustment import (
    Adjustment,
    Deed,
    Flag,
    Number,
    OneOf,
    Option,
    Part,
    Place,
    Subject,
    including,
    seats,
    setting,
)
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content.vocabulary import Condition
from gunbai.wargames.warcaster.core.board import PHASES, Phase, who, whose
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Kind
from gunbai.wargames.warcaster.position import amending, loading, modifiers
from gunbai.wargames.warcaster.position.shape import ModelState, Position, Side, UnitState

_PHASES: Final = OneOf([Option(it, say(f"adjust-phase-{it}")) for it in PHASES[Phase.CHARGE :]])
_PILES: Final = ("hand", "deck", "discards")
_ALL_PILES: Final = (*_PILES, "held", "removed")
_PLACES: Final = OneOf([Option(pile, say(f"adjust-{pile}")) for pile in _PILES])
_MODIFIER: Final = Number(-4, 4)
_SCORE: Final = Number(0, 999)


def adjustments(position: JsonObject) -> Iterator[Adjustment]:
    battle = loading.reload(position)
    yield from _turn(battle, position)
    for seat in range(2):
        yield from _side(battle, position, seat)
    for model in battle.models:
        if model.present:
            subject = Subject(Message("actor", who("actor", model)), f"model:{model.label}")
            yield from _model(battle, position, subject, model)
            yield from _unit(position, subject, battle.units[model.unit])
    for model in battle.models:
        if not model.present:
            yield from _absent(battle, model)


def _turn(battle: Battle, position: JsonObject) -> Iterator[Adjustment]:
    turn = Part(Subject(say("adjust-turn")), Position, position)
    yield turn.offer(
        "to-act", OneOf(seats((0, 1))), battle.to_act, partial(_start_afresh, "to_act")
    )
    yield turn.field("phase", _PHASES, partial(_start_afresh, "phase"))
    if battle.phase >= Phase.CHARGE:
        turns = Number(0, battle.setting.turns_in_game() - 1)
        yield turn.offer("turns-played", turns, battle.turn, setting("turn"))


def _start_afresh(key: str, position: JsonObject, value: Json) -> None:
    """What was begun in this turn is forgotten, apart from activation tokens."""
    amending.hand_back(position)
    position.update({key: value, "marks": [], "pending": None})
    for unit in position["units"].values():
        unit["activated"] = False


def _side(battle: Battle, position: JsonObject, seat: int) -> Iterator[Adjustment]:
    subject = Subject(say(f"seat-{seat}"))
    yield Part(subject, Side, position, "sides", seat).field("score", _SCORE)
    for cypher in battle.setting.racks[seat]:
        pile = next((it for it in _PILES if cypher.id in position["sides"][seat][it]), None)
        change = partial(_move_card, seat, cypher.id)
        yield Adjustment(subject, say(f"name-{cypher.id}"), _PLACES, pile, change, [seat])


def _move_card(seat: int, card: str, position: JsonObject, to: Json) -> None:
    side = position["sides"][seat]
    for pile in _ALL_PILES:
        side[pile] = [it for it in side.get(pile, ()) if it != card] + [card] * (pile == to)


def _model(
    battle: Battle, position: JsonObject, subject: Subject, model: Model
) -> Iterator[Adjustment]:
    label, profile, width = model.label, model.profile, battle.setting.terrain.width
    part, state = Part(subject, ModelState, position, "models", label), position["models"][label]
    yield part.offer(
        "place", Place(width, width, INCH), state["at"], setting("models", label, "at")
    )
    if profile.health > 1:
        yield part.field("damage", Number(0, profile.health - 1))
    yield part.deed("remove", partial(amending.lift, label))
    for name in get_args(Condition) if battle.units[model.unit].profile.is_unit() else ():
        if name != "system_failure" or profile.kind == Kind.WARJACK:
            has, change = (
                name in state["conditions"],
                including(name, "models", label, "conditions"),
            )
            yield Adjustment(subject, say(f"name-{name}"), Flag(), has, change)


def _unit(position: JsonObject, subject: Subject, unit: Unit) -> Iterator[Adjustment]:
    part, label = Part(subject, UnitState, position, "units", unit.label), unit.label
    if unit.profile.kind != Kind.MANTLET:
        arc = Number(int(unit.profile.kind == Kind.GATE), unit.profile.arc_limit())
        yield part.field("arc", arc, partial(_charge, label))
    if not unit.profile.is_unit():
        return
    yield part.field("token", change=partial(_mark, label))
    boons = position["units"][label]["boons"]
    for stat in modifiers.STATS:
        amount = modifiers.total(boons, stat)
        yield part.offer("modifier", _MODIFIER, amount, partial(_modify, label, stat), stat=stat)
    for boon in sorted(set(boons) - modifiers.EFFECTS.keys()):
        change = including(boon, "units", label, "boons")
        yield Adjustment(
            subject, say(f"name-{boon.partition('/')[0].rpartition(':')[2]}"), Flag(), True, change
        )


def _charge(label: str, position: JsonObject, arc: Json) -> None:
    position["units"][label]["arc"] = arc
    amending.recount_wells(position)


def _mark(label: str, position: JsonObject, has_token: Json) -> None:
    position["units"][label]["token"] = has_token
    if has_token:
        amending.interrupt(position, label)


def _modify(label: str, stat: str, position: JsonObject, amount: Json) -> None:
    unit = position["units"][label]
    unit["boons"] = modifiers.with_total(unit["boons"], stat, amount)


def _absent(battle: Battle, model: Model) -> Iterator[Adjustment]:
    """A unit in reserve comes whole, a fallen member by itself, and an attachment to a squad."""
    offer = partial(Adjustment, Subject(say("reserve-of", seat=model.seat)))
    unit = battle.units[model.unit]
    if unit.profile.kind == Kind.ATTACHMENT:
        squads = [
            Option(squad.label, Message("actor", whose("actor", squad)))
            for squad in battle.units_of(model.seat)
            if squad.profile.kind == Kind.SQUAD
        ]
        if squads:
            label = Message("adjust-attach", who("actor", model))
            yield offer(label, OneOf(squads), None, partial(amending.attach, model.label))
    elif unit.present or model.index == unit.members[0]:
        members = [model.index] if unit.present else unit.members
        labels = [battle.models[index].label for index in members]
        facts = who("actor", model) if unit.present else whose("actor", unit)
        label = Message("adjust-bring", facts)
        yield offer(label, Deed(), None, lambda it, _: amending.bring(unit.label, labels, it))
