"""Plans a whole turn, then tests the best plans against the enemy's replies on sampled hands.

The search is one fixed course of ever harder thinking, which a level follows as far as its
budget goes:

1. a glance at each main move;
2. each extra, alone and followed by each blow, and then by each other main move;
3. stages that lengthen the most promising plans, and then test the best of them.

A test has two parts, since only one depends on hidden things. The plan is *braced* against the
enemy's extras in many deals, and its chances are averaged. To that is added what it gains or
loses when one alpha-beta search *looks ahead* without extras. Bracing is dear, so a plan that is
not a finalist is braced only if looking ahead speaks for it.
"""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Final

from gunbai.bots.core.alpha_beta import DECIDED, WIN, AlphaBeta
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tactical import NO_MOVE, Tactical
from gunbai.engine.native import mypyc_attr

_LONGEST_PLAN: Final = 6
_DEALS_FOR_A_WIN: Final = 4
_DEALS_FOR_A_RESCUE: Final = 6
# Finalists that may share their main moves, so that they are not all one idea.
_VARIANTS: Final = 2
# In log-odds: what each move costs a plan, and the noise that varies play between equals.
_FUSS: Final = 0.002
_WHIM: Final = 0.006
# What it costs to spend a main move and leave the rescue to an extra, which might be cancelled.
_GAMBLE: Final = 1.5
# The most that looking ahead can add to a plan's value or take from it. A win or loss that is
# forced without extras is seldom forced with them.
_SWING: Final = 4.0
# Beyond that, a win counts for this much divided by the moves that lead to it.
_HASTE: Final = 2.0
# While the best plan scores this far below its first value, the test goes on past its finalists.
_ALARM: Final = 0.9
_MOST_TESTED: Final = 60
# Odds are averaged on a flatter scale, since the evaluation knows nothing of the cards to come.
_DOUBT: Final = 2.0
_CERTAIN: Final = 30.0
# How much less a gain counts for lying ahead. Without it, one that could still be had next turn
# would be put off for ever.
_IMPATIENCE: Final = 0.25


class Stage:
    def __init__(self, breadth: int, finalists: int, deals: int, extras: int, turns: int) -> None:
        # How many plans of each length are lengthened.
        self.breadth = breadth
        self.finalists = finalists
        # For bracing: how many deals, and how many extras the enemy may use.
        self.deals = deals
        self.extras = extras
        # For looking ahead: how many turns follow the plan.
        self.turns = turns


_STAGES: Final = [
    Stage(breadth=2, finalists=0, deals=0, extras=0, turns=0),
    Stage(breadth=3, finalists=6, deals=6, extras=1, turns=1),
    Stage(breadth=5, finalists=12, deals=12, extras=2, turns=2),
    Stage(breadth=5, finalists=12, deals=12, extras=2, turns=3),
    Stage(breadth=10, finalists=12, deals=24, extras=2, turns=4),
    Stage(breadth=10, finalists=16, deals=24, extras=2, turns=5),
    *[Stage(breadth=24, finalists=16, deals=40, extras=2, turns=turns) for turns in range(6, 20)],
]


@mypyc_attr(acyclic=True)
class Plan:
    """The first moves of a turn, where they lead in one deal, and the value of stopping there."""

    def __init__(self, moves: list[int], main: list[int], machine: Tactical, value: float) -> None:
        self.moves = moves
        self.main = main
        self.machine = machine
        self.value = value
        # The best value of any plan that begins with this one and goes on with main moves.
        self.promise = value
        # What `value` has been docked for the plan's length and gambles.
        self.cost = 0.0
        # The main moves that have been tried ahead of the rest.
        self.blows: list[int] = []
        self.tried_main = False
        self.tried_extras = False
        # Its chance in each deal that it has been braced in, and against how many extras.
        self.chances: list[float] = []
        self.extras = 0

    def braced(self) -> float:
        chance = math.fsum(self.chances) / len(self.chances)
        return _DOUBT * math.log(chance / (1.0 - chance)) - self.cost


