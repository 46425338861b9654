"""The features of a move, by which the CPU learns which to think about first."""

from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import span
from gunbai.wargames.kijo.core import appeal, equipment, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.movement import destination
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import Pose, Unit
from gunbai.wargames.kijo.core.profiles import CM, NONE, Fire


class Idea:
    KEEPS_STILL: Final = 0
    KNEELS: Final = 1
    LIES_DOWN: Final = 2
    CLIMBS: Final = 3
    ADVANCES: Final = 4
    RETREATS: Final = 5
    ENGAGES_ARMED: Final = 6
    ENGAGES_UNARMED: Final = 7
    FRAIL_TARGET: Final = 8
    HARRIED_TARGET: Final = 9
    SHIELDED_TARGET: Final = 10
    DEFENCELESS_TARGET: Final = 11
    INTO_MELEE: Final = 12
    LAST_ROUND: Final = 13
    WITH_FISTS: Final = 14
    READIES_A_BLADE: Final = 15
    READIES_NEAR: Final = 16


_FIRST_VERB: Final = len(names_of(Idea))
MOVE_FEATURES: Final = [*names_of(Idea), *VERBS]


def describe(field: Field, order: Order, tally: Tally) -> None:
    verb = order.verb
    tally.mark(_FIRST_VERB + verb)
    if order.unit == NONE:
        return
    unit = field.units[order.unit]
    if verb in (Verb.WALK, Verb.DASH, Verb.DODGE, Verb.BREAK):
        _describe_motion(field, unit, order, tally)
    elif verb in (Verb.FIRE, Verb.STRIKE, Verb.COUNTER):
        _describe_attack(field, unit, order, tally)
    elif verb == Verb.SWAP:
        weapons = equipment.handled(field, order).item.weapons
        tally.add(Idea.READIES_A_BLADE, float(any(weapon.reach > 0 for weapon in weapons)))
        tally.add(Idea.READIES_NEAR, float(appeal.nearest_enemy(field, unit) < 35.0 * CM))


def _describe_motion(field: Field, unit: Unit, order: Order, tally: Tally) -> None:
    end = destination(field, order)
    tally.add(Idea.KEEPS_STILL, float(not order.path))
    tally.add(Idea.KNEELS, float(order.pose == Pose.KNEEL))
    tally.add(Idea.LIES_DOWN, float(order.pose == Pose.PRONE))
    tally.add(Idea.CLIMBS, float(end.z > unit.body.z))
    before, after, engages = 1e6, 1e6, False
    for enemy in field.enemies_of(unit):
        before = min(before, span(unit.body, enemy.body))
        after = min(after, span(end, enemy.body))
        engages = engages or zones.is_within(end, enemy.body, zones.engaging_distance(unit, enemy))
    tally.add(Idea.ADVANCES if after < before else Idea.RETREATS, abs(before - after) / (20.0 * CM))
    if engages:
        tally.mark(Idea.ENGAGES_ARMED if unit.loadout.reach > 0 else Idea.ENGAGES_UNARMED)


def _describe_attack(field: Field, unit: Unit, order: Order, tally: Tally) -> None:
    target, weapon, loadout = field.units[order.target], order.arm(), unit.loadout
    tally.add(Idea.FRAIL_TARGET, max(0.0, 1.0 - float(target.hp) / 12.0))
    harried = [each for each in field.declared if each.target == target.index]
    tally.add(Idea.HARRIED_TARGET, float(min(3, len(harried))))
    tally.add(Idea.SHIELDED_TARGET, float(target.loadout.shield() != NONE))
    tally.add(Idea.DEFENCELESS_TARGET, float(not any(it.counters for it in target.loadout.weapons)))
    tally.add(Idea.INTO_MELEE, float(order.verb == Verb.FIRE and target.foes != 0))
    tally.add(Idea.WITH_FISTS, float(weapon is unit.fists()))
    if weapon.fire != Fire.NONE:
        tally.add(Idea.LAST_ROUND, float(loadout.gear[loadout.held].rounds == 1))
