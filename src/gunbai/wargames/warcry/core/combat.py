"""A combat from its declaration to its rolls, one Stage at a time."""

from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    aftermath,
    dice,
    narration,
    plays,
    reach,
    reactions,
    stats,
    unit_effects,
)
from gunbai.wargames.warcry.core import fight as fights
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.fight import Combat, Corner, Fight, Stage
from gunbai.wargames.warcry.core.lasting import Die
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Decision
from gunbai.wargames.warcry.core.unit import Unit
from gunbai.wargames.warcry.core.vocabulary import Event, Roll, Rule, Timing


def between(table: Table, kind: i64, attacker: Unit, target: Unit) -> Fight:
    fight = Fight(kind, Corner(attacker.id), Corner(target.id))
    if kind == Combat.RANGED:
        fight.volley = reach.volley(table, attacker, target)
    return fight


def declare(table: Table, kind: i64, attacker: Unit, target: Unit) -> None:
    if table.narrating:
        narration.between(table, fights.FIGHTS[kind].replace("_", "-"), attacker, target)
    table.fight = between(table, kind, attacker, target)
    table.victor = NOBODY
    if kind == Combat.MELEE or kind == Combat.RANGED:
        table.happen_to(Event.DECLARES, attacker, target.id)


def go_on(table: Table, fight: Fight) -> None:
    stage = fight.stage
    if fight.is_decided():
        aftermath.go_on(table, fight)
    elif fight.called_off or (stage > Stage.TACTICS and _is_aborted(table)):
        aftermath.break_off(table, fight)
    elif stage == Stage.TACTICS:
        _offer_tactics(table, fight)
    elif stage == Stage.VERDICT:
        aftermath.decide(table, fight)
    else:
        fight.stage = stage + 1
        _take_step(table, fight, stage)


def list_moves(table: Table, fight: Fight, frame: Frame, moves: Moves) -> None:
    moves.add(mv.pack(mv.PASS))
    moves.add(mv.pack(mv.PASS_COMBAT))
    if frame.kind == Decision.TACTICS:
        plays.list_plays(table, frame.seat, Timing.TACTIC, None, moves)
        return
    for unit in table.seats[frame.seat].units:
        if reach.can_block(table, fight, unit):
            moves.add(mv.pack(mv.BLOCK, unit.id))


def play(table: Table, fight: Fight, frame: Frame, move: i64) -> None:
    seat = frame.seat
    if frame.kind == Decision.BLOCK:
        # Letting an attack through does not give up the turn to play a tactic.
        if mv.verb_of(move) == mv.BLOCK:
            unit_effects.block(table, table.unit(mv.unit_of(move)))
        elif mv.verb_of(move) == mv.PASS_COMBAT:
            reactions.decline(table, seat, move)
        return
    fight.defender_next = seat == fight.aggressor
    if mv.is_pass(move):
        fight.corner(seat).passed = True
        reactions.decline(table, seat, move)
    else:
        fight.reopen()
        fight.corner(seat).acted = True
        plays.play(table, seat, move, None)


def _take_step(table: Table, fight: Fight, stage: i64) -> None:
    attacker, defender = fight.aggressor, 1 - fight.aggressor
    if stage == Stage.BLOCK:
        _offer_block(table, fight)
    elif stage == Stage.OPENING:
        table.draw(attacker, table.seats[attacker].actions, 1)
        table.draw(defender, table.seats[defender].actions, 1)
        table.happen(Event.COMBAT_START)
    elif stage == Stage.ATTACKER_ROLLS:
        fight.attacker.weary = table.unit(fight.attacker.unit).committed
        fight.defender.weary = table.unit(fight.defender.unit).committed
        table.rng.together(table.rng.witness is not None and _are_rolls_plain(table, attacker))
        _begin_roll(table, table.unit(fight.attacker.unit))
    elif stage == Stage.DEFENDER_ROLLS:
        _take_roll(table, fight.attacker)
        _begin_roll(table, table.unit(fight.defender.unit))
        table.rng.together(False)
    elif stage == Stage.LAST_REACTIONS:
        _take_roll(table, fight.defender)
        table.happen(Event.LOSING_ROLL)
    else:
        table.happen(Event.TOTALS)


def _offer_block(table: Table, fight: Fight) -> None:
    if fight.kind != Combat.MELEE:
        return
    for unit in table.seats[1 - fight.aggressor].units:
        if not fight.defender.standing and reach.can_block(table, fight, unit):
            table.push(Decision.BLOCK, unit.seat)
            return


def _offer_tactics(table: Table, fight: Fight) -> None:
    """Tactics go on until both pass, even when a fighter has gone (1, 5)."""
    first = 1 - fight.aggressor if fight.defender_next else fight.aggressor
    fight.defender_next = False
    for turn in range(i64(2)):
        seat = first ^ turn
        corner = fight.corner(seat)
        if not (corner.standing or corner.passed) and (
            table.seats[seat].actions.hand.count > 0
            or plays.list_printed(table, seat, Timing.TACTIC, None, None)
        ):
            table.push(Decision.TACTICS, seat)
            return
    fight.reopen()
    fight.stage = Stage.ATTACKER_ROLLS
    if not _is_aborted(table):
        table.happen(Event.TACTICS_END)


def _are_rolls_plain(table: Table, attacker: i64) -> bool:
    """Whether the defender is sure to roll next, whichever card the attacker turns over."""
    seat = table.seats[attacker]
    if seat.homemade or table.is_heard(Event.ROLLING) or table.is_heard(Event.ROLLED):
        return False
    return not any(card.flips for card in seat.pool.actions)


def _begin_roll(table: Table, unit: Unit) -> None:
    if stats.has(table, unit, Rule.NO_ROLL):
        table.dice = Die(0, 0, table.dice)
    else:
        dice.begin(table, unit.seat, unit.id, Roll.COMBAT)


def _take_roll(table: Table, corner: Corner) -> None:
    die = dice.take(table)
    corner.die = die.face
    corner.shift = die.shift


def _is_aborted(table: Table) -> bool:
    return table.fighter(0) is None or table.fighter(1) is None