class Planner:
    """One seat's plans from one position, and the best of them so far."""

    def __init__(self, root: Machine, evaluator: Evaluator, rng: Rng) -> None:
        self._root = root
        self._seat = root.to_act
        self._rng = rng
        self.judge: Final = AlphaBeta(evaluator)
        world = self._deal()
        world.stop_dealing()
        # The deals in which plans are braced.
        self._worlds: list[Tactical] = []
        self._best = Plan([], [], world, self._value(world))
        self._plans = [self._best]
        self.moves_made: Final = world.moves_made()
        # The plans that have led a test, the latest last.
        self._leaders: list[Plan] = []
        self._lead = 0.0
        self._is_confined = False
        self.may_rest = False

    def confine(self, move: int) -> None:
        start = self._plans[0]
        start.tried_main = start.tried_extras = self._is_confined = True
        if move != start.machine.closing_move():
            main = Moves()
            start.machine.list_main(main)
            self._best = self._add(start, move, move in main.to_list())
            self._plans = [self._best]

    def best(self) -> int:
        return _first_move(self._best)

    def ranked(self) -> list[int]:
        moves = [self.best(), *[_first_move(plan) for plan in self._candidates()]]
        return list(dict.fromkeys(moves))

    def value(self) -> float:
        is_tested = len(self._leaders) > 0 and self._leaders[-1] is self._best
        return self._lead if is_tested else self._best.value

    def think(self) -> Iterator[bool]:
        """The course. It yields wherever it can be put down."""
        start = self._plans[0]
        winner = NO_MOVE if self._is_confined else start.machine.winning_move()
        if winner != NO_MOVE:
            self._best = Plan([winner], [winner], start.machine, WIN)
            return
        self._try_main(start)
        yield self._rest_if_safe()
        openers = self._try_extras(start)
        for plan in openers:
            self._try_blows(plan)
        yield self._rest_if_safe()
        for plan in sorted(openers, key=lambda plan: -plan.promise):
            self._try_main(plan)
            yield self._rest_if_safe()
        if self._best.value < -DECIDED:
            self._try_everything(start)
        for stage in _STAGES:
            for length in range(1, _LONGEST_PLAN):
                for plan in self._most_promising(length, stage.breadth):
                    self._lengthen(plan)
                    yield self._rest_if_safe()
            self.may_rest = True
            if self._best.value < -DECIDED and not self._is_confined:
                yield from self._gamble(openers)
            if self._is_sure_to_win(self._best):
                return
            if stage.finalists:
                yield from self._test(stage)

    def _rest_if_safe(self) -> bool:
        """Whatever the budget, the search goes on a little while its best plan loses outright."""
        self.may_rest = self.may_rest or self._best.value > -DECIDED
        return True

    def _is_sure_to_win(self, plan: Plan) -> bool:
        return plan.value > DECIDED and all(
            self._value(self._replayed(plan, self._deal())) > DECIDED
            for _ in range(_DEALS_FOR_A_WIN)
        )

    def _lengthen(self, plan: Plan) -> None:
        self._try_main(plan)
        for longer in self._try_extras(plan):
            self._try_main(longer)

    def _try_main(self, plan: Plan) -> None:
        if plan.tried_main or plan.machine.to_act != self._seat:
            return
        plan.tried_main = True
        moves = Moves()
        plan.machine.list_main(moves)
        for move in moves.to_list():
            if move not in plan.blows:
                plan.promise = max(plan.promise, self._add(plan, move, True).value)

    def _try_blows(self, plan: Plan) -> None:
        """Each blow, and any move that is left after it. That is what most extras are for."""
        if plan.machine.to_act != self._seat:
            return
        moves = Moves()
        plan.machine.list_blows(moves)
        plan.blows = moves.to_list()
        for move in plan.blows:
            struck = self._add(plan, move, True)
            self._try_main(struck)
            plan.promise = max(plan.promise, struck.promise)

    def _try_extras(self, plan: Plan) -> list[Plan]:
        if plan.tried_extras or plan.machine.to_act != self._seat:
            return []
        plan.tried_extras = True
        moves = Moves()
        plan.machine.list_extras(moves)
        return [self._add(plan, move, False) for move in moves.to_list()]

    def _try_everything(self, start: Plan) -> None:
        """In dire need, the extras that did not seem worth a look."""
        if start.machine.to_act != self._seat or (self._is_confined and not start.moves):
            return
        depth = len(start.moves)
        tried = {plan.moves[depth] for plan in self._plans if len(plan.moves) > depth}
        for move in _legal(start.machine):
            if move not in tried and move != start.machine.closing_move():
                self._try_main(self._add(start, move, False))

    def _gamble(self, openers: list[Plan]) -> Iterator[bool]:
        """All is lost in this deal, but an extra that draws a card may do better in another."""
        for _ in range(_DEALS_FOR_A_RESCUE):
            world = self._deal()
            world.stop_dealing()
            start = Plan([], [], world, -WIN)
            for opener in openers:
                retried = self._add(start, opener.moves[0], False)
                if _legal(retried.machine) != _legal(opener.machine):
                    self._lengthen(retried)
                    yield True
            if self._best.value > -DECIDED:
                return

    def _add(self, plan: Plan, move: int, is_main: bool) -> Plan:
        machine = self.judge.after(plan.machine, move)
        moves = [*plan.moves, move]
        cost = plan.cost + _FUSS
        if plan.main and not is_main and plan.value < -DECIDED:
            cost += _GAMBLE
        value = self._value(machine) - cost + (_WHIM * self._rng.fraction() if is_main else 0.0)
        longer = Plan(moves, [*plan.main, move] if is_main else plan.main, machine, value)
        longer.cost = cost
        self._plans.append(longer)
        # Once plans have been tested, only another test or a sure win displaces the best.
        if value > self._best.value and (not self._leaders or self._is_sure_to_win(longer)):
            self._best = longer
        return longer

    def _value(self, machine: Tactical) -> float:
        return self.judge.settle(machine, self._seat)

    def _most_promising(self, length: int, count: int) -> list[Plan]:
        plans = [
            plan
            for plan in self._plans
            if len(plan.moves) == length and plan.machine.to_act == self._seat
        ]
        plans.sort(key=lambda plan: -plan.promise)
        return plans[:count]

    def _candidates(self) -> Iterator[Plan]:
        """The best plan, then those that led earlier tests, then the rest by their first values."""
        seen: dict[tuple[int, ...], list[list[int]]] = {}
        by_value = sorted(self._plans, key=lambda plan: -plan.value)
        for plan in [self._best, *self._leaders[::-1], *by_value]:
            variants = seen.setdefault(tuple(sorted(plan.main)), [])
            is_new = len(variants) < _VARIANTS and sorted(plan.moves) not in variants
            if is_new and plan.value > -DECIDED:
                variants.append(sorted(plan.moves))
                yield plan

    def _test(self, stage: Stage) -> Iterator[bool]:
        """The best plan is scored first, and gives way to each that scores more."""
        plans = list(islice(self._candidates(), _MOST_TESTED))
        if len(plans) < 2 and not self._is_confined:
            return
        best_score = -WIN
        for place, plan in enumerate(plans):
            is_finalist = place < stage.finalists
            score = self._trial(plan, stage, is_finalist, best_score)
            while self.judge.is_cut_short:
                yield True
                score = self._trial(plan, stage, is_finalist, best_score)
            if score > best_score:
                self._best, best_score = plan, score
                self._leaders.append(plan)
                self._lead = score
            yield True

    def _trial(self, plan: Plan, stage: Stage, is_finalist: bool, rival: float) -> float:
        """The plan's score, or `rival` if it is no better. If cut short, it can be asked again."""
        leader = self._best
        if not is_finalist and rival > _bounded(leader.value) - _ALARM:
            hope = plan.value + leader.braced() - _bounded(leader.value)
            if self._score(plan, hope, stage.turns - 1, rival) <= rival:
                return rival
        self._brace(plan, stage)
        return self._score(plan, plan.braced(), stage.turns, rival)

    def _brace(self, plan: Plan, stage: Stage) -> None:
        while len(self._worlds) < stage.deals:
            self._worlds.append(self._deal())
        if plan.extras != stage.extras:
            plan.chances, plan.extras = [], stage.extras
        for world in self._worlds[len(plan.chances) :]:
            value = self.judge.brace(self._replayed(plan, world), self._seat, stage.extras)
            plan.chances.append(_chance(value))

    def _score(self, plan: Plan, braced: float, turns: int, rival: float) -> float:
        """`braced` and what looking ahead adds to it, or `rival` if that is no better."""
        if plan.value > DECIDED:
            return braced
        # What looking ahead must add to the first value, for the plan to beat its rival.
        first, needed = plan.value + plan.cost, (rival - braced) / (1.0 - _IMPATIENCE)
        floor = first + needed + _FUSS
        if abs(needed) >= _SWING:
            floor = DECIDED if needed > 0.0 else -WIN
        ahead = self.judge.look_ahead(plan.machine, self._seat, turns, floor)
        if self.judge.is_cut_short or (ahead <= floor and floor > -WIN):
            return rival
        gain = max(-_SWING, min(_SWING, ahead - first))
        if abs(ahead) > DECIDED:
            gain += math.copysign(_HASTE / (1.0 + WIN - abs(ahead)), ahead)
        return braced + (1.0 - _IMPATIENCE) * gain

    def _replayed(self, plan: Plan, world: Tactical) -> Tactical:
        for move in plan.moves:
            # In this deal a draw or a trap may have made a later move impossible.
            if world.to_act == self._seat and move in _legal(world):
                world = self.judge.after(world, move)
        return world

    def _deal(self) -> Tactical:
        world = self._root.sample(self._seat, self._rng)
        assert isinstance(world, Tactical)
        return world


def _first_move(plan: Plan) -> int:
    return plan.moves[0] if plan.moves else plan.machine.closing_move()


def _bounded(value: float) -> float:
    return max(-_CERTAIN, min(_CERTAIN, value))


def _chance(value: float) -> float:
    return 1.0 / (1.0 + math.exp(-_bounded(value) / _DOUBT))


def _legal(machine: Machine) -> list[int]:
    moves = Moves()
    machine.list_moves(moves)
    return moves.to_list()
