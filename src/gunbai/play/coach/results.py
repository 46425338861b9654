"""A profile's results by game and opponent. They outlast the matches themselves."""

from dataclasses import dataclass

from gunbai.bots.levels import LEVELS, THINKING_LEVELS
from gunbai.engine.state import machine_of
from gunbai.play import database
from gunbai.play.coach.even_match import STRENGTHS, Series, next_strength
from gunbai.play.database import Connection
from gunbai.play.match import Match
from gunbai.play.record import ABANDONED, BOT, EVEN, PERSON, STAND_IN

# A mixed side counts as the last of these that it holds.
_OPPONENTS = (EVEN, *LEVELS, PERSON)
# By the name under which a result is kept.
_EVEN_STRENGTHS = {f"{EVEN} {strength}": strength for strength in STRENGTHS}
_FIXED_STRENGTHS = {level: float(rung) for rung, level in enumerate(THINKING_LEVELS, 1)}


@dataclass
class Tally:
    game: str
    opponent: str
    won: int
    drawn: int
    lost: int


def note(connection: Connection, match_id: str, match: Match) -> None:
    """Count a match if it has ended in earnest, with one person here and no user's bot."""
    record, outcome = match.record, match.state.outcome
    if outcome is None or record.practice or "referee" in record.agreed or len(match.here) != 1:
        return
    if BOT in record.players or any(step.action == STAND_IN for step in record.steps):
        return
    (seat,), side_of = match.here, machine_of(match.state).side_of
    is_out = seat in match.out()
    if outcome.reason == ABANDONED and not is_out:
        return
    rivals = [player for at, player in enumerate(record.players) if side_of(at) != side_of(seat)]
    score = 0 if is_out else outcome.score(seat)
    rival, key = max(rivals, key=_OPPONENTS.index), {"match_id": match_id}
    opponent = f"{EVEN} {record.even_strength()}" if rival == EVEN else rival
    database.put(connection, "results", key, game=record.game, opponent=opponent, score=score)


def note_once(connection: Connection, key: str, match: Match) -> None:
    """A game with friends ends once, whichever of its links is opened afterwards."""
    if not connection.execute("SELECT 1 FROM results WHERE match_id = ?", (key,)).fetchone():
        note(connection, key, match)


def forget(connection: Connection, match_id: str) -> None:
    connection.execute("DELETE FROM results WHERE match_id = ?", (match_id,))


def table(connection: Connection) -> list[Tally]:
    """A game's even matches stand as one opponent, whatever their strengths."""
    joined: dict[tuple[str, str], Tally] = {}
    for tally in _tallies(connection):
        key = tally.game, tally.opponent.partition(" ")[0]
        total = joined.setdefault(key, Tally(*key, 0, 0, 0))
        total.won += tally.won
        total.drawn += tally.drawn
        total.lost += tally.lost
    return list(joined.values())


def even_strength(connection: Connection, game: str) -> float:
    """Of the next even match."""
    tallies = [tally for tally in _tallies(connection) if tally.game == game]

    def series(strengths: dict[str, float]) -> list[Series]:
        known = (it for it in tallies if it.opponent in strengths)
        return [Series(strengths[it.opponent], it.won, it.drawn, it.lost) for it in known]

    return next_strength(series(_EVEN_STRENGTHS), series(_FIXED_STRENGTHS))


def _tallies(connection: Connection) -> list[Tally]:
    rows = connection.execute(
        """SELECT game, opponent, count(*) FILTER (WHERE score = 1),
           count(*) FILTER (WHERE score > 0 AND score < 1), count(*) FILTER (WHERE score = 0)
           FROM results GROUP BY game, opponent ORDER BY game, opponent"""
    )
    return [Tally(*row) for row in rows]
