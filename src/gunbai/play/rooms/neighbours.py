"""The halls that serve one database: which are alive, who sits in each, and whose CPU thinks.

A hall counts as alive while it keeps saying so. What a dead one leaves behind is ignored.
"""

from typing import Final

from gunbai.play import database
from gunbai.play.database import Connection
from gunbai.play.rooms.clock import DAY

SILENT_SECONDS: Final = 5
# A room has a `thinker` only while a CPU is to act: a hall, or '' until one takes it on.
_IS_FORSAKEN: Final = (
    "thinker >= '' AND thinker != ? AND thinker NOT IN (SELECT id FROM halls WHERE seen > ?)"
)


def report(connection: Connection, hall: str, now: float) -> None:
    database.put(connection, "halls", {"id": hall}, seen=now)


def alive(connection: Connection, now: float) -> set[str]:
    rows = connection.execute("SELECT id FROM halls WHERE seen > ?", (now - SILENT_SECONDS,))
    return {hall for (hall,) in rows}


def retire(connection: Connection, hall: str) -> None:
    connection.execute("DELETE FROM halls WHERE id = ?", (hall,))


def forget_the_dead(connection: Connection, now: float) -> None:
    connection.execute("DELETE FROM halls WHERE seen < ?", (now - DAY,))
    connection.execute("DELETE FROM presence WHERE hall NOT IN (SELECT id FROM halls)")


def seats_by_hall(connection: Connection, room_id: str) -> dict[str, set[int]]:
    found: dict[str, set[int]] = {}
    query = "SELECT hall, seat FROM presence WHERE room_id = ?"
    for hall, seat in connection.execute(query, (room_id,)):
        found.setdefault(hall, set()).add(seat)
    return found


def note_seats(connection: Connection, room_id: str, hall: str, seats: set[int]) -> None:
    connection.execute("DELETE FROM presence WHERE room_id = ? AND hall = ?", (room_id, hall))
    connection.executemany(
        "INSERT INTO presence (room_id, hall, seat) VALUES (?, ?, ?)",
        [(room_id, hall, seat) for seat in seats],
    )


def cpus_of(connection: Connection, hall: str) -> list[str]:
    """The rooms that wait for a CPU which this hall has taken on."""
    rows = connection.execute("SELECT id FROM rooms WHERE thinker = ?", (hall,))
    return [room_id for (room_id,) in rows]


def forsaken_cpus(connection: Connection, hall: str, now: float, most: int) -> list[str]:
    """The rooms that wait for a CPU on which no living hall is at work."""
    query = f"SELECT id FROM rooms WHERE {_IS_FORSAKEN} LIMIT ?"
    return [room_id for (room_id,) in connection.execute(query, (hall, now - SILENT_SECONDS, most))]


def claim_cpu(connection: Connection, room_id: str, hall: str, now: float) -> bool:
    """Whether this hall is the one to think. That saves work; the revision keeps play right."""
    claim = f"UPDATE rooms SET thinker = ? WHERE id = ? AND {_IS_FORSAKEN}"
    connection.execute(claim, (hall, room_id, hall, now - SILENT_SECONDS))
    query = "SELECT 1 FROM rooms WHERE id = ? AND thinker = ?"
    return connection.execute(query, (room_id, hall)).fetchone() is not None
