"""An environment's arrays and words, for a trained policy that plays outside it."""

import operator
from collections.abc import Iterable
from typing import SupportsIndex

from gunbai.engine import schema
from gunbai.engine.action import Action
from gunbai.engine.documents import Json
from gunbai.engine.errors import illegal, invalid
from gunbai.engine.state import Observation, game_of, machine_of
from gunbai.rl.arrays import Arrays, Encoder
from gunbai.rl.phrases import Speech
from gunbai.wargames import find_game


class Codec:
    """Give it the game and options of the environment. `chosen` are one decision's steps so far."""

    def __init__(self, game: str, **options: Json) -> None:
        self._game = find_game(game)
        self._encoder = Encoder(self._game, options)
        self.words, self.features = self._encoder.words, self._encoder.features

    def encode(self, observation: Observation, chosen: Iterable[SupportsIndex] = ()) -> Arrays:
        """What the environment would show this seat."""
        speech, action = self._say(observation, chosen)
        is_asked = action is None and speech.open
        numbers = self._encoder.checked_numbers(observation.view())
        if numbers is None or (is_asked and not self._encoder.has_words_for(speech)):
            raise invalid("observation", "other-options")
        return self._encoder.arrays(numbers, speech if is_asked else None)

    def decode(self, observation: Observation, chosen: Iterable[SupportsIndex]) -> Action | None:
        """The action that these words mean, or None if it takes more of them."""
        speech, action = self._say(observation, chosen)
        if not speech.open:
            raise illegal("turns", "not-your-turn")
        return action

    def _say(
        self, observation: Observation, chosen: Iterable[SupportsIndex]
    ) -> tuple[Speech, Action | None]:
        if not isinstance(observation, Observation) or observation.seat is None:
            raise invalid("observation", "not-a-seats")
        if game_of(observation).id != self._game.id:
            raise schema.unknown("observation", game_of(observation).id, [self._game.id])
        if machine_of(observation).seat_count != len(self._encoder.seats):
            raise invalid("observation", "other-options")
        speech, action = Speech(observation.legal_actions()), None
        for place, number in enumerate(map(operator.index, chosen)):
            allowed = self._allowed(speech) if action is None else []
            if number not in allowed:
                raise schema.unknown(f"chosen[{place}]", number, allowed)
            action = speech.say(self.words[number])
        return speech, action

    def _allowed(self, speech: Speech) -> list[int]:
        if not self._encoder.has_words_for(speech):
            raise invalid("observation", "other-options")
        return self._encoder.allowed(speech)
