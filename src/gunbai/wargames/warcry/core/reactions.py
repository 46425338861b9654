"""The window that each event opens, in which the players react in turn until both pass.

Whether a player is asked never depends on a hidden card: only on whether they *could* hold one.
"""

from typing import Final

from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import dice, narration, plays, stats, triggers
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.card import Release
from gunbai.wargames.warcry.core.lasting import Use
from gunbai.wargames.warcry.core.seat import EVERY_EVENT, Seat
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Decision, Window
from gunbai.wargames.warcry.core.unit import NO_UNIT, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Event, Paying, Span, Timing

# Reactions to reactions end somewhere, so that a position stays small.
MOST_FRAMES: Final = 100


def open_windows(table: Table) -> None:
    is_crowded = _depth(table.pending) >= MOST_FRAMES
    passes: i64 = 2 if is_crowded else 0
    fresh = table.take_fresh()
    for happening in reversed(fresh):
        table.pending = Window(happening, table.leader(), passes, is_crowded, None, table.pending)


def go_on(table: Table, window: Window) -> None:
    """`window` has been taken off the stack."""
    happening, seat, passes = window.happening, window.seat, window.passes
    if not window.is_open and triggers.might_set_off(table, happening):
        table.pending = Window(happening, seat, 0, True, None, table.pending)
        triggers.set_off(table, happening)
        return
    while passes < 2:
        if _is_asked(table, window, seat):
            table.pending = Window(happening, seat, passes, True, window.used, table.pending)
            table.push(decision_at(happening.event), seat)
            return
        seat, passes = 1 - seat, passes + 1
    if happening.event == Event.ROLLING and happening.seat >= 0:
        dice.make(table, happening.seat, happening.unit, happening.detail)


def decision_at(event: i64) -> i64:
    if event == Event.PLAYING:
        return Decision.ANSWER
    return Decision.REACT if event == Event.LOSING_ROLL else Decision.REACTION


def list_moves(table: Table, window: Window, moves: Moves) -> None:
    moves.add(mv.pack(mv.PASS))
    if table.fight is not None:
        moves.add(mv.pack(mv.PASS_COMBAT))
    if may_narrow(table.seats[window.seat]):
        moves.add(mv.pack(mv.PASS_ALWAYS))
    plays.list_plays(table, window.seat, Timing.REACTION, window, moves)


def may_narrow(seat: Seat) -> bool:
    """Our own set has reactions to only two events, which is few enough."""
    return seat.heeds == EVERY_EVENT and (seat.homemade or seat.pool.release != Release.LONG_DUSK)


def play(table: Table, window: Window, move: i64) -> None:
    """`window` has been taken off the stack."""
    happening, seat, used = window.happening, window.seat, window.used
    if mv.is_pass(move):
        decline(table, seat, move)
        table.pending = Window(happening, 1 - seat, window.passes + 1, True, used, table.pending)
        return
    ability, user = table.cards.abilities[mv.what_of(move)], mv.unit_of(move)
    if ability.each == Span.EVENT and not ability.from_hand:
        used = Use(strategy_bearer(seat) if user == NO_UNIT else user, ability, False, used)
    table.pending = Window(happening, 1 - seat, 0, True, used, table.pending)
    plays.play(table, seat, move, happening)


def decline(table: Table, seat: i64, move: i64) -> None:
    verb, fight = mv.verb_of(move), table.fight
    if verb == mv.PASS_ALWAYS:
        heeds, witness = _answered_by_deck(table, table.seats[seat]), table.rng.witness
        table.seats[seat].heeds = heeds if witness is None else witness.disclose(seat, heeds)
    elif verb == mv.PASS_COMBAT and fight is not None:
        fight.corner(seat).standing = True
    if table.narrating and verb == mv.PASS_ALWAYS:
        narration.disclosed(table, "narrow", seat)
    elif table.narrating:
        narration.of_seat(table, "stand" if verb == mv.PASS_COMBAT else "hold", seat)


def _answered_by_deck(table: Table, seat: Seat) -> i64:
    events: i64 = 0
    for pile in (seat.actions.stock, seat.actions.hand, seat.actions.discard, seat.played):
        for index in range(pile.count):
            events |= table.card(pile.at(index)).answers
    for card in seat.strategies + [charm for unit in seat.units for charm in unit.kit.charms]:
        events |= card.answers
    return events


def _is_asked(table: Table, window: Window, seat: i64) -> bool:
    happening, player, fight = window.happening, table.seats[seat], table.fight
    event = happening.event
    if event == Event.FLIPPED or (fight is not None and fight.corner(seat).standing):
        return False
    if event == Event.LOSING_ROLL and (
        fight is None
        or fight.called_off
        or stats.victor(table, fight, stats.margin(table, fight, fight.aggressor)) == seat
    ):
        return False
    if player.might_answer() >> event & 1:
        if player.homemade:
            return True
        for ability in player.pool.reactions[event]:
            if triggers.might_answer(ability, seat, happening) and plays.offer_card(
                table, ability, seat, happening, Paying.ALL, True, None
            ):
                return True
    is_heard = player.listens >> event & 1 != 0 or event in (Event.DESTROYED, Event.DETACHED)
    return is_heard and plays.list_printed(table, seat, Timing.REACTION, window, None)


def _depth(frame: Frame | None) -> i64:
    depth: i64 = 0
    while frame is not None:
        depth, frame = depth + 1, frame.below
    return depth
