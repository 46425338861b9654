"""Self-play in pairs of games that share a seed and swap the forces, noting what is used."""

import math
import sys
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from typing import Any, TypedDict

from gunbai.bots import entrants
from gunbai.engine import packs, seeding
from gunbai.engine.action import tidy
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.engine.packs import Tables
from gunbai.engine.state import State, begin, game_of, machine_of
from gunbai.engine.survey import Force, Pairing, Survey
from gunbai.play.pack_file import packing_of
from gunbai.wargames import find_game


class Side(TypedDict):
    """Parts that it held in the opening, held at any time, could have used, and used."""

    dealt: list[str]
    held: list[str]
    offered: list[str]
    used: dict[str, int]


class Played(TypedDict):
    """One game. `score` is side 0's, `leader` the side with the first turn."""

    seed: int
    forces: list[str]
    score: float
    leader: int
    reason: str
    rounds: int
    decisions: int
    # A checksum of the actions, to tell whether a pack changed this game at all.
    course: int
    sides: list[Side]


@dataclass(frozen=True)
class Study:
    """Pairs take the `pairings` in turn. Where there are none, each pair is dealt its forces."""

    game: str
    # A level, or `module:name`.
    level: str = "veteran"
    effort: float = 1.0
    seed: int = 0
    options: JsonObject = field(default_factory=dict)
    pairings: tuple[Pairing, ...] = ()
    pack: JsonObject | None = None
    # As `entrants.revision` gives it.
    revision: str = ""

    def with_bot_as_it_is(self) -> "Study":
        """So that games which a user's bot played before it was edited are not reused."""
        with redirect_stdout(sys.stderr):
            return replace(self, revision=entrants.revision(self.level))

    def survey(self) -> Survey[Any]:
        found: Survey[Any] = import_module(f"gunbai.wargames.{self.game}.mind.survey").SURVEY
        return found

    def content(self) -> Tables:
        packing = packing_of(find_game(self.game))
        return packs.read(packing, self.pack).content if self.pack else packs.built_in(packing)

    def check(self) -> None:
        """Refuse a bot or options with which no study can be played."""
        entrants.maker(self.level)
        machine = machine_of(self._begin(self.options, 0))
        if max(map(machine.side_of, range(machine.seat_count))) > 1:
            raise invalid("--option", "two-sides")

    def pairings_for(self, forces: str | None) -> tuple[Pairing, ...]:
        """Those that the options name; or else "ready" or "random" ones, or the game's usual."""
        self.check()
        survey = self.survey()
        if chosen := survey.chosen(self.options):
            if forces is not None:
                raise invalid("--forces", "forces-chosen")
            return (chosen,)
        if forces == "random" or (forces is None and survey.deals_at_random):
            return ()
        if not (ready := survey.ready_made(self.options, self.content())):
            raise invalid("--forces", "no-pairings")
        return tuple(ready)

    def play_pair(self, number: int, deadline: float = math.inf) -> list[Played]:
        """Raises `TimeoutError` once `time.monotonic` passes the deadline."""
        a, b, deal, bot_seeds = self.deal(number)
        # A bot's own printing must not end up in the results.
        with redirect_stdout(sys.stderr):
            if entrants.revision(self.level) != self.revision:
                raise Refusal(say("error-other-edition"))
            seatings = zip(((a, b), (b, a)), bot_seeds, strict=True)
            return [self._play(*forces, deal, seed, deadline) for forces, seed in seatings]

    def openings(self, pairs: int) -> Iterator[JsonObject]:
        """Each game's first position, with its forces in place of its content."""
        for a, b, deal, _ in map(self.deal, range(pairs)):
            for first, second in ((a, b), (b, a)):
                position = self._begin(self._seated(first, second), deal).position()
                yield {**position, "content": [a.value, b.value]}

    def deal(self, number: int) -> tuple[Force, Force, int, tuple[int, int]]:
        """A pair's forces, its seed, and the seeds of the bot in its two games."""
        seeds = seeding.seeded(self.seed, f"balance {number}")
        deal, bot_seeds = seeds.word(), (seeds.word(), seeds.word())
        if self.pairings:
            a, b = self.pairings[number % len(self.pairings)]
        else:
            a, b = self.survey().at_random(self.options, self.content(), seeds)
        return a, b, deal, bot_seeds

    def _seated(self, first: Force, second: Force) -> JsonObject:
        if first.value is None:
            return self.options
        return self.survey().seated(self.options, first.value, second.value)

    def _begin(self, options: JsonObject, deal: int) -> State:
        with_pack = {**options, "pack": self.pack} if self.pack else options
        return begin(find_game(self.game), with_pack, deal)[0]

    def _play(
        self, first: Force, second: Force, deal: int, bot_seed: int, deadline: float
    ) -> Played:
        survey, options = self.survey(), self._seated(first, second)
        state, bot = self._begin(options, deal), entrants.Entrant(self.level, bot_seed, self.effort)
        entrants.seed_shared_generators(bot_seed)
        machine, notes = machine_of(state), (_Notes(survey), _Notes(survey))
        leader, decisions, course, rounds = None, 0, 0, 0
        while (seat := state.to_act) is not None:
            if time.monotonic() > deadline:
                raise TimeoutError
            leader = survey.leader(machine) if leader is None else leader
            rounds, play = survey.round(machine), notes[machine.side_of(seat)].play
            action = bot.play(state.observe(seat), partial(play, state, seat))
            decisions, course = decisions + 1, zlib.crc32(action.encode(), course)
        assert state.outcome is not None
        seat_of_side_0 = next(s for s in range(machine.seat_count) if machine.side_of(s) == 0)
        return {
            "seed": deal,
            "forces": [first.name, second.name],
            "score": state.outcome.score(seat_of_side_0),
            "leader": machine.side_of(leader or 0),
            "reason": state.outcome.reason,
            "rounds": rounds,
            "decisions": decisions,
            "course": course,
            "sides": [side.written() for side in notes],
        }


class _Notes:
    """What one side has had and done in a game. Each verb counts as a part too."""

    def __init__(self, survey: Survey[Any]) -> None:
        self._survey = survey
        self._dealt: set[str] = set()
        self._held: set[str] = set()
        self._offered: set[str] = set()
        self._used: Counter[str] = Counter()

    def play(self, state: State, seat: int, chosen: str) -> None:
        machine, listed = machine_of(state).copy(), state.legal_actions()
        state.apply(chosen)
        held = set(self._survey.held(machine, seat))
        self._held |= held
        if self._survey.round(machine) <= self._survey.opening_rounds:
            self._dealt |= held
        # A user's bot may spell an action loosely, or place a model where none was suggested.
        if (chosen := tidy(chosen)) not in listed:
            game = game_of(state)
            chosen = game.spell(machine, game.read(machine, chosen))
        for action in {*listed, chosen}:
            parts = [f"actions.{action.partition(' ')[0]}", *self._survey.used(machine, action)]
            self._offered.update(parts)
            if action == chosen:
                self._used.update(parts)

    def written(self) -> Side:
        return {
            "dealt": sorted(self._dealt),
            "held": sorted(self._held | self._offered),
            "offered": sorted(self._offered),
            "used": dict(sorted(self._used.items())),
        }
