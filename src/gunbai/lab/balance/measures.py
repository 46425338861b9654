"""What a study's games show: its results, and how they differ from the original's."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from statistics import NormalDist
from typing import Final, Protocol

from gunbai.engine.documents import Json, JsonObject
from gunbai.lab.balance import idle
from gunbai.lab.balance.study import Study
from gunbai.lab.balance.tallies import Gain, Measure, Tally, Use, variances
from gunbai.lab.scores import Z_95, Scores

FAIR: Final = (0.4, 0.6)
# A smaller effect is not worth a flag, however sure it is.
_NOTABLE_EFFECT: Final = 0.1
_FALSE_ALARMS: Final = 0.05


class Games(Protocol):
    def pairs(self, plan: Study, count: int, /) -> Iterator[Json]: ...


def of(journal: Games, study: Study, original: Study | None, pairs: int) -> JsonObject:
    tally = Tally(journal.pairs(study, pairs))
    report: JsonObject = {
        "results": _results(journal, study, pairs, tally),
        "original": None,
        "comparison": None,
    }
    if original is not None:
        before = Tally(journal.pairs(original, pairs))
        report["original"] = _results(journal, original, pairs, before)
        report["comparison"] = _comparison(journal, (original, study), pairs, (before, tally))
        _flag_changed_parts(report["results"]["parts"], report["comparison"]["differences"])
    changed = report["comparison"] and report["comparison"]["games_changed"]
    report["idle"] = idle.causes(study, tally.use, pairs, changed)
    return report


def _results(journal: Games, study: Study, pairs: int, tally: Tally) -> JsonObject:
    spread = variances(map(tally.pulls_of_luck, journal.pairs(study, pairs)))
    effects = {key[1]: it for key, it in tally.estimates().items() if key[0] == "effect"}
    survey, content = study.survey(), study.content()
    passive = set(survey.passive(content))
    parts = []
    for part in sorted({*survey.parts(study.options, content), *tally.use}):
        use, effect, flag = tally.use.get(part, Use()), None, None
        if part in effects:
            error = math.sqrt(max(spread["effect", part], tally.least_variance(part)))
            effect = _estimate(effects[part], error)
            if abs(effects[part]) > max(_NOTABLE_EFFECT, _threshold(len(effects)) * error):
                flag = "strong" if effects[part] > 0 else "weak"
        flag = flag or _neglect(use, part in passive)
        parts.append({"part": part, **_use(use), "effect": effect, "gain": None, "flag": flag})
    matchups = {key[1:]: scores for key, scores in tally.means.items() if key[0] == "matchup"}
    return {
        "first_player": _judged(tally.means["first_player",], 1),
        "seat_0": _judged(tally.means["seat_0",], 1),
        "draws": tally.draws,
        "endings": dict(tally.endings.most_common()),
        "rounds": _lengths(tally.rounds),
        "decisions": _lengths(tally.decisions),
        "matchups": [
            {"forces": list(forces), **_judged(scores, len(matchups))}
            for forces, scores in matchups.items()
        ],
        "parts": parts,
    }


def _comparison(
    journal: Games, studies: tuple[Study, Study], pairs: int, tallies: tuple[Tally, Tally]
) -> JsonObject:
    before, after = (tally.estimates() for tally in tallies)
    shared = [measure for measure in after if measure in before]
    spread: dict[Measure, float] = dict.fromkeys(shared, 0.0)
    tables = [table for table in (studies[1].pack or {}).values() if isinstance(table, dict)]
    edited = [part for part in tallies[1].use if any(part.split(".")[1] in it for it in tables)]
    gains = {part: Gain(part) for part in sorted(edited)}
    changed = 0
    for old, new in zip(*(journal.pairs(study, pairs) for study in studies), strict=True):
        changed += sum(a["course"] != b["course"] for a, b in zip(old, new, strict=True))
        old_pulls, new_pulls = tallies[0].pulls(old), tallies[1].pulls(new)
        for measure in shared:
            spread[measure] += (new_pulls[measure] - old_pulls[measure]) ** 2
        for gain in gains.values():
            gain.add(old, new)
    for part, gain in gains.items():
        if gain.games:
            before["holder", part], after["holder", part] = gain.scores()
            spread["holder", part] = gain.variance()
    differences = []
    kinds = Counter(measure[0] == "effect" for measure in spread)
    for measure in spread:
        change, error = after[measure] - before[measure], math.sqrt(spread[measure])
        least = _threshold(2 * kinds[measure[0] == "effect"]) * error
        differences.append(
            {
                "measure": measure[0],
                "of": list(measure[1:]),
                "before": _rounded(before[measure]),
                "after": _rounded(after[measure]),
                "change": _estimate(change, error),
                # With one pair, or pairs that all moved alike, there is no error to judge by.
                "significant": abs(change) > least > 0,
            }
        )
    return {"games_changed": changed, "differences": differences}


def _flag_changed_parts(parts: list[JsonObject], differences: list[JsonObject]) -> None:
    """A card that wins whenever it is drawn shows little effect for being drawn early."""
    by_name = {part["part"]: part for part in parts}
    for row in differences:
        change = row["change"]["value"]
        if row["measure"] == "holder" and row["significant"] and abs(change) > _NOTABLE_EFFECT:
            if change > 0 and row["after"] > FAIR[1]:
                by_name[row["of"][0]].update(flag="strong", gain=row["change"])
            elif change < 0 and row["after"] < FAIR[0]:
                by_name[row["of"][0]].update(flag="weak", gain=row["change"])


def _judged(scores: Scores, among: int) -> JsonObject:
    """Fair or uneven only once the interval lies wholly on one side of the bounds."""
    standing = scores.standing()
    low, high = scores.standing(_threshold(among)).interval
    verdict = "unsure"
    if low > FAIR[1] or high < FAIR[0]:
        verdict = "uneven"
    elif FAIR[0] <= standing.interval[0] and standing.interval[1] <= FAIR[1]:
        verdict = "fair"
    interval = [_rounded(bound) for bound in standing.interval]
    score = _rounded(standing.score)
    return {"games": standing.games, "score": score, "interval": interval, "verdict": verdict}


def _threshold(tests: int) -> float:
    """Standard errors enough that so many tests seldom raise even one false alarm (Bonferroni)."""
    return NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / tests)


def _estimate(value: float, error: float) -> JsonObject:
    interval = [_rounded(value + side * Z_95 * error) for side in (-1, 1)]
    return {"value": _rounded(value), "interval": interval}


def _use(use: Use) -> JsonObject:
    counts = asdict(use)
    points = counts.pop("points_when_used")
    return {**counts, "score_when_used": _rounded(points / use.used) if use.used else None}


def _neglect(use: Use, is_passive: bool) -> str | None:
    if not use.held:
        return "never_held"
    if use.used or is_passive:
        return None
    return "never_chosen" if use.offered else "never_playable"


def _lengths(counts: Counter[int]) -> JsonObject:
    mean = sum(length * games for length, games in counts.items()) / counts.total()
    return {"mean": _rounded(mean), "games": {str(n): counts[n] for n in sorted(counts)}}


def _rounded(value: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(value, 4) + 0.0
