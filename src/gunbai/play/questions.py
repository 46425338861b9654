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
from gunbai.play.requests import Name, Nothing


@dataclass
class Viewing:
    match: Match
    viewer: int | None
    # The screen as it stands.
    present: Callable[[], JsonObject]

    def eyes(self, seat: int | None, everything: bool = False) -> int | None:
        """The seat to look as. Another's is allowed only where there are no secrets left."""
        if (everything or seat not in (None, self.viewer)) and not self.match.has_no_secrets():
            raise Refusal(say("error-review-too-soon"))
        if seat is not None and seat >= len(self.match.record.players):
            raise invalid("eyes", "seat", value=seat)
        return self.viewer if seat is None else seat


@dataclass
class _LookBack:
    step: Annotated[int, Between(0, 1_000_000)]
    eyes: Seat | None = None
    everything: bool = False


@dataclass
class _Touches:
    route: Annotated[list[Name], Between(1, 20)]


@dataclass
class _Preview:
    query: JsonObject


@dataclass
class _Review:
    eyes: Seat


def _look_back(at: Viewing, asked: _LookBack) -> Json:
    eyes = at.eyes(asked.eyes, asked.everything)
    return screens.as_it_was(at.match, at.present(), asked.step, eyes, asked.everything)


def _plan_review(at: Viewing, asked: _Review) -> Json:
    at.eyes(asked.eyes)
    return review.plan(at.match, asked.eyes)


QUESTIONS: Final[dict[str, tuple[type[Any], Callable[[Viewing, Any], Json]]]] = {
    "look_back": (_LookBack, _look_back),
    "why_not": (_Touches, lambda at, asked: screens.why_not(at.match, at.viewer, asked.route)),
    "preview": (_Preview, lambda at, asked: screens.preview(at.match, at.viewer, asked.query)),
    "plan_hints": (Nothing, lambda at, asked: hints.job_for(at.match, at.viewer)),
    "plan_review": (_Review, _plan_review),
    "list_adjustments": (Nothing, lambda at, asked: refereeing.offers(at.match, at.viewer)),
}


def answer(at: Viewing, question: str, params: Json) -> Json:
    shape, reply = schema.look_up(QUESTIONS, question, "question")
    return reply(at, schema.read(params, shape))
