"""What a seat is shown as arrays, and the spaces that those lie in."""

from importlib import import_module
from typing import Any, Final, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gunbai.engine import packs
from gunbai.engine.documents import JsonObject
from gunbai.engine.encoding import Encoding, Row
from gunbai.engine.game import AnyGame
from gunbai.engine.state import begin, machine_of, split_pack
from gunbai.play.pack_file import packing_of
from gunbai.rl.phrases import MENU_SIZE, PLACEMENTS, STOP, Speech

Arrays: TypeAlias = dict[str, NDArray[Any]]

LARGEST: Final = 100.0


class Encoder:
    """The observation is the view's numbers, then the words said so far, then the menu."""

    def __init__(self, game: AnyGame, options: JsonObject) -> None:
        state, _ = begin(game, options, 0)
        machine, (_, pack) = machine_of(state), split_pack(game, options)
        content = packs.built_in(packing_of(game)) if pack is None else pack.content
        make = import_module(f"gunbai.wargames.{game.id}.mind.encoding").ENCODING
        self.encoding: Encoding[Any] = make(machine, content)
        self.seats = range(machine.seat_count)
        placements = PLACEMENTS if self.encoding.extent else []
        self.words = tuple(dict.fromkeys([STOP, *self.encoding.words, *placements]))
        self._numbers = {word: number for number, word in enumerate(self.words)}
        names = self._row(state.observe(0).view(), Row(named=True)).names or []
        self._view_names = names
        self._said_at, self._menu_at = len(names), len(names) + len(self.words)
        self.features = (
            *names,
            *(f"said/{word}" for word in self.words),
            *(f"{word}/{axis}" for word in placements for axis in "xy"),
        )

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (len(self.features),), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.words),), np.int8),
        )

    def numbers(self, view: JsonObject) -> NDArray[np.float32]:
        """An observation with nothing said yet."""
        return self._array(self._row(view, Row()))

    def checked_numbers(self, view: JsonObject) -> NDArray[np.float32] | None:
        """The same, or None for a view whose game has other features, from other options."""
        try:
            row = self._row(view, Row(named=True))
        except (LookupError, ValueError):
            return None
        return self._array(row) if row.names == self._view_names else None

    def has_words_for(self, speech: Speech) -> bool:
        return all(word in self._numbers for word in speech.next_words())

    def allowed(self, speech: Speech) -> list[int]:
        """The numbers of the words that may come next, in order."""
        return sorted(self._numbers[word] for word in speech.next_words())

    def arrays(self, numbers: NDArray[np.float32], speech: Speech | None) -> Arrays:
        """`speech` is None for a seat that is not to act."""
        observation, mask = numbers.copy(), np.zeros(len(self.words), np.int8)
        if speech is not None:
            mask[self.allowed(speech)] = 1
            for place, word in enumerate(speech.said, 1):
                observation[self._said_at + self._numbers[word]] = place
        if speech is not None and self.encoding.extent is not None:
            menu = observation[self._menu_at :].reshape(MENU_SIZE, 2)
            for number, point in speech.menu().items():
                menu[number] = np.divide(point, self.encoding.extent)
        return {"observation": observation, "action_mask": mask}

    def _array(self, row: Row) -> NDArray[np.float32]:
        array = np.zeros(len(self.features), np.float32)
        array[list(row.values)] = np.clip(list(row.values.values()), -LARGEST, LARGEST)
        return array

    def _row(self, view: JsonObject, row: Row) -> Row:
        row.counts("seat", [view["seat"]], self.seats)
        row.counts("to_act", [view["to_act"]], self.seats)
        self.encoding.write(view, row)
        return row
