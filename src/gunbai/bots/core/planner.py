"""Plans a whole turn, then tests the best plans against the enemy's replies on sampled hands.

The search is one fixed course of ever harder thinking, which a level follows as far as its
budget goes:

1. a glance at the likeliest main moves, at each extra alone, and at the other main moves;
2. each extra, followed by the likeliest main moves;
3. stages that lengthen the most promising plans, and then test the best of them.

A test has two parts, since only one depends on hidden things. The plan is *braced* against the
enemy's extras in many deals, and its chances are averaged. To that is added what it gains or
loses when one alpha-beta search *looks ahead* without extras. Bracing is dear, so a challenger
is braced a few deals at a time, for as long as it may yet beat the leader.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from gunbai.bots.core.alpha_beta import HAIR, AlphaBeta
from gunbai.bots.core.exchanges import DECIDED, WIN
from gunbai.bots.core.plans import FUSS, Plan, Plans, legal
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.odds import chance_of, steady_log_odds
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tactical import NO_MOVE, Tactical
from gunbai.engine.native import i64

_LONGEST_PLAN: Final = 6
# How many main moves are tried at the first glance, and after each extra.
_GLANCE: Final = 6
_EVERY_MOVE: Final = 1 << 20
_DEALS_FOR_A_WIN: Final = 4
_DEALS_FOR_A_RESCUE: Final = 6
_DEALS_AT_FIRST: Final = 3
# Finalists that may share their main moves, so that they are not all one idea.
_VARIANTS: Final = 2
_FINALISTS: Final = 8
_MOST_TESTED: Final = 60
# The share of what bracing costs the leader that a finalist is at first trusted to avoid.
_FINALISTS_HOPE: Final = 0.8
# Any other plan is first looked at for this many turns less.
_LATE_REDUCTION: Final = 2
_ASPIRATION: Final = 0.15
# The most that looking ahead can add to a plan's value or take from it. A win or loss that is
# forced without extras is seldom forced with them.
_SWING: Final = 4.0
# Beyond that, a win counts for this much divided by the moves that lead to it.
_HASTE: Final = 2.0
# Odds are averaged on a flatter scale, since the evaluation knows nothing of the cards to come.
_DOUBT: Final = 2.0
_CERTAIN: Final = 30.0
# How much less a gain counts for lying ahead, beyond the enemy's extras or with none to fear.
# Without it, one that could still be had next turn would be put off for ever.
_IMPATIENCE: Final = 0.25
_SLIGHT_IMPATIENCE: Final = 0.05


class Stage:
    def __init__(self, breadth: int, deals: int, extras: int, turns: int) -> None:
        # How many plans of each length are lengthened.
        self.breadth: Final = breadth
        # For bracing: how many deals, and how many extras the enemy may use.
        self.deals: Final = deals
        self.extras: Final = extras
        # For looking ahead: how many turns follow the plan.
        self.turns: Final = turns


_STAGES: Final = [
    Stage(breadth=1, deals=6, extras=1, turns=1),
    Stage(breadth=2, deals=12, extras=2, turns=2),
    Stage(breadth=3, deals=12, extras=2, turns=3),
    Stage(breadth=4, deals=24, extras=2, turns=4),
    Stage(breadth=6, deals=24, extras=2, turns=5),
    Stage(breadth=10, deals=48, extras=2, turns=6),
    *[Stage(breadth=4 * turns, deals=96, extras=2, turns=turns) for turns in range(7, 30)],
]


class Planner:
    """One seat's plans from one position, and the best of them so far."""

    def __init__(self, root: Machine, evaluator: Evaluator, rng: Rng) -> None:
        self._root: Final = root
        self._seat: Final = root.to_act
        self._rng: Final = rng
        self.judge: Final = AlphaBeta(evaluator)
        world = _deal(root, rng)
        world.stop_dealing()
        self._plans: Final = Plans(world, self.judge, rng)
        self.moves_made: Final = world.moves_made()
        self._must_brace: Final = world.has_extras(1 - root.to_act)
        # The deals in which plans are braced.
        self._worlds: Final[list[Tactical]] = []
        # The plans that have led a test, the latest last; its score, and what it found ahead.
        self._leaders: Final[list[Plan]] = []
        self._lead = 0.0
        self._ahead = WIN
        self._is_confined = False

    def confine(self, move: int) -> None:
        self._is_confined = True
        self._plans.confine(move)

    def best(self) -> int:
        return self._leader().first_move()

    def ranked(self) -> list[int]:
        moves = [self.best(), *[plan.first_move() for plan in self._candidates()]]
        return list(dict.fromkeys(moves))

    def value(self) -> float:
        return self._lead if self._leaders else self._plans.best.value

    def is_losing(self) -> bool:
        """Whether each plan so far loses outright."""
        return self._plans.best.value < -DECIDED

    def is_choosing_an_extra(self) -> bool:
        """Whether the tests so far leave the main move to another decision, or find none."""
        return (
            bool(self._leaders) and not self._is_confined and not self._leader().begins_with_main()
        )

    def think(self) -> Iterator[bool]:
        """The course. It yields wherever it can be put down."""
        plans, start = self._plans, self._plans.start
        winner = NO_MOVE if self._is_confined else start.machine.winning_move()
        if winner != NO_MOVE:
            plans.best = Plan([winner], [winner], start.machine, WIN)
            return
        openers: list[Plan] = []
        # However small the budget, this much is seen.
        list(plans.try_main(start, _GLANCE))
        yield True
        yield from plans.try_extras(start, openers)
        yield from plans.try_main(start, _EVERY_MOVE)
        plans.choose_favourites()
        for plan in openers:
            yield from plans.try_main(plan, 2)
        for plan in openers:
            yield from plans.try_main(plan, _EVERY_MOVE if self.is_losing() else _GLANCE)
        if self.is_losing():
            yield from plans.try_everything(_GLANCE)
        for stage in _STAGES:
            for length in range(1, _LONGEST_PLAN):
                for plan in plans.most_promising(length, stage.breadth):
                    yield from plans.lengthen(plan, _GLANCE + stage.breadth // 2)
            if self.is_losing() and not self._is_confined:
                yield from self._gamble(openers)
            if self._is_sure_to_win(plans.best):
                self._leaders.clear()
                return
            yield from self._test(stage)

    def _leader(self) -> Plan:
        return self._leaders[-1] if self._leaders else self._plans.best

    def _is_sure_to_win(self, plan: Plan) -> bool:
        if plan.value < DECIDED:
            return False
        for _ in range(_DEALS_FOR_A_WIN):
            world = self._replayed(plan, _deal(self._root, self._rng))
            if self.judge.settle(world, self._seat) < DECIDED:
                return False
        return True

    def _gamble(self, openers: list[Plan]) -> Iterator[bool]:
        """All is lost in this deal, but an extra that draws a card may do better in another."""
        for _ in range(_DEALS_FOR_A_RESCUE):
            world = _deal(self._root, self._rng)
            world.stop_dealing()
            start = Plan([], [], world, -WIN)
            for opener in openers:
                retried = self._plans.add(start, opener.moves[0], False)
                if retried is not None and legal(retried.machine) != legal(opener.machine):
                    yield from self._plans.lengthen(retried, _GLANCE)
                yield True
            if not self.is_losing():
                return

    def _candidates(self) -> Iterator[Plan]:
        """Those that have led a test, the latest first, and then the rest by their first values."""
        seen: dict[tuple[int, ...], list[Plan]] = {}
        by_value = sorted(self._plans.all, key=lambda plan: -plan.value)
        for plan in [*self._leaders[::-1], *by_value]:
            variants = seen.setdefault(tuple(sorted(plan.main)), [])
            if len(variants) < _VARIANTS and plan not in variants and plan.value > -DECIDED:
                variants.append(plan)
                yield plan

    def _test(self, stage: Stage) -> Iterator[bool]:
        """The leader is scored first, and gives way to each plan that scores more."""
        plans = list(islice(self._candidates(), _MOST_TESTED))
        if not plans or (len(plans) == 1 and not self._is_confined):
            return
        deals = stage.deals if self._must_brace else 0
        for place, plan in enumerate(plans):
            if plan.extras != stage.extras:
                plan.chances, plan.extras = [], stage.extras
            is_finalist = place < _FINALISTS
            while place > 0:
                is_braced = len(plan.chances) >= deals
                may_win = self._may_beat_leader(plan, stage.turns, is_finalist, is_braced)
                if self.judge.is_cut_short:
                    yield True
                elif may_win and not is_braced:
                    yield from self._brace(
                        plan, min(deals, 2 * len(plan.chances) or _DEALS_AT_FIRST)
                    )
                else:
                    break
            if place == 0 or may_win:
                yield from self._brace(plan, deals)
                while not self._score(plan, stage.turns, place == 0):
                    yield True
            yield True

    def _may_beat_leader(self, plan: Plan, turns: int, is_finalist: bool, is_braced: bool) -> bool:
        """It is trusted to do as the leader did in the deals to come, and somewhat better."""
        leader, deals = self._leader(), len(plan.chances)
        hope = self._braced(plan, deals)
        if not is_braced:
            braced = self._braced(leader, len(leader.chances))
            loss = max(0.0, _bounded(leader.value) - braced)
            share = _FINALISTS_HOPE if is_finalist else _FINALISTS_HOPE / 2.0
            hope += braced - self._braced(leader, deals) + loss * share * 3.0 / (3.0 + float(deals))
        if plan.value > DECIDED:
            return hope > self._lead
        floor = self._floor(plan, hope)
        if floor <= -WIN:
            self.judge.is_cut_short = False
            return True
        for skipped in (0 if is_finalist else min(_LATE_REDUCTION, turns - 1), 0):
            ahead = self.judge.look_ahead(
                plan.machine, self._seat, turns - skipped, floor, floor + HAIR
            )
            if ahead <= floor or self.judge.is_cut_short:
                return False
        return True

    def _floor(self, plan: Plan, braced: float) -> float:
        """What looking ahead must find, for the plan to beat the leader."""
        needed = (self._lead - braced) / self._trust()
        if abs(needed) >= _SWING:
            return DECIDED if needed > 0.0 else -WIN
        return plan.value + plan.cost + needed + FUSS

    def _score(self, plan: Plan, turns: int, is_first: bool) -> bool:
        """Let a braced plan lead if it should. It is False if this was cut short."""
        score, ahead = self._braced(plan, len(plan.chances)), WIN
        if plan.value < DECIDED:
            floor = -WIN if is_first else self._floor(plan, score)
            ahead = self._look_ahead(plan, turns, floor)
            if self.judge.is_cut_short:
                return False
            if ahead <= floor:
                return True
            gain = max(-_SWING, min(_SWING, ahead - plan.value - plan.cost))
            if abs(ahead) > DECIDED:
                gain += _HASTE / (1.0 + WIN - abs(ahead)) * (1.0 if ahead > 0.0 else -1.0)
            score += self._trust() * gain
        if is_first or score > self._lead:
            self._leaders.append(plan)
            self._lead, self._ahead = score, ahead
        return True

    def _look_ahead(self, plan: Plan, turns: int, floor: float) -> float:
        """A narrow window about the last value is tried first, since it is far the quickest."""
        low, high = max(floor, self._ahead - _ASPIRATION), max(floor, self._ahead) + _ASPIRATION
        if abs(self._ahead) < DECIDED and high < DECIDED:
            ahead = self.judge.look_ahead(plan.machine, self._seat, turns, low, high)
            if low < ahead < high or ahead <= floor or self.judge.is_cut_short:
                return ahead
        return self.judge.look_ahead(plan.machine, self._seat, turns, floor)

    def _trust(self) -> float:
        return 1.0 - (_IMPATIENCE if self._must_brace else _SLIGHT_IMPATIENCE)

    def _brace(self, plan: Plan, deals: int) -> Iterator[bool]:
        while len(plan.chances) < deals:
            if len(self._worlds) == len(plan.chances):
                self._worlds.append(_deal(self._root, self._rng))
            world = self._replayed(plan, self._worlds[len(plan.chances)])
            value = self.judge.brace(world, self._seat, plan.extras)
            plan.chances.append(chance_of(_bounded(value) / _DOUBT))
            yield True

    def _braced(self, plan: Plan, deals: i64) -> float:
        """Its value over the first so many deals. Over none, that is its first value."""
        if deals == 0:
            return _bounded(plan.value)
        total = 0.0
        for deal in range(deals):
            total += plan.chances[deal]
        return _DOUBT * steady_log_odds(total / float(deals)) - plan.cost

    def _replayed(self, plan: Plan, world: Tactical) -> Tactical:
        for move in plan.moves:
            # In this deal a draw or a trap may have made a later move impossible.
            if world.to_act == self._seat and world.allows(move):
                world = self.judge.after(world, move)
        return world


def _deal(root: Machine, rng: Rng) -> Tactical:
    world = root.sample(root.to_act, rng)
    assert isinstance(world, Tactical)
    return world


def _bounded(value: float) -> float:
    return max(-_CERTAIN, min(_CERTAIN, value))
