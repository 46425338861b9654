"""OpenSpiel's game, state and observer. An action is a word, as in the environments."""

import json
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import numpy as np
import pyspiel

from gunbai.engine import schema
from gunbai.engine.game import AnyGame
from gunbai.engine.position import MOST_SEATS
from gunbai.engine.schema import Between
from gunbai.engine.state import LONGEST_ACTION, begin, machine_of
from gunbai.rl.arrays import Encoder
from gunbai.rl.spiel import parameters
from gunbai.rl.spiel.moment import Moment
from gunbai.rl.spiel.parameters import Parameters
from gunbai.wargames import GAME_IDS, find_game

# Chance picks the game's seed a byte at a time, unseen. Every draw and roll follows from that.
_SEED_BYTES: Final = 4
_BYTE: Final = 256
_USUAL_ACTIONS: Final = 10_000
_ACTIONS: Final = Between(1, 1_000_000)
_MOST_WORDS: Final = LONGEST_ACTION // 2


def register() -> None:
    for game in map(find_game, GAME_IDS):
        # OpenSpiel lets go of its factories after Python has ended, which only a class survives.
        own_class = type(f"Spiel{game.id.title()}", (SpielGame,), {"rules": game})
        pyspiel.register_game(_type_of(game, is_zero_sum=True), own_class)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    rules: AnyGame

    def __init__(self, given: Parameters) -> None:
        kept = parameters.encoded(given)
        options = parameters.options_of(self.rules, kept)
        actions = _ACTIONS.check(int(kept["max_actions"]), "max_actions")
        self.encoder = Encoder(self.rules, options)
        self.deal = partial(Moment.first, self.rules, options, actions=actions)
        machine = machine_of(begin(self.rules, options, 0)[0])
        sizes = list(Counter(map(machine.side_of, self.encoder.seats)).values())
        is_zero_sum = len(sizes) == 2 and sizes[0] == sizes[1]
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoder.words),
            max_chance_outcomes=_BYTE,
            num_players=machine.seat_count,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=actions * _MOST_WORDS,
        )
        super().__init__(_type_of(self.rules, is_zero_sum), info, kept)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: object = None) -> "Observer":
        # Given no kind, OpenSpiel passes the parameters in its place.
        if not isinstance(kind, pyspiel.IIGObservationType):
            return Observer(self.encoder, recalls=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("An observer sees what one seat does: its own secrets and the table.")
        return Observer(self.encoder, kind.perfect_recall)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises it by its attributes."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.seed_bytes = b""
        self.moment: Moment | None = None

    def current_player(self) -> int:
        if self.moment is None:
            return int(pyspiel.PlayerId.CHANCE)
        seat = self.moment.to_act
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def is_terminal(self) -> bool:
        return self.moment is not None and self.moment.to_act is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / _BYTE) for byte in range(_BYTE)]

    def returns(self) -> list[float]:
        outcome = self.moment.state.outcome if self.moment else None
        return [2 * outcome.score(s) - 1 if outcome else 0.0 for s in range(self.num_players())]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """It has no `history()`, since the true one holds the seed and the others' words."""
        imagined = SpielState(self.get_game())
        if self.moment is not None:
            imagined.moment = self.moment.imagined_by(player, int(sampler() * 2**53))
        return imagined

    def __str__(self) -> str:
        if self.moment is None:
            return f"seed {self.seed_bytes.hex()}"
        said = self.moment.begun.said if self.moment.begun else ()
        return f"{self.moment.state}\n{' '.join(said)}".rstrip()

    def _legal_actions(self, player: int) -> list[int]:
        encoder: Encoder = self.get_game().encoder
        speech = self.moment.speech_of(player) if self.moment else None
        return encoder.allowed(speech) if speech else []

    def _apply_action(self, action: int) -> None:
        if action not in (allowed := self.legal_actions()):
            raise schema.unknown("action", action, allowed)
        if self.moment is not None:
            self.moment = self.moment.after(self.get_game().encoder.words[action])
            return
        self.seed_bytes += bytes([action])
        if len(self.seed_bytes) == _SEED_BYTES:
            self.moment = self.get_game().deal(int.from_bytes(self.seed_bytes))

    def _action_to_string(self, player: int, action: int) -> str:
        is_chance = player == pyspiel.PlayerId.CHANCE
        return f"seed {action:02x}" if is_chance else str(self.get_game().encoder.words[action])


class Observer:
    """One that `recalls` gives information states, which have no fixed size and so no tensor."""

    def __init__(self, encoder: Encoder, recalls: bool) -> None:
        self._encoder, self._recalls = encoder, recalls
        self.tensor = None if recalls else np.zeros(len(encoder.features), np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            return
        self.tensor.fill(0)
        if (moment := state.moment) is not None:
            numbers = self._encoder.numbers(moment.state.observe(player).view())
            self.tensor[:] = self._encoder.arrays(numbers, moment.speech_of(player))["observation"]

    def string_from(self, state: SpielState, player: int) -> str:
        if (moment := state.moment) is None:
            return ""
        speech = moment.speech_of(player)
        seen = {"view": moment.state.observe(player).view(), "said": speech.said if speech else []}
        past = {"past": moment.memories[player]} if self._recalls else {}
        return json.dumps(past | seen, separators=(",", ":"), sort_keys=True)


def _type_of(game: AnyGame, is_zero_sum: bool) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"gunbai_{game.id}",
        long_name=f"Gunbai {game.id}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if is_zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=MOST_SEATS,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**parameters.defaults(game), "max_actions": _USUAL_ACTIONS},
    )
