"""One seat's game, gone over: its chances, what each decision cost, and what luck did.

The work comes in small jobs that hold all they need, so the page can show progress and stop.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated, Final

from gunbai.bots.advice import Adviser
from gunbai.bots.chances import glanced_chance
from gunbai.engine import schema, seeding
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.game import AnyGame
from gunbai.engine.message import say
from gunbai.engine.position import Seat
from gunbai.engine.schema import Between
from gunbai.engine.state import State, game_of, machine_of, restore
from gunbai.play.match import Match
from gunbai.play.record import ADJUST, RESIGN, Record
from gunbai.wargames import find_game

_STEPS_A_JOB: Final = 6
_LARGEST_PLAN: Final = 100_000_000
# One look at a whole game is given about as much work as this many of a master's decisions.
_MASTER_DECISIONS: Final = 8
# A decision that seems to have cost this much is looked at again, so many times as hard.
_SUSPECT: Final = 0.05
_SECOND_LOOK: Final = 3
# Searches of each of the two choices. One alone may be built on a lucky draw.
_LOOKS: Final = 3
_OTHER_ROLLS: Final = 12


@dataclass
class Moment:
    """A step of the record. `after` is given if luck had a hand in it."""

    step: int
    before: JsonObject
    action: str
    after: JsonObject | None = None


@dataclass
class Job:
    game: str
    content: JsonObject
    seat: Seat
    # How many decisions the whole review has to share its work among.
    decisions: Annotated[int, Between(1, 1_000_000)]
    moments: Annotated[list[Moment], Between(1, _STEPS_A_JOB)]


def plan(match: Match, seat: int) -> list[JsonObject]:
    if not match.has_no_secrets():
        raise Refusal(say("error-review-too-soon"))
    record, moments = match.record, []
    positions = _copies(record)
    before = next(positions)
    for number, (step, after) in enumerate(zip(record.steps, positions, strict=True)):
        is_action = step.seat is not None and step.action not in (RESIGN, ADJUST)
        has_luck = any(event.disclosure == "chance" for event in step.events)
        if is_action and (step.seat == seat or has_luck):
            moments.append(Moment(number, before, step.action, after if has_luck else None))
        before = after
    decisions = max(1, sum(step.seat == seat for step in record.steps))
    jobs = (
        Job(record.game, record.content, seat, decisions, moments[first : first + _STEPS_A_JOB])
        for first in range(0, len(moments), _STEPS_A_JOB)
    )
    return [{"kind": "review", **schema.write(job)} for job in jobs]


def _copies(record: Record) -> Iterator[JsonObject]:
    """Each position. A small record can stand for more of them than memory would hold."""
    size = len(json.dumps(record.content)) * len(record.steps) // _STEPS_A_JOB
    for position in record.positions():
        text = json.dumps(position)
        if (size := size + len(text)) > _LARGEST_PLAN:
            raise invalid("steps", "too-large", megabytes=_LARGEST_PLAN // 1_000_000)
        yield json.loads(text)


def budget(game: AnyGame, decisions: int) -> float:
    """The work of one search, of which one look at a decision takes up to three."""
    levels = game.thinking.levels
    share = levels["master"].work * _MASTER_DECISIONS / (3 * decisions)
    return max(levels["veteran"].work / 2, min(levels["elite"].work, share))


def work(job: Job, effort: float = 1.0, timed: bool = True) -> list[JsonObject]:
    game, findings = find_game(job.game), []

    def state_at(position: JsonObject) -> State:
        return restore(game, {"content": job.content, **position})

    for moment in job.moments:
        finding: JsonObject = {"step": moment.step}
        # A step that today's rules would not allow is passed over.
        with suppress(Refusal):
            before = state_at(moment.before)
            if before.to_act == job.seat:
                share = budget(game, job.decisions) * effort
                finding |= _judge(Adviser(before.observe(job.seat), share, timed), moment.action)
            if moment.after is not None:
                finding["luck"] = _luck(before, moment.action, state_at(moment.after), job.seat)
        findings.append(finding)
    return findings


def _judge(adviser: Adviser, action: str) -> JsonObject:
    if adviser.is_forced() or adviser.book_move() is not None:
        return {}
    played, survey = adviser.move_of(action), adviser.survey()
    best = survey.best()
    if best == played:
        return {"chance": adviser.chance_after(played), "cost": 0.0}
    chance, kept = (adviser.chance_after(move, looks=_LOOKS) for move in (best, played))
    if chance - kept > _SUSPECT:
        chance, kept = (adviser.chance_after(move, _SECOND_LOOK, _LOOKS) for move in (best, played))
    if chance <= kept:
        return {"chance": kept, "cost": 0.0}
    choices = {"played": adviser.choice(played), "better": adviser.choice(best)}
    return {"chance": chance, "cost": chance - kept, **schema.write(choices)}


def _luck(before: State, action: str, after: State, seat: int) -> float:
    """How much better the dice and draws fell than they do on average, for the same action."""
    others = []
    for roll in range(_OTHER_ROLLS):
        other = before.clone()
        machine_of(other).rng = seeding.seeded(roll, "luck")
        other.apply(action)
        others.append(_at_a_glance(other, seat))
    return _at_a_glance(after, seat) - fmean(others)


def _at_a_glance(state: State, seat: int) -> float:
    return glanced_chance(game_of(state), machine_of(state), seat)
