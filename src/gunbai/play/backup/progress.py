"""Results and finished lessons in a backup. Each counts once, however often it arrives."""

from dataclasses import dataclass
from typing import Annotated, Any, Final

from gunbai.engine import schema
from gunbai.engine.schema import Between
from gunbai.play import database
from gunbai.play.backup.part import Fate, Part
from gunbai.play.database import Connection
from gunbai.play.requests import Name
from gunbai.wargames import GAME_IDS

_RESULTS: Final = "SELECT match_id, game, opponent, score FROM results"


@dataclass
class Result:
    # A game's id, or its key if it was played with friends.
    id: Name
    game: Name
    opponent: Name
    score: Annotated[float, Between(0, 1)]

    def __post_init__(self) -> None:
        schema.index_of(GAME_IDS, self.game, "game")


@dataclass
class Lesson:
    game: Name
    lesson: Name


def result_of(connection: Connection, match_id: str) -> Result | None:
    row = connection.execute(f"{_RESULTS} WHERE match_id = ?", (match_id,)).fetchone()
    return None if row is None else Result(*row)


def count(connection: Connection, result: Result) -> Fate:
    if result_of(connection, result.id):
        return "present"
    values = {"game": result.game, "opponent": result.opponent, "score": result.score}
    database.put(connection, "results", {"match_id": result.id}, **values)
    return "added"


def _results(connection: Connection) -> list[Any]:
    """That of a game which is still here travels with it."""
    query = f"{_RESULTS} WHERE match_id NOT IN (SELECT id FROM matches) ORDER BY match_id"
    return connection.execute(query).fetchall()


def _lessons(connection: Connection) -> list[Any]:
    query = "SELECT game, lesson FROM lessons_done ORDER BY game, lesson"
    return connection.execute(query).fetchall()


def _finish(connection: Connection, done: Lesson) -> Fate:
    query = "SELECT 1 FROM lessons_done WHERE game = ? AND lesson = ?"
    if connection.execute(query, (done.game, done.lesson)).fetchone():
        return "present"
    database.put(connection, "lessons_done", vars(done))
    return "added"


RESULTS: Final = Part("results", Result, _results, lambda _, *row: Result(*row), count)
LESSONS: Final = Part("lessons", Lesson, _lessons, lambda _, *row: Lesson(*row), _finish)
