"""What makes one place better than another: objectives, targets and cover."""

import math
from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import SLACK, Body, distance, within
from gunbai.wargames.warcaster.core import appeal, blows
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Stat
from gunbai.wargames.warcaster.core.stakes import Stakes


@mypyc_attr(acyclic=True)
class Quarry:
    """An enemy, and the worth of attacking it in the open."""

    def __init__(self, model: Model, worth: float) -> None:
        self.model: Final = model
        self.worth: Final = worth


@mypyc_attr(acyclic=True)
class Aim:
    """One weapon's choice of targets, from anywhere within `stride` of where it is."""

    def __init__(self, shot: Shot, enemies: list[Model], stride: int = 0) -> None:
        self.shot: Final = shot
        self._quarries: Final[list[Quarry]] = []
        self.most = 0.0
        for enemy in enemies:
            if within(shot.origin, enemy.body, shot.reach + stride):
                quarry = Quarry(enemy, blows.shot_worth(shot, enemy, False))
                self._quarries.append(quarry)
                self.most = max(self.most, quarry.worth)

    def best_from(self, origin: Body) -> tuple[float, int]:
        """The worth of the best attack, and its target or NONE."""
        shot, best, target = self.shot, 0.0, NONE
        if self._quarries and origin is not shot.origin:
            shot = Shot(shot.field, shot.model, shot.weapon, origin)
        for quarry in self._quarries:
            # Sight and cover are the costly part, so only a target that could be best is traced.
            if quarry.worth > best and shot.allows(quarry.model):
                is_covered = shot.meets_cover(quarry.model)
                worth = blows.shot_worth(shot, quarry.model, True) if is_covered else quarry.worth
                if worth > best:
                    best, target = worth, quarry.model.index
        return best, target


@mypyc_attr(acyclic=True)
class Outlook:
    """The view of a model that leads its unit up to `stride` away, and perhaps attacks there."""

    def __init__(
        self, field: Field, model: Model, stakes: Stakes, stride: int, may_attack: bool
    ) -> None:
        unit = field.units[model.unit]
        enemies = field.models_of(1 - model.seat)
        self._field: Final = field
        self._model: Final = model
        self._fires_all: Final = field.fires_all(model)
        self._stride: Final = stride
        self._prizes: Final = [stake.worth_to(unit) for stake in stakes.each]
        self._size: Final = float(len(field.living(unit)))
        # A move is planned by each weapon's usual mode, which stands at its slot.
        self._aims: Final = [
            Aim(Shot(field, model, weapon, model.body), enemies, stride)
            for place, weapon in enumerate(model.profile.weapons)
            if may_attack and weapon.slot == place and field.stat(model, Stat.DISARMED) == 0
        ]
        spared = appeal.frailty(field, model, False) - appeal.frailty(field, model, True)
        at_stake = 0.5 + self._size * appeal.model_worth(field, model)
        self._shelter: Final = field.setting.tastes.shelter * spared * at_stake

    def footing(self, body: Body) -> float:
        """The worth of standing there, attacks aside."""
        is_sheltered = appeal.is_sheltered(self._field, self._model, body)
        return self._progress(body) + (self._shelter if is_sheltered else 0.0)

    def firepower(self, body: Body) -> float:
        """The worth of the unit's best attacks from there."""
        total = 0.0
        for aim in self._aims:
            total = self._together(total, aim.best_from(body)[0])
        return self._size * total

    def hope(self, body: Body) -> float:
        """No less than `footing` and `firepower` together, and much quicker."""
        total = 0.0
        for aim in self._aims:
            total = self._together(total, aim.most)
        return self._progress(body) + self._shelter + self._size * total

    def _together(self, so_far: float, attack: float) -> float:
        return so_far + attack if self._fires_all else max(so_far, attack)

    def _progress(self, body: Body) -> float:
        setting, best = self._field.setting, -math.inf
        for index, objective in enumerate(setting.mission.objectives):
            gap, prize = distance(objective, body) - INCH, self._prizes[index]
            if gap > SLACK:
                prize *= setting.tastes.poised * (1.0 if gap < float(self._stride) else 0.5)
                prize -= setting.tastes.inch * gap / INCH
            best = max(best, prize)
        return best
