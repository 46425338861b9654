"""What a viewer may ask of a match without changing it, wherever that match is kept."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.engine.position import Seat
from gunbai.engine.schema import Between
from gunbai.play import screens
from gunbai.play.coach import hints, refereeing, review
from gunbai.play.match import Match
from gunbai.play.replies import RefusalJson, Sight
from gunbai.play.requests import Held, Name, Nothing, StepNumber


@dataclass
class Viewing:
    match: Match
    viewer: int | None

    def eyes(self, seat: int | None, everything: bool = False) -> int | None:
        """The seat to look as. Another's is allowed only where there are no secrets left."""
        if (everything or seat not in (None, self.viewer)) and not self.match.has_no_secrets():
            raise Refusal(say("error-review-too-soon"))
        if seat is not None and seat >= len(self.match.record.players):
            raise invalid("eyes", "seat", value=seat)
        return self.viewer if seat is None else seat


@dataclass
class _LookBack:
    step: StepNumber
    eyes: Seat | None = None
    everything: bool = False
    held: Held | None = None


@dataclass
class _Touches:
    route: Annotated[list[Name], Between(1, 20)]


@dataclass
class _PreviewQuery:
    # As the game's own `preview` takes it.
    query: Json


@dataclass
class _Look:
    step: StepNumber
    # As the game's own `look` takes it.
    query: Json


@dataclass
class _ReviewPart:
    eyes: Seat
    first: StepNumber
    steps: Annotated[int, Between(1, review.MOST_STEPS_A_JOB)]


def look_back(at: Viewing, asked: _LookBack) -> Sight:
    eyes = at.eyes(asked.eyes, asked.everything)
    return screens.as_it_was(at.match, asked.step, eyes, asked.everything, asked.held)


def why_not(at: Viewing, asked: _Touches) -> RefusalJson | None:
    return screens.why_not(at.match, at.viewer, asked.route)


def preview(at: Viewing, asked: _PreviewQuery) -> Json:
    return screens.preview(at.match, at.viewer, asked.query)


def look(at: Viewing, asked: _Look) -> Json:
    return screens.look(at.match, at.viewer, asked.step, asked.query)


def list_adjustments(at: Viewing, asked: Nothing) -> list[refereeing.Subject]:
    return refereeing.offers(at.match, at.viewer)


def plan_hints(at: Viewing, asked: Nothing) -> JsonObject:
    return hints.job_for(at.match, at.viewer)


def plan_review(at: Viewing, asked: _ReviewPart) -> JsonObject:
    at.eyes(asked.eyes)
    return review.job_for(at.match, asked.eyes, asked.first, asked.steps)


QUESTIONS: Final[dict[str, Callable[[Viewing, Any], object]]] = {
    question.__name__: question
    for question in (look_back, why_not, preview, look, list_adjustments, plan_hints, plan_review)
}


def answer(at: Viewing, question: str, params: Json) -> Json:
    return schema.call(schema.look_up(QUESTIONS, question, "question"), at, params)
