"""A unit's stats as they stand now, and the conditions on which abilities depend."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Ability, Effect
from gunbai.wargames.warcry.core.fight import Combat, Fight
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import Condition, Per, Selector, Stat, Timing


def stat(table: Table, unit: Unit, which: i64) -> i64:
    """The printed value, with attachments, boosts and every constant ability on the table."""
    value = unit.kit.stats[which]
    boost = table.boosts
    while boost is not None:
        if boost.unit == unit.id and boost.stat == which:
            value += boost.amount
        boost = boost.earlier
    if (unit.kit.sways | table.seats[0].auras | table.seats[1].auras) >> which & 1:
        value += _sway_of_seat(table, 0, unit, which) + _sway_of_seat(table, 1, unit, which)
    return value


def has(table: Table, unit: Unit, trait: i64) -> bool:
    return stat(table, unit, trait) > 0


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
    shoots = fight.kind == Combat.RANGED and seat == fight.aggressor
    return (
        stat(table, table.unit(corner.unit), Stat.RANGED if shoots else Stat.STRENGTH) + corner.die
    )


def margin(table: Table, fight: Fight, seat: i64) -> i64:
    return fighting_total(table, fight, seat) - fighting_total(table, fight, 1 - seat)


def nerve(table: Table, loser: Unit, winner: Unit) -> i64:
    """The leadership that a rout roll must beat."""
    leadership = stat(table, loser, Stat.LEADERSHIP)
    if has(table, loser, Stat.TERROR):
        return leadership
    return leadership - max(i64(0), stat(table, winner, Stat.TERROR))


def allowed(table: Table, ability: Ability, seat: i64, user: Unit | None) -> bool:
    """Whether all of an ability's conditions hold. A strategy has no `user`."""
    return all(_holds(table, condition, seat, user) for condition in ability.conditions)


def amount(table: Table, effect: Effect, seat: i64, user: Unit | None) -> i64:
    if effect.per == Per.ONCE:
        return effect.amount
    return effect.amount * _count(table, effect.per, seat, user)


def covers(
    table: Table, ability: Ability, to: i64, seat: i64, user: Unit | None, unit: Unit
) -> bool:
    """Whether a selector takes in `unit`; for FRIEND and ENEMY, whether it may be chosen."""
    if to == Selector.SELF:
        return unit is user
    if (unit.seat == seat) != (
        to == Selector.ALLY or to == Selector.FRIEND or to == Selector.FRIENDS
    ):
        return False
    if to == Selector.ALLY:
        return table.is_fighting(unit)
    if to == Selector.FOE:
        # An ability that works by itself has no opposing unit unless its bearer is fighting.
        involved = user is None or ability.when < Timing.ALWAYS or table.is_fighting(user)
        return involved and table.is_fighting(unit)
    return unit is not user and unit.is_a(ability.only)


def _sway_of_seat(table: Table, number: i64, unit: Unit, which: i64) -> i64:
    seat = table.seats[number]
    sways = seat.auras | unit.kit.sways if unit.seat == number else seat.auras
    if not sways >> which & 1:
        return 0
    change: i64 = 0
    for source in seat.units:
        if (source.kit.sways if source is unit else source.kit.auras) >> which & 1:
            change += _sway(table, source.kit.abilities, number, source, unit, which)
    for strategy in seat.strategies:
        if strategy.auras >> which & 1:
            change += _sway(table, strategy.abilities, number, None, unit, which)
    return change


def _sway(
    table: Table, abilities: list[Ability], seat: i64, source: Unit | None, unit: Unit, which: i64
) -> i64:
    change: i64 = 0
    for ability in abilities:
        if ability.when != Timing.ALWAYS or (ability.needs_fight and not table.is_fighting(unit)):
            continue
        for effect in ability.effects:
            if (
                effect.verb == which
                and covers(table, ability, effect.to, seat, source, unit)
                and allowed(table, ability, seat, source)
            ):
                change += amount(table, effect, seat, source)
    return change


def _holds(table: Table, condition: i64, seat: i64, user: Unit | None) -> bool:
    if condition < Condition.OUTNUMBERED:
        return user is not None and user.is_a(condition)
    if condition == Condition.OUTNUMBERED:
        return len(table.seats[seat].units) < len(table.seats[1 - seat].units)
    if condition == Condition.BEHIND:
        return table.seats[seat].won < table.seats[1 - seat].won
    fight = table.fight
    if fight is None:
        return False
    if condition < Condition.FOE_COSTLIER:
        return _is_role(fight, condition, seat == fight.aggressor)
    ally, foe = table.fighter(seat), table.fighter(1 - seat)
    if ally is None or foe is None:
        return False
    if condition == Condition.FOE_COSTLIER:
        return foe.kit.gold > ally.kit.gold
    return foe.is_a(condition - vo.FOE_IS)


def _is_role(fight: Fight, role: i64, aggressor: bool) -> bool:
    if fight.kind == Combat.RANGED:
        return role == (Condition.SHOOTING if aggressor else Condition.SHOT_AT)
    if role == Condition.BLOCKING:
        return fight.kind == Combat.BLOCKED and not aggressor
    if role == Condition.FOLLOWING_UP:
        return fight.kind == Combat.FOLLOW_UP and aggressor
    return role == Condition.MELEE or role == (
        Condition.ATTACKING if aggressor else Condition.DEFENDING
    )


def _count(table: Table, per: i64, seat: i64, user: Unit | None) -> i64:
    if per == Per.STRATEGY:
        return len(table.seats[seat].strategies)
    if per == Per.ATTACHMENT:
        return 0 if user is None else len(user.kit.attachments)
    count: i64 = 0
    for unit in table.seats[1 - seat if per == Per.COMMITTED_ENEMY else seat].units:
        if per == Per.NAMESAKE:
            counts = user is not None and unit is not user and unit.kit.card is user.kit.card
        else:
            counts = unit.in_reserve if per == Per.RESERVE else unit.committed
        if counts:
            count += 1
    return count
