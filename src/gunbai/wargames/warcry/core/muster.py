"""Raising an army: paying again for survivors, then buying from the hand."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import narration, selecting, stats
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.seat import Seat
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import MOST_UNITS, NO_UNIT, Kit, Unit
from gunbai.wargames.warcry.core.vocabulary import Event, Rule

# With no keyword, cards could pile up on one unit without end.
MOST_BORNE: Final = 30


def owed(seat: Seat) -> i64:
    """What it would cost to keep every survivor that is not yet paid for."""
    gold: i64 = 0
    for unit in seat.units:
        if not unit.paid:
            gold += unit.kit.gold
    return gold


def list_upkeep(table: Table, moves: Moves) -> None:
    seat = table.seats[table.turn]
    if owed(seat) <= seat.gold:
        moves.add(mv.pack(mv.KEEP_ALL))
    for unit in seat.units:
        if unit.paid:
            continue
        if unit.kit.gold <= seat.gold:
            moves.add(mv.pack(mv.KEEP_IN_BATTLE_LINE, unit.id))
            moves.add(mv.pack(mv.KEEP_IN_RESERVE, unit.id))
        moves.add(mv.pack(mv.DISMISS, unit.id))
        for index, attachment in enumerate(unit.kit.attachments):
            if unit.kit.attachments.index(attachment) == index:
                moves.add(mv.pack(mv.DETACH, unit.id, NO_UNIT, attachment.number))


def play_upkeep(table: Table, move: i64) -> None:
    verb = mv.verb_of(move)
    if verb == mv.KEEP_ALL:
        for survivor in table.seats[table.turn].units:
            if not survivor.paid:
                _keep(table, survivor)
        return
    unit = table.unit(mv.unit_of(move))
    if verb == mv.DETACH:
        table.detach(unit, table.card(mv.what_of(move)))
    elif verb == mv.DISMISS:
        if table.narrating:
            narration.about(table, "dismiss", unit)
        table.remove(unit)
    else:
        unit.in_reserve = verb == mv.KEEP_IN_RESERVE
        _keep(table, unit)


def list_purchases(table: Table, moves: Moves) -> None:
    seat = table.seats[table.turn]
    hand = seat.army.hand
    moves.add(mv.pack(mv.PASS))
    for index in range(hand.count):
        card = table.card(hand.at(index))
        is_repeat = index > 0 and hand.at(index - 1) == card.number
        if is_repeat or card.cost > seat.gold or is_in_play(seat, card):
            continue
        if not card.is_unit():
            for unit in seat.units:
                if can_carry(table, unit, card):
                    moves.add(mv.pack(mv.ATTACH, unit.id, NO_UNIT, card.number))
        elif len(seat.units) < MOST_UNITS:
            moves.add(mv.pack(mv.MUSTER_IN_BATTLE_LINE, NO_UNIT, NO_UNIT, card.number))
            moves.add(mv.pack(mv.MUSTER_IN_RESERVE, NO_UNIT, NO_UNIT, card.number))


def play_purchase(table: Table, move: i64) -> None:
    if mv.verb_of(move) == mv.PASS:
        stop(table, table.turn)
        return
    seat = table.seats[table.turn]
    card = table.card(mv.what_of(move))
    seat.army.show(card.number)
    seat.gold -= card.cost
    if card.is_unit():
        place = _lowest_free_id(table, table.turn)
        unit = enlist(table, place, card, mv.verb_of(move) == mv.MUSTER_IN_RESERVE)
        kind = "muster-reserve" if unit.in_reserve else "muster"
        table.happen_to(Event.MUSTERED, unit)
    else:
        unit = table.unit(mv.unit_of(move))
        seat.outfit(unit, unit.kit.plus(card))
        kind = "attach"
    if table.narrating:
        narration.from_hand(table, kind, table.turn, card, unit)
    displace(table, 1 - table.turn, card)
    table.draw(table.turn, seat.army, 1)


def stop(table: Table, seat: i64) -> None:
    table.seats[seat].mustered = True
    if table.narrating:
        narration.of_seat(table, "mustered", seat)


def is_in_play(seat: Seat, card: Card) -> bool:
    """Whether it is unique, and the seat has it already."""
    return card.unique and (
        _holder(seat, card) is not None or any(card.displaces(one) for one in seat.strategies)
    )


def can_carry(table: Table, unit: Unit, card: Card) -> bool:
    kit, bearer = unit.kit, card.bearer
    if not kit.has_slot_for(card) or len(kit.attachments) >= MOST_BORNE:
        return False
    if stats.has(table, unit, Rule.NO_ATTACHMENTS):
        return False
    return bearer is None or selecting.fits(
        table, Notes(bearer, unit.seat, NO_UNIT, None), bearer.target, unit
    )


def place_in_battle(table: Table, seat: i64) -> i64:
    """An id for a unit that enters in mid-battle, or NO_UNIT.

    It is the highest, since an ability may still remember a unit that has just fallen.
    """
    unit_id = (seat + 1) * MOST_UNITS - 1
    while unit_id >= seat * MOST_UNITS:
        if table.find(unit_id) is None and table.fighter_id(seat) != unit_id:
            return unit_id
        unit_id -= 1
    return NO_UNIT


def enlist(table: Table, unit_id: i64, card: Card, in_reserve: bool) -> Unit:
    """An army is kept in order of ids."""
    unit = Unit(unit_id, Kit(card, [], []), in_reserve)
    seat = table.seats[unit.seat]
    place = len(seat.units)
    while place > 0 and seat.units[place - 1].id > unit_id:
        place -= 1
    seat.units.insert(place, unit)
    seat.take_stock()
    return unit


def displace(table: Table, seat: i64, card: Card) -> None:
    """If a card that has just entered play is unique, take this seat's copy away (275)."""
    unit = _holder(table.seats[seat], card) if card.unique else None
    rival = None if unit is None else unit.kit.rival_of(card)
    if unit is None or rival is None:
        return
    refund = unit.kit.gold if rival.is_unit() else rival.cost
    table.seats[seat].gold += refund
    if table.narrating:
        narration.about(table, "displace", unit, {**narration.card_facts(rival), "gold": refund})
    if rival.is_unit():
        table.remove(unit)
    else:
        table.detach(unit, rival)


def _holder(seat: Seat, unique: Card) -> Unit | None:
    for unit in seat.units:
        if unit.kit.rival_of(unique) is not None:
            return unit
    return None


def _keep(table: Table, unit: Unit) -> None:
    unit.paid = True
    table.seats[unit.seat].gold -= unit.kit.gold
    if table.narrating:
        narration.about(table, "keep", unit, {"gold": unit.kit.gold})


def _lowest_free_id(table: Table, seat: i64) -> i64:
    unit_id = seat * MOST_UNITS
    while table.find(unit_id) is not None:
        unit_id += 1
    return unit_id
