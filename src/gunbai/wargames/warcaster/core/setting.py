"""All that is fixed once a game is set up."""

from typing import Final

from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.geometry.core.terrain import Terrain
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import STATS, Cypher, Kind
from gunbai.wargames.warcaster.core.rules import WHENS
from gunbai.wargames.warcaster.core.tastes import Tastes


class Secondary:
    NONE: Final = 0
    HEADHUNT: Final = 1
    BREACH: Final = 2
    GATEBREAKER: Final = 3


SECONDARIES: Final = names_of(Secondary)


class Mission:
    """Points for each objective held as your turn starts and as a round ends, and for kills.

    `far` is added, both times, for an objective in the enemy's half.
    """

    def __init__(
        self, objectives: list[Body], turn: int, round_: int, far: int, kill: int, zone: int
    ) -> None:
        self.objectives: Final = objectives
        self.turn: Final = turn
        self.round: Final = round_
        self.far: Final = far
        self.kill: Final = kill
        # How far from its edge a side deploys at set-up.
        self.zone: Final = zone


class Setting:
    """`source` is what it was built from, which only the code that saves a game looks into."""

    def __init__(
        self,
        terrain: Terrain,
        mission: Mission,
        racks: list[list[Cypher]],
        tastes: Tastes,
        source: object,
    ) -> None:
        self.terrain: Final = terrain
        self.mission: Final = mission
        self.racks: Final = racks
        self.tastes = tastes
        self.source: Final = source
        # Which models are mantlets, since every question of cover looks for them.
        self.mantlets: list[int] = []
        # By stat, the models with an aura; by trigger, those with a rule for it. So a rule that
        # nobody has costs nothing.
        self.sources: list[list[int]] = [[] for _ in STATS]
        self.watchers: list[list[int]] = [[] for _ in WHENS]
        self.full_size = False
        self.rounds = 3
        self.mercy = False
        self.secondaries = False

    def enrol(self, models: list[Model]) -> None:
        for model in models:
            profile = model.profile
            if profile.kind == Kind.MANTLET:
                self.mantlets.append(model.index)
            for stat, sources in enumerate(self.sources):
                if any(aura.boosts[stat] != 0 for aura in profile.auras):
                    sources.append(model.index)
            for when, watchers in enumerate(self.watchers):
                if profile.by_when[when]:
                    watchers.append(model.index)

    def turns_in_round(self) -> int:
        """Counting both sides' turns."""
        return 10 if self.full_size else 6

    def turns_in_game(self) -> int:
        return self.rounds * self.turns_in_round()
