"""The order of play: from each finished decision on to the next, through phases and battles."""

from typing import Final

from gunbai.engine import events
from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import commands, costs, dice, muster, narration, stats
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.table import Phase, Table
from gunbai.wargames.warcry.core.underway import Decision, Task
from gunbai.wargames.warcry.core.unit import NO_UNIT
from gunbai.wargames.warcry.core.vocabulary import Event, Roll, Span, Stat

HAND: Final = 5
BATTLES_TO_WIN: Final = 2
# Cards can draw and ready one another for ever; a battle cannot last for ever.
MOST_COMMANDS: Final = 200
# Two decks may hold nothing but the same die.
_MOST_ROLL_OFFS: Final = 5


def begin_battle(table: Table, first_to_keep: i64) -> None:
    gold = vo.GOLD[table.battle() - 1]
    if table.narrating:
        table.tell(events.Event("round", {"battle": table.battle(), "gold": gold}))
    table.phase = Phase.UPKEEP
    table.turn = first_to_keep
    for seat in table.seats:
        seat.gold = gold
        seat.mustered = False
        for unit in seat.units:
            unit.paid = False
            unit.committed = False
    _ask_upkeep(table)


def go_on(table: Table, task: Frame) -> None:
    if task.kind == Task.PURCHASE:
        _ask_purchase(table, task.seat)
    elif task.kind == Task.COMMAND:
        _ask_command(table, task.seat)
    elif task.kind == Task.FIRST_COMMAND:
        _settle_first_command(table)
    elif table.phase == Phase.UPKEEP:
        _ask_upkeep(table)
    elif table.phase == Phase.MUSTER:
        _ask_purchase(table, 1 - table.turn)
    elif table.phase == Phase.COMMANDS:
        table.commands += 1
        table.push(Task.COMMAND, 1 - table.turn)
        if table.passes == 0:
            table.happen(Event.COMMAND_END)
    else:
        _award_battle(table, table.victor)


def score(table: Table, seat: i64) -> i64:
    return stats.army_total(table, seat, Stat.STRENGTH, Stat.VICTORY)


def _ask_upkeep(table: Table) -> None:
    for seat in (table.turn, 1 - table.turn):
        if any(not unit.paid for unit in table.seats[seat].units):
            table.turn = seat
            return
    table.phase = Phase.MUSTER
    for seat in range(i64(2)):
        table.draw(seat, table.seats[seat].army, HAND)
    first = _roll_off(table)
    if table.narrating:
        narration.of_seat(table, "musters-first", first)
    table.push(Task.PURCHASE, first)


def _ask_purchase(table: Table, first: i64) -> None:
    for turn in range(i64(2)):
        seat = first ^ turn
        player = table.seats[seat]
        if not (player.mustered or player.homemade) and player.gold < player.pool.least_gold:
            muster.stop(table, seat)
        if not player.mustered:
            table.turn = seat
            return
    _begin_commands(table)


def _begin_commands(table: Table) -> None:
    table.phase = Phase.COMMANDS
    if table.narrating:
        narration.by_chance(table, "discard-army", {})
    table.rng.together(True)
    for seat in range(i64(2)):
        table.throw_away_hand(seat, table.seats[seat].army)
    table.rng.together(False)
    for seat in range(i64(2)):
        table.draw(seat, table.seats[seat].actions, HAND)
        wizardry: i64 = 0
        for unit in table.seats[seat].units:
            wizardry += stats.stat(table, unit, Stat.WIZARD)
        costs.gain_spell_points(table, seat, wizardry)
    table.refill(0)
    table.refill(1)
    table.push(Task.FIRST_COMMAND, table.turn)
    table.happen(Event.BATTLE_START)


def _settle_first_command(table: Table) -> None:
    """The reserves have fallen forward by now (283)."""
    table.refill(0)
    table.refill(1)
    ours = stats.army_total(table, 0, Stat.TACTICS, Stat.SCOUT)
    theirs = stats.army_total(table, 1, Stat.TACTICS, Stat.SCOUT)
    first: i64 = _roll_off(table) if ours == theirs else 0 if ours > theirs else 1
    if table.narrating:
        facts = {"seat": first, "high": max(ours, theirs), "low": min(ours, theirs)}
        table.tell(events.Event("commands-first", facts))
    table.push(Task.COMMAND, first)


def _ask_command(table: Table, seat: i64) -> None:
    table.refresh(Span.COMMAND)
    table.refill(0)
    table.refill(1)
    table.turn = seat
    while table.passes < 2 and not commands.might_command(table, table.turn):
        commands.pass_command(table)
        table.turn = 1 - table.turn
    if table.passes >= 2 or table.commands >= MOST_COMMANDS:
        _judge_battle(table)


def _judge_battle(table: Table) -> None:
    ours, theirs = score(table, 0), score(table, 1)
    if table.narrating:
        table.tell(events.Event("count", {"first": ours, "second": theirs}))
    if not table.seats[0].units or not table.seats[1].units:
        _award_battle(table, 0 if table.seats[0].units else 1 if table.seats[1].units else NOBODY)
    elif ours != theirs:
        _award_battle(table, 0 if ours > theirs else 1)
    else:
        table.phase = Phase.TIEBREAK
        table.push(Task.ADVANCE, table.turn)
        table.push(Decision.CHAMPION, table.turn, NO_UNIT)


def _award_battle(table: Table, winner: i64) -> None:
    if winner == NOBODY:
        winner = table.rng.below(2)
        if table.narrating:
            narration.by_chance(table, "toss", {"seat": winner})
    if table.narrating:
        # The hands that are now discarded were hidden.
        narration.by_chance(table, "battle-won", {"seat": winner, "battle": table.battle()})
    table.seats[winner].won += 1
    table.refresh(Span.BATTLE)
    table.passes = 0
    table.commands = 0
    table.rng.together(True)
    for number in range(i64(2)):
        seat = table.seats[number]
        table.throw_away_hand(number, seat.actions)
        table.throw_away_hand(number, seat.army)
        for strategy in seat.strategies:
            seat.actions.discard.put_on_top(strategy.number)
        seat.enact([])
        seat.spell_points = 0
    table.rng.together(False)
    if table.seats[winner].won >= BATTLES_TO_WIN:
        table.win(winner, "battles")
    else:
        begin_battle(table, winner)


def _roll_off(table: Table) -> i64:
    for _ in range(i64(_MOST_ROLL_OFFS)):
        table.rng.together(True)
        ours, theirs = dice.flip(table, 0, Roll.ANY), dice.flip(table, 1, Roll.ANY)
        table.rng.together(False)
        if ours != theirs:
            return 0 if ours > theirs else 1
    return table.rng.below(2)
