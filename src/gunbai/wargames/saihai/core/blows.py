"""The strikes that decide something, and the answers to them."""

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tactical import NO_MOVE
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import actions, combat, lines, reach, regions, traps
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Trigger
from gunbai.wargames.saihai.core.table import Table


def list_blows(table: Table, moves: Moves) -> None:
    """Strikes that take a piece or hurt the king. Lesser wounds can wait."""
    first = moves.count
    actions.list_actions(table, moves, False)
    if table.book.one_hit:
        return
    last, moves.count = moves.count, first
    for index in range(first, last):
        move = moves.at(index)
        if _aims_at_king(table, move) or is_fatal(table, move):
            moves.add(move)


def winning_blow(table: Table) -> i64:
    """A strike that takes the king unless a trap stops it, or NO_MOVE."""
    strikes = Moves()
    actions.list_actions(table, strikes, False)
    for index in range(strikes.count):
        move = strikes.at(index)
        if _aims_at_king(table, move) and is_fatal(table, move):
            return move
    return NO_MOVE


def is_threatened(table: Table, seat: i64) -> bool:
    """Whether one strike would take its king, or its turn is the last chance at the strongholds."""
    is_last_chance = table.to_act == seat and table.side(1 - seat).streak > 0
    if is_last_chance and table.strongholds(1 - seat) == len(sq.STRONGHOLDS):
        return True
    if _assailant(table, seat) == sq.NOWHERE:
        return False
    return not traps.awaits(table, seat, Trigger.KING_ATTACK)


def list_escapes(table: Table, moves: Moves) -> None:
    """Every action but the steps that neither move the king nor shield it."""
    first, king = moves.count, table.king_square(table.to_act)
    assailant = _assailant(table, table.to_act)
    actions.list_actions(table, moves, True)
    last, moves.count = moves.count, first
    for index in range(first, last):
        move = moves.at(index)
        if mv.verb_of(move) != mv.MOVE or _parries(assailant, king, move):
            moves.add(move)


def is_fatal(table: Table, strike: i64) -> bool:
    at, target = mv.origin_of(strike), mv.target_of(strike)
    if target == sq.NOWHERE:
        return False
    spell = table.kind(table.board[at]).spell
    if mv.verb_of(strike) == mv.CAST and spell is not None:
        force = spell.amount
    else:
        force = combat.force_of_attack(table, at, target)
    return combat.hp_lost(table, target, force) >= pc.hp_of(table.board[target])


def _parries(assailant: i64, king: i64, step: i64) -> bool:
    if assailant == sq.NOWHERE:
        return False
    is_in_the_way = regions.holds(lines.behind(assailant, mv.target_of(step)), king)
    return is_in_the_way or mv.origin_of(step) == king


def _assailant(table: Table, seat: i64) -> i64:
    """The square of an enemy that could take a seat's king with one strike, or NOWHERE."""
    throne = regions.both(table.throne(seat), reach.quarry(table, 1 - seat))
    if not regions.has_any(throne):
        return sq.NOWHERE
    king = regions.first(throne)
    enemies = regions.both(table.army(1 - seat), regions.around(king, table.book.furthest))
    idle = regions.minus(table.pawns(1 - seat), regions.ahead(throne, seat))
    enemies = regions.minus(enemies, idle)
    while regions.has_any(enemies):
        at, enemies = regions.first(enemies), regions.rest(enemies)
        piece = table.board[at]
        kind = table.kind(piece)
        if sq.rings(king, at) > kind.furthest or piece & pc.BOUND:
            continue
        is_reached = regions.meet(reach.blows(table, at, piece), throne)
        if is_reached and is_fatal(table, mv.pack(mv.ATTACK, at, king)):
            return at
    return sq.NOWHERE


def _aims_at_king(table: Table, strike: i64) -> bool:
    target = mv.target_of(strike)
    return mv.verb_of(strike) != mv.CAST and pc.kind_of(table.board[target]) == pc.KING
