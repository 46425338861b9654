"""Ways to play a turn, grown a move at a time and valued once blows have been traded."""

from collections.abc import Iterator
from typing import Final

from gunbai.bots.core.exchanges import DECIDED, Exchanges
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tactical import SHARP, Tactical
from gunbai.engine.native import i64, mypyc_attr, vec

# In log-odds: what each move costs a plan, and the noise that varies play between equals.
FUSS: Final = 0.002
_WHIM: Final = 0.006
# What it costs to spend a main move and leave the rescue to an extra, which might be cancelled.
_GAMBLE: Final = 1.5
# An extra seldom changes which main moves are good. So after one, the sharp moves are tried
# first, then the few that were best without it, and then those that it has made possible.
_FAVOURITES: Final = 3
_FOR_SHARP: Final = 300.0
_FOR_FAVOURITE: Final = 200.0
_FOR_NEW: Final = 100.0


@mypyc_attr(acyclic=True)
class Plan:
    """The first moves of a turn, where they lead in one deal, and the value of stopping there."""

    def __init__(self, moves: list[int], main: list[int], machine: Tactical, value: float) -> None:
        self.moves: Final = moves
        self.main: Final = main
        self.machine: Final = machine
        self.value: Final = value
        # The best value of any plan that begins with this one and goes on with main moves.
        self.promise = value
        # What `value` has been docked for the plan's length and gambles.
        self.cost = 0.0
        # The moves that may follow, once they have been listed, and how many have been tried.
        self.next_main: list[int] | None = None
        self.main_tried: i64 = 0
        self.has_tried_extras = False
        # Its chance in each deal that it has been braced in, and against how many extras.
        self.chances: list[float] = []
        self.extras: i64 = 0

    def first_move(self) -> int:
        return self.moves[0] if self.moves else self.machine.closing_move()

    def begins_with_main(self) -> bool:
        return len(self.main) > 0 and self.main[0] == self.moves[0]


class Plans:
    """One seat's plans from one position. Its generators yield wherever they can be put down."""

    def __init__(self, world: Tactical, judge: Exchanges, rng: Rng) -> None:
        self._seat: Final = world.to_act
        self._judge: Final = judge
        self._rng: Final = rng
        # What every plan begins with.
        self.start = Plan([], [], world, judge.settle(world, self._seat))
        self.all = [self.start]
        # The one with the best value.
        self.best = self.start
        # The keys of where they lead, since the order of two moves seldom matters.
        self._reached: Final[set[int]] = set()
        self._first_moves: set[int] = set()
        self._favourites: list[int] = []
        self._may_act = True

    def confine(self, move: int) -> None:
        start = self.start
        if move == start.machine.closing_move():
            start.next_main, start.has_tried_extras, self._may_act = [], True, False
        else:
            self.add(start, move, move in _main_moves(start.machine).to_list())
            self.start = self.best = self.all.pop()
            self.all, self._may_act = [self.start], self.start.machine.to_act == self._seat

    def add(self, plan: Plan, move: int, is_main: bool) -> Plan | None:
        """The plan with one more move, unless another has led to the same position."""
        machine = self._judge.after(plan.machine, move)
        if machine.key() in self._reached:
            return None
        self._reached.add(machine.key())
        cost = plan.cost + FUSS
        if plan.main and not is_main and plan.value < -DECIDED:
            cost += _GAMBLE
        value = self._judge.settle(machine, self._seat) - cost
        value += _WHIM * self._rng.fraction() if is_main else 0.0
        main = [*plan.main, move] if is_main else plan.main
        longer = Plan([*plan.moves, move], main, machine, value)
        longer.cost = cost
        self.all.append(longer)
        if value > self.best.value:
            self.best = longer
        return longer

    def try_main(self, plan: Plan, width: i64) -> Iterator[bool]:
        """The likeliest so many main moves. A sharp one is followed by any that is left."""
        options = self._next_main(plan)
        while plan.main_tried < min(width, i64(len(options))):
            move = options[plan.main_tried]
            plan.main_tried += 1
            longer = self.add(plan, move, True)
            if longer is None:
                continue
            if not plan.main and plan.moves and plan.machine.appeal(move) >= SHARP:
                yield from self.try_main(longer, _FAVOURITES + 1)
            plan.promise = max(plan.promise, longer.promise)
            yield True

    def try_extras(self, plan: Plan, found: list[Plan]) -> Iterator[bool]:
        """Each extra that is worth a look. The new plans are added to `found`."""
        moves = Moves()
        if not plan.has_tried_extras and plan.machine.to_act == self._seat:
            plan.machine.list_extras(moves)
        plan.has_tried_extras = True
        for move in moves.to_list():
            longer = self.add(plan, move, False)
            if longer is not None:
                found.append(longer)
                yield True

    def try_everything(self, width: i64) -> Iterator[bool]:
        """In dire need, the extras that did not seem worth a look."""
        start = self.start
        for move in legal(start.machine) if self._may_act else []:
            if move not in self._first_moves and move != start.machine.closing_move():
                longer = self.add(start, move, False)
                if longer is not None:
                    yield from self.try_main(longer, width)
                yield True

    def lengthen(self, plan: Plan, width: i64) -> Iterator[bool]:
        yield from self.try_main(plan, 2 * width)
        found: list[Plan] = []
        yield from self.try_extras(plan, found)
        for longer in found:
            yield from self.try_main(longer, width)

    def choose_favourites(self) -> None:
        """Once each main move has been tried alone."""
        length, main = len(self.start.moves) + 1, len(self.start.main) + 1
        alone = [it for it in self.all if len(it.moves) == length and len(it.main) == main]
        alone.sort(key=lambda plan: -plan.value)
        self._favourites = [it.moves[-1] for it in alone[:_FAVOURITES] if it.value > -DECIDED]
        self._first_moves = {it.moves[-1] for it in alone}

    def most_promising(self, length: int, count: int) -> list[Plan]:
        plans = [
            plan
            for plan in self.all
            if len(plan.moves) == length and plan.machine.to_act == self._seat
        ]
        plans.sort(key=lambda plan: -plan.promise)
        return plans[:count]

    def _next_main(self, plan: Plan) -> list[int]:
        """The likeliest first."""
        options = plan.next_main
        if options is None:
            options = plan.next_main = self._ranked(plan.machine)
        return options

    def _ranked(self, machine: Tactical) -> list[int]:
        if machine.to_act != self._seat:
            return []
        moves = _main_moves(machine)
        ranks = vec[float]([0.0 for _ in range(moves.count)])
        machine.weigh(moves, ranks)
        for index in range(moves.count):
            if ranks[index] >= SHARP:
                ranks[index] += _FOR_SHARP
            elif moves.at(index) in self._favourites:
                ranks[index] += _FOR_FAVOURITE
            elif ranks[index] >= 0.0 and moves.at(index) not in self._first_moves:
                ranks[index] += _FOR_NEW
        return _by_rank(moves, ranks)


def legal(machine: Machine) -> list[int]:
    moves = Moves()
    machine.list_moves(moves)
    return moves.to_list()


def _main_moves(machine: Tactical) -> Moves:
    moves = Moves()
    machine.list_main(moves)
    return moves


def _by_rank(moves: Moves, ranks: vec[float]) -> list[int]:
    """The highest first, and equals as listed. It sorts integers, which is far the quickest."""
    count = moves.count
    keys: list[int] = [int(-64.0 * ranks[index]) * int(count) + index for index in range(count)]
    keys.sort()
    return [moves.at(i64(key) % count) for key in keys]
