"""The page's short balance report, as jobs that each take a few seconds.

The page asks for games until it has enough or its time is up, and then sends them all to be
summed up. So nothing is kept between jobs, and to cancel is to stop asking.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Annotated, Final, TypedDict

from gunbai.engine import packs, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, Refusal, invalid
from gunbai.engine.message import say
from gunbai.engine.runtime import COMPILED
from gunbai.engine.schema import Between
from gunbai.engine.survey import Force
from gunbai.lab.balance import idle, measures
from gunbai.lab.balance.study import Played, Study
from gunbai.play import in_browser, requests
from gunbai.play.pack_file import packing_of
from gunbai.wargames import find_game

MOST_PAIRS: Final = 100
# No pair is begun after the first, and one that is still going at the second is given up.
JOB_SECONDS: Final = 1.5
LONGEST_JOB_SECONDS: Final = 90
_EFFORT: Final = 0.1 if COMPILED else 0.01
_MOST_DEALS: Final = 30
_LONGEST_GAME: Final = 1_000_000

Pair = Annotated[list[Played], Between(2, 2)]
# A pair with the pack, then the same without it if the options allow that.
Heat = Annotated[list[Pair], Between(1, 2)]


@dataclass
class Trial(requests.OfGame):
    pack: JsonObject
    options: JsonObject


@dataclass
class TrialPart(Trial):
    first: Annotated[int, Between(0, MOST_PAIRS - 1)]


@dataclass
class TrialEnd(Trial):
    heats: Annotated[list[Heat], Between(1, MOST_PAIRS)]


class Shift(TypedDict):
    """A measure that the pack moved by more than chance would."""

    measure: str
    of: list[str]
    before: float
    after: float


class PartUse(TypedDict):
    part: str
    held: int
    used: int
    score_when_held: float
    score_when_used: float | None
    flag: str | None


class Idle(TypedDict):
    cause: str
    entries: list[str]


class Brief(TypedDict):
    games: int
    is_random: bool
    # None where there was no comparison.
    games_changed: int | None
    first_player: float
    interval: list[float]
    rounds: float
    shifts: list[Shift]
    # The pack's own entries that were in play.
    parts: list[PartUse]
    # Those that the options put in every game, such as a mission.
    settings: list[str]
    idle: list[Idle]


def play_trial(request: TrialPart) -> list[Heat]:
    began, heats = time.monotonic(), []
    studies = _studies(request)
    with suppress(TimeoutError):
        for number in range(request.first, MOST_PAIRS):
            heats.append([it.play_pair(number, began + LONGEST_JOB_SECONDS) for it in studies])
            if time.monotonic() - began > JOB_SECONDS:
                break
    if not heats:
        raise Refusal(say("error-trial-too-slow"))
    return heats


def sum_up_trial(request: TrialEnd) -> Brief:
    studies = _studies(request)
    study, original = studies[0], studies[1] if studies[1:] else None
    found = measures.of(_Heats(studies, request.heats), study, original, len(request.heats))
    results, comparison = found["results"], found["comparison"] or {}
    entries = [f"{name}.{key}" for name, table in _pack(request).changes.items() for key in table]
    games = [game for heat in request.heats for game in heat[0]]
    return {
        "games": len(games),
        "is_random": not study.pairings,
        "games_changed": comparison.get("games_changed"),
        "first_player": results["first_player"]["score"],
        "interval": results["first_player"]["interval"],
        "rounds": results["rounds"]["mean"],
        "shifts": [
            _only(Shift, row)
            for row in comparison.get("differences", ())
            if row["significant"] and row["measure"] in ("first_player", "rounds", "holder")
        ],
        "parts": list(_uses(entries, results["parts"], games)),
        "settings": [it for it in entries if _id_of(it) in study.options.values()],
        "idle": found["idle"],
    }


JOBS: Final = {job.__name__: job for job in (play_trial, sum_up_trial)}


def work(job: JsonObject) -> Json:
    """Do the job with this `name`, in a process or worker that has nothing else to do."""
    return schema.call(JOBS[job["name"]], job["params"])


def work_in_browser(text: str) -> str:
    return in_browser.reply(lambda: work(requests.parse(text)))


class _Heats:
    """The games as the page sent them back, in the place of a journal."""

    def __init__(self, studies: list[Study], heats: list[Heat]) -> None:
        games = (game for heat in heats for pair in heat for game in pair)
        if any(len(heat) != len(studies) for heat in heats) or not all(map(_is_sound, games)):
            raise invalid("heats", "request")
        self._studies, self._heats = studies, heats

    def pairs(self, plan: Study, count: int, /) -> Iterator[Json]:
        return (heat[self._studies.index(plan)] for heat in self._heats[:count])


class _Seeking(Study):
    """Random forces, dealt again until just one of them holds something of the pack's.

    Its `pairings`, if it has any, are played in every other pair.
    """

    def deal(self, number: int) -> tuple[Force, Force, int, tuple[int, int]]:
        if self.pairings and number % 2 == 0:
            return *self.pairings[number // 2 % len(self.pairings)], *super().deal(number)[2:]
        at_random = Study(**vars(replace(self, pairings=())))
        tables = [table for table in (self.pack or {}).values() if isinstance(table, dict)]
        wanted = {key for table in tables for key in table}
        for attempt in range(_MOST_DEALS):
            dealt = at_random.deal(number * _MOST_DEALS + attempt)
            a, b = (wanted.intersection(idle.words(force.value)) for force in dealt[:2])
            if a != b:
                break
        return dealt


def _studies(trial: Trial) -> list[Study]:
    """With the pack; and without it, unless the forces hold something that only it has."""
    pack = _pack(trial)
    study = Study(pack.game, effort=_EFFORT, pack=pack.to_json())
    survey = study.survey()
    study = replace(study, options=survey.options_for(pack.changes) | trial.options)
    try:
        study.check()
        if (added := _added(pack)) and not survey.chosen(trial.options):
            ready = survey.ready_made(study.options, pack.content)
            own = tuple(pair for pair in ready if any(added & _ids_in(it.name) for it in pair))
            return [_Seeking(**vars(replace(study, pairings=own)))]
        with suppress(InvalidData):
            original = replace(study, pack=None)
            original = replace(original, pairings=original.pairings_for(None))
            return [replace(original, pack=study.pack), original]
        return [replace(study, pairings=study.pairings_for(None))]
    except Refusal as refusal:
        refusal.game = pack.game
        raise


def _pack(trial: Trial) -> packs.Pack:
    pack: packs.Pack = packs.read(packing_of(find_game(trial.game)), trial.pack)
    return pack


def _added(pack: packs.Pack) -> set[str]:
    usual = packs.built_in(packing_of(find_game(pack.game)))
    return {key for name, table in pack.changes.items() for key in table if key not in usual[name]}


def _uses(entries: list[str], rows: list[JsonObject], games: list[Played]) -> Iterator[PartUse]:
    """How the sides fared that had each entry, as a part or as their ready-made force."""
    ids = set(map(_id_of, entries))
    parts = {row["part"]: row for row in rows if _id_of(row["part"]) in ids}
    scores: dict[str, list[float]] = defaultdict(list)
    for game in games:
        points = (game["score"], 1 - game["score"])
        for side, force, won in zip(game["sides"], game["forces"], points, strict=True):
            forces = (entry for entry in entries if _id_of(entry) in _ids_in(force))
            for part in sorted({*forces, *parts.keys() & side["held"]}):
                scores[part].append(won)
    for part, won_by_side in scores.items():
        if not part.startswith("actions."):
            row = parts.get(part, {})
            yield {
                "part": part,
                "held": len(won_by_side),
                "used": row.get("used", 0),
                "score_when_held": fmean(won_by_side),
                "score_when_used": row.get("score_when_used"),
                "flag": row.get("flag"),
            }


def _id_of(part: str) -> str:
    return part.partition(".")[2]


def _ids_in(force_name: str) -> set[str]:
    return set(force_name.split("/"))


def _is_sound(game: Played) -> bool:
    sides = game["sides"]
    parts = (
        it for one in sides for it in (*one["dealt"], *one["held"], *one["offered"], *one["used"])
    )
    return (
        len(sides) == len(game["forces"]) == 2
        and game["score"] in (0, 0.5, 1)
        and game["leader"] in (0, 1)
        and all(0 <= length <= _LONGEST_GAME for length in (game["rounds"], game["decisions"]))
        and all("." in part for part in parts)
    )


def _only(shape: type, row: JsonObject) -> Json:
    return {key: row[key] for key in shape.__annotations__}
