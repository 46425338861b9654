"""One seat of a game as a Gymnasium environment. A level or a user's bot plays all the others."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gunbai.bots.entrants import Entrant, Named
from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.state import State
from gunbai.rl.arrays import Arrays
from gunbai.rl.turn_based import Env, env

_SEEDS = 2**32
_MOST_DEALS = 100


def gym_env(
    game: str, opponent: Named = "novice", *, seat: int | None = None, **options: Json
) -> "GymEnv":
    """With no `seat`, each episode draws one. The options are those of `env`."""
    return GymEnv(env(game, **options), opponent, seat)


class GymEnv(gymnasium.Env[Arrays, SupportsIndex]):
    """It has the spaces, words and rewards of the PettingZoo environment inside it."""

    def __init__(self, table: Env, opponent: Named, seat: int | None) -> None:
        seats = range(len(table.possible_agents))
        if seat is not None and seat not in seats:
            raise schema.unknown("seat", seat, seats)
        self._table, self._opponent, self._bot = table, opponent, Entrant(opponent, 0)
        self._seats = seats if seat is None else [seat]
        self._agent = table.possible_agents[self._seats[0]]
        self.words, self.features = table.words, table.features
        self.metadata, self.render_mode = {**table.metadata, "render_fps": 1}, table.render_mode
        self.observation_space = table.observation_space(self._agent)
        self.action_space = table.action_space(self._agent)

    @property
    def game_state(self) -> State:
        return self._table.game_state

    def reset(
        self, *, seed: int | None = None, options: JsonObject | None = None
    ) -> tuple[Arrays, JsonObject]:
        super().reset(seed=seed)
        # An episode cannot begin with its end, so a game that ends without this seat is redealt.
        for _ in range(_MOST_DEALS):
            seat = self._seats[self.np_random.integers(len(self._seats))]
            self._agent = self._table.possible_agents[seat]
            self._bot = Entrant(self._opponent, int(self.np_random.integers(_SEEDS)))
            self._table.reset(int(self.np_random.integers(_SEEDS)))
            self._let_others_play()
            if not self._is_over():
                return self._table.observe(self._agent), {"seat": seat}
        raise ValueError("Every game ends before this seat has acted: raise max_actions.")

    def step(self, action: SupportsIndex) -> tuple[Arrays, float, bool, bool, JsonObject]:
        # If another seat is still to act, its bot has failed.
        if self._is_over() or self._table.agent_selection != self._agent:
            raise ValueError("The episode is over: call reset().")
        table, agent = self._table, self._agent
        table.step(action)
        self._let_others_play()
        ending = table.terminations[agent], table.truncations[agent]
        return table.observe(agent), table.rewards[agent], *ending, dict(table.infos[agent])

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask by the name that masked learners, such as MaskablePPO, look for."""
        return self._table.observe(self._agent)["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        return self._table.render()

    def _is_over(self) -> bool:
        return self._table.terminations[self._agent] or self._table.truncations[self._agent]

    def _let_others_play(self) -> None:
        table = self._table
        while table.agent_selection != self._agent and not self._is_over():
            self._bot.play(table.game_state.observe(table.game_state.to_act), table.play)
