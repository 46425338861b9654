"""The effects that wait on a die: a plain roll, a test, and a second try at what has failed."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    aftermath,
    card_effects,
    dice,
    interrupting,
    narration,
    selecting,
    stats,
)
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import Effect
from gunbai.wargames.warcry.core.lasting import Die
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Happening, Notes
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import Event, Roll, Stat, Verb


def begin(table: Table, notes: Notes, effect: Effect) -> None:
    if effect.verb == Verb.ROLL:
        seat = card_effects.owner_of(notes, effect)
        dice.begin(table, seat, notes.user if seat == notes.seat else NO_UNIT, Roll.ANY)
        return
    unit, cause = _roller(table, notes, effect), notes.cause
    if unit is None:
        table.dice = Die(0, 0, table.dice)
    elif effect.verb == Verb.RETRY and cause is not None and cause.event == Event.ROUT_FAILS:
        dice.begin(table, unit.seat, unit.id, Roll.ROUT)
    else:
        dice.begin(table, unit.seat, unit.id, Roll.TEST)


def finish(table: Table, notes: Notes, effect: Effect) -> None:
    die = dice.take(table)
    if effect.verb == Verb.ROLL:
        notes.x = die.face + die.shift
        return
    unit, cause = _roller(table, notes, effect), notes.cause
    notes.passed = False
    if unit is None:
        return
    if effect.verb == Verb.RETRY and cause is not None:
        notes.passed = _retry(table, cause, unit, die)
        return
    mark = _mark(table, effect, unit) + max(i64(0), stats.stat(table, unit, Stat.FAITH))
    notes.passed = _judge_test(table, unit, effect.stat, mark, die)
    failure = None if notes.passed else table.happen(Event.TEST_FAILED, unit.seat, unit.id)
    if failure is not None:
        failure.detail = effect.stat
        failure.x = mark


def _roller(table: Table, notes: Notes, effect: Effect) -> Unit | None:
    cause = notes.cause
    if effect.verb == Verb.RETRY and cause is not None:
        return table.find(cause.unit)
    return table.find(selecting.named(table, notes, effect.to))


def _retry(table: Table, failure: Happening, unit: Unit, die: Die) -> bool:
    """A second failure is no new event, so each card gives one more try (242)."""
    window, fight = interrupting.window_on(table, failure.event), table.fight
    if window is None or window.happening.unit != unit.id:
        return False
    if failure.event == Event.TEST_FAILED:
        is_made = _judge_test(table, unit, failure.detail, failure.x, die)
    else:
        is_made = fight is not None and aftermath.judge_rout(table, fight, unit, die)
    if is_made:
        interrupting.undo_failure(table, window)
    return is_made


def _judge_test(table: Table, unit: Unit, stat: i64, mark: i64, die: Die) -> bool:
    roll = die.face + die.shift
    is_passed = die.face > 0 and roll <= mark
    if table.narrating:
        facts = {"stat": vo.STATS[stat], "die": roll, "amount": mark}
        narration.about(table, "test-passed" if is_passed else "test-failed", unit, facts)
    if is_passed:
        table.happen_to(Event.TEST_PASSED, unit, NO_UNIT, stat)
    return is_passed


def _mark(table: Table, effect: Effect, unit: Unit) -> i64:
    """The number that a test is against (270, 271)."""
    if effect.printed:
        return unit.kit.card.stats[effect.stat]
    if effect.stat == Stat.LEADERSHIP:
        return stats.leadership(table, unit)
    if effect.stat == Stat.TACTICS:
        return stats.points_left(table, unit)
    return stats.stat(table, unit, effect.stat)
