"""A unit's numbers as they stand now, and the rules that hold of it or of its player."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.fight import Combat, Fight
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.unit import Unit, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import CardType, Rule, Stat


def stat(table: Table, unit: Unit, which: i64) -> i64:
    """The printed value, with attachments, boosts and every constant ability on the table."""
    value: i64 = 0
    if which < vo.STAT_COUNT:
        value = unit.kit.stats[which]
    boosts = table.boosts
    if boosts is not None and boosts.stats >> which & 1:
        value += _boosted(table, unit.id, which)
    if (unit.kit.sways | table.seats[0].auras | table.seats[1].auras) >> which & 1:
        value += table.sway(unit.id, unit, which)
    return value


def has(table: Table, unit: Unit, trait: i64) -> bool:
    return stat(table, unit, trait) > 0


def in_force(table: Table) -> i64:
    """A bit for at least each Stat and Rule that anything but a unit's own cards changes."""
    auras = table.seats[0].auras | table.seats[1].auras
    return auras if table.boosts is None else auras | table.boosts.stats


def of_player(table: Table, seat: i64, rule: i64) -> i64:
    if not in_force(table) >> rule & 1:
        return 0
    bearer = strategy_bearer(seat)
    return _boosted(table, bearer, rule) + table.sway(bearer, None, rule)


def speed(table: Table, unit: Unit) -> i64:
    """Its CardType, unless a rule replaces that."""
    if (in_force(table) | unit.kit.sways) >> Rule.BECOMES_INFANTRY & 7:
        for faster in range(i64(CardType.FLYER), -1, -1):
            if has(table, unit, Rule.BECOMES_INFANTRY + faster):
                return faster
    return unit.kit.type


def points_left(table: Table, unit: Unit) -> i64:
    return max(i64(0), stat(table, unit, Stat.TACTICS) - unit.spent)


def army_total(table: Table, seat: i64, which: i64, bonus: i64) -> i64:
    total: i64 = 0
    for unit in table.seats[seat].units:
        total += stat(table, unit, which) + stat(table, unit, bonus)
    return total


def fighting_total(table: Table, fight: Fight, seat: i64) -> i64:
    """Strength, or the shooter's ranged value, with the roll if it has been made."""
    corner = fight.corner(seat)
    unit = table.find(corner.unit)
    if unit is None:
        return 0
    roll: i64 = 0
    if corner.die:
        roll = corner.die + corner.shift + stat(table, unit, Rule.ROLL_BONUS)
    if fight.kind == Combat.RANGED and seat == fight.aggressor:
        return fight.volley + stat(table, unit, Stat.RANGED) - unit.kit.best_shot + roll
    return stat(table, unit, Stat.STRENGTH) + roll


def margin(table: Table, fight: Fight, seat: i64) -> i64:
    if fight.is_decided():
        return fight.lead if seat == fight.aggressor else -fight.lead
    return fighting_total(table, fight, seat) - fighting_total(table, fight, 1 - seat)


def leadership(table: Table, unit: Unit) -> i64:
    """With the Terror of the unit that it is fighting (268)."""
    value = stat(table, unit, Stat.LEADERSHIP)
    foe = table.fighter(1 - unit.seat)
    if foe is None or not table.is_fighting(unit):
        return value
    if has(table, unit, Stat.TERROR) or has(table, unit, Rule.FEARLESS):
        return value
    return value - max(i64(0), stat(table, foe, Stat.TERROR))


def victor(table: Table, fight: Fight, lead: i64) -> i64:
    """The seat that wins if the attacker leads by so much, or NOBODY for a slaughter."""
    attacker, defender = table.find(fight.attacker.unit), table.find(fight.defender.unit)
    if attacker is None or defender is None:
        return NOBODY
    if of_player(table, 0, Rule.SLAUGHTER) + of_player(table, 1, Rule.SLAUGHTER) > 0:
        return _survivor(table, attacker, defender)
    if lead != 0:
        return attacker.seat if lead > 0 else defender.seat
    if has(table, attacker, Stat.FIERCE) != has(table, defender, Stat.FIERCE):
        return attacker.seat if has(table, attacker, Stat.FIERCE) else defender.seat
    return attacker.seat if fight.kind == Combat.RANGED else _survivor(table, attacker, defender)


def _survivor(table: Table, attacker: Unit, defender: Unit) -> i64:
    """Who wins in place of a slaughter: the last to have been given that (247)."""
    boost = table.boosts
    while boost is not None:
        if boost.stat == Rule.WINS_SLAUGHTER and boost.unit in (attacker.id, defender.id):
            return attacker.seat if boost.unit == attacker.id else defender.seat
        boost = boost.earlier
    if has(table, attacker, Rule.WINS_SLAUGHTER) == has(table, defender, Rule.WINS_SLAUGHTER):
        return NOBODY
    return attacker.seat if has(table, attacker, Rule.WINS_SLAUGHTER) else defender.seat


def _boosted(table: Table, bearer: i64, which: i64) -> i64:
    value: i64 = 0
    boost = table.boosts
    while boost is not None and boost.stats >> which & 1:
        if boost.unit == bearer and boost.stat == which:
            value += boost.amount
        boost = boost.earlier
    return value
