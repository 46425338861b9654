"""Weighs a seat's choices from what that seat knows, for hints and reviews."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from statistics import fmean, median_high
from typing import Final

from gunbai.bots.chances import searched_chance
from gunbai.bots.explaining import Explainer, Line, Reason
from gunbai.bots.searches import Search, search
from gunbai.engine import seeding
from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.core.machine import Machine
from gunbai.engine.errors import IllegalAction
from gunbai.engine.message import Message, say
from gunbai.engine.state import Observation, game_of, machine_of, moves_of

_DEALS: Final = 6


class Adviser:
    """Thinks about one decision. Its seed is fixed, so only what the seat knows can sway it."""

    def __init__(self, observation: Observation, work: float, timed: bool = False) -> None:
        self._game, self._machine = game_of(observation), machine_of(observation).copy()
        self._listed = moves_of(observation)
        self._seat: int = self._machine.to_act
        self._work, self._timed = max(work, self._game.thinking.least_advice), timed

    def is_forced(self) -> bool:
        return len(self._listed) == 1

    def book_move(self) -> int | None:
        return self._game.thinking.by_the_book(self._machine)

    def survey(self) -> Search:
        return self._search(self._machine, self._work)

    def move_of(self, action: str) -> int:
        """Raises `IllegalAction` if these rules do not allow it."""
        listed = self._listed.get(Action(action))
        return self._game.read(self._machine, action) if listed is None else listed

    def chance_after(self, move: int, depth: float = 1.0, looks: int = 1) -> float:
        """Each move is given the same work and the same deals, so that two can be compared."""
        searches = (self._search(self._machine, self._work * depth, move, n) for n in range(looks))
        return fmean(searched_chance(self._game, self._machine, one.value()) for one in searches)

    def choice(self, move: int) -> Choice:
        return self._choice(self._machine, move, self._listed)

    def steps(self, line: Line) -> list[Choice]:
        return [self._choice(machine, move, {}) for machine, move in line]

    def idle_chance(self) -> float:
        """What a run-of-the-mill move would leave: the middle of a few taken at random."""
        moves = Random(0).sample(list(self._listed.values()), min(_DEALS, len(self._listed)))
        return median_high(self.chance_after(move, 0.05) for move in moves)

    def reason(self, move: int, is_rescue: bool) -> Reason:
        work = min(self._work / 20, self._game.thinking.levels["veteran"].work)
        explainer = Explainer(
            self._game, self._machine, move, lambda machine: self._search(machine, work).best()
        )
        if win := explainer.win():
            return win
        if is_rescue:
            return Reason(say("reason-parries"))
        if exact := self._game.odds_of(self._machine, move):
            return Reason(exact)
        return explainer.gain(self._is_open_now) or Reason(say("reason-holds"))

    def _is_open_now(self, later: Machine, move: int) -> bool:
        action = Action(self._game.spell(later, move))
        if action not in self._listed:
            try:
                self._game.read(self._machine.copy(), action)
            except IllegalAction:
                return False
        return True

    def _choice(self, machine: Machine, move: int, others: Mapping[Action, int]) -> Choice:
        """As the page offers it, but labelled as the log would tell it if that says more."""
        action = Action(self._game.spell(machine, move))
        offered = self._game.choices(machine, {**others, action: move})
        choice = next(choice for choice in offered if choice.action == action)
        if choice.label.args and sum(other.label == choice.label for other in offered) == 1:
            return choice
        told = [self._first_event(machine, move, deal) for deal in range(_DEALS)]
        return (
            replace(choice, label=told[0]) if told[0] and told.count(told[0]) == _DEALS else choice
        )

    def _first_event(self, before: Machine, move: int, deal: int) -> Message | None:
        """The first thing that a move does, if that is the seat's own doing and not luck's."""
        machine = before.sample(self._seat, seeding.seeded(deal, "label"))
        machine.start_narrating()
        machine.play(move)
        for event in machine.stop_narrating()[:1]:
            if event.disclosure != "chance" and event.facts.get("seat") == self._seat:
                return event.told_to(self._seat)
        return None

    def _search(
        self, machine: Machine, work: float, only: int | None = None, look: int = 0
    ) -> Search:
        rng = seeding.seeded(look, "advice")
        return search(machine, self._game.thinking, work, rng, self._timed, only)
