"""What each seat is wanted for. A tab's title counts these, and Web Push tells of them.

A seat's row is written with the change that causes it. It says when a message about its reason is
`due`, and when one about its clock is (`low_at`). Until then any process that has that player
looking at the room calls it off. After that, one claims it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Literal, TypedDict

from gunbai.play import database
from gunbai.play.database import Connection
from gunbai.play.match import Match
from gunbai.play.rooms import subscriptions
from gunbai.play.rooms.room import Reason, Room, Summons
from gunbai.play.rooms.store import Key, Keys
from gunbai.play.rooms.subscriptions import Subscription

# Several times as long as a process takes to come round to `claim`.
GRACE_SECONDS: Final = 5
# Between two messages to a seat, however often an opponent asks for something and withdraws it.
GAP_SECONDS: Final = 30
# A clock is low when this share of its starting time is left.
LOW_SHARE: Final = 1 / 5


class Waiting(TypedDict):
    room: str
    key: str
    game: str
    reason: Reason


@dataclass
class Letter:
    """All that a message may tell. It is not given the seat's key, nor anything of the match."""

    to: Subscription
    room: str
    game: str
    about: Reason | Literal["clock"]
    # How many rooms wait for that player.
    waiting: int


def reason_for(room: Room, match: Match | None, seat: int) -> Reason | None:
    if match is None:
        return "full" if seat == room.host and not room.vacant() else None
    if room.awaits_answer(seat) and (match.state.outcome or seat not in match.out()):
        return "rematch" if match.state.outcome else "offer"
    if match.state.outcome:
        return None if seat in room.know_result or room.successor else "result"
    return "turn" if match.state.to_act == seat else None


def note(connection: Connection, room: Room, match: Match | None, keys: Keys, now: float) -> None:
    """Write only what a change has made untrue, so that any other message stays due.

    Rows are written in the order in which `claim` locks them.
    """
    for key, seat in sorted((keys["seat", seat].text, seat) for seat in room.seated):
        reason, low_at = reason_for(room, match, seat), _low_at(room, match, seat)
        before, room.summoned[str(seat)] = room.summoned.get(str(seat)), Summons(reason, low_at)
        changes: dict[str, object] = {}
        if before is None or reason != before.reason:
            is_told = reason is not None and subscriptions.of_seat(connection, key)
            changes |= {"reason": reason, "due": now + GRACE_SECONDS if is_told else None}
        if before is None or low_at != before.low_at:
            soonest = int(now) + GRACE_SECONDS
            changes["low_at"] = None if low_at is None or low_at <= now else max(low_at, soonest)
        if changes:
            database.put(connection, "summonses", {"key": key}, game=room.game, **changes)


def waiting_for(connection: Connection, profile: str) -> list[Waiting]:
    query = """SELECT room_id, key, game, reason
               FROM room_members JOIN summonses USING (key) JOIN room_keys USING (key)
               WHERE profile = ? AND reason IS NOT NULL ORDER BY room_id, key"""
    rows = connection.execute(query, (profile,))
    return [Waiting(room=room, key=key, game=game, reason=why) for room, key, game, why in rows]


def claim(
    connection: Connection, now: float, is_in_sight: Callable[[Key], bool], most: int
) -> list[Letter]:
    """The messages that are this process's to send. Past `most` of them, the rest wait."""
    query = """SELECT key, room_id, seat, game, reason, due, low_at, told
               FROM summonses JOIN room_keys USING (key) WHERE due <= ? OR low_at <= ?"""
    letters: list[Letter] = []
    soon = now + GRACE_SECONDS
    rows = connection.execute(query, (soon, int(soon))).fetchall()
    for key, room_id, seat, game, reason, due, low_at, told in sorted(rows):
        is_seen = is_in_sight(Key(key, room_id, "seat", seat))
        is_due, is_low = (
            it is not None and it <= (soon if is_seen else now) for it in (due, low_at)
        )
        may_send = len(letters) < most and (told is None or told + GAP_SECONDS <= now)
        if not ((is_due or is_low) and (is_seen or may_send)):
            continue
        left = (None if is_due else due, None if is_low else low_at, told if is_seen else now)
        # It does nothing if the room has moved on since the row was read.
        claimed = connection.execute(
            """UPDATE summonses SET due = ?, low_at = ?, told = ?
               WHERE key = ? AND coalesce(due, 0) = ? AND coalesce(low_at, 0) = ?""",
            (*left, key, due or 0, low_at or 0),
        )
        if claimed.rowcount and not is_seen:
            for profile, to in subscriptions.of_seat(connection, key):
                waiting = len(waiting_for(connection, profile))
                letters.append(Letter(to, room_id, game, "clock" if is_low else reason, waiting))
    return letters


def _low_at(room: Room, match: Match | None, seat: int) -> int | None:
    """In whole seconds, so that it stays the same through a turn."""
    if match is None or room.pace is None or match.state.to_act != seat:
        return None
    deadline = room.deadline(match)
    return None if deadline is None else round(deadline - room.pace.seconds * LOW_SHARE)
