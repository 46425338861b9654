"""Carrying out an ability."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import narration, stats
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Ability, Effect
from gunbai.wargames.warcry.core.table import Boost, Decision, Table
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import Selector, Stat, Timing, Verb


def resolve(table: Table, ability: Ability, seat: i64, user: Unit | None, chosen: i64) -> None:
    """Apply each effect in order, then destroy whatever has taken its strength in damage."""
    for effect in ability.effects:
        apply(table, ability, effect, seat, user, chosen)
    _bury(table)


def apply(
    table: Table, ability: Ability, effect: Effect, seat: i64, user: Unit | None, chosen: i64
) -> None:
    amount = stats.amount(table, effect, seat, user)
    if effect.verb >= Verb.DRAW:
        _affect_table(table, effect.verb, seat, amount)
        return
    is_choice = effect.to == Selector.FRIEND or effect.to == Selector.ENEMY
    affected = [
        unit
        for side in table.seats
        for unit in side.units
        if (
            unit.id == chosen
            if is_choice
            else stats.covers(table, ability, effect.to, seat, user, unit)
        )
    ]
    for unit in affected:
        if table.find(unit.id) is not None:
            _affect_unit(table, effect.verb, unit, amount)


def trigger(table: Table, unit: Unit, when: i64) -> None:
    """Resolve the abilities of a unit that work by themselves at this moment."""
    for ability in unit.kit.abilities:
        if ability.when == when and stats.allowed(table, ability, unit.seat, unit):
            if table.narrating:
                narration.of_card(table, "trigger", unit.seat, table.card(ability.card))
            resolve(table, ability, unit.seat, unit, NO_UNIT)


def destroy(table: Table, unit: Unit) -> None:
    if table.find(unit.id) is None:
        return
    if table.narrating:
        narration.about(table, "destroy", unit)
    table.remove(unit)
    trigger(table, unit, Timing.DESTROYED)


def roll_for(table: Table, unit: Unit) -> None:
    """Make a fighter's combat roll, in place of any that it has."""
    fight = table.fight
    if fight is not None and table.is_fighting(unit):
        die = table.roll(unit.seat)
        if stats.has(table, unit, Stat.LUCKY):
            die = max(die, table.roll(unit.seat))
        fight.corner(unit.seat).die = die


def has_target(table: Table, unit: Unit, ranged: bool) -> bool:
    enemies = table.seats[1 - unit.seat].units
    return any(unit.can_hit(enemy) if ranged else unit.can_reach(enemy) for enemy in enemies)


def _affect_unit(table: Table, verb: i64, unit: Unit, amount: i64) -> None:
    if verb < vo.STAT_COUNT:
        _boost(table, unit, verb, amount)
    elif verb == Verb.HALVE:
        _boost(
            table, unit, Stat.STRENGTH, -(max(i64(0), stats.stat(table, unit, Stat.STRENGTH)) >> 1)
        )
    elif verb == Verb.DAMAGE:
        unit.damage += amount
        if table.narrating:
            narration.about(table, "damage", unit, {"amount": amount})
    elif verb == Verb.DESTROY:
        destroy(table, unit)
    elif verb == Verb.REROLL:
        roll_for(table, unit)
    elif verb == Verb.ATTACK or verb == Verb.SHOOT:
        table.push(Decision.ASSAULT if verb == Verb.ATTACK else Decision.VOLLEY, unit.seat, unit.id)
    else:
        _rearrange(table, verb, unit)


def _rearrange(table: Table, verb: i64, unit: Unit) -> None:
    if verb == Verb.COMMIT:
        table.commit(unit)
    elif verb == Verb.MOVE:
        table.change_line(unit)
    elif verb == Verb.READY and unit.committed:
        unit.committed = False
        if table.narrating:
            narration.about(table, "ready", unit)
    elif verb == Verb.DISARM:
        for attachment in unit.kit.attachments:
            table.detach(unit, attachment)


def _boost(table: Table, unit: Unit, which: i64, amount: i64) -> None:
    if amount == 0:
        return
    table.boosts = Boost(unit.id, which, amount, table.boosts)
    if table.narrating:
        kind = "trait" if which >= Stat.GUARD else "raise" if amount > 0 else "lower"
        narration.about(table, kind, unit, {"stat": vo.STATS[which], "amount": abs(int(amount))})


def _affect_table(table: Table, verb: i64, seat: i64, amount: i64) -> None:
    fight = table.fight
    if verb == Verb.DRAW:
        table.draw(seat, table.seats[seat].actions, amount)
    elif verb == Verb.DISCARD:
        _discard_at_random(table, 1 - seat, amount)
    elif fight is not None and verb == Verb.CANCEL:
        fight.cancelled = True
    elif fight is not None:
        fight.called_off = True


def _discard_at_random(table: Table, seat: i64, count: i64) -> None:
    deck = table.seats[seat].actions
    for _ in range(min(count, deck.hand.count)):
        card = deck.hand.at(table.rng.below(deck.hand.count))
        deck.throw_away(card)
        if table.narrating:
            facts = {"seat": seat, **narration.card_facts(table.card(card))}
            narration.by_chance(table, "discard", facts)


def _bury(table: Table) -> None:
    """A death can end a constant ability and so bring another, hence the fresh look each time."""
    for seat in table.seats:
        for unit in seat.units:
            if unit.damage > 0 and unit.damage >= stats.stat(table, unit, Stat.STRENGTH):
                destroy(table, unit)
                _bury(table)
                return
