"""A game as a PettingZoo environment."""

import operator
from typing import Annotated, Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from gunbai.engine import schema, seeding
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.engine.schema import Between
from gunbai.engine.state import State, begin, resign
from gunbai.rl.arrays import Arrays, Encoder
from gunbai.rl.phrases import Speech
from gunbai.wargames import find_game

RenderMode = Literal["ansi", "human"]
_Cap: Any = Annotated[int, Between(1, 1_000_000_000)]


def env(
    game: str,
    *,
    max_actions: int | None = None,
    render_mode: RenderMode | None = None,
    **options: Json,
) -> "Env":
    """A game with its options. It is truncated after `max_actions` whole actions, if given."""
    return Env(game, options, max_actions, render_mode)


class Env(AECEnv[str, Arrays, SupportsIndex | None]):
    """Each step says one word of an action. `game_state` is the game, secrets and all."""

    game_state: State
    # Worked out when first wanted, and kept until the next action.
    _speech: Speech | None
    _seen: dict[int, NDArray[np.float32]]

    def __init__(
        self, game: str, options: JsonObject, max_actions: int | None, render_mode: str | None
    ) -> None:
        self._game, self._options = find_game(game), options
        self._encoder = Encoder(self._game, options)
        self._cap = None if max_actions is None else schema.read(max_actions, _Cap, "max_actions")
        if render_mode not in (None, "ansi", "human"):
            raise schema.unknown("render_mode", render_mode, ("ansi", "human"))
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game}_v{self._encoder.encoding.version}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.words, self.features = self._encoder.words, self._encoder.features
        self.possible_agents = [f"player_{seat}" for seat in self._encoder.seats]
        agents = self.possible_agents
        self.observation_spaces = {agent: self._encoder.observation_space() for agent in agents}
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in agents}
        self._seed, self._episode = seeding.seeded(None).word(), 0
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: JsonObject | None = None) -> None:
        """With a seed, the game that `new_game` gives for it; without, the next in a series."""
        if seed is None:
            self._episode += 1
            seed = seeding.seeded(self._seed, f"episode {self._episode}").word()
        else:
            self._seed, self._episode = schema.read(seed, int, "seed"), 0
        self.game_state, _ = begin(self._game, self._options, seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._actions = 0
        self._move_on()

    def observe(self, agent: str) -> Arrays:
        seat = self.possible_agents.index(agent)
        if seat not in self._seen:
            self._seen[seat] = self._encoder.numbers(self.game_state.observe(seat).view())
        speech = self._speech_now() if seat == self._acting() else None
        return self._encoder.arrays(self._seen[seat], speech)

    def step(self, action: SupportsIndex | None) -> None:
        """A word that the mask forbids forfeits the game."""
        if self._acting() is None:
            self._was_dead_step(action)
            return
        number = -1 if action is None else operator.index(action)
        if not 0 <= number < len(self.words):
            high = str(len(self.words) - 1)
            raise invalid("action", "range", value=quote(action), low="0", high=high)
        speech = self._speech_now()
        if self.words[number] not in speech.next_words():
            resign(self.game_state, self.possible_agents.index(self.agent_selection))
            self._move_on("illegal_action")
        elif (whole := speech.say(self.words[number])) is not None:
            self.play(whole)

    def play(self, action: str) -> None:
        """Play a whole action by its text, as a bot gives it, in place of its steps."""
        if any(self.truncations.values()) or not self.agents:
            raise ValueError("The episode is over: call reset().")
        self.game_state.apply(action)
        self._actions += 1
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode != "human":
            return str(self.game_state)
        print(self.game_state)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _acting(self) -> int | None:
        return None if self._actions == self._cap else self.game_state.to_act

    def _speech_now(self) -> Speech:
        self._speech = self._speech or Speech(self.game_state.legal_actions())
        return self._speech

    def _move_on(self, reason: str | None = None) -> None:
        self._speech, self._seen = None, {}
        outcome, seat = self.game_state.outcome, self._acting()
        self.agent_selection = self.possible_agents[seat or 0]
        if seat is not None:
            return
        is_cut = outcome is None or outcome.reason in self._encoder.encoding.caps
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0.0 if outcome is None else 2 * outcome.score(seat) - 1
            self.terminations[agent], self.truncations[agent] = not is_cut, is_cut
            self.infos[agent] = {"reason": reason or (outcome.reason if outcome else "max_actions")}
        self._accumulate_rewards()
