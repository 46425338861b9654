"""The actions that a coin pays for."""

from gunbai.engine.core.bits import bit, count, has, lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import deduction, maneuvers, narration, piles
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.decision import DECREE_OF_KIND
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import When, unit_numbered


def list_plays(table: Table, seat: i64, coins: i64, moves: Moves) -> None:
    """Add every way in which a seat can spend one coin of a pile."""
    has_supply = table.seats[seat].supply != 0
    can_claim = can_claim_initiative(table, seat)
    while coins:
        slot = piles.first_slot(coins)
        coin = table.setting.coin_in(seat, slot)
        if coin < mv.ROYAL:
            _list_unit_plays(table, seat, coin, moves)
        elif coin == mv.ROYAL:
            _list_royal_plays(table, seat, moves)
        else:
            moves.add(mv.pack(mv.RETURN, coin, coin))
        if has_supply:
            list_recruits(table, seat, coin, moves)
        if can_claim:
            moves.add(mv.pack(mv.INITIATIVE, mv.NONE, coin))
        moves.add(mv.pack(mv.PASS, mv.NONE, coin))
        coins = piles.without(coins, slot)


def can_claim_initiative(table: Table, seat: i64) -> bool:
    return not table.initiative_moved and table.side_of(table.initiative) != table.side_of(seat)


def spend(table: Table, seat_number: i64, move: i64) -> None:
    """Pay for a move with the coin that was drawn to be spent, or else from the hand."""
    if table.narrating:
        narration.spent(table, seat_number, move)
    seat = table.seats[seat_number]
    coin = table.coin(mv.coin_of(move))
    is_face_down = mv.is_face_down(move)
    if seat.drawn:
        seat.drawn = 0
    else:
        deduction.note_spent(seat, coin, is_face_down)
        seat.hand -= coin

    verb = mv.verb_of(move)
    if verb == mv.DEPLOY:
        _deploy(table, mv.unit_of(move), mv.target_of(move))
    elif verb == mv.BOLSTER:
        table.height[mv.origin_of(move)] += 1
    elif is_face_down:
        seat.face_down += coin
        if verb == mv.RECRUIT:
            recruit(table, mv.unit_of(move))
        elif verb == mv.INITIATIVE:
            table.initiative = seat_number
            table.initiative_moved = True
    # A decoy that is returned goes home, which is no zone.
    elif verb != mv.RETURN:
        seat.face_up += coin
        if verb == mv.PROCLAIM:
            proclaim(table, seat_number, move)
        elif verb == mv.CURE:
            table.cure(table.stacks[mv.unit_of(move)])
        else:
            maneuvers.perform(table, move)


def _deploy(table: Table, unit: i64, at: i64) -> None:
    table.place(unit, at, 1)
    unit_numbered(table, unit).react(table, bit(at), When.DEPLOYED)


def list_recruits(table: Table, seat: i64, coin: i64, moves: Moves) -> None:
    supply = table.seats[seat].supply
    for slot in range(i64(piles.ROYAL_SLOT)):
        if piles.copies(supply, slot):
            moves.add(mv.pack(mv.RECRUIT, table.setting.coin_in(seat, slot), coin))


def recruit(table: Table, unit: i64) -> None:
    seat = table.seats[table.setting.owner(unit)]
    seat.supply -= table.coin(unit)
    seat.face_up += table.coin(unit)
    _react_if_deployed(table, unit, When.RECRUITED)


def _react_if_deployed(table: Table, unit: i64, when: i64) -> None:
    if table.stacks[unit]:
        unit_numbered(table, unit).react(table, table.stacks[unit], when)


def recruit_free(table: Table, unit: i64) -> None:
    if table.narrating:
        narration.about_card(table, "recruit-free", table.setting.owner(unit), unit)
    recruit(table, unit)


def list_proclamations(table: Table, seat: i64, coin: i64, moves: Moves) -> None:
    """Add each decree that can be carried out. A seal bars only those that a coin pays for."""
    sealed: i64 = 0 if coin == mv.NONE else table.side(table.side_of(seat)).sealed
    for kind in table.setting.decrees:
        if not has(sealed, kind) and DECREE_OF_KIND[kind].is_possible(table, seat):
            moves.add(mv.pack_topic(mv.PROCLAIM, coin, kind))


def proclaim(table: Table, seat: i64, move: i64) -> None:
    is_paid = mv.coin_of(move) != mv.NONE
    if is_paid:
        table.side(table.side_of(seat)).sealed |= bit(mv.topic_of(move))
    # What answers a decree goes on the stack first, to wait under it.
    for card in table.setting.armies[seat]:
        _react_if_deployed(table, card.number, When.PROCLAIMED)
    decree = DECREE_OF_KIND[mv.topic_of(move)]
    if table.narrating:
        narration.proclaimed(table, seat, decree.name, is_paid)
    decree.enact(table, seat)


def _list_unit_plays(table: Table, seat: i64, coin: i64, moves: Moves) -> None:
    unit = unit_numbered(table, coin)
    stacks = table.stacks[coin]
    if count(stacks) < unit.most_stacks:
        hexes = unit.deploy_hexes(table, table.side_of(seat), 0)
        mv.add_each_target(moves, mv.pack(mv.DEPLOY, coin, coin), hexes)
    if stacks & table.poisoned():
        moves.add(mv.pack(mv.CURE, coin, coin))
        stacks &= ~table.poisoned()
    while stacks:
        at = lowest(stacks)
        moves.add(mv.pack(mv.BOLSTER, coin, coin, at))
        maneuvers.list_maneuvers(table, at, coin, table.height[at], moves)
        if not unit.royal_tactic:
            unit.list_tactics(table, at, coin, moves)
        stacks = rest(stacks)


def _list_royal_plays(table: Table, seat: i64, moves: Moves) -> None:
    units = table.setting.royal_tacticians(seat)
    while units:
        unit = unit_numbered(table, lowest(units))
        stacks = table.stacks[unit.number]
        while stacks:
            unit.list_tactics(table, lowest(stacks), mv.ROYAL, moves)
            stacks = rest(stacks)
        units = rest(units)
    if table.setting.decrees:
        list_proclamations(table, seat, mv.ROYAL, moves)
