"""Doing an effect that takes no choice."""

from gunbai.engine.core.machine import Frame
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    card_effects,
    conditions,
    costs,
    dice,
    narration,
    selecting,
    stats,
    unit_effects,
)
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import ANNOUNCE, Effect
from gunbai.wargames.warcry.core.lasting import Boost, Die
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Happening, Notes, Resolving, Window, laid_on
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Event, Roll, Rule, Span, Stat, Verb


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
        _cancel(table)
    elif verb == Verb.ADJUST_BONUS and cause is not None:
        _adjust_bonus(table, cause, conditions.amount(table, notes, effect))
    elif verb == Verb.WITHDRAW and table.fight is not None:
        table.fight.called_off = True
    else:
        _affect_player(table, notes, effect, conditions.amount(table, notes, effect))


def announce(table: Table, notes: Notes, event: i64) -> None:
    happening = table.happen(event, notes.seat, notes.user)
    if happening is not None:
        happening.ability = notes.ability
        happening.card = notes.ability.card


def begin_roll(table: Table, notes: Notes, effect: Effect) -> None:
    if effect.verb == Verb.ROLL:
        seat = card_effects.owner_of(notes, effect)
        dice.begin(table, seat, notes.user if seat == notes.seat else NO_UNIT, Roll.ANY)
        return
    unit = table.find(selecting.named(table, notes, effect.to))
    if unit is None:
        table.dice = Die(0, 0, table.dice)
    else:
        dice.begin(table, unit.seat, unit.id, Roll.TEST)


def finish_roll(table: Table, notes: Notes, effect: Effect) -> None:
    die = dice.take(table)
    roll = die.face + die.shift
    if effect.verb == Verb.ROLL:
        notes.x = roll
        return
    unit = table.find(selecting.named(table, notes, effect.to))
    notes.passed = False
    if unit is None:
        return
    mark = _mark(table, effect, unit) + max(i64(0), stats.stat(table, unit, Stat.FAITH))
    notes.passed = die.face > 0 and roll <= mark
    if table.narrating:
        facts = {"stat": vo.STATS[effect.stat], "die": roll, "amount": mark}
        narration.about(table, "test-passed" if notes.passed else "test-failed", unit, facts)
    result: i64 = Event.TEST_PASSED if notes.passed else Event.TEST_FAILED
    happening = table.happen(result, unit.seat, unit.id)
    if happening is not None:
        happening.detail = effect.stat


def _mark(table: Table, effect: Effect, unit: Unit) -> i64:
    """The number that a test is against (270, 271)."""
    if effect.printed:
        return unit.kit.card.stats[effect.stat]
    if effect.stat == Stat.LEADERSHIP:
        return stats.leadership(table, unit)
    if effect.stat == Stat.TACTICS:
        return stats.points_left(table, unit)
    return stats.stat(table, unit, effect.stat)


def _affect_player(table: Table, notes: Notes, effect: Effect, amount: i64) -> None:
    verb, seat = effect.verb, card_effects.owner_of(notes, effect)
    if verb < vo.FIRST_VERB:
        table.boosts = Boost(strategy_bearer(seat), verb, amount, effect.lasts, table.boosts)
        if table.narrating:
            narration.ruled(table, seat, narration.word_for(verb), amount)
    elif verb == Verb.DRAW:
        notes.x = table.draw(seat, table.seats[seat].deck(effect.army), amount)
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


def _adjust_bonus(table: Table, bonus: Happening, change: i64) -> None:
    """Later reactions to the bonus see it as it now is."""
    unit = table.find(bonus.unit)
    above: list[Frame] = []
    frame = table.pending
    while frame is not None and not isinstance(frame, Window):
        above.append(frame)
        frame = frame.below
    if unit is None or not isinstance(frame, Window) or frame.happening.event != Event.BONUS:
        return
    giver, lasts = bonus.ability, i64(Span.COMMAND)
    if giver is not None:
        for effect in giver.effects:
            lasts = effect.lasts if effect.verb == bonus.detail else lasts
    unit_effects.boost(table, unit, bonus.detail, change, lasts)
    now = Happening(Event.BONUS, bonus.seat, bonus.unit)
    now.x = frame.happening.x + change
    now.detail = bonus.detail
    now.ability = giver
    table.pending = Window(now, frame.seat, frame.passes, frame.is_open, frame.used, frame.below)
    while above:
        table.pending = laid_on(above.pop(), table.pending)


def _cancel(table: Table) -> None:
    """Take the ability that is being played off the stack, with the window that it opened."""
    above: list[Frame] = []
    frame = table.pending
    while frame is not None and not isinstance(frame, Window):
        above.append(frame)
        frame = frame.below
    if not isinstance(frame, Window) or frame.happening.event != Event.PLAYING:
        return
    played = frame.below
    if not isinstance(played, Resolving):
        return
    if table.narrating:
        narration.of_card(table, "cancel", played.seat, table.card(played.notes.ability.card))
    table.pending = played.below
    while above:
        table.pending = laid_on(above.pop(), table.pending)
