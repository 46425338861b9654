"""The features by which the CPU judges a position, as the next turn is about to start.

The side that has that turn is the *mover*. Its reply is not searched but foreseen: which
objectives it can contest or take, and which models it can hurt.
"""

import math
from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.core import appeal, attacks, blows, boons, scoring
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.posture import Claim, Post, Posture
from gunbai.wargames.warcaster.core.profiles import INCH


class Feature:
    POINTS: Final = 0
    INITIATIVE: Final = 1
    FIRST_TURN: Final = 2
    HELD: Final = 3
    HELD_SAFE: Final = 4
    HELD_AHEAD: Final = 5
    IN_REACH: Final = 6
    FOOTHOLD: Final = 7
    GARRISON: Final = 8
    APPROACH: Final = 9
    MATERIAL: Final = 10
    ADVANCE: Final = 11
    CHARGE: Final = 12
    READY: Final = 13
    BOONS: Final = 14
    AFFLICTIONS: Final = 15
    EXPOSURE: Final = 16
    COVER: Final = 17
    GATE_ARC: Final = 18
    GATE_ADVANCE: Final = 19


FEATURES: Final = names_of(Feature)


def appraise(field: Field, seat: int, tally: Tally) -> None:
    _Appraisal(field, tally).count_for(seat)


def urgency(turns_left: int) -> float:
    """How much a lead counts for, which grows as the end nears."""
    return 3.0 / math.sqrt(float(turns_left + 1))


class _Appraisal:
    def __init__(self, field: Field, tally: Tally) -> None:
        # A side with nothing on the table starts its turn in a later phase.
        is_under_way = field.phase > Phase.CHARGE and scoring.footholds(field, field.mover()) > 0
        turn = field.turn + int(is_under_way)
        left = field.setting.turns_in_game() - turn
        self._field: Final = field
        self._tally: Final = tally
        self._turn: Final = turn
        self._mover: Final = (
            field.first if field.phase < Phase.CHARGE else (field.mover() + int(is_under_way)) % 2
        )
        self._urgency: Final = urgency(left)
        # Forces matter only for what they can still score.
        self._lasting: Final = urgency(left) * float(left) / float(left + 5)

    def count_for(self, seat: int) -> None:
        field, tally = self._field, self._tally
        postures = [
            Posture(field, side, self._round_ends_within(int(side != self._mover)))
            for side in range(2)
        ]
        favours = boons.worth_of_boons(field)
        for side in range(2):
            ours, theirs = postures[side], postures[1 - side]
            tally.count_for(side == seat)
            tally.add(Feature.POINTS, self._urgency * float(field.sides[side].score))
            tally.add(Feature.INITIATIVE, self._lasting if side == self._mover else 0.0)
            tally.add(Feature.FIRST_TURN, self._urgency if side == field.first else 0.0)
            tally.add(Feature.BOONS, self._lasting * favours[side])
            for index, claim in enumerate(ours.claims):
                self._count_objective(side, claim, theirs.claims[index])
            for post in ours.posts:
                self._count_unit(post)
                self._count_danger(post, theirs)
            self._count_fixtures(side)

    def _round_ends_within(self, turns: int) -> bool:
        length = self._field.setting.turns_in_round()
        return (self._turn + turns) // length > self._field.turn // length

    def _stake(self, side: int, objective: Body) -> float:
        """What a side would score for an objective by the start of its next turn."""
        setting, wait = self._field.setting, 2 if side == self._mover else 1
        far, points = scoring.far_bonus(self._field, side, objective), 0
        if self._turn + wait < setting.turns_in_game():
            points += setting.mission.turn + far
        if self._round_ends_within(wait):
            points += setting.mission.round + far
        return self._urgency * float(points)

    def _count_objective(self, side: int, ours: Claim, theirs: Claim) -> None:
        tally, stake = self._tally, self._stake(side, ours.objective)
        if theirs.garrison == 0.0:
            if side == self._mover:
                tally.add(Feature.HELD_AHEAD, stake if ours.is_secured() else 0.0)
                tally.add(
                    Feature.IN_REACH, stake if ours.can_take and not ours.is_secured() else 0.0
                )
            elif ours.is_secured():
                tally.add(Feature.HELD, stake)
                tally.add(Feature.HELD_SAFE, 0.0 if theirs.can_contest else stake)
        tally.add(Feature.FOOTHOLD, self._lasting if ours.is_secured() else 0.0)
        tally.add(Feature.GARRISON, self._lasting * ours.garrison / (ours.garrison + 4.0))
        tally.add(Feature.APPROACH, self._lasting * _nearness(ours.gap))

    def _count_unit(self, post: Post) -> None:
        field, tally, unit = self._field, self._tally, post.unit
        tally.add(Feature.CHARGE, self._lasting * float(unit.arc))
        tally.add(Feature.READY, self._lasting if post.is_ready else 0.0)
        nearness = self._nearness_of(post.body)
        for model in post.living:
            health = float(field.health(model)) / float(model.profile.health)
            worth = self._lasting * appeal.model_worth(field, model) * (0.4 + 0.6 * health)
            tally.add(Feature.MATERIAL, worth)
            tally.add(Feature.ADVANCE, worth * nearness)
            ailments = blows.ailments_harm(field, model, model.conditions)
            tally.add(Feature.AFFLICTIONS, self._lasting * ailments)

    def _count_danger(self, post: Post, enemy: Posture) -> None:
        field, tally = self._field, self._tally
        pressure, source = enemy.pressure_on(post)
        if pressure == 0.0:
            return
        # The mover can act before it is attacked.
        pressure *= self._lasting * (0.5 if post.unit.seat == self._mover else 1.0)
        for model in post.living:
            at_stake = pressure * appeal.model_worth(field, model)
            exposed = appeal.frailty(field, model, False)
            tally.add(Feature.EXPOSURE, at_stake * exposed)
            if attacks.has_cover(field, source, model, model.body):
                tally.add(Feature.COVER, at_stake * (exposed - appeal.frailty(field, model, True)))

    def _count_fixtures(self, side: int) -> None:
        """Mantlets; and gates, as far as there are reserves to come through them."""
        field, waiting = self._field, appeal.reserve_cost(self._field, side)
        for index in field.setting.mantlets:
            mantlet = field.models[index]
            if mantlet.present and mantlet.seat == side:
                self._tally.add(
                    Feature.MATERIAL, self._lasting * appeal.model_worth(field, mantlet)
                )
        for gate in field.gates_of(side):
            if gate.present:
                useful = min(gate.arc, waiting)
                waiting -= useful
                worth = self._lasting * float(useful)
                self._tally.add(Feature.GATE_ARC, worth)
                self._tally.add(
                    Feature.GATE_ADVANCE, worth * self._nearness_of(field.foremost(gate).body)
                )

    def _nearness_of(self, body: Body) -> float:
        return _nearness(appeal.way_to_go(self._field.setting.mission.objectives, body))


def _nearness(gap: float) -> float:
    return 1.0 / (1.0 + gap / (6.0 * INCH))
