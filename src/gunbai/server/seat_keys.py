"""Replaces the keys to all of a profile's seats, which whoever had its key could have copied."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from gunbai.engine.errors import Refusal
from gunbai.play.database import StorageFailure
from gunbai.play.rooms import members, membership
from gunbai.play.service import Service
from gunbai.server.desk import Desk
from gunbai.server.profiles import Sender
from gunbai.server.rooms import Rooms


async def renew(desk: Desk, rooms: Rooms, sender: Sender) -> None:
    """The oldest first, since a room tells each seat its key to the rematch."""
    keys = await rooms.transact(members.all_keys_of, sender.profile)
    for old in keys:
        with _unless_the_room_is_lost():
            new = await rooms.clerk.do(membership.renew_seat, rooms.hall, sender.profile, old)
            await desk.work(
                sender, partial(Service.renew_room_key, remote=membership.remote_of(new))
            )
    for old in keys:
        with _unless_the_room_is_lost():
            await rooms.clerk.do(membership.renew_rematch_link, rooms.hall, old.room_id)


@contextmanager
def _unless_the_room_is_lost() -> Iterator[None]:
    """One that is gone or damaged opens for nobody, and must not keep the rest from their turn."""
    try:
        yield
    except StorageFailure:
        raise
    except Refusal:
        pass
