"""The commands of a battle, and the choices of whom to fight that lie between combats."""

from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import combat, effects, narration, plays
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.fight import Combat
from gunbai.wargames.warcry.core.table import Decision, Table
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import Timing


def list_commands(table: Table, moves: Moves) -> None:
    moves.add(mv.pack(mv.PASS))
    for unit in table.seats[table.turn].units:
        if not unit.committed:
            _list_strikes(table, unit, mv.ATTACK, moves)
            if unit.kit.range > 0:
                _list_strikes(table, unit, mv.SHOOT, moves)
            moves.add(mv.pack(mv.MOVE, unit.id))
    plays.list_plays(table, table.turn, Timing.COMMAND, moves)


def play_command(table: Table, move: i64) -> None:
    verb = mv.verb_of(move)
    if verb == mv.PASS:
        pass_command(table)
        return
    table.passes = 0
    if verb == mv.MOVE:
        unit = table.unit(mv.unit_of(move))
        table.change_line(unit)
        table.commit(unit)
    elif verb == mv.ATTACK or verb == mv.SHOOT:
        _strike(table, move)
    else:
        plays.pay(table, table.turn, move)
        plays.carry_out(table, table.turn, move)
        _drop_impossible_strike(table)


def pass_command(table: Table) -> None:
    table.passes += 1
    if table.narrating:
        narration.of_seat(table, "pass", table.turn)


def list_picks(table: Table, frame: Frame, moves: Moves) -> None:
    if frame.kind == Decision.FOLLOW_UP:
        moves.add(mv.pack(mv.PASS))
        moves.add(mv.pack(mv.FOLLOW_UP))
    elif frame.kind == Decision.CHAMPION:
        for unit in table.seats[frame.seat].units:
            moves.add(mv.pack(mv.CHAMPION, unit.id))
    elif frame.kind == Decision.OFFER:
        pursuer = table.unit(frame.subject)
        for unit in table.seats[frame.seat].units:
            if pursuer.can_reach(unit):
                moves.add(mv.pack(mv.OFFER, unit.id))
    else:
        verb: i64 = mv.SHOOT if frame.kind == Decision.VOLLEY else mv.ATTACK
        _list_strikes(table, table.unit(frame.subject), verb, moves)


def play_pick(table: Table, frame: Frame, move: i64) -> None:
    verb = mv.verb_of(move)
    if verb == mv.PASS:
        table.commit(table.unit(frame.subject))
    elif verb == mv.FOLLOW_UP:
        table.push(Decision.OFFER, 1 - frame.seat, frame.subject)
    elif verb == mv.OFFER:
        target = table.unit(mv.unit_of(move))
        combat.declare(table, Combat.FOLLOW_UP, table.unit(frame.subject), target)
    elif verb == mv.CHAMPION:
        _name_champion(table, table.unit(mv.unit_of(move)), frame.subject)
    else:
        _strike(table, move)


def _list_strikes(table: Table, unit: Unit, verb: i64, moves: Moves) -> None:
    for enemy in table.seats[1 - unit.seat].units:
        if unit.can_hit(enemy) if verb == mv.SHOOT else unit.can_reach(enemy):
            moves.add(mv.pack(verb, unit.id, enemy.id))


def _strike(table: Table, move: i64) -> None:
    kind: i64 = Combat.RANGED if mv.verb_of(move) == mv.SHOOT else Combat.MELEE
    combat.declare(table, kind, table.unit(mv.unit_of(move)), table.unit(mv.target_of(move)))


def _drop_impossible_strike(table: Table) -> None:
    """A card's earlier effects may have left its attack with no attacker or no target."""
    frame = table.pending
    if frame is not None:
        unit = table.find(frame.subject)
        ranged = frame.kind == Decision.VOLLEY
        if unit is None or unit.committed or not effects.has_target(table, unit, ranged):
            table.pending = None


def _name_champion(table: Table, champion: Unit, challenger: i64) -> None:
    champion.committed = False
    if table.narrating:
        narration.about(table, "champion", champion)
    if challenger == NO_UNIT:
        table.push(Decision.CHAMPION, 1 - champion.seat, champion.id)
    else:
        combat.declare(table, Combat.DUEL, table.unit(challenger), champion)
