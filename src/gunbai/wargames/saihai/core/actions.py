"""What a piece does with an action: move, attack, shoot, guard or cast."""

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import combat, effects, narration, reach, regions, traps
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.rulebook import Aim, Role, Trigger
from gunbai.wargames.saihai.core.table import Table


def list_actions(table: Table, moves: Moves, quiet: bool) -> None:
    """Without `quiet`, only those that strike an enemy."""
    seat, board = table.to_act, table.board
    army, quarry = table.army(seat), reach.quarry(table, seat)
    vacancies = reach.vacancies(table, seat) if quiet else regions.nowhere()
    if not quiet:
        army = regions.minus(
            army, regions.minus(table.pawns(seat), regions.ahead(quarry, 1 - seat))
        )
    while regions.has_any(army):
        at, army = regions.first(army), regions.rest(army)
        piece = board[at]
        if not pc.is_ready(piece):
            continue
        if piece & pc.PURSUING:
            _list_reach(table, at, piece, vacancies, quarry, moves)
        elif table.actions_left:
            _list_reach(table, at, piece, vacancies, quarry, moves)
            if quiet or table.kind(piece).role == Role.CASTER:
                _list_casts(table, at, piece, moves)
            if quiet and not table.book.one_hit:
                moves.add(mv.pack(mv.GUARD, at))
        elif table.second_move_left:
            _list_reach(table, at, piece, vacancies, regions.nowhere(), moves)


def list_reach(table: Table, at: i64, piece: i64, moves: Moves, quiet: bool) -> None:
    """The moves, attacks and shots of `piece`, were it on `at` and free to act."""
    seat = pc.seat_of(piece)
    vacancies = reach.vacancies(table, seat) if quiet else regions.nowhere()
    _list_reach(table, at, piece, vacancies, reach.quarry(table, seat), moves)


def act(table: Table, move: i64) -> None:
    verb, at, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    piece = table.board[at]
    if not piece & pc.PURSUING:
        if table.actions_left:
            table.actions_left -= 1
        else:
            table.second_move_left = False
    table.put(at, piece & ~pc.PURSUING | pc.ACTED)
    if verb == mv.MOVE:
        combat.shift(table, at, target)
        traps.punish(table, target, _entry(target, pc.seat_of(piece)))
    elif verb == mv.GUARD:
        narration.of_piece(table, "guard", at)
        table.put(at, table.board[at] | pc.GUARDING)
    elif verb == mv.CAST:
        _cast(table, move)
    else:
        _attack(table, at, target, verb == mv.SHOOT)


def _list_casts(table: Table, at: i64, piece: i64, moves: Moves) -> None:
    spell = table.kind(piece).spell
    if spell is not None:
        effects.list_uses(table, spell, mv.pack(mv.CAST, at), moves)


def _list_reach(
    table: Table, at: i64, piece: i64, vacancies: Region, quarry: Region, moves: Moves
) -> None:
    kind = table.kind(piece)
    strides = reach.strides(table, at, piece, kind)
    _list_each(mv.MOVE, at, regions.both(strides, vacancies), moves)
    _list_each(mv.ATTACK, at, regions.both(strides, quarry), moves)
    if kind.shot:
        _list_each(mv.SHOOT, at, regions.both(reach.shots(table, at, kind), quarry), moves)


def _list_each(verb: i64, at: i64, targets: Region, moves: Moves) -> None:
    while regions.has_any(targets):
        moves.add(mv.pack(verb, at, regions.first(targets)))
        targets = regions.rest(targets)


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
        table.put(at, piece & ~pc.FURIOUS | pc.PURSUING | pc.PURSUED)


def _entry(at: i64, seat: i64) -> i64:
    return Trigger.ENTRY if sq.depth(at, 1 - seat) < sq.HALF_RANKS else 0
