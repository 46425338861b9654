"""What the page is told about a match. All of it is built from one seat's observation."""

from collections.abc import Mapping
from typing import get_args

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import IllegalAction, Refusal
from gunbai.engine.events import Event
from gunbai.engine.offering import offered
from gunbai.engine.state import machine_of, moves_of, restore
from gunbai.play.match import Match
from gunbai.play.record import Aid
from gunbai.play.replies import LogEntry, RefusalJson, Screen, Sight, Undo
from gunbai.play.requests import Held


def viewer_for(match: Match, asked: int | None) -> int | None:
    """Whose secrets a device may show.

    A lone person always sees their own. People who share a device see a hand only once its
    owner, being to act, has asked for it; until then the curtain is down.
    """
    if len(match.here) == 1:
        return match.here[0]
    return asked if asked in match.here and asked == match.state.to_act else None


def screen(match: Match, viewer: int | None, held: Held | None = None) -> Screen:
    """Whoever keeps the match adds its id and revision."""
    seen = match.state.observe(viewer)
    machine, record = machine_of(seen), match.record
    is_over = match.state.outcome is not None
    awaited = match.awaited()
    acts = viewer is not None and viewer == awaited
    moves = moves_of(seen) if acts else {}
    is_asked = not is_over and awaited == match.state.to_act
    view = match.view(viewer)
    sight = _sight(match, view, match.scenery(seen, view), len(record.steps), viewer, held)
    return {
        **sight,
        "to_act": awaited,
        "id": "",
        "revision": 0,
        "remote": None,
        "sealed": None,
        "room_key": None,
        "knows_options": match.knows_options(),
        "was_stale": False,
        "notice": None,
        "game": record.game,
        "players": record.players,
        "strength": record.even_strength(),
        "here": match.here,
        "sides": [machine.side_of(seat) for seat in range(machine.seat_count)],
        "practice": record.practice,
        "rules_changed": record.rules_version != match.game.rules_version,
        "out": match.out(),
        "prompt": match.game.prompt(machine).to_json() if is_asked else None,
        "out_of_turn": is_asked and match.game.is_out_of_turn(machine),
        "choices": schema.write(offered(match.game, machine, moves)) if acts else [],
        "handles": schema.write(match.game.handles(machine, moves)) if acts else [],
        "undo": _undo(match),
        "aids": [aid for aid in get_args(Aid) if match.allows(aid)],
        "by_hand": match.is_by_hand(),
    }


def as_it_was(
    match: Match, step: int, viewer: int | None, everything: bool = False, held: Held | None = None
) -> Sight:
    step = min(step, len(match.record.steps))
    position = match.position_after(step)
    view = match.view_of(position, viewer)
    for seat in range(len(match.record.players)) if everything else ():
        view = _pooled(view, match.view_of(position, seat))
    return _sight(match, view, match.game.scenery(view), step, viewer, held, everything)


def why_not(match: Match, viewer: int | None, route: list[str]) -> RefusalJson | None:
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


def look(match: Match, viewer: int | None, step: int, query: JsonObject) -> Json:
    """From a model's eyes after so many steps, since the page may be showing an earlier one."""
    is_past = step < len(match.record.steps)
    state = restore(match.game, match.position_after(step)) if is_past else match.state
    return schema.call(match.game.look, machine_of(state.observe(viewer)), query)


def _sight(
    match: Match,
    view: JsonObject,
    scenery: Mapping[str, object],
    steps: int,
    viewer: int | None,
    held: Held | None,
    everything: bool = False,
) -> Sight:
    """A page that says what it holds is sent only the rest of the log."""
    record, eyes = match.record, "all" if everything else str(viewer)
    known = match.timeline.standing((held or {}).get(eyes))
    told = [(step.seat, step.events) for step in record.steps[known:steps]]
    if known is None:
        told.insert(0, (None, record.opening))
    sight: Sight = {
        "viewer": viewer,
        "view": view,
        "scenery": dict(scenery),
        "to_act": view.get("to_act"),
        "outcome": view.get("outcome"),
        "log": [_entry(seat, events, viewer, everything) for seat, events in told],
    }
    if held is not None:
        bookmark = {**schema.write(match.timeline.bookmark()), "steps": steps}
        sight["sequel"] = {"eyes": eyes, "after": steps + 1 - len(told), "bookmark": bookmark}
    return sight


def _entry(
    seat: int | None, events: list[Event], viewer: int | None, everything: bool = False
) -> LogEntry:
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


def _undo(match: Match) -> Undo:
    point = match.undo_point()
    if point is None:
        return "none"
    return "allowed" if match.record.practice or match.undo_is_fair(point) else "practice-only"
