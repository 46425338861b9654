"""What makes one place better than another: targets, danger and the way yet to go."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import Body
from gunbai.wargames.kijo.core import aiming, dice, equipment, glance, zones
from gunbai.wargames.kijo.core.appeal import blade_of, blow_worth, counter_worth, gun_of
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.pieces import RADIUS, Unit
from gunbai.wargames.kijo.core.profiles import CM, NONE

# The share of its fire that an enemy, who may move first, brings to bear, by its view of a place.
_BEARING: Final = [1.0, 0.8, 0.45]
_CAUTION: Final = 0.55
# Worth lost for each 10 cm between an AT and where its weapon wants to be: at first, and
# what is added by the turn limit, so that a fight is not left undecided.
_URGENCY: Final = 0.22
_LATE_URGENCY: Final = 1.5
# How much of a likely counterattack is held against an attack.
_COUNTER_RISK: Final = 0.2
# The danger of a foe in melee, against that of a shooter.
_CLINCH: Final = 0.7
# The share of its effective range at which a gun wants to be.
_STANDOFF: Final = 0.9
# How much of the fire that smoke stops is really spared.
_SHELTER: Final = 0.45


@mypyc_attr(acyclic=True)
class Prospect:
    """What a place offers an AT: its best attack, the danger, and how far it has yet to go."""

    def __init__(self) -> None:
        self.attack = 0.0
        self.danger = 0.0
        self.remoteness = 0.0


class Outlook:
    """Judges places for one AT, with every other where it now stands."""

    def __init__(self, field: Field, unit: Unit) -> None:
        self._field: Final = field
        self._unit: Final = unit
        self._enemies: Final = field.enemies_of(unit)
        self._gun: Final = gun_of(unit)
        self._blade: Final = blade_of(unit)
        self._defends: Final = unit.side == field.setting.defender
        late = float(field.turn) / float(field.setting.turns)
        self._urgency: Final = _URGENCY + _LATE_URGENCY * late * late
        friends = len([f for f in field.units if f.side == unit.side and f.in_play()])
        # The enemy's attention is shared among the side.
        self._share: Final = 2.0 / float(1 + friends)

    def worth(self, body: Body, dashed: bool, prone: bool) -> float:
        prospect = self._prospect(body, dashed, prone)
        caution = _CAUTION * (2.0 if self._defends else 1.0)
        return prospect.attack - caution * prospect.danger - self._urgency * prospect.remoteness

    def shelter(self) -> float:
        """What smoke on the AT would spare its side, whose other ATs draw the fire instead."""
        unit = self._unit
        if unit.foes or aiming.is_smoked(self._field, unit.body, unit.body):
            return 0.0
        fire = 0.0
        for enemy in self._enemies:
            if gun_of(enemy) is not None and enemy.side in self._field.order[self._field.place :]:
                fire += self._threat(
                    unit.body, unit.dashed, enemy, zones.gap(unit.body, enemy.body)
                )
        return _SHELTER * self._share * fire

    def _prospect(self, body: Body, dashed: bool, prone: bool) -> Prospect:
        unit, found = self._unit, Prospect()
        shot, strike, clinch, nearest = 0.0, -1.0, 0.0, 1e6
        for enemy in self._enemies:
            away = zones.gap(body, enemy.body)
            if unit.fights(enemy) or away <= float(zones.engaging_distance(unit, enemy)):
                strike = max(strike, self._strike(enemy, away))
                clinch += blow_worth(blade_of(enemy), unit, dice.TO_HIT, 0)
            else:
                shot = max(shot, self._shot(body, dashed, enemy, away))
                found.danger += self._threat(body, dashed, enemy, away)
            nearest = min(nearest, away)
        found.attack = shot if strike < 0.0 else strike
        found.danger *= self._share * (1.7 if prone else 1.0)
        if strike >= 0.0:
            found.danger = 0.4 * found.danger + clinch * _CLINCH * (1.7 if prone else 1.0)
        if self._enemies and not self._defends:
            found.remoteness = max(0.0, nearest - self._wanted_range(shot)) / (10.0 * CM)
        return found

    def _wanted_range(self, shot: float) -> float:
        gun, loadout = self._gun, self._unit.loadout
        if gun is not None:
            # With nothing in sight it closes in, so as to come round whatever is in the way.
            return float(gun.effective) * (_STANDOFF if shot > 0.0 else 0.4)
        will_reload = loadout.held != NONE and loadout.gear[loadout.held].magazines > 0
        return 50.0 * CM if will_reload else float(2 * RADIUS)

    def _strike(self, enemy: Unit, away: float) -> float:
        unit = self._unit
        allies = int(enemy.foes & ~(1 << unit.index) != 0)
        worth = blow_worth(self._blade, enemy, dice.TO_HIT, allies)
        theirs = blade_of(enemy)
        reach = zones.striking_distance(unit, self._blade, enemy)
        if away > float(reach) or equipment.weapon_fault(unit, self._blade):
            return 0.0
        if away <= float(zones.striking_distance(enemy, theirs, unit)):
            worth -= _COUNTER_RISK * blow_worth(theirs, unit, dice.TO_HIT, 0)
        return max(0.0, worth)

    def _shot(self, body: Body, dashed: bool, enemy: Unit, away: float) -> float:
        gun = self._gun
        if gun is None or enemy.foes or away > float(gun.maximum - CM):
            return 0.0
        view = glance.view(self._field.setting.terrain, body, enemy.body)
        if view == glance.HIDDEN or aiming.is_smoked(self._field, body, enemy.body):
            return 0.0
        hindrances = view + int(dashed) + int(enemy.dashed) + int(away > float(gun.effective))
        worth, theirs = blow_worth(gun, enemy, dice.TO_HIT + hindrances, 0), gun_of(enemy)
        if theirs is not None and theirs.counters and away <= float(theirs.maximum):
            need = dice.TO_HIT + 1 + int(dashed) + int(away > float(theirs.effective))
            worth -= _COUNTER_RISK * 0.5 * counter_worth(theirs, self._unit, need)
        return max(0.05, worth)

    def _threat(self, body: Body, dashed: bool, enemy: Unit, away: float) -> float:
        if enemy.foes:
            return 0.0
        unit, gun, threat = self._unit, gun_of(enemy), 0.0
        if away <= float(enemy.loadout.dash + zones.engaging_distance(enemy, unit)):
            threat = 0.8 * blow_worth(blade_of(enemy), unit, dice.TO_HIT, 0)
        if gun is not None and away <= float(gun.maximum + enemy.loadout.dash):
            closed = away - float(enemy.loadout.walk)
            hindrances = int(closed > float(gun.effective)) + int(closed > float(gun.maximum))
            worth = blow_worth(gun, unit, dice.TO_HIT + int(dashed) + hindrances, 0)
            threat = max(
                threat, worth * _BEARING[glance.view(self._field.setting.terrain, enemy.body, body)]
            )
        return threat
