"""Carrying out an ability, step by step. It waits on the stack while anything else goes first."""

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    card_effects,
    conditions,
    costs,
    effects,
    harm,
    narration,
    picking,
    plays,
    rolls,
)
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.ability import AIM, NONE, Effect
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Decision, Notes, Progress, Resolving, Task
from gunbai.wargames.warcry.core.unit import NO_UNIT
from gunbai.wargames.warcry.core.vocabulary import Event, Player, Source, Verb


def go_on(table: Table, notes: Notes) -> None:
    """`notes` is a copy of what was on the stack, and may be changed."""
    steps = notes.ability.steps
    while notes.step < len(steps):
        if not _advance(table, notes, steps[notes.step]):
            return
        if table.fresh:
            _wait(table, notes)
            return
    _finish(table, notes)


def list_moves(table: Table, notes: Notes, moves: Moves) -> None:
    effect = notes.ability.steps[notes.step]
    if notes.progress == Progress.ASKING:
        moves.add(mv.pack(mv.PASS))
        moves.add(mv.pack(mv.ACCEPT))
        return
    before = moves.count
    if picking.may_stop(notes, effect):
        moves.add(mv.pack(mv.PASS))
    picking.list_picks(table, notes, effect, moves)
    # The referee's hand may have taken away all that there was to pick.
    if moves.count == before:
        moves.add(mv.pack(mv.PASS))


def play(table: Table, notes: Notes, move: i64) -> None:
    effect = notes.ability.steps[notes.step]
    if table.narrating and mv.verb_of(move) == mv.PASS and notes.done == 0:
        narration.of_seat(table, "decline", picking.picker(notes, effect))
    if notes.progress == Progress.ASKING:
        notes.passed = mv.verb_of(move) == mv.ACCEPT
        notes.progress = Progress.AGREED
        if not notes.passed:
            _move_on(notes)
    elif mv.verb_of(move) == mv.PASS:
        notes.left = 0
    elif not _pick(table, notes, effect, move):
        return
    _wait(table, notes)


def _advance(table: Table, notes: Notes, effect: Effect) -> bool:
    """Take the present effect a little further. False if the ability now waits on the stack."""
    progress = notes.progress
    if progress == Progress.PICKING:
        return _go_on_picking(table, notes, effect)
    if progress == Progress.ROLLING:
        rolls.finish(table, notes, effect)
        _move_on(notes)
        return True
    if progress != Progress.AGREED and not _is_to_be_done(table, notes, effect):
        return True
    if effect.may and progress != Progress.AGREED and not picking.is_chosen(effect):
        notes.progress = Progress.ASKING
        return _ask(table, notes, Decision.PICK, picking.picker(notes, effect))
    if effect.is_picked:
        notes.progress = Progress.PICKING
        picking.begin(table, notes, effect)
    elif effect.verb in (Verb.TEST, Verb.ROLL, Verb.RETRY):
        notes.progress = Progress.ROLLING
        rolls.begin(table, notes, effect)
    elif effect.verb == Verb.BY_HAND:
        _move_on(notes)
        if table.narrating:
            narration.of_card(table, "by-hand", notes.seat, table.card(notes.ability.card))
        return _ask(table, notes, Decision.BY_HAND, notes.seat)
    else:
        effects.apply(table, notes, effect)
        _move_on(notes)
    return True


def _is_to_be_done(table: Table, notes: Notes, effect: Effect) -> bool:
    """If not, the ability moves past it."""
    if effect.at != NONE and not notes.is_due:
        _put_off(table, notes)
        return False
    if not conditions.applies(table, notes, effect):
        _move_on(notes)
        return False
    if effect.may and not costs.is_possible(table, notes, effect):
        notes.passed = False
        _move_on(notes)
        return False
    return True


def _put_off(table: Table, notes: Notes) -> None:
    later = notes.copy()
    later.is_due = True
    table.delayed = [*table.delayed, later]
    notes.move_on()
    while notes.step < len(notes.ability.steps) and _is_joined(notes):
        notes.move_on()


def _is_joined(notes: Notes) -> bool:
    """Whether the present step is put off along with the one before it."""
    effect, before = notes.ability.steps[notes.step], notes.ability.steps[notes.step - 1]
    return effect.at == before.at and effect.at_side == before.at_side


def _move_on(notes: Notes) -> None:
    """Effects that were put off end with the last of their neighbours."""
    notes.move_on()
    count: i64 = len(notes.ability.steps)
    if notes.is_due and notes.step < count and not _is_joined(notes):
        notes.step = count


def _go_on_picking(table: Table, notes: Notes, effect: Effect) -> bool:
    """A player is asked if they might have a choice, for all that the other knows."""
    if notes.left <= 0:
        return _end_picking(table, notes, effect)
    may_stop = picking.may_stop(notes, effect)
    if picking.is_secret(effect):
        cards = card_effects.in_source(table, notes, effect)
        if not cards:
            return _end_picking(table, notes, effect)
        if effect.by == Player.CHANCE:
            rng = table.rng.of(card_effects.owner_of(notes, effect))
            return _pick_card(table, notes, effect, cards[rng.below(len(cards))])
        is_forced = effect.verb == Verb.DISCARD_CARDS and effect.source == Source.HAND
        if is_forced and not may_stop and notes.left >= len(cards):
            return _pick_card(table, notes, effect, cards[0])
    else:
        moves = Moves()
        picking.list_picks(table, notes, effect, moves)
        if moves.count == 0:
            return _end_picking(table, notes, effect)
        if moves.count == 1 and not may_stop:
            return _pick(table, notes, effect, moves.at(0))
    return _ask(table, notes, Decision.PICK, picking.picker(notes, effect))


def _end_picking(table: Table, notes: Notes, effect: Effect) -> bool:
    picking.finish(table, notes, effect)
    _move_on(notes)
    if effect.verb == AIM and notes.target == NO_UNIT:
        notes.step = len(notes.ability.steps)
    return True


def _pick_card(table: Table, notes: Notes, effect: Effect, hidden: i64) -> bool:
    card = table.shown(card_effects.owner_of(notes, effect), hidden)
    return _pick(table, notes, effect, mv.pack(mv.PICK_CARD, NO_UNIT, NO_UNIT, card))


def _pick(table: Table, notes: Notes, effect: Effect, move: i64) -> bool:
    following = picking.take(table, notes, effect, move)
    if following is None:
        return True
    _wait(table, notes)
    plays.begin(table, following, effect.paying)
    return False


def _wait(table: Table, notes: Notes) -> None:
    table.pending = Resolving(notes, table.pending)


def _ask(table: Table, notes: Notes, decision: i64, seat: i64) -> bool:
    _wait(table, notes)
    table.push(decision, seat)
    return False


def _finish(table: Table, notes: Notes) -> None:
    harm.bury(table)
    ability = notes.ability
    if ability.is_automatic() or notes.is_due:
        return
    effects.announce(table, notes, Event.PLAYED)
    last = ability.steps[-1]
    is_strike = last.verb in (Verb.ATTACK, Verb.SHOOT) and (notes.passed or not last.may)
    if is_strike and conditions.applies(table, notes, last):
        table.push(Task.ATTACK if last.verb == Verb.ATTACK else Task.SHOOT, notes.seat, notes.user)
