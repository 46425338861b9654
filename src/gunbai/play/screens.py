"""What the page is told about a match. All of it is built from one seat's observation."""

from typing import get_args

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import IllegalAction, Refusal
from gunbai.engine.events import Event
from gunbai.engine.state import machine_of, moves_of
from gunbai.play.match import Match
from gunbai.play.record import Aid


def viewer_for(match: Match, asked: int | None) -> int | None:
    """Whose secrets a device may show.

    A lone person always sees their own. People who share a device see a hand only once its
    owner, being to act, has asked for it; until then the curtain is down.
    """
    if len(match.here) == 1:
        return match.here[0]
    return asked if asked in match.here and asked == match.state.to_act else None


def screen(match: Match, viewer: int | None, log_from: int = 0) -> JsonObject:
    """The log has an entry for the opening and one for each step. It is given from `log_from`."""
    seen = match.state.observe(viewer)
    machine, record = machine_of(seen), match.record
    is_over = match.state.outcome is not None
    acts = viewer is not None and viewer == match.state.to_act
    view = match.view(viewer)
    return {
        "game": record.game,
        "players": record.players,
        "here": match.here,
        "sides": [machine.side_of(seat) for seat in range(machine.seat_count)],
        "practice": record.practice,
        "rules_changed": record.rules_version != match.game.rules_version,
        "viewer": viewer,
        "to_act": match.state.to_act,
        "outcome": schema.write(match.state.outcome),
        "out": match.out(),
        "view": view,
        "scenery": match.game.scenery(view),
        "prompt": None if is_over else match.game.prompt(machine).to_json(),
        "choices": schema.write(match.game.choices(machine, moves_of(seen))) if acts else [],
        "handles": schema.write(match.game.handles(machine, moves_of(seen))) if acts else [],
        "log": [
            *([] if log_from else [_entry(None, record.opening, viewer)]),
            *(_entry(s.seat, s.events, viewer) for s in record.steps[max(0, log_from - 1) :]),
        ],
        "undo": _undo(match),
        "aids": [aid for aid in get_args(Aid) if match.allows(aid)],
    }


def as_it_was(
    match: Match, present: JsonObject, step: int, viewer: int | None, everything: bool = False
) -> JsonObject:
    """A screen turned back to an earlier step, with nothing to choose."""
    record, step = match.record, min(step, len(match.record.steps))
    position = match.position_after(step)
    view = match.view_of(position, viewer)
    for seat in range(len(record.players)) if everything else ():
        view = _pooled(view, match.view_of(position, seat))
    told = [(None, record.opening), *((one.seat, one.events) for one in record.steps[:step])]
    return {
        **present,
        "viewer": viewer,
        "view": view,
        "scenery": match.game.scenery(view),
        "to_act": view.get("to_act"),
        "outcome": view.get("outcome"),
        "prompt": None,
        "choices": [],
        "handles": [],
        "log": [_entry(seat, events, viewer, everything) for seat, events in told],
    }


def why_not(match: Match, viewer: int | None, route: list[str]) -> Json:
    """The refusal that a route of touches would meet, if the game can tell what was meant."""
    if viewer is None or viewer != match.state.to_act:
        return None
    imagined = match.state.observe(viewer).sample(0)
    action = match.game.attempt(machine_of(imagined), route)
    try:
        if action is not None:
            imagined.apply(action)
    except IllegalAction as refusal:
        return refusal.to_json()
    return None


def preview(match: Match, viewer: int | None, query: JsonObject) -> Json:
    try:
        return schema.call(
            match.game.preview, machine_of(match.state.observe(viewer)), viewer, query
        )
    except Refusal as refusal:
        refusal.game = match.game.id
        raise


def _entry(
    seat: int | None, events: list[Event], viewer: int | None, everything: bool = False
) -> JsonObject:
    # Never the action's text, which may name a card that was played face-down.
    heard = (e.told_to(e.audience[0] if everything and e.audience else viewer) for e in events)
    return {"seat": seat, "events": [message.to_json() for message in heard]}


def _pooled(one: Json, other: Json) -> Json:
    """What two views show between them. Whatever is hidden in a view stands as None."""
    if isinstance(one, dict) and isinstance(other, dict):
        return {**other, **{key: _pooled(value, other.get(key)) for key, value in one.items()}}
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return [_pooled(*pair) for pair in zip(one, other, strict=True)]
    return other if one is None else one


def _undo(match: Match) -> str:
    point = match.undo_point()
    if point is None:
        return "none"
    return "allowed" if match.record.practice or match.undo_is_fair(point) else "practice-only"
