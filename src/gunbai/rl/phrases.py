"""Actions as phrases from a fixed vocabulary, chosen one word at a time.

A game's actions are too many to number once and for all, and numbering each decision's afresh
would give a number no lasting meaning. A word keeps its meaning, and there are few of them.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from gunbai.engine.action import Action

# Ends an action whose text is the beginning of another's.
STOP: Final = "."
MENU_SIZE: Final = 64
PLACEMENTS: Final = [f"#{number}" for number in range(MENU_SIZE)]
_POINT: Final = re.compile(r"(-?[\d.]+),(-?[\d.]+)")


@dataclass(frozen=True)
class Phrase:
    action: Action
    words: tuple[str, ...]
    # Where a placement ends.
    point: tuple[float, float] | None = None


class Speech:
    """One decision, part-way through being said."""

    def __init__(self, actions: Iterable[Action]) -> None:
        self.open = _phrases(actions)
        self.said: tuple[str, ...] = ()
        if len(self.open) > 1:
            self._fill_in()

    def next_words(self) -> set[str]:
        return {phrase.words[len(self.said)] for phrase in self.open}

    def say(self, word: str) -> Action | None:
        """Say one of `next_words`. The action comes back once only one can be meant."""
        self.open = [phrase for phrase in self.open if phrase.words[len(self.said)] == word]
        self.said += (word,)
        if len(self.open) == 1:
            return self.open[0].action
        self._fill_in()
        return None

    def menu(self) -> dict[int, tuple[float, float]]:
        """The placements among the next words, each by its number."""
        return {
            PLACEMENTS.index(phrase.words[-1]): phrase.point
            for phrase in self.open
            if phrase.point is not None and len(phrase.words) == len(self.said) + 1
        }

    def _fill_in(self) -> None:
        while len(words := self.next_words()) == 1:
            self.said += tuple(words)


def _phrases(actions: Iterable[Action]) -> list[Phrase]:
    """Points are taken out, and placements that then read alike are numbered."""
    phrases = []
    alike: Counter[tuple[str, ...]] = Counter()
    for action in actions:
        words = tuple(re.findall(r"[^ /-]+", _POINT.sub("", action)))
        # Any points after "with" are those of followers, and not the place that was chosen.
        points = _POINT.findall(action.partition(" with ")[0])
        if not points:
            phrases.append(Phrase(action, (*words, STOP)))
        elif alike[words] < MENU_SIZE:
            x, y = map(float, points[-1])
            phrases.append(Phrase(action, (*words, PLACEMENTS[alike[words]]), (x, y)))
            alike[words] += 1
    return phrases
