"""The commands of a battle, and the choices of whom to fight that lie between combats."""

from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import aftermath, combat, narration, plays, reach
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.fight import Combat
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Decision, Task
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import Timing


def might_command(table: Table, seat: i64) -> bool:
    """Whether a seat could do anything but pass, for all that the other knows."""
    player = table.seats[seat]
    if player.has_ready_unit():
        return True
    if player.actions.hand.count > 0 and (player.homemade or not player.pool.commands_need_units):
        return True
    return plays.list_printed(table, seat, Timing.COMMAND, None, None)


def list_commands(table: Table, moves: Moves) -> None:
    moves.add(mv.pack(mv.PASS))
    for unit in table.seats[table.turn].units:
        if not unit.committed:
            reach.list_strikes(table, unit, mv.ATTACK, moves)
            if unit.kit.range > 0:
                reach.list_strikes(table, unit, mv.SHOOT, moves)
            moves.add(mv.pack(mv.MOVE, unit.id))
    plays.list_plays(table, table.turn, Timing.COMMAND, None, moves)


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
        _strike(table, move, Combat.MELEE)
    else:
        plays.play(table, table.turn, move, None)


def pass_command(table: Table) -> None:
    table.passes += 1
    if table.narrating:
        narration.of_seat(table, "pass", table.turn)


def offer_strike(table: Table, task: Frame) -> None:
    """A card's earlier effects may have left its attack with no attacker or no target."""
    unit, ranged = table.find(task.subject), task.kind == Task.SHOOT
    if unit is not None and not unit.committed and reach.has_target(table, unit, ranged):
        table.push(Decision.VOLLEY if ranged else Decision.ASSAULT, unit.seat, unit.id)


def list_picks(table: Table, frame: Frame, moves: Moves) -> None:
    kind = frame.kind
    if kind == Decision.CHAMPION:
        for unit in table.seats[frame.seat].units:
            moves.add(mv.pack(mv.CHAMPION, unit.id))
        return
    striker = table.unit(frame.subject)
    if kind in (Decision.FOLLOW_UP, Decision.PURSUIT, Decision.SECOND_SHOT):
        moves.add(mv.pack(mv.PASS))
    if kind == Decision.FOLLOW_UP:
        moves.add(mv.pack(mv.FOLLOW_UP))
    elif kind == Decision.OFFER:
        for unit in table.seats[frame.seat].units:
            if reach.can_pursue(table, striker, unit):
                moves.add(mv.pack(mv.OFFER, unit.id))
    elif kind == Decision.PURSUIT:
        for unit in table.seats[1 - frame.seat].units:
            moves.add(mv.pack(mv.ATTACK, striker.id, unit.id))
    else:
        verb: i64 = mv.ATTACK if kind == Decision.ASSAULT else mv.SHOOT
        reach.list_strikes(table, striker, verb, moves)


def play_pick(table: Table, frame: Frame, move: i64) -> None:
    verb = mv.verb_of(move)
    if verb == mv.PASS:
        aftermath.halt(table, table.unit(frame.subject), frame.kind != Decision.SECOND_SHOT)
    elif verb == mv.FOLLOW_UP:
        table.push(Decision.OFFER, 1 - frame.seat, frame.subject)
    elif verb == mv.OFFER:
        target = table.unit(mv.unit_of(move))
        combat.declare(table, Combat.FOLLOW_UP, table.unit(frame.subject), target)
    elif verb == mv.CHAMPION:
        _name_champion(table, table.unit(mv.unit_of(move)), frame.subject)
    else:
        _strike(table, move, Combat.FOLLOW_UP if frame.kind == Decision.PURSUIT else Combat.MELEE)


def _strike(table: Table, move: i64, melee: i64) -> None:
    kind: i64 = Combat.RANGED if mv.verb_of(move) == mv.SHOOT else melee
    combat.declare(table, kind, table.unit(mv.unit_of(move)), table.unit(mv.target_of(move)))


def _name_champion(table: Table, champion: Unit, challenger: i64) -> None:
    champion.committed = False
    if table.narrating:
        narration.about(table, "champion", champion)
    if challenger == NO_UNIT:
        table.push(Decision.CHAMPION, 1 - champion.seat, champion.id)
    else:
        combat.declare(table, Combat.DUEL, table.unit(challenger), champion)
