"""The exact odds of a roll at an AT on the desk, which dodges if it can and else uses its shield.

The side's attacks are taken to be resolved in the order of their declaring.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gunbai.wargames.kijo.core import aiming, attacks, dice, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.orders import Verb
from gunbai.wargames.kijo.core.pieces import Pose, Unit
from gunbai.wargames.kijo.core.profiles import NONE, Weapon
from gunbai.wargames.kijo.table.messages import Odds


class _Plight(NamedTuple):
    hp: int
    shield: int
    reaction_penalty: int


def of_attack(field: Field, victim: Unit, weapon: Weapon, need: int) -> Odds:
    plights = {_plight_of(victim): 1.0}
    for earlier, earlier_need, share in _declared_on(field, victim):
        after: dict[_Plight, float] = defaultdict(float)
        for plight, chance in plights.items():
            after[plight] += chance * (1 - share)
            for result, odds, _ in _results(victim, plight, earlier, earlier_need):
                if result.hp > 0:
                    after[result] += chance * share * odds
        plights = {plight: chance for plight, chance in after.items() if chance}
    lands = kill = 0.0
    for plight, chance in plights.items():
        for result, odds, is_unstopped in _results(victim, plight, weapon, need):
            lands += chance * odds * is_unstopped
            kill += chance * odds * (result.hp <= 0)
    return {"on": victim.label, "need": min(6, need), "lands": lands, "kill": kill}


def of_counter(victim: Unit, weapon: Weapon, need: int) -> Odds:
    """It draws no reaction."""
    lands = dice.hitting_faces(need) / 6
    deadly = sum(points >= victim.hp for points in _damage(victim, weapon))
    return {"on": victim.label, "need": min(6, need), "lands": lands, "kill": lands * deadly / 6}


def _plight_of(unit: Unit) -> _Plight:
    index = unit.loadout.shield()
    shield = 0 if index == NONE else unit.loadout.gear[index].hp
    return _Plight(unit.hp, shield, aiming.reaction_penalty(unit))


def _damage(victim: Unit, weapon: Weapon) -> list[int]:
    return [dice.damage(face, weapon.power, victim.loadout.armour) for face in dice.FACES]


def _declared_on(field: Field, victim: Unit) -> Iterator[tuple[Weapon, int, float]]:
    """Each roll that may fall on it: the weapon, the face needed, and the chance that it does."""
    melee = [unit.index for unit in zones.melee_of(field, victim)]
    for order in field.declared:
        among = melee if order.verb == Verb.FIRE else [victim.index]
        for blow in [] if order.verb == Verb.SMOKE else attacks.blows(field, order):
            if blow.victim in among:
                yield order.arm(), blow.need, 1 / len(among)


def _results(
    victim: Unit, plight: _Plight, weapon: Weapon, need: int
) -> Iterator[tuple[_Plight, float, bool]]:
    """What one roll can leave, its chance, and whether it is a hit that no reaction stopped."""
    hp, shield, penalty = plight
    hits, unanswered = 6 * dice.hitting_faces(need), dice.unanswered_pairs(need, penalty)
    if victim.pose != Pose.PRONE:
        hits = unanswered
    elif shield == 0:
        unanswered = hits
    yield _Plight(hp, shield, penalty + 1), 1 - hits / 36, False
    for points in _damage(victim, weapon):
        yield _Plight(hp - points, shield, penalty + 1), unanswered / 216, True
        if hits > unanswered:
            taken = min(points, shield)
            worn = _Plight(hp - points + taken, shield - taken, penalty + 1)
            yield worn, (hits - unanswered) / 216, False
