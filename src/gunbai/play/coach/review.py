"""One seat's game, gone over: its chances, what each decision cost, and what luck did.

The page asks for a few steps at a time, so that it can show progress and stop.
"""

import copy
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Final, NotRequired, TypedDict

from gunbai.bots.advice import Adviser
from gunbai.bots.chances import glanced_chance
from gunbai.engine import schema, seeding
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.game import AnyGame
from gunbai.engine.message import say
from gunbai.engine.position import Seat
from gunbai.engine.state import State, game_of, machine_of, restore
from gunbai.play import patches
from gunbai.play.match import Match
from gunbai.play.record import ADJUST, RESIGN
from gunbai.play.replies import ChoiceJson
from gunbai.wargames import find_game

MOST_STEPS_A_JOB: Final = 8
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
    decisions: int
    moments: list[Moment]


class Finding(TypedDict):
    step: int
    chance: NotRequired[float]
    cost: NotRequired[float]
    played: NotRequired[ChoiceJson]
    better: NotRequired[ChoiceJson]
    luck: NotRequired[float]


def job_for(match: Match, seat: int, first: int, steps: int) -> JsonObject:
    if not match.has_no_secrets():
        raise Refusal(say("error-review-too-soon"))
    record, moments = match.record, []
    after = match.timeline.position_after(min(first, len(record.steps)))
    for number, step in enumerate(record.steps[first : first + steps], first):
        before, after = after, copy.deepcopy(after)
        patches.apply(after, step.patch)
        is_action = step.seat is not None and step.action not in (RESIGN, ADJUST)
        has_luck = any(event.disclosure == "chance" for event in step.events)
        if is_action and (step.seat == seat or has_luck):
            moments.append(Moment(number, before, step.action, after if has_luck else None))
    decisions = max(1, sum(step.seat == seat for step in record.steps))
    job = Job(record.game, record.content, seat, decisions, moments)
    return {"kind": "review", **schema.write(job)}


def jobs_for(match: Match, seat: int) -> Iterator[JsonObject]:
    """A whole review, as the page would ask for it."""
    for first in range(0, len(match.record.steps), MOST_STEPS_A_JOB):
        yield job_for(match, seat, first, MOST_STEPS_A_JOB)


def budget(game: AnyGame, decisions: int) -> float:
    """The work of one search, of which one look at a decision takes up to three."""
    levels = game.thinking.levels
    share = levels["master"].work * _MASTER_DECISIONS / (3 * decisions)
    return max(levels["veteran"].work / 2, min(levels["elite"].work, share))


def work(job: Job, effort: float = 1.0, timed: bool = True) -> list[Finding]:
    game, findings = find_game(job.game), []

    def state_at(position: JsonObject) -> State:
        return restore(game, {"content": job.content, **position})

    for moment in job.moments:
        finding: Finding = {"step": moment.step}
        # A step that today's rules would not allow is passed over.
        with suppress(Refusal):
            before = state_at(moment.before)
            if before.to_act == job.seat:
                share = budget(game, job.decisions) * effort
                finding = _judge(Adviser(before.observe(job.seat), share, timed), moment)
            if moment.after is not None:
                finding["luck"] = _luck(before, moment.action, state_at(moment.after), job.seat)
        findings.append(finding)
    return findings


def _judge(adviser: Adviser, moment: Moment) -> Finding:
    if adviser.is_forced() or adviser.book_move() is not None:
        return {"step": moment.step}
    played, survey = adviser.move_of(moment.action), adviser.survey()
    best = survey.best()
    if best == played:
        return {"step": moment.step, "chance": adviser.chance_after(played), "cost": 0.0}
    chance, kept = (adviser.chance_after(move, looks=_LOOKS) for move in (best, played))
    if chance - kept > _SUSPECT:
        chance, kept = (adviser.chance_after(move, _SECOND_LOOK, _LOOKS) for move in (best, played))
    if chance <= kept:
        return {"step": moment.step, "chance": kept, "cost": 0.0}
    done, better = schema.write([adviser.choice(played), adviser.choice(best)])
    return {
        "step": moment.step,
        "chance": chance,
        "cost": chance - kept,
        "played": done,
        "better": better,
    }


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
