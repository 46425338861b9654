"""Lessons, agreeing to aids, the referee's hand, playing on from the past, and results."""

from dataclasses import dataclass, field
from typing import Annotated, TypedDict

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.play import database, match_store, questions, record_file, requests
from gunbai.play.coach import lessons, refereeing, results
from gunbai.play.coach.lesson_plans import course
from gunbai.play.database import Connection
from gunbai.play.links.hints import want_hints
from gunbai.play.match import Match
from gunbai.play.methods.matches import change_match, person, screen_of
from gunbai.play.methods.registry import method
from gunbai.play.record import Aid, Player
from gunbai.play.replies import Screen
from gunbai.wargames import find_game


@dataclass
class InLesson(requests.OfGame):
    lesson: requests.Name
    actions: Annotated[list[str], Between(0, 100)]

    def sitting(self) -> lessons.Sitting:
        sitting = lessons.Sitting(find_game(self.game), self.lesson)
        for action in self.actions:
            sitting.act(action)
        return sitting


@dataclass
class LessonQuestion(InLesson):
    question: requests.Name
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

    step: requests.StepNumber
    stand_in: Player


class ListedLesson(TypedDict):
    id: str
    done: bool


@method
def list_lessons(connection: Connection, request: requests.OfGame) -> list[ListedLesson]:
    rows = connection.execute("SELECT lesson FROM lessons_done WHERE game = ?", (request.game,))
    done = {lesson for (lesson,) in rows}
    return [
        {"id": one.id, "done": one.id in done} for one in course(find_game(request.game)).lesson
    ]


@method
def lesson_answer(connection: Connection, request: LessonQuestion) -> Json:
    sitting = request.sitting()
    viewing = questions.Viewing(sitting.match, sitting.seat)
    answer = questions.answer(viewing, request.question, request.params)
    return sitting.judged(answer) if request.question == "preview" else answer


@method
def lesson(connection: Connection, request: InLesson) -> lessons.LessonScreen:
    sitting = request.sitting()
    if sitting.is_done:
        database.put(connection, "lessons_done", {"game": request.game, "lesson": request.lesson})
    return sitting.screen()


@method
def diagrams(connection: Connection, request: requests.OfGame) -> list[lessons.Drawn]:
    game = find_game(request.game)
    return [lessons.diagram(game, drawn) for drawn in course(game).diagram]


@method
def agree(connection: Connection, request: Agree) -> Screen:
    """The people at this device agree. By link, the others answer in links of their own."""
    stored = match_store.load(connection, request.id)
    if stored.remote is None:
        stored.match.agree(request.aid)
    elif request.aid == "hints":
        want_hints(stored.match, stored.remote, stored.remote.here)
    else:
        raise Refusal(say("error-no-referee-by-link"))
    match_store.save(connection, stored)
    return screen_of(stored, request)


@method
def adjust(connection: Connection, request: Adjust) -> Screen:
    def change(match: Match) -> None:
        if match.away() and match.is_by_hand():
            raise Refusal(say("error-no-referee-by-link"))
        refereeing.adjust(match, person(match, request.seat), request.number, request.value)

    return change_match(connection, request, change)


@method
def set_up(connection: Connection, request: SetUp) -> Screen:
    position = record_file.parse(request.data(), '"game"')
    return change_match(
        connection, request, lambda m: refereeing.set_up(m, person(m, request.seat), position)
    )


@method
def export_position(connection: Connection, request: requests.OfMatch) -> JsonObject:
    match = match_store.load(connection, request.id).match
    if not match.has_no_secrets():
        raise Refusal(say("error-practice-only"))
    return match.position


@method
def play_on(connection: Connection, request: PlayOn) -> Screen:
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


@method
def list_results(connection: Connection, request: requests.Nothing) -> list[results.Tally]:
    return results.table(connection)


@method
def even_strength(connection: Connection, request: requests.OfGame) -> float:
    """Of the next even match."""
    return results.even_strength(connection, find_game(request.game).id)
