"""The passing of turns, and the two endings that come with it."""

from fractions import Fraction
from typing import Final

from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import combat, dealing, narration, regions, traps
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import side as piles
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.side import NO_CARDS, TRAP_TURNS
from gunbai.wargames.saihai.core.table import LAST_ROUND, Table

STREAK_TO_WIN: Final = 2
# What the end of a turn may change. A fence is below zero, so it has these bits too.
_PASSING: Final = pc.ENDS_WITH_TURN | pc.GUARDING | pc.MOST << pc.POISON
# By seat: the one decision that is ever pending, which is the rest of a turn that has begun.
REST_OF_TURN: Final = [Frame(0, 0, 0, 0, None), Frame(0, 1, 0, 0, None)]


def carry_on(table: Table) -> None:
    """After a move, ask again; or end the turn if everyone can see that nothing is left."""
    if table.to_act == NOBODY:
        return
    if table.actions_left or len(table.side(table.to_act).hand) or _has_free_move(table):
        table.pending = REST_OF_TURN[table.to_act]
    else:
        end_turn(table)


def end_turn(table: Table) -> None:
    seat, board = table.to_act, table.board
    filled = regions.minus(table.altered(), table.fences(seat))
    while regions.has_any(filled):
        at, filled = regions.first(filled), regions.rest(filled)
        content = board[at]
        if not content & _PASSING:
            continue
        if pc.belongs(content, seat):
            table.put(at, content & ~pc.ENDS_WITH_TURN)
            if pc.count(content, pc.POISON):
                _suffer_poison(table, at)
        elif content > 0:
            table.put(at, content & ~pc.GUARDING)
        else:
            table.put(at, pc.EMPTY)
    side = table.side(seat)
    if len(side.played):
        side.discard = piles.joined(side.discard, side.played)
        side.played = NO_CARDS
    traps.age(table, 1 - seat)
    table.pending = None
    if seat == 1 and table.round == LAST_ROUND:
        _judge(table)
    elif table.round == table.turn_limit:
        table.win(1, "turn_limit")
    else:
        table.round += seat
        begin_turn(table, 1 - seat)


def begin_turn(table: Table, seat: i64) -> None:
    table.to_act = seat
    table.actions_left = 1
    table.second_move_left = seat == table.second_mover
    narration.of_turn(table, seat)
    side, held = table.side(seat), table.strongholds(seat)
    side.streak = side.streak + 1 if held == len(sq.STRONGHOLDS) else i64(0)
    if side.streak >= STREAK_TO_WIN:
        table.win(seat, "strongholds")
        return
    if side.streak:
        narration.of_seat(table, "all-strongholds", seat)
    if table.turn_limit == 0 and table.is_dealing:
        dealing.draw(table, seat, 2 if held >= 2 else 1)


def moves_made(table: Table) -> i64:
    """The cards played and the pieces spent so far this turn."""
    side = table.side(table.to_act)
    made: i64 = len(side.played)
    for trap in side.traps:
        if trap.turns == TRAP_TURNS:
            made += 1
    for piece in table.board:
        if pc.belongs(piece, table.to_act) and piece & pc.ACTED:
            made += 1
    return made


def army_worth(table: Table, seat: i64) -> Fraction:
    """Each piece but the king counts for its worth, less the share of its HP that it has lost."""
    total = Fraction(0)
    for piece in table.board:
        if pc.belongs(piece, seat):
            total += Fraction(table.kind(piece).worth * pc.hp_of(piece), table.full_hp(piece))
    return total


def _has_free_move(table: Table) -> bool:
    army = regions.both(table.army(table.to_act), table.altered())
    while regions.has_any(army):
        piece, army = table.board[regions.first(army)], regions.rest(army)
        if piece & pc.PURSUING or pc.count(piece, pc.TRAIT):
            return True
    return table.second_move_left


def _suffer_poison(table: Table, at: i64) -> None:
    left = pc.count(table.board[at], pc.POISON) - 1
    table.put(at, pc.with_count(table.board[at], pc.POISON, left))
    if not table.book.one_hit:
        narration.of_piece(table, "sickens", at)
        combat.wound(table, at, table.book.poison_wound)
    elif left == 0:
        narration.of_piece(table, "sickens", at)
        combat.fall(table, at)


def _judge(table: Table) -> None:
    kings = [pc.hp_of(table.board[table.king_square(seat)]) for seat in range(2)]
    leads = [
        ("judged_strongholds", Fraction(table.strongholds(0) - table.strongholds(1))),
        ("judged_army", army_worth(table, 0) - army_worth(table, 1)),
        ("judged_king", Fraction(kings[0] - kings[1])),
    ]
    for reason, lead in leads:
        if lead != 0:
            table.win(0 if lead > 0 else 1, reason)
            return
    table.finish([], "judged_even")
