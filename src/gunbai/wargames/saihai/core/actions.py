"""What a piece does with an action: move, attack, shoot, guard or cast."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import combat, effects, narration, traps
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.rulebook import Aim, Role, Trigger
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.core.table import Table

# Sets of ways. FORWARD is seat 0's, and is shifted by the seat's number.
FORWARD: Final = 0b00000001
ORTHOGONAL: Final = 0b00001111
DIAGONAL: Final = 0b11110000
EVERY_WAY: Final = 0b11111111


def list_actions(table: Table, moves: Moves, quiet: bool) -> None:
    """Without `quiet`, only those that strike an enemy."""
    seat, board = table.to_act, table.board
    for at in range(i64(sq.SQUARES)):
        piece = board[at]
        if not pc.belongs(piece, seat) or piece & pc.BOUND:
            continue
        if piece & pc.PURSUING:
            list_reach(table, at, piece, moves, quiet)
        elif table.actions_left and not piece & pc.ACTED:
            list_reach(table, at, piece, moves, quiet)
            if quiet or table.book.roles[pc.kind_of(piece)] == Role.CASTER:
                _list_casts(table, at, piece, moves)
            if quiet and not table.book.one_hit:
                moves.add(mv.pack(mv.GUARD, at))
        elif quiet and table.second_move_left and not piece & pc.ACTED:
            _list_second_moves(table, at, piece, moves)


def list_reach(table: Table, at: i64, piece: i64, moves: Moves, quiet: bool) -> None:
    """The moves, attacks and shots of `piece`, were it on `at` and free to act."""
    kind, seat = table.kind(piece), pc.seat_of(piece)
    ways = kind.slide_ways << seat if kind.slide_ways == FORWARD else kind.slide_ways
    if table.ground[at] == Ground.SWAMP:
        # A piece that can only jump wades out in any direction.
        _list_slides(table, at, seat, ways if ways else i64(EVERY_WAY), 1, moves, quiet)
    else:
        first, length = moves.count, kind.slide + pc.modifier(piece, pc.STRIDE)
        _list_slides(table, at, seat, ways, length, moves, quiet)
        if kind.jumps:
            # A slide that is long enough may end where a jump does.
            last = moves.count if length >= kind.shortest_jump else first
            for jump in range(at * kind.jumps, (at + 1) * kind.jumps):
                if not _is_listed(kind.landings[jump], moves, first, last):
                    _list_landing(table, at, seat, kind.landings[jump], moves, quiet)
    if kind.shot:
        _list_shots(table, at, seat, kind.shot_ways, kind.shot, moves)


def act(table: Table, move: i64) -> None:
    verb, at, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    piece = table.board[at]
    if not piece & pc.PURSUING:
        if table.actions_left:
            table.actions_left -= 1
        else:
            table.second_move_left = False
    table.board[at] = piece & ~pc.PURSUING | pc.ACTED
    if verb == mv.MOVE:
        combat.shift(table, at, target)
        traps.punish(table, target, _entry(target, pc.seat_of(piece)))
    elif verb == mv.GUARD:
        narration.of_piece(table, "guard", at)
        table.board[at] |= pc.GUARDING
    elif verb == mv.CAST:
        _cast(table, move)
    else:
        _attack(table, at, target, verb == mv.SHOOT)


def _list_casts(table: Table, at: i64, piece: i64, moves: Moves) -> None:
    spell = table.kind(piece).spell
    if spell is not None:
        effects.list_uses(table, spell, mv.pack(mv.CAST, at), moves)


def _list_second_moves(table: Table, at: i64, piece: i64, moves: Moves) -> None:
    reach = Moves()
    list_reach(table, at, piece, reach, True)
    for index in range(reach.count):
        if mv.verb_of(reach.at(index)) == mv.MOVE:
            moves.add(reach.at(index))


def _list_slides(
    table: Table, at: i64, seat: i64, ways: i64, length: i64, moves: Moves, quiet: bool
) -> None:
    way: i64 = 0
    while ways >> way:
        if ways >> way & 1:
            end = at
            for _step in range(length):
                end = sq.toward(end, way)
                if not _list_landing(table, at, seat, end, moves, quiet):
                    break
        way += 1


def _is_listed(end: i64, moves: Moves, first: i64, last: i64) -> bool:
    while first < last and mv.target_of(moves.at(first)) != end:
        first += 1
    return first < last


def _list_landing(table: Table, at: i64, seat: i64, end: i64, moves: Moves, quiet: bool) -> bool:
    """Add the move or attack that ends on a square, and say whether a slide could go on."""
    if end == sq.NOWHERE:
        return False
    content = table.board[end]
    if content > 0:
        if table.can_be_attacked(content, seat):
            moves.add(mv.pack(mv.ATTACK, at, end))
        return False
    if not table.is_open(end, seat):
        return False
    if quiet:
        moves.add(mv.pack(mv.MOVE, at, end))
    return table.ground[end] == Ground.PLAIN


def _list_shots(table: Table, at: i64, seat: i64, ways: i64, length: i64, moves: Moves) -> None:
    for way in range(i64(8)):
        if not ways >> way & 1:
            continue
        end = at
        for _step in range(length):
            end = sq.toward(end, way)
            if end == sq.NOWHERE:
                break
            if table.can_be_attacked(table.board[end], seat):
                moves.add(mv.pack(mv.SHOOT, at, end))
            ground = table.ground[end]
            if table.board[end] > 0 or ground == Ground.RIVER or ground == Ground.FOREST:
                break


def _attack(table: Table, at: i64, target: i64, is_shot: bool) -> None:
    seat = table.to_act
    narration.of_journey(table, "shoot" if is_shot else "attack", at, target)
    at_king = pc.kind_of(table.board[target]) == pc.KING
    if at_king and traps.spring(table, 1 - seat, Trigger.KING_ATTACK) is not None:
        narration.of_piece(table, "unhurt", target)
        return
    if not combat.hit(table, target, combat.force_of_attack(table, at, target)):
        return
    _earn_pursuit(table, at)
    if is_shot:
        traps.punish(table, at, Trigger.TAKING)
    else:
        combat.shift(table, at, target)
        traps.punish(table, target, Trigger.TAKING | _entry(target, seat))


def _cast(table: Table, move: i64) -> None:
    at, target = mv.origin_of(move), mv.target_of(move)
    spell = table.kind(table.board[at]).spell
    assert spell is not None
    narration.of_use(table, "cast", at, spell.name)
    effects.carry_out(table, spell, move)
    if spell.aim == Aim.ENEMY and spell.chosen and table.board[target] == pc.EMPTY:
        _earn_pursuit(table, at)
        traps.punish(table, at, Trigger.TAKING)


def _earn_pursuit(table: Table, at: i64) -> None:
    """The piece on a square has taken another."""
    piece = table.board[at]
    if piece & pc.FURIOUS and not piece & pc.PURSUED:
        table.board[at] = piece & ~pc.FURIOUS | pc.PURSUING | pc.PURSUED


def _entry(at: i64, seat: i64) -> i64:
    return Trigger.ENTRY if sq.depth(at, 1 - seat) < sq.HALF_RANKS else 0
