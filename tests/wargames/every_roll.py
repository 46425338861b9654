"""Exact chances by the real rules: actions are played out under every fall of the dice."""

import itertools
from collections import Counter
from fractions import Fraction
from functools import cache

from gunbai.engine.state import game_of, machine_of
from gunbai.engine.typed_dice import TypedDice
from gunbai.tabletop.core.chance import Step


@cache
def _totals(dice):
    """A handful for each total, with the total's chance. The rules heed only totals."""
    if not dice:
        return [([], Fraction(1))]
    chances, shown, faces = Counter(), {}, dice[-1]
    for (fewer, chance), face in itertools.product(_totals(dice[:-1]), faces):
        chances[sum(fewer) + face] += chance / len(faces)
        shown[sum(fewer) + face] = [*fewer, face]
    return [(shown[total], chance) for total, chance in chances.items()]


class _Scripted(TypedDice):
    """Follows a script of totals. Past its end it takes the first, and notes the other scripts."""

    def __init__(self, script, untried):
        super().__init__([])
        self.script, self.untried, self.taken, self.chance = script, untried, (), Fraction(1)

    def take(self, purpose, count, faces):
        if purpose.id == "dice-initiative":
            # Ties are rolled again without end, and the next turn is no part of an attack.
            return [1 + int(purpose.args["side"][-1])]
        return self.pick(_totals((tuple(faces),) * count))

    def pick(self, totals):
        depth = len(self.taken)
        if depth >= len(self.script):
            self.untried += [(*self.taken, other) for other in range(1, len(totals))]
        self.taken += self.script[depth : depth + 1] or (0,)
        shown, chance = totals[self.taken[-1]]
        self.chance *= chance
        return shown


class Pooled(_Scripted):
    """For action dice and then power dice, of which only the sum counts: far fewer falls."""

    def take(self, purpose, count, faces):
        if purpose.id == "action-dice":
            self.held = (tuple(faces),) * count
            return []
        if purpose.id == "power-dice":
            return self.pick(_totals(self.held + (tuple(faces),) * count))
        return super().take(purpose, count, faces)


def every_roll(state, action, dice=_Scripted):
    """Each machine that the action can lead to. Its dice go on as scripted."""
    root, untried = machine_of(state).copy(), [()]
    move = game_of(state).read(root, action)
    while untried:
        machine = root.copy()
        machine.typed_dice = dice(untried.pop(), untried)
        machine.play(move)
        yield machine


def chance_that(state, action, comes_true):
    """By typed dice, and again by the falls that a search sees. The two must agree."""
    ends = ((comes_true(machine), machine) for machine in every_roll(state, action))
    chance = sum(machine.typed_dice.chance for holds, machine in ends if holds)
    root = machine_of(state).copy()
    assert expectation(Step(root, game_of(state).read(root, action)), comes_true) == chance
    return float(chance)


def expectation(step, measure):
    if step.machine is not None:
        return measure(step.machine)
    chances = {fall.key: Fraction(fall.ways, fall.all_ways) for fall in step.falls}
    assert sum(chances.values()) == 1
    return sum(chance * expectation(step.after(key), measure) for key, chance in chances.items())
