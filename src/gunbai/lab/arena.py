"""Bots against one another, in pairs of games that share a deal and swap the seats."""

import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from gunbai.bots import entrants
from gunbai.bots.levels import Bot
from gunbai.engine import schema, seeding
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.state import begin, machine_of
from gunbai.lab.journal import Journal
from gunbai.lab.scores import Scores, Standing
from gunbai.play import record_file
from gunbai.play.match import Match
from gunbai.play.record import PERSON, Player
from gunbai.wargames import find_game


@dataclass(frozen=True)
class Forfeit:
    """A game that a user's bot lost by raising or by playing illegally, and how it got there."""

    bot: str
    seat: int
    cause: str
    seed: int
    players: list[str]
    actions: list[str]


@dataclass(frozen=True)
class Game:
    """`score` is the first bot's."""

    score: float
    forfeit: Forfeit | None = None


@dataclass(frozen=True)
class Contest:
    """`effort` scales the built-in bots' budgets."""

    game: str
    first: str
    second: str
    seed: int = 0
    effort: float = 1.0
    options: JsonObject = field(default_factory=dict)
    # As `entrants.revision` gives them.
    revisions: tuple[str, ...] = ("", "")

    def play_pair(self, number: int) -> Json:
        # A bot's own printing must not end up in the results.
        with redirect_stdout(sys.stderr):
            if (entrants.revision(self.first), entrants.revision(self.second)) != self.revisions:
                raise Refusal(say("error-other-edition"))
            return [schema.write(self._play(number, swapped)) for swapped in (False, True)]

    def _play(self, pair: int, swapped: bool) -> Game:
        """The first bot has side 0, or if `swapped` the rest."""
        seeds = seeding.seeded(self.seed, f"arena {pair}")
        deal = seeds.word()
        state, _ = begin(find_game(self.game), self.options, deal)
        machine = machine_of(state)
        is_first = [(machine.side_of(seat) == 0) != swapped for seat in range(machine.seat_count)]
        names = [self.first if first else self.second for first in is_first]
        bot_seeds = [seeds.word() for _ in names]
        bots: dict[int, Bot] = {}
        actions: list[str] = []
        while (seat := state.to_act) is not None:
            observation = state.observe(seat)
            try:
                if seat not in bots:
                    entrants.seed_shared_generators(bot_seeds[seat])
                    bots[seat] = entrants.maker(names[seat], self.effort)(bot_seeds[seat])
                action = bots[seat].choose(observation)
                state.apply(action)
            except (Exception, SystemExit):
                if not entrants.is_own(names[seat]):
                    raise
                forfeit = Forfeit(names[seat], seat, traceback.format_exc(), deal, names, actions)
                return Game(float(not is_first[seat]), forfeit)
            actions.append(str(action))
        assert state.outcome is not None
        return Game(max(state.outcome.score(seat) for seat, first in enumerate(is_first) if first))


def round_robin(
    game: str, bots: Sequence[str], seed: int, effort: float, options: JsonObject
) -> dict[tuple[int, int], Contest]:
    """Each bot against each other, on the same deals. Any fault is raised here, not in a worker."""
    begin(find_game(game), options, seed)
    with redirect_stdout(sys.stderr):
        for name in bots:
            entrants.maker(name, effort)
    revisions = [entrants.revision(name) for name in bots]
    return {
        (a, b): Contest(game, bots[a], bots[b], seed, effort, options, (revisions[a], revisions[b]))
        for a, b in combinations(range(len(bots)), 2)
    }


def games_of(journal: Journal, contest: Contest, games: int) -> Iterator[list[Game]]:
    """In pairs. An odd number of games leaves out the last pair's second."""
    for number, pair in enumerate(journal.pairs(contest, (games + 1) // 2)):
        yield schema.read(pair[: games - 2 * number], list[Game])


def save_forfeit(contest: Contest, forfeit: Forfeit, path: Path) -> None:
    """The game as a record at PATH.gunbai.json, and the cause at PATH.txt."""
    names = [PERSON if entrants.is_own(name) else name for name in forfeit.players]
    players = schema.read(names, list[Player])
    match = Match.begin(contest.game, contest.options, players, seed=forfeit.seed)
    for action in forfeit.actions:
        match.act(machine_of(match.state).to_act, action)
    match.resign(forfeit.seat)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".gunbai.json").write_text(record_file.write(match.record), encoding="utf-8")
    cause = f"{forfeit.bot}, seat {forfeit.seat}\n{forfeit.cause}"
    path.with_suffix(".txt").write_text(cause, encoding="utf-8", errors="replace")


def standing(scores: Sequence[float]) -> Standing:
    """Of games in the order that they were played, each even one paired with the next."""
    total = Scores()
    for start in range(0, len(scores), 2):
        total.add(scores[start : start + 2])
    return total.standing()
