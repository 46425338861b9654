"""Reactions that alter what they answer, which lies under them on the stack."""

from gunbai.engine.core.machine import Frame
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import narration, unit_effects
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Happening, Resolving, Window, laid_on
from gunbai.wargames.warcry.core.vocabulary import Event, Span


def cancel(table: Table) -> None:
    """Take the ability that is being played off the stack, with the window that it opened."""
    window = window_on(table, Event.PLAYING)
    played = None if window is None else window.below
    if window is None or not isinstance(played, Resolving):
        return
    if table.narrating:
        narration.of_card(table, "cancel", played.seat, table.card(played.notes.ability.card))
    _replace(table, window, played.below)


def adjust_bonus(table: Table, bonus: Happening, change: i64) -> None:
    """Later reactions to the bonus see it as it now is."""
    unit, window = table.find(bonus.unit), window_on(table, Event.BONUS)
    if unit is None or window is None:
        return
    giver, lasts = bonus.ability, i64(Span.COMMAND)
    if giver is not None:
        for effect in giver.effects:
            lasts = effect.lasts if effect.verb == bonus.detail else lasts
    unit_effects.boost(table, unit, bonus.detail, change, lasts)
    now = Happening(Event.BONUS, bonus.seat, bonus.unit)
    now.x = window.happening.x + change
    now.detail = bonus.detail
    now.ability = giver
    altered = Window(now, window.seat, window.passes, window.is_open, window.used, window.below)
    _replace(table, window, altered)


def undo_failure(table: Table, window: Window) -> None:
    """Nothing more answers it, and an ability that waits on the test finds it passed."""
    below = window.below
    if window.happening.event == Event.TEST_FAILED and isinstance(below, Resolving):
        notes = below.notes.copy()
        notes.passed = True
        below = Resolving(notes, below.below)
    _replace(table, window, below)


def window_on(table: Table, event: i64) -> Window | None:
    """The topmost window, if it is of that Event."""
    frame = table.pending
    while frame is not None:
        if isinstance(frame, Window):
            return frame if frame.happening.event == event else None
        frame = frame.below
    return None


def _replace(table: Table, window: Window, stack: Frame | None) -> None:
    """Lay all that is above a window on another stack."""
    above: list[Frame] = []
    frame = table.pending
    while frame is not None and frame is not window:
        above.append(frame)
        frame = frame.below
    while above:
        stack = laid_on(above.pop(), stack)
    table.pending = stack
