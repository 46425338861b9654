"""Sums over a study's games. They are read from disk twice, and never held in memory.

The first reading gives each estimate. The second gives each pair's *pull* on it: how far that
pair moves the estimate. Pairs are independent, so the squares of their pulls add up to the
estimate's variance; and where two studies share their seeds, the squares of the differences
between their pulls add up to the variance of the difference.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Final, TypeAlias

from gunbai.lab.balance.study import Played
from gunbai.lab.scores import Scores

# What is estimated, and of what: ("effect", "cards.march"), ("matchup", "a", "b"), ("rounds",).
Measure: TypeAlias = tuple[str, ...]

# An effect needs about this many games with the part and as many without.
_LEAST_CONTRAST: Final = 5.0


@dataclass
class Use:
    """Counts of sides: each game has two."""

    held: int = 0
    offered: int = 0
    used: int = 0
    uses: int = 0
    points_when_used: float = 0.0


@dataclass
class _Seating:
    """The games in which the same forces sat in the same seats."""

    games: int = 0
    points: float = 0.0
    squares: float = 0.0
    # By part: the sums of its edge, of that squared, and of that times the score.
    edges: dict[str, list[float]] = field(default_factory=lambda: defaultdict(lambda: [0.0] * 3))


class Tally:
    """A part's *effect* is the slope of the score on its edge, among games with one seating."""

    def __init__(self, pairs: Iterable[list[Played]]) -> None:
        self.games = self.draws = 0
        self.means: dict[Measure, Scores] = defaultdict(Scores)
        self.endings: Counter[str] = Counter()
        self.rounds: Counter[int] = Counter()
        self.decisions: Counter[int] = Counter()
        self.use: dict[str, Use] = defaultdict(Use)
        self._seatings: dict[tuple[str, ...], _Seating] = defaultdict(_Seating)
        for pair in pairs:
            for measure, values in _values(pair):
                self.means[measure].add(values)
            for game in pair:
                self._count(game)
        self._contrasts: dict[str, float] = defaultdict(float)
        self._effects = self._fit()

    def estimates(self) -> dict[Measure, float]:
        means = {measure: values.mean() for measure, values in self.means.items()}
        return means | {("effect", part): effect for part, effect in self._effects.items()}

    def pulls(self, pair: list[Played]) -> dict[Measure, float]:
        pulls: dict[Measure, float] = defaultdict(float)
        for measure, values in _values(pair):
            total = self.means[measure]
            pulls[measure] = (sum(values) - len(values) * total.mean()) / total.games
        for part, edge, surprise in self._surprises(pair):
            unexplained = surprise - self._effects[part] * edge
            pulls["effect", part] += edge * unexplained / self._contrasts[part]
        return pulls

    def pulls_of_luck(self, pair: list[Played]) -> dict[Measure, float]:
        """Its pulls on the effects, supposing that no part has any.

        Where a part's few pairs happen to go one way, its effect explains them so well that
        `pulls` leaves too little to chance.
        """
        pulls: dict[Measure, float] = defaultdict(float)
        for part, edge, surprise in self._surprises(pair):
            pulls["effect", part] += edge * surprise / self._contrasts[part]
        return pulls

    def least_variance(self, part: str) -> float:
        """That of independent games. Pulls understate it where a few pairs were all split."""
        seatings = self._seatings.values()
        scatter = sum(each.squares - each.points**2 / each.games for each in seatings)
        return scatter / (self.games - len(seatings)) / self._contrasts[part]

    def _surprises(self, pair: list[Played]) -> Iterator[tuple[str, float, float]]:
        """For each game and part, its edge and the score, less their means in that seating."""
        for game in pair:
            seating, edges = self._seatings[tuple(game["forces"])], _edges(game)
            surprise = game["score"] - seating.points / seating.games
            for part in seating.edges.keys() & self._effects.keys():
                yield part, edges.get(part, 0) - seating.edges[part][0] / seating.games, surprise

    def _count(self, game: Played) -> None:
        score = game["score"]
        self.games += 1
        self.draws += score == 0.5
        self.endings[game["reason"]] += 1
        self.rounds[game["rounds"]] += 1
        self.decisions[game["decisions"]] += 1
        for side, points in zip(game["sides"], (score, 1 - score), strict=True):
            for part in side["held"]:
                self.use[part].held += 1
            for part in side["offered"]:
                self.use[part].offered += 1
            for part, uses in side["used"].items():
                self.use[part].used += 1
                self.use[part].uses += uses
                self.use[part].points_when_used += points
        seating = self._seatings[tuple(game["forces"])]
        seating.games += 1
        seating.points += score
        seating.squares += score**2
        for part, edge in _edges(game).items():
            for index, amount in enumerate((edge, edge**2, edge * score)):
                seating.edges[part][index] += amount

    def _fit(self) -> dict[str, float]:
        products: dict[str, float] = defaultdict(float)
        for seating in self._seatings.values():
            for part, (total, squares, with_score) in seating.edges.items():
                self._contrasts[part] += squares - total**2 / seating.games
                products[part] += with_score - total * seating.points / seating.games
        return {
            part: products[part] / contrast
            for part, contrast in sorted(self._contrasts.items())
            if contrast >= _LEAST_CONTRAST
        }


class Gain:
    """How the sides that were dealt one part scored in two studies that share their seeds."""

    def __init__(self, part: str) -> None:
        self._part = part
        self.games = 0
        self._before = self._after = 0.0
        # Over pairs: the sums of points gained squared, of that times games, and of games squared.
        self._moments = [0.0, 0.0, 0.0]

    def add(self, old: list[Played], new: list[Played]) -> None:
        gained, games = 0.0, 0
        for before, after in zip(old, new, strict=True):
            if edge := _edges(after).get(self._part):
                was, now = (0.5 + edge * (game["score"] - 0.5) for game in (before, after))
                self._before, self._after = self._before + was, self._after + now
                gained, games = gained + now - was, games + 1
        self.games += games
        for index, amount in enumerate((gained**2, gained * games, games**2)):
            self._moments[index] += amount

    def scores(self) -> tuple[float, float]:
        return self._before / self.games, self._after / self.games

    def variance(self) -> float:
        mean, (squares, products, games) = (self._after - self._before) / self.games, self._moments
        return max(0.0, squares - 2 * mean * products + mean**2 * games) / self.games**2


def variances(pulls: Iterable[dict[Measure, float]]) -> dict[Measure, float]:
    total: dict[Measure, float] = defaultdict(float)
    for of_pair in pulls:
        for measure, pull in of_pair.items():
            total[measure] += pull**2
    return total


def _values(pair: list[Played]) -> Iterator[tuple[Measure, list[float]]]:
    """Whatever is averaged, in each game of a pair."""
    there, back = pair
    yield ("first_player",), [abs(game["leader"] - game["score"]) for game in pair]
    yield ("seat_0",), [game["score"] for game in pair]
    yield ("rounds",), [game["rounds"] for game in pair]
    yield ("decisions",), [game["decisions"] for game in pair]
    if len(set(there["forces"])) > 1:
        yield ("matchup", *there["forces"]), [there["score"], 1 - back["score"]]


def _edges(game: Played) -> dict[str, int]:
    """1 for a part that only side 0 was dealt, and -1 for one that only side 1 was."""
    first, second = (set(side["dealt"]) for side in game["sides"])
    return {part: 1 if part in first else -1 for part in first ^ second}
