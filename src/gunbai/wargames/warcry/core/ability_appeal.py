"""How promising it looks to use an ability, or to make one of the picks that it asks for."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    card_effects,
    conditions,
    picking,
    plays,
    prospects,
    selecting,
    stats,
)
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.ability import AIM, NONE, Effect
from gunbai.wargames.warcry.core.fight import Combat, Fight, Stage
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes, Resolving, Window
from gunbai.wargames.warcry.core.unit import NO_UNIT, seat_of
from gunbai.wargames.warcry.core.vocabulary import (
    Event,
    Measure,
    Rule,
    Selector,
    Source,
    Stat,
    Timing,
    Verb,
)

# What an X that is not known yet is likely to be.
_LIKELY_X: Final = 3


def of_use(table: Table, move: i64) -> float:
    frame = None if table.pending is None else table.pending.below
    cause = frame.happening if isinstance(frame, Window) else None
    notes = plays.notes_of(table, table.to_act, move, cause)
    ability, fight = notes.ability, table.fight
    # The CPU cannot carry out a text, so to it such a card is only a die.
    if ability.does(Verb.BY_HAND):
        return 0.0
    if fight is None or fight.is_decided():
        return 1.2
    if isinstance(frame, Resolving):
        return 1.5
    if cause is not None and cause.event == Event.ROLLED and table.dice is not None:
        is_high = table.dice.face + table.dice.shift > 3
        return 2.0 if is_high != (cause.seat == notes.seat) else 0.3
    margin, swing = stats.margin(table, fight, notes.seat), _swing(table, fight, notes)
    if ability.when == Timing.LOSING_ROLL:
        return 3.0 if margin + swing > 0 else 0.3
    is_free = mv.verb_of(move) == mv.USE and not ability.costs
    if swing <= 0:
        return 1.1 if is_free and ability.when == Timing.REACTION else 0.6
    if is_free:
        return 2.0 if margin < 5 else 0.5
    is_close = margin + swing > -4 and margin < 3 and fight.stage <= Stage.VERDICT
    return 1.2 + 0.2 * float(swing) if is_close else 0.5


def of_pick(table: Table, notes: Notes, move: i64) -> float:
    """Passing has 1."""
    effect, verb, seat = notes.ability.steps[notes.step], mv.verb_of(move), table.to_act
    if verb == mv.PICK_UNIT or verb == mv.DETACH:
        unit = table.unit(mv.unit_of(move))
        worth = 0.1 * max(0.0, prospects.worth(unit))
        is_harm = effect.verb == Verb.DISARM or _is_harm(
            notes.ability.steps[-1] if effect.verb == AIM else effect
        )
        return 1.2 + worth if is_harm != (unit.seat == seat) else 0.9 / (1.0 + worth)
    if verb == mv.PICK_THEIRS:
        return 2.0
    if verb == mv.PICK_CARD:
        return _of_card(table, notes, effect, mv.what_of(move))
    if verb == mv.ACCEPT:
        return 1.5 if seat == notes.seat else 0.8
    return 1.1


def _of_card(table: Table, notes: Notes, effect: Effect, number: i64) -> float:
    card = table.card(number)
    is_own = card_effects.owner_of(notes, effect) == picking.picker(notes, effect)
    if effect.verb == Verb.NAME_CARD:
        return 3.0 if table.seats[1 - notes.seat].actions.held.holds(number) else 0.5
    if effect.verb == Verb.REPEAL:
        return 0.5
    if effect.verb in (Verb.ARRANGE, Verb.STACK):
        return 0.4 * float(card.die if is_own else 7 - card.die)
    if effect.verb in (Verb.DISCARD_CARDS, Verb.BANISH_CARDS) and effect.source == Source.TOP:
        return 0.3 * float(7 - card.die if is_own else card.die)
    is_gain = is_own == (effect.verb not in (Verb.DISCARD_CARDS, Verb.BANISH_CARDS))
    return 1.2 + 0.1 * float(card.cost) if is_gain else 0.9 / (1.0 + 0.2 * float(card.cost))


def _is_harm(effect: Effect) -> bool:
    is_loss = effect.verb < Stat.GUARD and effect.amount < 0
    return is_loss or (Verb.DAMAGE <= effect.verb <= Verb.BANISH and effect.verb != Verb.READY)


def _swing(table: Table, fight: Fight, notes: Notes) -> i64:
    """Roughly how far an ability moves the fight in its player's favour."""
    seat, ability = notes.seat, notes.ability
    swing: i64 = 0
    for effect in ability.effects:
        verb = effect.verb
        is_group = selecting.is_group(effect.to)
        unit = i64(NO_UNIT) if is_group else selecting.named(table, notes, effect.to)
        is_fighter = unit != NO_UNIT and unit == fight.corner(seat_of(unit)).unit
        is_ours = seat_of(unit) == seat
        shoots = fight.kind == Combat.RANGED and unit == fight.attacker.unit
        if is_fighter and verb in (Stat.RANGED if shoots else Stat.STRENGTH, Rule.ROLL_BONUS):
            size = _likely_amount(table, notes, effect)
            swing += size if is_ours else -size
        elif verb in (Verb.REROLL, Verb.HALVE, Verb.CANCEL, Verb.USE, Verb.PLAY):
            swing += 2
        elif verb in (Stat.LUCKY, Stat.FIERCE, Rule.WINS_SLAUGHTER, Verb.PEEK):
            swing += 1
        elif verb == Rule.NO_ROLL and is_fighter and not is_ours:
            swing += _LIKELY_X
        elif (verb == Verb.WITHDRAW or verb == Stat.HARDY) and ability.when == Timing.LOSING_ROLL:
            swing += 9
        elif (verb == Verb.COMMIT or verb == Verb.DESTROY) and effect.at == NONE:
            swing += -1 if effect.to == Selector.SELF else 2 if is_fighter and not is_ours else 0
    return swing


def _likely_amount(table: Table, notes: Notes, effect: Effect) -> i64:
    times = effect.times
    if times is not None and (times.of >= Measure.X or times.who == Selector.PICKED):
        return effect.amount * _LIKELY_X + effect.plus
    return conditions.amount(table, notes, effect)
