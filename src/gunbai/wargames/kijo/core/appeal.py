"""Rules of thumb by which the CPU ranks its choices at a glance. Worth is in expected HP."""

from typing import Final

from gunbai.wargames.kijo.core import aiming, attacks, dice, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.pieces import Pose, Unit
from gunbai.wargames.kijo.core.profiles import CM, Fire, Gear, Weapon

# How much more damage is worth as its victim nears destruction.
_FRAILTY: Final = 5.0


def _value_of_harm(weapon: Weapon, victim: Unit) -> float:
    frailty = 1.0 + _FRAILTY * (1.0 / float(victim.hp + 2) - 1.0 / 14.0)
    return dice.mean_damage(weapon.power, victim.loadout.armour) * frailty


def blow_worth(weapon: Weapon, victim: Unit, need: int, penalty: int) -> float:
    if victim.pose == Pose.PRONE:
        return counter_worth(weapon, victim, need)
    return float(dice.unanswered_pairs(need, penalty)) / 36.0 * _value_of_harm(weapon, victim)


def counter_worth(weapon: Weapon, victim: Unit, need: int) -> float:
    return float(dice.hitting_faces(need)) / 6.0 * _value_of_harm(weapon, victim)


def gun_of(unit: Unit) -> Weapon | None:
    for weapon in unit.loadout.weapons:
        if weapon.shoots() and unit.loadout.feeds(weapon):
            return weapon
    return None


def blade_of(unit: Unit) -> Weapon:
    best = unit.fists()
    for weapon in unit.loadout.weapons:
        if weapon.reach > 0 and weapon.power >= best.power and unit.loadout.feeds(weapon):
            best = weapon
    return best


def attack_worth(field: Field, order: Order) -> float:
    """What a shot or strike adds to the attacks declared so far."""
    unit, total = field.units[order.unit], 0.0
    for blow in attacks.blows(field, order):
        aimed_at = field.units[blow.victim]
        victims = zones.melee_of(field, aimed_at) if order.verb == Verb.FIRE else [aimed_at]
        for victim in victims:
            earlier = len([each for each in field.declared if each.target == victim.index])
            penalty = aiming.reaction_penalty(victim) + earlier
            worth = blow_worth(order.arm(), victim, blow.need, penalty) / float(len(victims))
            if earlier * 3 > victim.hp:
                worth *= 0.6
            total += -1.2 * worth if victim.side == unit.side else worth
    return total


def gear_worth(gear: Gear, away: float) -> float:
    """How good an item would be in hand next turn, with the nearest enemy this far off."""
    best = 0.0
    for weapon in gear.item.weapons:
        punch = 0.39 * dice.mean_damage(weapon.power, 1)
        if weapon.fire == Fire.NONE:
            best = max(best, punch * (0.9 if away < 35.0 * CM else 0.6))
        elif weapon.shoots() and gear.rounds + gear.magazines > 0:
            bears = away < float(weapon.maximum + 15 * CM)
            best = max(best, punch * (1.0 if bears else 0.7) * (1.0 if weapon.counters else 0.9))
    return best


def nearest_enemy(field: Field, unit: Unit) -> float:
    return min([1e6] + [zones.gap(unit.body, enemy.body) for enemy in field.enemies_of(unit)])
