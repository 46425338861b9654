"""What effects do to units."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    bans,
    conditions,
    dice,
    harm,
    lasting,
    muster,
    narration,
    reach,
    selecting,
    stats,
)
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import Effect
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.fight import Combat, Stage
from gunbai.wargames.warcry.core.lasting import Boost
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes, by_effect_of
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import Event, Player, Roll, Rule, Span, Stat, Verb


def subjects(table: Table, notes: Notes, effect: Effect) -> list[Unit]:
    """The units that an effect names and can do something to."""
    named = selecting.units(table, notes, effect.to, effect.only)
    return [unit for unit in named if can_affect(table, notes, effect, unit)]


def can_affect(table: Table, notes: Notes, effect: Effect, unit: Unit) -> bool:
    verb, fight = effect.verb, table.fight
    if verb in (Verb.COMMIT, Verb.READY):
        return unit.committed == (verb == Verb.READY)
    if verb in (Verb.ADVANCE, Verb.FALL_BACK):
        return unit.in_reserve == (verb == Verb.ADVANCE)
    if verb == Rule.TOKEN:
        return stats.stat(table, unit, Rule.TOKEN) + conditions.amount(table, notes, effect) >= 0
    if verb == Verb.DISARM or verb == Verb.TAKE_GEAR:
        return len(gear(table, notes, effect, unit)) > 0
    if verb == Verb.ATTACH_THIS:
        card = table.card(notes.ability.card)
        if card.is_army():
            is_another = unit.seat == notes.seat and unit.id != notes.bearer
            return is_another and muster.can_carry(table, unit, card)
        return unit.seat == notes.seat and len(unit.kit.charms) < muster.MOST_BORNE
    if verb != Verb.SWAP_IN and verb != Verb.BLOCK:
        return True
    if fight is None or fight.is_decided() or table.is_fighting(unit):
        return False
    if verb == Verb.SWAP_IN:
        return True
    attacker = table.find(fight.attacker.unit)
    if attacker is None or attacker.seat == unit.seat or unit.committed:
        return False
    is_open = fight.kind == Combat.MELEE and fight.stage == Stage.BLOCK
    return is_open and not reach.eludes(table, attacker, unit)


def gear(table: Table, notes: Notes, effect: Effect, unit: Unit) -> list[Card]:
    """The attachments on a unit that an effect can destroy or take."""
    cards = [
        it for it in unit.kit.attachments if selecting.card_fits(table, notes, effect.cards, it)
    ]
    if effect.verb == Verb.DISARM:
        return cards
    taker = table.find(notes.user)
    if taker is None or taker is unit or taker.seat != unit.seat:
        return []
    return [card for card in cards if muster.can_carry(table, taker, card)]


def take_gear(table: Table, taker: Unit, unit: Unit, card: Card) -> None:
    table.strip(unit, card)
    table.seats[taker.seat].outfit(taker, taker.kit.plus(card))
    if table.narrating:
        narration.card_and_unit(table, "attach", card, taker)


def apply(table: Table, notes: Notes, effect: Effect, unit: Unit) -> None:
    verb = effect.verb
    if verb < vo.FIRST_VERB:
        _change(table, notes, effect, unit)
    elif verb == Verb.HALVE:
        half = max(i64(0), stats.stat(table, unit, Stat.STRENGTH)) >> 1
        boost(table, unit, Stat.STRENGTH, -half, Span.COMMAND)
    elif verb == Verb.DAMAGE:
        _damage(table, unit, max(i64(0), conditions.amount(table, notes, effect)))
    elif verb == Verb.COMMIT:
        harm.commit(table, unit, _culprit(notes, effect, unit), by_effect_of(notes.seat))
    elif verb == Verb.READY:
        _ready(table, unit)
    elif verb <= Verb.FALL_BACK:
        table.change_line(unit)
    elif verb == Verb.DESTROY:
        harm.destroy(table, unit, _culprit(notes, effect, unit), by_effect_of(notes.seat))
    elif verb == Verb.BANISH:
        _banish(table, unit)
    else:
        _rearrange(table, notes, effect, unit)


def _rearrange(table: Table, notes: Notes, effect: Effect, unit: Unit) -> None:
    verb = effect.verb
    if verb == Verb.SWAP_IN:
        _swap_in(table, unit)
    elif verb == Verb.BLOCK:
        block(table, unit)
    elif verb == Verb.CLEAR_TOKENS:
        notes.x = conditions.tokens_on(table, unit)
        _clear_tokens(table, unit)
    elif verb == Verb.ATTACH_THIS:
        _attach(table, notes, unit)
    elif verb == Verb.DISARM:
        _disarm(table, notes, effect, unit)
    elif verb == Verb.MUZZLE:
        bans.impose(table, notes, unit.id)
    elif verb == Verb.REROLL:
        _reroll(table, unit)


def boost(table: Table, unit: Unit, which: i64, amount: i64, lasts: i64) -> None:
    if amount == 0:
        return
    table.boosts = Boost(unit.id, which, amount, lasts, table.boosts)
    if table.narrating:
        is_number = which < Stat.GUARD or Rule.SURCHARGE <= which <= Rule.TOKEN
        kind = ("raise" if amount > 0 else "lower") if is_number else "trait"
        narration.about(
            table, kind, unit, {"stat": narration.word_for(which), "amount": abs(int(amount))}
        )


def block(table: Table, unit: Unit) -> None:
    fight = table.fight
    assert fight is not None
    fight.kind = Combat.BLOCKED
    fight.defender.unit = unit.id
    if table.narrating:
        narration.about(table, "block", unit)
    table.happen_to(Event.BLOCKS, unit, fight.attacker.unit)


def _change(table: Table, notes: Notes, effect: Effect, unit: Unit) -> None:
    amount = conditions.amount(table, notes, effect)
    if effect.verb == Rule.TOKEN and amount < 0:
        _spend_tokens(table, unit, amount)
        return
    boost(table, unit, effect.verb, amount, effect.lasts)
    # Even +0 is a bonus (35), but only to these four (33).
    is_bonus = effect.verb <= Stat.RANGED and amount >= 0
    happening = table.happen(Event.BONUS, unit.seat, unit.id) if is_bonus else None
    if happening is not None:
        happening.x = amount
        happening.detail = effect.verb
        happening.ability = notes.ability


def _spend_tokens(table: Table, unit: Unit, change: i64) -> None:
    left = stats.stat(table, unit, Rule.TOKEN) + change
    boosts = lasting.boosts_in(table.boosts)
    others = [one for one in boosts if one.unit != unit.id or one.stat != Rule.TOKEN]
    table.boosts = lasting.boost_chain(others)
    if left > 0:
        table.boosts = Boost(unit.id, Rule.TOKEN, left, Span.TOKEN, table.boosts)
    if table.narrating:
        narration.about(
            table, "lower", unit, {"stat": narration.word_for(Rule.TOKEN), "amount": -int(change)}
        )


def _clear_tokens(table: Table, unit: Unit) -> None:
    boosts = lasting.boosts_in(table.boosts)
    table.boosts = lasting.boost_chain(
        [one for one in boosts if one.unit != unit.id or one.lasts != Span.TOKEN]
    )
    if table.narrating:
        narration.about(table, "clear-tokens", unit)


def _culprit(notes: Notes, effect: Effect, unit: Unit) -> i64:
    """The enemy unit that did it. There is none where a player gives up their own (234)."""
    return notes.user if unit.seat != notes.seat and effect.by == Player.YOU else NO_UNIT


def _damage(table: Table, unit: Unit, amount: i64) -> None:
    unit.damage += amount
    if table.narrating:
        narration.about(table, "damage", unit, {"amount": amount})


def _ready(table: Table, unit: Unit) -> None:
    unit.committed = False
    if table.narrating:
        narration.about(table, "ready", unit)
    table.happen_to(Event.READIED, unit)


def _banish(table: Table, unit: Unit) -> None:
    seat = table.seats[unit.seat]
    if table.narrating:
        narration.of_card(table, "banish", unit.seat, unit.kit.card)
    table.take_off(unit)
    seat.banished = [*seat.banished, unit.kit.card]


def _swap_in(table: Table, unit: Unit) -> None:
    fight = table.fight
    assert fight is not None
    fight.corner(unit.seat).unit = unit.id
    if unit.seat == fight.aggressor:
        fight.volley = unit.kit.best_shot if fight.kind == Combat.RANGED else 0
    elif fight.kind == Combat.BLOCKED:
        fight.kind = Combat.MELEE
    if table.narrating:
        narration.about(table, "swap-in", unit)


def _attach(table: Table, notes: Notes, unit: Unit) -> None:
    seat, card = table.seats[notes.seat], table.card(notes.ability.card)
    bearer = table.find(notes.bearer)
    if bearer is not None and card in bearer.kit.attachments:
        table.strip(bearer, card)
    elif not (
        seat.played.remove(card.number)
        or seat.deck(card.is_army()).discard.remove_last(card.number)
    ):
        return
    seat.outfit(unit, unit.kit.plus(card))
    if table.narrating:
        narration.card_and_unit(table, "attach", card, unit)


def _disarm(table: Table, notes: Notes, effect: Effect, unit: Unit) -> None:
    for attachment in gear(table, notes, effect, unit):
        harm.disarm(table, unit, attachment)
        notes.x += 1


def _reroll(table: Table, unit: Unit) -> None:
    """Make a fighter's combat roll again, after both stand."""
    fight = table.fight
    if fight is not None and table.is_fighting(unit) and fight.corner(unit.seat).die > 0:
        corner = fight.corner(unit.seat)
        corner.die = dice.best_flip(table, unit.seat, unit.id, Roll.COMBAT)
        corner.shift = 0
