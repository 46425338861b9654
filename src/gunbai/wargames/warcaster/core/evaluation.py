"""Counts the features of a position, as the next turn is about to start.

They foresee that turn: which objectives each side can contest or take, and whom it can hurt.
"""

import math
from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.core import appeal, attacks, blows, boons, features, scoring
from gunbai.wargames.warcaster.core.assets import Assets, nearness
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.features import Feature, Tussle
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.posture import Claim, Post, Posture


def is_under_way(field: Field) -> bool:
    """Whether a turn has begun and is not over."""
    if field.pending is not None or field.marks != 0:
        return True
    # A side with nothing on the table starts its turn in a later phase.
    is_absent = field.phase == Phase.GATE and scoring.footholds(field, field.mover()) == 0
    return field.phase != Phase.CHARGE and not is_absent


def appraise(field: Field, seat: int, tally: Tally) -> None:
    _Appraisal(field, tally).count_for(seat)


def _urgency(turns_left: int) -> float:
    """How much a lead counts for, which grows as the end nears."""
    return 3.0 / math.sqrt(float(turns_left + 1))


class _Appraisal:
    def __init__(self, field: Field, tally: Tally) -> None:
        # A turn is taken not to have begun until a unit acts, and from then on to be over.
        is_over = field.has(Mark.UNIT | Mark.SOLO) or (
            field.phase > Phase.ACTIVATE and scoring.footholds(field, field.mover()) > 0
        )
        turn = field.turn + int(is_over)
        left = field.setting.turns_in_game() - turn
        self._field: Final = field
        self._tally: Final = tally
        self._turn: Final = turn
        self._mover: Final = (
            field.first if field.phase < Phase.CHARGE else (field.mover() + int(is_over)) % 2
        )
        self._urgency: Final = _urgency(left)
        # Forces matter only for what they can still score.
        self._lasting: Final = _urgency(left) * float(left) / float(left + 5)

    def count_for(self, seat: int) -> None:
        field, tally = self._field, self._tally
        postures = [
            Posture(field, side, self._round_ends_within(int(side != self._mover)))
            for side in range(2)
        ]
        postures[0].aim_at(postures[1])
        postures[1].aim_at(postures[0])
        favours = boons.worth_of_boons(field)
        stakes = [
            [self._stake(side, it.objective) for it in postures[0].claims] for side in range(2)
        ]
        for side in range(2):
            ours, theirs = postures[side], postures[1 - side]
            tally.count_for(side == seat)
            self._count_standing(side)
            tally.add(Feature.BOONS, self._lasting * favours[side])
            for index, claim in enumerate(ours.claims):
                self._count_objective(side, claim, theirs.claims[index], stakes[side][index])
                if side != self._mover:
                    self._count_tussle(claim, theirs.claims[index], stakes, index)
            for post in ours.posts:
                self._count_unit(post)
                self._count_danger(post, theirs)
            self._count_fixtures(side)
            assets = Assets(field, tally, ours, theirs, side == self._mover, self._lasting)
            assets.count(self._urgency, stakes[side], stakes[1 - side])

    def _count_standing(self, side: int) -> None:
        """The score, and the moment in the game."""
        field, tally, setting = self._field, self._tally, self._field.setting
        lead = float(max(0, field.sides[side].score - field.sides[1 - side].score))
        tally.add(Feature.POINTS, self._urgency * lead)
        tally.add(Feature.LATE_POINTS, (self._urgency - self._lasting) * lead)
        tally.add(Feature.FIRST_TURN, self._urgency if side == field.first else 0.0)
        if side == self._mover:
            place = self._turn % setting.turns_in_round()
            tally.add(Feature.INITIATIVE, self._lasting)
            tally.add(Feature.LATE_INITIATIVE, self._urgency)
            tally.add(Feature.OPENS_ROUND, self._lasting if place == 0 else 0.0)
            is_last = place + 1 == setting.turns_in_round()
            tally.add(Feature.CLOSES_ROUND, self._urgency if is_last else 0.0)
            tally.add(Feature.LAST_WORD, float(self._turn + 1 == setting.turns_in_game()))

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

    def _count_objective(self, side: int, ours: Claim, theirs: Claim, stake: float) -> None:
        tally = self._tally
        if theirs.garrison == 0.0:
            if side == self._mover:
                tally.add(Feature.HELD_AHEAD, stake if ours.is_secured() else 0.0)
                tally.add(
                    Feature.IN_REACH, stake if ours.can_take and not ours.is_secured() else 0.0
                )
            elif ours.is_secured():
                tally.add(Feature.HELD, stake)
                tally.add(Feature.HELD_SAFE, 0.0 if theirs.comers else stake)
        tally.add(Feature.FOOTHOLD, self._lasting if ours.is_secured() else 0.0)
        tally.add(Feature.GARRISON, self._lasting * ours.garrison / (ours.garrison + 4.0))
        tally.add(Feature.APPROACH, self._lasting * nearness(ours.gap))

    def _count_tussle(
        self, waiters: Claim, movers: Claim, stakes: list[list[float]], index: int
    ) -> None:
        tally, pair = self._tally, waiters.reach * features.REACHES + movers.reach
        first = features.FIRST_TUSSLE + pair * features.TUSSLES
        if waiters.is_secured() or not waiters.holders:
            tally.add(first + Tussle.WAITERS_POINTS, stakes[1 - self._mover][index])
        if movers.is_secured() or not movers.holders:
            tally.add(first + Tussle.MOVERS_POINTS, stakes[self._mover][index])
        tally.add(first + Tussle.GROUND, self._lasting)

    def _count_unit(self, post: Post) -> None:
        field, tally, unit = self._field, self._tally, post.unit
        tally.add(Feature.CHARGE, self._lasting * float(unit.arc))
        tally.add(Feature.READY, self._lasting if post.is_ready else 0.0)
        headway = self._nearness_of(post.body)
        for model in post.living:
            health = float(field.health(model)) / float(model.profile.health)
            worth = self._lasting * appeal.model_worth(field, model) * (0.4 + 0.6 * health)
            tally.add(Feature.MATERIAL, worth)
            tally.add(Feature.ADVANCE, worth * headway)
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
        return nearness(appeal.way_to_go(self._field.setting.mission.objectives, body))
