"""Doing an effect that takes no choice."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    bans,
    card_effects,
    conditions,
    costs,
    dice,
    interrupting,
    narration,
    unit_effects,
)
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import ANNOUNCE, Effect
from gunbai.wargames.warcry.core.lasting import Boost
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import NO_UNIT, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Event, Rule, Verb


def apply(table: Table, notes: Notes, effect: Effect) -> None:
    verb, cause = effect.verb, notes.cause
    if verb == ANNOUNCE:
        announce(table, notes, Event.PLAYING)
    elif verb == Verb.REROLL and cause is not None and cause.event == Event.ROLLED:
        dice.take(table)
        dice.make(table, cause.seat, cause.unit, cause.detail)
    elif verb < Rule.SLAUGHTER or Verb.DAMAGE <= verb <= Verb.REROLL:
        if verb == Verb.DISARM:
            notes.x = 0
        for unit in unit_effects.subjects(table, notes, effect):
            if table.find(unit.id) is not None and unit_effects.can_affect(
                table, notes, effect, unit
            ):
                unit_effects.apply(table, notes, effect, unit)
    elif Verb.DESTROY_THIS <= verb <= Verb.ENACT_THIS:
        card_effects.move_this(table, notes, verb)
    elif verb == Verb.CANCEL:
        interrupting.cancel(table)
    elif verb == Verb.ADJUST_BONUS and cause is not None:
        interrupting.adjust_bonus(table, cause, conditions.amount(table, notes, effect))
    elif verb == Verb.BAR:
        bans.impose(table, notes, NO_UNIT)
    elif verb == Verb.WITHDRAW and table.fight is not None:
        table.fight.called_off = True
    else:
        _affect_player(table, notes, effect, conditions.amount(table, notes, effect))


def announce(table: Table, notes: Notes, event: i64) -> None:
    happening = table.happen(event, notes.seat, notes.user)
    if happening is not None:
        happening.ability = notes.ability
        happening.card = notes.ability.card


def _affect_player(table: Table, notes: Notes, effect: Effect, amount: i64) -> None:
    verb, seat = effect.verb, card_effects.owner_of(notes, effect)
    if verb < vo.FIRST_VERB:
        table.boosts = Boost(strategy_bearer(seat), verb, amount, effect.lasts, table.boosts)
        if table.narrating:
            narration.ruled(table, seat, narration.word_for(verb), amount)
    elif verb == Verb.DRAW:
        notes.x = table.draw(seat, table.seats[seat].deck(effect.army), amount)
        card_effects.announce(table, notes, effect, Event.DRAWS, notes.x)
    elif verb == Verb.DISCARD_ALL:
        card_effects.discard_all(table, notes, effect)
    elif verb == Verb.MILL:
        card_effects.mill(table, notes, effect, max(i64(0), amount))
    elif verb == Verb.PEEK:
        card_effects.peek(table, notes, effect, max(i64(0), amount))
    elif verb == Verb.REVEAL:
        card_effects.reveal(table, seat)
    elif verb == Verb.SPELL_POINTS:
        costs.gain_spell_points(table, seat, amount)
    elif verb == Verb.PAY_SPELL_POINTS:
        notes.x = max(i64(0), min(amount, table.seats[seat].spell_points))
        costs.gain_spell_points(table, seat, -notes.x)
    elif verb == Verb.SPEND:
        costs.spend(table, notes, amount)
    elif verb == Verb.ADJUST_ROLL and notes.cause is not None and table.dice is not None:
        dice.adjust(table, notes.cause.seat, amount)
