"""The bridge between a machine's integer moves and the actions that programs see."""

from collections.abc import Callable
from typing import Final

from gunbai.engine.action import Action
from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.spellings import BLANK, Spellings
from gunbai.engine.native import i64


class Menu:
    """A machine's present choices, listed at most once for each decision."""

    def __init__(
        self, machine: Machine, spell: Callable[[Machine, int], str], spellings: Spellings | None
    ) -> None:
        self.machine: Final = machine
        self._spell: Final = spell
        self._spellings: Final = spellings
        self._moves: Final = Moves()
        # Written over for each decision and never shortened: only `_moves.count` are current.
        self._actions: Final[list[Action]] = []
        self._is_listed = False

    def actions(self) -> list[Action]:
        self._list()
        return self._actions[: self._moves.count]

    def moves(self) -> list[int]:
        """The moves behind `actions`, in the same order."""
        self._list()
        return self._moves.to_list()

    def play_listed(self, text: object) -> bool:
        """Play the choice with this text, and say whether there was one."""
        self._list()
        # Programs hand back the very object that they were given, which is quick to find.
        for index in range(self._moves.count):
            if self._actions[index] is text:
                self.play(self._moves.at(index))
                return True
        if not isinstance(text, str) or text not in self.actions():
            return False
        self.play(self._moves.at(self._actions.index(Action(text))))
        return True

    def play(self, move: i64) -> None:
        self.machine.play(move)
        self.forget()

    def forget(self) -> None:
        """Call after changing the machine in any other way."""
        self._is_listed = False

    def _list(self) -> None:
        if self._is_listed:
            return
        moves, actions = self._moves, self._actions
        moves.clear()
        if self.machine.to_act != NOBODY:
            self.machine.list_moves(moves)
        while len(actions) < moves.count:
            actions.append(BLANK)
        index = self._recall(0)
        while index < moves.count:
            actions[index] = Action(self._spell(self.machine, moves.at(index)))
            if self._spellings is not None:
                self._spellings.keep(moves.at(index), actions[index])
            index = self._recall(index + 1)
        self._is_listed = True

    def _recall(self, first: i64) -> i64:
        if self._spellings is None:
            return first
        return self._spellings.recall(self._moves, first, self._actions)
