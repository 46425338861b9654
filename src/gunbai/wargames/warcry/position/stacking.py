"""Saving and loading what is under way: abilities half done, and events being reacted to."""

from collections.abc import Sequence

from gunbai.engine import binding, schema
from gunbai.engine.core.machine import Frame
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid
from gunbai.wargames.warcry.core import lasting
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import NONE
from gunbai.wargames.warcry.core.lasting import Die, Use
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.underway import (
    FRAMES,
    Happening,
    Notes,
    Progress,
    Resolving,
    Task,
    Window,
)
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit, seat_of
from gunbai.wargames.warcry.core.vocabulary import Event, Timing, Verb
from gunbai.wargames.warcry.position import naming, shape

_OF_A_PLAYER = (Event.ROLLING, Event.ROLLED, Event.FLIPPED, Event.DISCARDS, Event.DRAWS)


def save_tasks(war: War) -> list[JsonObject]:
    """All but the decision on top. To go on from the present turn is taken for granted."""
    return [_save_task(war, frame) for frame in war.frames() if frame.kind > Task.ADVANCE]


def save_dice(war: War) -> list[JsonObject]:
    dice, die = [], war.dice
    while die is not None:
        dice.append({"face": die.face, "shift": die.shift})
        die = die.earlier
    return dice[::-1]


def save_notes(war: War, notes: Notes) -> JsonObject:
    return binding.save(
        shape.Notes,
        notes,
        ability=naming.of_ability(war.cards, notes.ability),
        seat=notes.seat,
        unit=naming.of_unit(notes.user),
        card=None if notes.card == NONE else war.card(notes.card).id,
        cause=notes.cause and _save_cause(war, notes.cause),
    )


def load_tasks(war: War, tasks: Sequence[shape.Task]) -> None:
    for index, task in enumerate(tasks):
        with inside(f"underway[{index}]"):
            war.pending = _load_task(war, task)


def load_dice(war: War, dice: Sequence[shape.Die]) -> None:
    for die in dice:
        war.dice = Die(die.face, die.shift, war.dice)


def load_delayed(war: War, delayed: Sequence[shape.Notes]) -> None:
    for index, saved in enumerate(delayed):
        with inside(f"delayed[{index}]"):
            notes = load_notes(war, saved)
            if not (notes.is_due and _can_wait(notes)):
                raise invalid("step", "out-of-place")
        war.delayed = [*war.delayed, notes]


def load_notes(war: War, saved: shape.Notes) -> Notes:
    ability = naming.ability(war.cards, "ability", saved.ability)
    with inside("cause"):
        cause = None if saved.cause is None else _load_cause(war, saved.cause)
    notes = Notes(ability, saved.seat, naming.unit("unit", saved.unit), cause)
    binding.load(saved, notes)
    notes.card = _card_number(war, saved.card)
    if ability.when == Timing.ALWAYS or notes.step > len(ability.steps):
        raise invalid("step", "out-of-place")
    if notes.progress != Progress.FRESH and not _could_be_at(notes):
        raise invalid("progress", "out-of-place")
    return notes


def _can_wait(notes: Notes) -> bool:
    steps = notes.ability.steps[notes.step : notes.step + 1]
    return any(step.at != NONE or step.verb in (Verb.BAR, Verb.MUZZLE) for step in steps)


def _could_be_at(notes: Notes) -> bool:
    if notes.step == len(notes.ability.steps):
        return False
    effect = notes.ability.steps[notes.step]
    if notes.progress == Progress.PICKING:
        return effect.is_picked
    return (
        effect.verb in (Verb.TEST, Verb.ROLL, Verb.RETRY)
        if notes.progress == Progress.ROLLING
        else effect.may
    )


def _save_task(war: War, frame: Frame) -> JsonObject:
    more: JsonObject = {}
    if isinstance(frame, Resolving):
        more = {"notes": save_notes(war, frame.notes)}
    elif isinstance(frame, Window):
        used = [
            {"by": shape.BEARERS[use.unit], "ability": naming.of_ability(war.cards, use.ability)}
            for use in lasting.uses_in(frame.used)
        ]
        more = {"cause": _save_cause(war, frame.happening), "used": used}
        more |= {"passes": frame.passes, "is_open": frame.is_open}
    elif frame.kind >= Task.ATTACK:
        more = {"unit": naming.of_unit(frame.subject)}
    return binding.save(shape.Task, frame, **more)


def _load_task(war: War, saved: shape.Task) -> Frame:
    kind = Task.PURCHASE + schema.index_of(FRAMES[Task.PURCHASE :], saved.name, "name")
    if kind == Task.RESOLVE:
        if saved.notes is None:
            raise invalid("notes", "missing")
        with inside("notes"):
            return Resolving(load_notes(war, saved.notes), war.pending)
    if kind != Task.WINDOW:
        return Frame(kind, saved.seat, naming.unit("unit", saved.unit), 0, war.pending)
    if saved.cause is None:
        raise invalid("cause", "missing")
    used: Use | None = None
    for use in saved.used:
        bearer = schema.index_of(shape.BEARERS, use.by, "used")
        used = Use(bearer, naming.ability(war.cards, "used", use.ability), False, used)
    with inside("cause"):
        cause = _load_cause(war, saved.cause)
    return Window(cause, saved.seat, saved.passes, saved.is_open, used, war.pending)


def _save_cause(war: War, happening: Happening) -> JsonObject:
    fallen = happening.fallen and {
        "card": happening.fallen.kit.card.id,
        "attachments": [card.id for card in happening.fallen.kit.attachments],
        "attached": [card.id for card in happening.fallen.kit.charms],
        "in_reserve": happening.fallen.in_reserve,
        "committed": happening.fallen.committed,
        "spent": happening.fallen.spent,
    }
    return binding.save(
        shape.Cause,
        happening,
        event=vo.EVENTS[happening.event],
        seat=None if happening.seat < 0 else happening.seat,
        unit=naming.of_unit(happening.unit),
        card=None if happening.card == NONE else war.card(happening.card).id,
        ability=happening.ability and naming.of_ability(war.cards, happening.ability),
        fallen=fallen,
    )


def _load_cause(war: War, saved: shape.Cause) -> Happening:
    event, unit = schema.index_of(vo.EVENTS, saved.event, "event"), naming.unit("unit", saved.unit)
    if saved.seat is None and (event in _OF_A_PLAYER or unit != NO_UNIT):
        raise invalid("seat", "missing")
    happening = Happening(event, NONE if saved.seat is None else saved.seat, unit)
    binding.load(saved, happening)
    happening.card = _card_number(war, saved.card)
    if saved.ability is not None:
        happening.ability = naming.ability(war.cards, "ability", saved.ability)
    if (fallen := saved.fallen) is not None:
        if seat_of(unit) != saved.seat:
            raise invalid("fallen", "out-of-place")
        with inside("fallen"):
            kit = naming.kit(war.cards, fallen.card, fallen.attachments, fallen.attached)
        happening.fallen = Unit(unit, kit, fallen.in_reserve)
        happening.fallen.committed, happening.fallen.spent = fallen.committed, fallen.spent
    return happening


def _card_number(war: War, card_id: str | None) -> int:
    return NONE if card_id is None else naming.card(war.cards, "card", card_id).number
