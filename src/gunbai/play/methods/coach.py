"""Lessons, agreeing to aids, the referee's hand, playing on from the past, and results."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Annotated

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.play import match_store, questions, record_file, requests
from gunbai.play.coach import lessons, refereeing, results
from gunbai.play.coach.lesson_plans import course
from gunbai.play.links import receiving
from gunbai.play.match import Match
from gunbai.play.methods.matches import change_match, person, screen_of
from gunbai.play.methods.registry import method
from gunbai.play.record import Aid, Player
from gunbai.wargames import find_game


@dataclass
class InLesson(requests.OfGame):
    """With a `question`, it is that which is answered, and not the lesson's screen."""

    lesson: requests.Name
    actions: Annotated[list[str], Between(0, 100)]
    question: requests.Name | None = None
    params: JsonObject = field(default_factory=dict)


@dataclass
class Agree(requests.OfMatch):
    aid: Aid


@dataclass
class Adjust(requests.OfMatch):
    number: int
    value: Json = None


@dataclass
class SetUp(requests.OfMatch, requests.Upload):
    pass


@dataclass
class PlayOn(requests.OfMatch):
    """`stand_in` takes the seats of people who are not at this device."""

    step: Annotated[int, Between(0, 1_000_000)]
    stand_in: Player


@method(requests.OfGame)
def list_lessons(connection: Connection, request: requests.OfGame) -> Json:
    rows = connection.execute("SELECT lesson FROM lessons_done WHERE game = ?", (request.game,))
    done = {lesson for (lesson,) in rows}
    return [
        {"id": one.id, "done": one.id in done} for one in course(find_game(request.game)).lesson
    ]


@method(InLesson)
def lesson(connection: Connection, request: InLesson) -> Json:
    sitting = lessons.Sitting(find_game(request.game), request.lesson)
    for action in request.actions:
        sitting.act(action)
    if request.question is not None:
        viewing = questions.Viewing(sitting.match, sitting.seat, sitting.screen)
        return questions.answer(viewing, request.question, request.params)
    if sitting.is_done:
        row = request.game, request.lesson
        connection.execute("INSERT OR IGNORE INTO lessons_done VALUES (?, ?)", row)
    return sitting.screen()


@method(requests.OfGame)
def diagrams(connection: Connection, request: requests.OfGame) -> Json:
    game = find_game(request.game)
    return [lessons.diagram(game, drawn) for drawn in course(game).diagram]


@method(Agree)
def agree(connection: Connection, request: Agree) -> Json:
    """The people at this device agree. By link, the others answer in links of their own."""
    stored = match_store.load(connection, request.id)
    if stored.remote is None:
        stored.match.agree(request.aid)
    elif request.aid == "hints":
        receiving.want_hints(stored.match, stored.remote, stored.remote.here)
    else:
        raise Refusal(say("error-no-referee-by-link"))
    match_store.save(connection, stored)
    return screen_of(stored, request.seat)


@method(Adjust)
def adjust(connection: Connection, request: Adjust) -> Json:
    def change(match: Match) -> None:
        refereeing.adjust(match, person(match, request.seat), request.number, request.value)

    return change_match(connection, request, change)


@method(SetUp)
def set_up(connection: Connection, request: SetUp) -> Json:
    position = record_file.parse(request.data(), '"game"')
    return change_match(
        connection, request, lambda m: refereeing.set_up(m, person(m, request.seat), position)
    )


@method(requests.OfMatch)
def export_position(connection: Connection, request: requests.OfMatch) -> Json:
    match = match_store.load(connection, request.id).match
    if not match.has_no_secrets():
        raise Refusal(say("error-practice-only"))
    return match.position


@method(PlayOn)
def play_on(connection: Connection, request: PlayOn) -> Json:
    """A practice game that has this one's steps up to some point. This one is left as it is."""
    match = match_store.load(connection, request.id).match
    if not match.has_no_secrets():
        raise Refusal(say("error-review-too-soon"))
    record = match.record.cut_at(request.step)
    record.practice = True
    record.players = [
        request.stand_in if seat in match.away() else player
        for seat, player in enumerate(record.players)
    ]
    return screen_of(match_store.add(connection, Match(record)))


@method(requests.Nothing)
def list_results(connection: Connection, request: requests.Nothing) -> Json:
    return results.table(connection)
