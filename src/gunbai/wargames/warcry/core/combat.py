"""A combat from its declaration to the last reaction. Each step runs on until it must ask."""

from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import aftermath, effects, narration, plays, stats
from gunbai.wargames.warcry.core import fight as fights
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.fight import Combat, Corner, Fight
from gunbai.wargames.warcry.core.table import Decision, Table
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import Stat, Timing


def declare(table: Table, kind: i64, attacker: Unit, target: Unit) -> None:
    if table.narrating:
        narration.between(table, fights.FIGHTS[kind].replace("_", "-"), attacker, target)
    fight = Fight(kind, Corner(attacker.id), Corner(target.id))
    table.fight = fight
    table.victor = NOBODY
    if kind == Combat.MELEE:
        for unit in table.seats[target.seat].units:
            if can_block(table, fight, unit):
                table.push(Decision.BLOCK, target.seat)
                return
    _open(table, fight)


def can_block(table: Table, fight: Fight, unit: Unit) -> bool:
    if unit.committed or unit.id == fight.defender.unit:
        return False
    attacker = table.unit(fight.attacker.unit)
    fast_enough = unit.type > attacker.type or (
        unit.type == attacker.type and stats.has(table, unit, Stat.GUARD)
    )
    return fast_enough and not stats.has(table, attacker, Stat.ELUSIVE)


def window_of(decision: i64) -> i64:
    if decision == Decision.TACTICS:
        return Timing.TACTIC
    return Timing.ENEMY_TACTIC if decision == Decision.ANSWER else Timing.LOSING_ROLL


def list_moves(table: Table, fight: Fight, frame: Frame, moves: Moves) -> None:
    moves.add(mv.pack(mv.PASS))
    moves.add(mv.pack(mv.PASS_COMBAT))
    if frame.kind == Decision.BLOCK:
        for unit in table.seats[frame.seat].units:
            if can_block(table, fight, unit):
                moves.add(mv.pack(mv.BLOCK, unit.id))
    else:
        plays.list_plays(table, frame.seat, window_of(frame.kind), moves)


def play(table: Table, fight: Fight, frame: Frame, move: i64) -> None:
    seat = frame.seat
    if frame.kind == Decision.BLOCK:
        _block(table, fight, frame, move)
        return
    passing = mv.is_pass(move)
    if passing:
        _pass(table, fight, frame, move)
    else:
        plays.pay(table, seat, move)
        fight.reopen()
    if frame.kind == Decision.TACTICS and not passing:
        _play_tactic(table, fight, seat, move)
        return
    if not passing:
        plays.carry_out(table, seat, move)
    if frame.kind == Decision.ANSWER:
        _finish_tactic(table, fight, 1 - seat, frame.subject)
    elif frame.kind == Decision.TACTICS:
        _offer_tactics(table, fight, 1 - seat)
    else:
        _offer_reactions(table, fight)


def _block(table: Table, fight: Fight, frame: Frame, move: i64) -> None:
    if mv.verb_of(move) == mv.BLOCK:
        fight.kind = Combat.BLOCKED
        fight.defender.unit = mv.unit_of(move)
        if table.narrating:
            narration.about(table, "block", table.unit(fight.defender.unit))
    elif mv.verb_of(move) == mv.PASS_COMBAT:
        _pass(table, fight, frame, move)
    _open(table, fight)


def _open(table: Table, fight: Fight) -> None:
    for seat in (fight.aggressor, 1 - fight.aggressor):
        table.draw(seat, table.seats[seat].actions, 1)
    _offer_tactics(table, fight, fight.aggressor)


def _pass(table: Table, fight: Fight, frame: Frame, move: i64) -> None:
    corner = fight.corner(frame.seat)
    corner.standing = mv.verb_of(move) == mv.PASS_COMBAT
    # Letting an attack or a tactic through does not give up the turn to play one.
    corner.passed = frame.kind == Decision.TACTICS or frame.kind == Decision.REACT
    if table.narrating:
        narration.of_seat(table, "stand" if corner.standing else "hold", frame.seat)


def _is_asked(table: Table, fight: Fight, seat: i64, window: i64) -> bool:
    corner = fight.corner(seat)
    return not (corner.standing or corner.passed) and plays.might_respond(table, seat, window)


def _play_tactic(table: Table, fight: Fight, seat: i64, move: i64) -> None:
    fight.corner(seat).acted = True
    if mv.verb_of(move) == mv.PLAY and _is_asked(table, fight, 1 - seat, Timing.ENEMY_TACTIC):
        table.push(Decision.ANSWER, 1 - seat, move)
    else:
        _finish_tactic(table, fight, seat, move)


def _finish_tactic(table: Table, fight: Fight, seat: i64, move: i64) -> None:
    if fight.cancelled:
        fight.cancelled = False
        if table.narrating:
            card = table.card(table.cards.abilities[mv.what_of(move)].card)
            narration.of_card(table, "cancel", seat, card)
    elif not _is_broken_off(table, fight):
        plays.carry_out(table, seat, move)
    _offer_tactics(table, fight, 1 - seat)


def _offer_tactics(table: Table, fight: Fight, first: i64) -> None:
    if _is_broken_off(table, fight):
        aftermath.break_off(table, fight)
        return
    for seat in (first, 1 - first):
        if _is_asked(table, fight, seat, Timing.TACTIC):
            table.push(Decision.TACTICS, seat)
            return
    fight.reopen()
    effects.roll_for(table, table.unit(fight.attacker.unit))
    effects.roll_for(table, table.unit(fight.defender.unit))
    _offer_reactions(table, fight)


def _offer_reactions(table: Table, fight: Fight) -> None:
    if _is_broken_off(table, fight):
        aftermath.break_off(table, fight)
        return
    winner = aftermath.leader(table, fight, stats.margin(table, fight, fight.aggressor))
    for seat in (fight.aggressor, 1 - fight.aggressor):
        if seat != winner and _is_asked(table, fight, seat, Timing.LOSING_ROLL):
            table.push(Decision.REACT, seat)
            return
    aftermath.settle(table, fight, winner)


def _is_broken_off(table: Table, fight: Fight) -> bool:
    return fight.called_off or table.fighter(0) is None or table.fighter(1) is None
