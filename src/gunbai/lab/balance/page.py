"""A balance report in words, and as one HTML file that needs nothing else."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Final

from jinja2 import Environment, PackageLoader, StrictUndefined

from gunbai.bots import entrants
from gunbai.engine import wording
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import Message
from gunbai.engine.packs import Tables

_MOST_BARS: Final = 24
_MOST_NAMED: Final = 12
_NEGLECT: Final = ("never_chosen", "never_playable", "never_held")
_SHARES: Final = ("first_player", "seat_0", "matchup", "effect", "holder")


class Telling:
    """One report in one language."""

    def __init__(self, report: JsonObject, content: Tables, language: str) -> None:
        self.report = report
        self.language = language
        self._content = content
        self._names = wording.names_in(report["pack"])

    def t(self, message_id: str, /, **args: Json) -> str:
        return wording.render(
            Message(message_id, args), self.language, self.report["game"], self._names
        )

    def word(self, prefix: str, key: str) -> str:
        """The message PREFIX-KEY, or the key itself where there is none, as for a user's ids."""
        with suppress(wording.MissingWords):
            return self.t(f"{prefix}-{key}")
        return key

    def name(self, part: str) -> str:
        section, _, key = part.partition(".")
        if section == "actions":
            return key
        entry = self._content.get(section, {}).get(key)
        own = getattr(entry, f"name_{self.language}", None) or getattr(entry, "name", None)
        name = (own and wording.inert(own)) or self.word("name", key)
        with suppress(wording.MissingWords):
            return self.t(f"balance-part-of-{section}", name=name)
        return name

    def method(self) -> str:
        bot, report = self.report["bot"], self.report
        figures = {"games": report["games"], "seed": report["seed"], **bot}
        message = "balance-method-own" if entrants.is_own(bot["level"]) else "balance-method"
        return self.t(message, **{key: str(value) for key, value in figures.items()})

    def options(self) -> str:
        return json.dumps(self.report["options"], ensure_ascii=False)

    def standings(self, verdict: str | None = None) -> Iterator[str]:
        """The first player's score and each match-up's, or only those with one verdict."""
        results = self.report["results"]
        subjects = [(self.t("balance-first_player"), results["first_player"])]
        subjects += [(" – ".join(row["forces"]), row) for row in results["matchups"]]
        for subject, row in subjects:
            if verdict in (None, row["verdict"]):
                figures = {"score": percent(row["score"]), **_bounds(row, percent)}
                yield self.t("balance-standing", subject=subject, **figures)

    def findings(self) -> list[str]:
        """Whatever deserves a designer's attention, or else that nothing does."""
        return [*self._flags(), *self._changes(), *self.idle()] or [self.t("balance-nothing")]

    def differences(self) -> list[JsonObject]:
        """Of the parts' effects, only those that moved."""
        rows = self.report["comparison"]["differences"]
        return [row for row in rows if row["measure"] != "effect" or row["significant"]]

    def subject(self, difference: JsonObject) -> str:
        if difference["measure"] in ("effect", "holder"):
            name = self.name(difference["of"][0])
            return self.t(f"balance-{difference['measure']}-of", name=name)
        if difference["measure"] == "matchup":
            return " – ".join(difference["of"])
        return self.t(f"balance-{difference['measure']}")

    def shift(self, difference: JsonObject) -> dict[str, str]:
        """A difference's figures as text."""
        measure, change = difference["measure"], difference["change"]
        signed = points if measure in _SHARES else "{:+.1f}".format
        plain = (
            signed if measure == "effect" else percent if measure in _SHARES else "{:.1f}".format
        )
        return {
            "before": plain(difference["before"]),
            "after": plain(difference["after"]),
            "change": signed(change["value"]),
            "interval": self.t("balance-between", **_bounds(change, signed)),
        }

    def _changes(self) -> Iterator[str]:
        if (comparison := self.report["comparison"]) is None:
            return
        significant = [each for each in comparison["differences"] if each["significant"]]
        if not significant:
            yield self.t("balance-no-difference", changed=comparison["games_changed"])
        for difference in significant:
            yield self.t(
                "balance-moved", subject=self.subject(difference), **self.shift(difference)
            )

    def idle(self) -> Iterator[str]:
        for row in self.report["idle"]:
            shown, more = row["entries"][:_MOST_NAMED], len(row["entries"]) - _MOST_NAMED
            names = self.t("list-separator").join(map(self.name, shown))
            if more > 0:
                names = self.t("balance-and-more", names=names, count=more)
            yield self.t(f"balance-idle-{row['cause']}", names=names)

    def _flags(self) -> Iterator[str]:
        for line in self.standings("uneven"):
            yield self.t("balance-uneven", standing=line)
        for part in sorted(self.report["results"]["parts"], key=_strongest_first):
            if part["flag"] in ("strong", "weak"):
                effect, name = part["gain"] or part["effect"], self.name(part["part"])
                figures = {"effect": points(effect["value"]), **_bounds(effect, points)}
                yield self.t(f"balance-is-{part['flag']}", name=name, **figures)
        for flag, names in self.neglected().items():
            if flag != "never_held":
                yield f"{self.t(f'balance-flag-{flag}')}: {names}"

    def neglected(self) -> dict[str, str]:
        parts, separator = self.report["results"]["parts"], self.t("list-separator")
        names = {
            flag: separator.join(self.name(row["part"]) for row in parts if row["flag"] == flag)
            for flag in _NEGLECT
        }
        return {flag: listed for flag, listed in names.items() if listed}

    def sections(self) -> dict[str, list[JsonObject]]:
        """The parts that were held, by section, with the verbs last."""
        held = [row for row in self.report["results"]["parts"] if row["held"]]
        grouped = groupby(held, key=lambda row: row["part"].partition(".")[0])
        found = {name: sorted(rows, key=_strongest_first) for name, rows in grouped}
        return dict(sorted(found.items(), key=lambda item: (item[0] == "actions", -len(item[1]))))

    def html(self) -> str:
        environment = Environment(
            loader=PackageLoader("gunbai.lab.balance", "."),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters |= {"percent": percent, "points": points, "bars": _bars}
        template = environment.get_template("report.html.jinja")
        return template.render(tell=self, t=self.t, **self.report)


def percent(share: float) -> str:
    return f"{share:.1%}"


def points(share: float) -> str:
    return f"{100 * share:+.1f}"


def _bounds(estimate: JsonObject, show: Callable[[float], str]) -> dict[str, str]:
    return dict(zip(("low", "high"), map(show, estimate["interval"]), strict=True))


def _strongest_first(part: JsonObject) -> tuple[float, int]:
    return -part["effect"]["value"] if part["effect"] else math.inf, -part["uses"]


def _bars(games: dict[str, int]) -> list[tuple[int, int]]:
    """A histogram: each bar's shortest length, and its games."""
    lengths = [int(length) for length in games]
    width = math.ceil((max(lengths) - min(lengths) + 1) / _MOST_BARS)
    heights: Counter[int] = Counter()
    for length in lengths:
        heights[length - length % width] += games[str(length)]
    return [(start, heights[start]) for start in range(min(heights), max(heights) + 1, width)]
