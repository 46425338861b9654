"""The coach's thinking. The question `plan_KIND` gives a job, for a thinking process to do."""

from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.play.coach import hints, review

KINDS: Final = {"hints": hints.work, "review": review.work}


def work(job: JsonObject, effort: float = 1.0) -> Json:
    details = dict(job)
    if details.pop("kind") == "hints":
        return hints.work(schema.read(details, hints.Job), effort)
    return review.work(schema.read(details, review.Job), effort)
