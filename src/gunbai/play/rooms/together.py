"""Actions that are waiting at once share a commit, so a slow disk does not limit their rate.

Nobody is told anything here. Whatever is out of the ordinary is left to be asked alone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.play.database import Connection, is_by_rule
from gunbai.play.rooms import asking
from gunbai.play.rooms.asked import Asked
from gunbai.play.rooms.live import Visit
from gunbai.play.rooms.lodge import Lodge


class Request(NamedTuple):
    visit: Visit
    method: str
    params: Json


def play(lodge: Lodge, requests: Sequence[Request]) -> dict[int, Json]:
    """The answers to the actions that are now on the disk, by their place among the requests."""
    actions = {number: it for number, it in enumerate(requests) if it.method == "act"}
    # Processes that each held several rooms could wait for one another for ever.
    if len(actions) < 2 or lodge.database.is_shared:
        return {}
    try:
        with lodge.transaction() as connection:
            answers = {number: _act(lodge, connection, it) for number, it in actions.items()}
    except Exception:
        # None of them stands. The one at fault will fail again when it is asked alone.
        for action in actions.values():
            lodge.live.pop(action.visit.key.room_id, None)
        return {}
    return {number: answer for number, answer in answers.items() if answer is not None}


def _act(lodge: Lodge, connection: Connection, request: Request) -> Json:
    """None if nothing was done."""
    visit, now = request.visit, lodge.uptime.now()
    live = lodge.live.get(visit.key.room_id)
    if live is None or live.fault_of(visit.key) or live.out_of_time(now) is not None:
        return None
    try:
        asked = Asked(connection, live, visit, now)
        answer = schema.call(asking.CHANGES[request.method], asked, request.params)
    except Exception as failure:
        if is_by_rule(failure):
            return None
        raise
    live.save(connection, now)
    return answer
