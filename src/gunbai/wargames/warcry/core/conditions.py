"""Whether an ability's conditions hold, and the numbers that it reads off the table."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import lasting, selecting, stats
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import NONE, Check, Count, Effect
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.deck import Pile
from gunbai.wargames.warcry.core.fight import Combat, Fight
from gunbai.wargames.warcry.core.table import Phase, Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import Condition, Event, Measure, Player, Span


def allowed(table: Table, notes: Notes) -> bool:
    return hold(table, notes, notes.ability.conditions, notes.ability.checks)


def applies(table: Table, notes: Notes, effect: Effect) -> bool:
    return hold(table, notes, effect.conditions, effect.checks)


def hold(table: Table, notes: Notes, conditions: list[int], checks: list[Check]) -> bool:
    for condition in conditions:
        if not _holds(table, notes, condition):
            return False
    for check in checks:
        value = count(table, notes, check.count)
        if check.minus is not None:
            value -= count(table, notes, check.minus)
        if not check.least <= value <= check.most:
            return False
    return True


def amount(table: Table, notes: Notes, effect: Effect) -> i64:
    if effect.times is None:
        return effect.amount + effect.plus
    times = count(table, notes, effect.times)
    if effect.less is not None:
        times = max(i64(0), times - count(table, notes, effect.less))
    if effect.round_up:
        times += effect.over - 1
    times //= effect.over
    size = effect.amount * times + effect.plus
    return max(-effect.cap, min(effect.cap, size))


def count(table: Table, notes: Notes, what: Count) -> i64:
    if what.of >= Measure.BATTLE:
        return _of_nobody(table, notes, what.of)
    if what.of >= Measure.HAND and what.player == Player.BOTH:
        return _of_player(table, notes, what, 0) + _of_player(table, notes, what, 1)
    if what.of >= Measure.HAND:
        return _of_player(table, notes, what, selecting.seat_named(notes, what.player))
    if not selecting.is_group(what.who):
        unit = selecting.recalled(table, notes, selecting.named(table, notes, what.who))
        return i64(0) if unit is None else _of_unit(table, notes, what, unit)
    total: i64 = 0
    for seat in table.seats:
        for one in seat.units:
            if selecting.covers(table, notes, what.who, one):
                total += _of_unit(table, notes, what, one)
    return total


def tokens_on(table: Table, unit: Unit) -> i64:
    total: i64 = 0
    for boost in lasting.boosts_in(table.boosts):
        if boost.unit == unit.id and boost.lasts == Span.TOKEN:
            total += abs(boost.amount)
    return total


def _of_unit(table: Table, notes: Notes, what: Count, unit: Unit) -> i64:
    if not selecting.fits(table, notes, what.only, unit):
        return 0
    if what.of < Measure.UNITS:
        return unit.kit.card.stats[what.of] if what.printed else stats.stat(table, unit, what.of)
    if what.of == Measure.POINTS:
        return stats.points_left(table, unit)
    if what.of == Measure.SPENT:
        return unit.spent
    if what.of == Measure.GOLD:
        return unit.kit.card.cost
    if what.of == Measure.WORTH:
        return unit.kit.gold
    if what.of == Measure.ATTACHMENTS:
        return _fitting(table, notes, what, unit.kit.attachments)
    return tokens_on(table, unit) if what.of == Measure.TOKENS else 1


def _of_player(table: Table, notes: Notes, what: Count, seat: i64) -> i64:
    player = table.seats[seat]
    if what.of == Measure.HAND:
        deck = player.actions
        return _in_pile(table, notes, what, deck.hand if what.cards is None else deck.held)
    if what.of == Measure.DISCARDS:
        actions = _in_pile(table, notes, what, player.actions.discard)
        return actions + _in_pile(table, notes, what, player.army.discard)
    if what.of == Measure.STRATEGIES:
        return _fitting(table, notes, what, player.strategies)
    if what.of == Measure.PLAYED:
        return _in_pile(table, notes, what, player.played)
    if what.of == Measure.DECK:
        return player.actions.stock.count
    return player.spell_points if what.of == Measure.SPELL_POINTS else player.won


def _of_nobody(table: Table, notes: Notes, measure: i64) -> i64:
    if measure == Measure.BATTLE:
        return table.battle()
    if measure == Measure.ALLOWANCE:
        return vo.GOLD[table.battle() - 1]
    if measure == Measure.BONUS:
        cause = notes.cause
        return cause.x if cause is not None and cause.event == Event.BONUS else 0
    if measure == Measure.X:
        return notes.x
    if measure >= Measure.CARD_DIE:
        if notes.card == NONE:
            return 0
        card = table.card(notes.card)
        return card.die if measure == Measure.CARD_DIE else card.cost
    margin: i64 = 0 if table.fight is None else stats.margin(table, table.fight, notes.seat)
    return abs(margin) if measure == Measure.GAP else margin


def _in_pile(table: Table, notes: Notes, what: Count, pile: Pile) -> i64:
    if what.cards is None:
        return pile.count
    return _fitting(table, notes, what, [table.card(number) for number in pile.to_list()])


def _fitting(table: Table, notes: Notes, what: Count, cards: list[Card]) -> i64:
    total: i64 = 0
    for card in cards:
        if selecting.card_fits(table, notes, what.cards, card):
            total += 1
    return total


def _holds(table: Table, notes: Notes, condition: i64) -> bool:
    seat = notes.seat
    if condition < Condition.OUTNUMBERED:
        return _is_a(table, notes, selecting.recalled(table, notes, notes.user), condition)
    if condition == Condition.OUTNUMBERED:
        return len(table.seats[seat].units) < len(table.seats[1 - seat].units)
    if condition == Condition.BEHIND:
        return table.seats[seat].won < table.seats[1 - seat].won
    if condition <= Condition.EVIL_ARMY:
        return table.seats[seat].alignment == condition - Condition.GOOD_ARMY
    if condition == Condition.IN_BATTLE:
        return table.phase >= Phase.COMMANDS
    if condition <= Condition.FAILED:
        return notes.passed == (condition == Condition.PASSED)
    fight = table.fight
    return fight is not None and _holds_of_fight(table, fight, notes, condition)


def _holds_of_fight(table: Table, fight: Fight, notes: Notes, condition: i64) -> bool:
    seat = notes.seat
    if condition <= Condition.IN_COMBAT:
        return _is_role(fight, condition, seat == fight.aggressor)
    if condition == Condition.FIGHTING:
        return notes.user == fight.corner(seat).unit
    if condition == Condition.WON:
        # A unit left alone is named the winner only so that it can follow up.
        was_fought = fight.lead != 0 or fight.attacker.die + fight.defender.die > 0
        return was_fought and fight.is_decided() and fight.winner == seat
    ally, foe = table.fighter(seat), table.fighter(1 - seat)
    if condition >= vo.FOE_IS:
        return _is_a(table, notes, foe, condition - vo.FOE_IS)
    if ally is None or foe is None:
        return False
    if condition == Condition.FOE_COSTLIER:
        return foe.kit.gold > ally.kit.gold
    margin = stats.margin(table, fight, seat)
    if condition == Condition.LOSING:
        return margin < 0
    return margin > 0 or (
        margin == 0 and _is_role(fight, Condition.SHOOTING, seat == fight.aggressor)
    )


def _is_a(table: Table, notes: Notes, unit: Unit | None, kind: i64) -> bool:
    return unit is not None and selecting.kinds_of(table, notes, unit) >> kind & 1 != 0


def _is_role(fight: Fight, role: i64, aggressor: bool) -> bool:
    ranged = fight.kind == Combat.RANGED
    if role <= Condition.DEFENDING:
        return not ranged and aggressor == (role == Condition.ATTACKING)
    if role in (Condition.BLOCKING, Condition.BLOCKED):
        return fight.kind == Combat.BLOCKED and aggressor == (role == Condition.BLOCKED)
    if role == Condition.FOLLOWING_UP:
        return fight.kind == Combat.FOLLOW_UP and aggressor
    if role <= Condition.SHOT_AT:
        return ranged and aggressor == (role == Condition.SHOOTING)
    if role <= Condition.RANGED:
        return ranged == (role == Condition.RANGED)
    if role <= Condition.ON_DEFENCE:
        return aggressor == (role == Condition.ON_ATTACK)
    if role <= Condition.NO_FOLLOW_UP:
        return (fight.kind == Combat.FOLLOW_UP) == (role == Condition.FOLLOW_UP)
    return True
