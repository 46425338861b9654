"""Raising an army: paying again for survivors, then buying from the hand."""

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import narration
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.table import Seat, Table
from gunbai.wargames.warcry.core.unit import MOST_UNITS, NO_UNIT, Kit, Unit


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
        for attachment in unit.kit.attachments:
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
        if is_repeat or card.cost > seat.gold or (card.unique and holder(seat, card) is not None):
            continue
        if not card.is_unit():
            for unit in seat.units:
                if unit.kit.has_slot_for(card):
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
    seat.auras |= card.auras
    if card.is_unit():
        unit = _enlist(table, card, mv.verb_of(move) == mv.MUSTER_IN_RESERVE)
        kind = "muster-reserve" if unit.in_reserve else "muster"
    else:
        unit = table.unit(mv.unit_of(move))
        unit.kit = unit.kit.plus(card)
        kind = "attach"
    if table.narrating:
        narration.from_hand(table, kind, card, unit)
    if card.unique:
        _displace(table, 1 - table.turn, card)
    table.draw(table.turn, seat.army, 1)


def stop(table: Table, seat: i64) -> None:
    table.seats[seat].mustered = True
    if table.narrating:
        narration.of_seat(table, "mustered", seat)


def holder(seat: Seat, card: Card) -> Unit | None:
    """The unit that is this card, or that carries it."""
    for unit in seat.units:
        if unit.kit.copy_of(card) is not None:
            return unit
    return None


def _keep(table: Table, unit: Unit) -> None:
    unit.paid = True
    table.seats[unit.seat].gold -= unit.kit.gold
    if table.narrating:
        narration.about(table, "keep", unit, {"gold": unit.kit.gold})


def _enlist(table: Table, card: Card, in_reserve: bool) -> Unit:
    """Give a new unit the lowest free id, and keep the army in order of ids."""
    units = table.seats[table.turn].units
    first = table.turn * MOST_UNITS
    place: i64 = 0
    while place < len(units) and units[place].id == first + place:
        place += 1
    unit = Unit(first + place, Kit(card, []), in_reserve)
    units.insert(place, unit)
    return unit


def _displace(table: Table, seat: i64, unique: Card) -> None:
    unit = holder(table.seats[seat], unique)
    if unit is None:
        return
    refund = unit.kit.gold if unique.is_unit() else unique.cost
    table.seats[seat].gold += refund
    if table.narrating:
        narration.about(table, "displace", unit, {**narration.card_facts(unique), "gold": refund})
    if unique.is_unit():
        table.remove(unit)
    else:
        table.detach(unit, unit.kit.copy_of(unique) or unique)
