"""Counts the features that are worth one thing to the mover and another to the waiter."""

import math
from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64, mypyc_attr
from gunbai.geometry.core.body import Body, distance
from gunbai.wargames.warcaster.core import appeal, features
from gunbai.wargames.warcaster.core.features import Asset
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Unit
from gunbai.wargames.warcaster.core.posture import Peril, Post, Posture, chance_of_ruin
from gunbai.wargames.warcaster.core.profiles import INCH, Kind, Stat
from gunbai.wargames.warcaster.core.threats import Butt


def nearness(gap: float) -> float:
    return 1.0 / (1.0 + gap / (6.0 * INCH))


@mypyc_attr(acyclic=True)
class Assets:
    """One side's. `lasting` is how much a thing counts for that pays off turn after turn."""

    def __init__(
        self,
        field: Field,
        tally: Tally,
        ours: Posture,
        theirs: Posture,
        is_mover: bool,
        lasting: float,
    ) -> None:
        self._field: Final = field
        self._tally: Final = tally
        self._ours: Final = ours
        self._theirs: Final = theirs
        self._first: Final[i64] = features.FIRST_ASSET + (0 if is_mover else features.ASSETS)
        self._lasting: Final = lasting

    def count(self, urgency: float, stakes: list[float], enemy_stakes: list[float]) -> None:
        """The stakes are what each side would next score for each objective."""
        for post in self._ours.posts:
            self._count_unit(post, urgency)
        self._count_activations()
        self._count_arc()
        self._count_errands(stakes, enemy_stakes)
        self._count_holds(stakes, enemy_stakes)

    def _count_unit(self, post: Post, urgency: float) -> None:
        field, profile = self._field, post.unit.profile
        kind = Asset.SQUADS if profile.kind == Kind.SQUAD else Asset.MACHINES
        self._add(Asset.SOLOS if post.is_solo else kind, 1.0)
        self._add(Asset.HEROES, float(profile.hero))
        self._add(Asset.HEALTH, post.health / 3.0)
        frailty = appeal.frailty(field, post.living[0], False)
        self._add(Asset.TOUGHNESS, float(len(post.living)) / (1.0 + 20.0 * frailty))
        self._add(Asset.SPEED, float(post.stride) / (6.0 * INCH))
        self._add(Asset.ALOFT, float(post.body.z > 0))
        if post.is_posted:
            self._add(Asset.POSTED, post.worth)
        else:
            headway = self._headway(post.body)
            self._add(Asset.READY_HEADWAY if post.is_ready else Asset.HEADWAY, headway)
        self._add(Asset.FIRE if post.is_ready else Asset.FIRE_LATER, post.fire)
        ruin = chance_of_ruin(post.health / (post.peril.total() + 1e-6))
        self._add(Asset.PERIL, post.worth * ruin)
        self._add_points(Asset.BOUNTY, urgency * float(field.setting.mission.kill) * ruin)

    def _count_activations(self) -> None:
        units, solos, strike = 0, 0, Peril()
        for post in self._ours.posts:
            if post.is_ready:
                units, solos = units + int(not post.is_solo), solos + int(post.is_solo)
                strike.note(post.is_solo, post.fire)
                self._add(Asset.READY_WORTH, post.worth)
                self._add(Asset.READY_ARC, float(post.unit.arc))
        self._add(Asset.READY_UNIT, float(units > 0))
        self._add(Asset.READY_SOLO, float(solos > 0))
        self._add(Asset.NEARLY_RESTED, float(units <= 1 and 0 < units + solos <= 2))
        self._add(Asset.STRIKE, strike.total())

    def _count_arc(self) -> None:
        field, seat = self._field, self._ours.seat
        well = field.sides[seat].well
        self._add(Asset.WELL, float(well) / 3.0)
        self._add(Asset.WELL_LOW, float(well <= 2))
        self._add(Asset.WELL_DRY, float(well == 0))
        if any(field.stat(post.living[0], Stat.RELAY) > 0 for post in self._ours.posts):
            self._add(Asset.FURY, float(well + 2) / 5.0)
        costs: list[int] = []
        for unit in field.units:
            if unit.seat == seat and unit.profile.kind < Kind.ATTACHMENT:
                self._add(Asset.HEROES_LOST, float(field.models[unit.members[0]].lost))
                if field.in_reserve(unit):
                    costs.append(unit.profile.cost)
        self._add(Asset.RESERVE, math.sqrt(float(sum(costs))) / 3.0)
        costs.sort(reverse=True)
        for gate in self._ours.gates:
            self._count_gate(gate, costs)

    def _count_gate(self, gate: Unit, costs: list[int]) -> None:
        """The dearest units that it can afford are taken to arrive, and leave `costs`."""
        left, model = gate.arc, self._field.foremost(gate)
        for cost in costs.copy():
            if cost <= left:
                left -= cost
                costs.remove(cost)
                self._add(Asset.ARRIVAL, 1.0)
                self._add(Asset.ARRIVAL_HEADWAY, self._headway(model.body))
        self._add(Asset.GATES, 1.0)
        self._add(Asset.IDLE_ARC, float(left))
        butt, peril = Butt(self._field, model), Peril()
        for post in self._theirs.posts:
            if post.is_ready:
                peril.note(post.is_solo, post.threat.damage_to(butt))
        self._add(Asset.GATE_PERIL, min(float(gate.arc), peril.total()))

    def _count_errands(self, stakes: list[float], enemy_stakes: list[float]) -> None:
        """What its next turn's moves could keep the enemy from scoring, and win for itself."""
        ours, denied, taken = self._ours, list[float](), list[float]()
        for index, theirs in enumerate(self._theirs.claims):
            is_absent = not ours.claims[index].holders
            denied.append(enemy_stakes[index] if is_absent and theirs.is_secured() else 0.0)
            taken.append(stakes[index] if is_absent and not theirs.holders else 0.0)
        self._add_points(Asset.DENIES, ours.best_errands(denied, False))
        self._add_points(Asset.DENIES_FREELY, ours.best_errands(denied, True))
        self._add_points(Asset.TAKES, ours.best_errands(taken, False))
        self._add_points(Asset.TAKES_FREELY, ours.best_errands(taken, True))

    def _count_holds(self, stakes: list[float], enemy_stakes: list[float]) -> None:
        """What it stands to lose if its models at an objective are destroyed."""
        for index, claim in enumerate(self._ours.claims):
            if claim.holders:
                ruin, theirs = claim.ruin(False), self._theirs.claims[index]
                if theirs.is_secured():
                    self._add_points(Asset.LOSES_CONTEST, ruin * enemy_stakes[index])
                elif claim.is_secured() and not theirs.holders:
                    self._add_points(Asset.LOSES_HOLD, ruin * stakes[index])
                self._add(Asset.LOSES_FOOTHOLD, ruin)
                self._add(Asset.LOSES_FOOTHOLD_LATER, claim.ruin(True))
                self._add(Asset.DOUBLED, float(len(claim.holders) > 1))

    def _headway(self, body: Body) -> float:
        """Toward the nearest objective that the side does not have to itself."""
        gap = math.inf
        for index, claim in enumerate(self._ours.claims):
            if not claim.is_secured() or self._theirs.claims[index].holders:
                gap = min(gap, distance(claim.objective, body))
        return nearness(gap)

    def _add(self, asset: i64, amount: float) -> None:
        self._tally.add(self._first + asset, self._lasting * amount)

    def _add_points(self, asset: i64, points: float) -> None:
        self._tally.add(self._first + asset, points)
