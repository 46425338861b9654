"""The features by which the CPU judges a position."""

from typing import Final

from gunbai.engine.core.bits import bit, count, has, lowest, rest
from gunbai.engine.core.tally import Features, Tally
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import maneuvers, piles
from gunbai.wargames.warchest.core.bag import HAND_SIZE
from gunbai.wargames.warchest.core.board import DUEL_BOARD, FAR, TEAM_BOARD
from gunbai.wargames.warchest.core.roster import ASPECTS, DECREES
from gunbai.wargames.warchest.core.seat import Seat
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import Unit, unit_numbered

_FEATURES: Final = Features()
FEATURES: Final = _FEATURES.names

_PROGRESS: Final = _FEATURES.each(
    "{}_{}", ["duel", "team"], ["locations", "1_to_win", "2_to_win", "3_to_win"]
)
# A hex goes by the name that it has for side 0, whose board the other side sees turned round.
_HEXES: Final = [f"duel_{it}" for it in DUEL_BOARD.names] + [
    f"team_{it}" for it in TEAM_BOARD.names
]
_HOLDING: Final = _FEATURES.each("holding_{}", _HEXES)
_STANDING: Final = _FEATURES.each("stack_on_{}", _HEXES)
_NO_ROOM: Final = _FEATURES.one("no_room_to_deploy")
_TO_MOVE: Final = _FEATURES.one("to_move")
_INITIATIVE: Final = _FEATURES.one("initiative")
_INITIATIVE_KEPT: Final = _FEATURES.one("initiative_safe_this_round")
_IN_HAND: Final = _FEATURES.one("coins_in_hand")
_CIRCULATING: Final = _FEATURES.one("coins_circulating")
_USEFUL: Final = _FEATURES.one("share_of_coins_for_deployed")
_THIN_BAG: Final = _FEATURES.one("coins_short_of_a_hand")
_SPARE: Final = _FEATURES.one("coins_in_supply")
_STACKS: Final = _FEATURES.each("{}_stacks", 5)
_NEUTRAL: Final = _FEATURES.each("neutral_location_{}_away", FAR)
_HOSTILE: Final = _FEATURES.each("enemy_location_{}_away", FAR)
_UNWATCHED: Final = _FEATURES.each("unwatched_location_{}_away", FAR)
_BARRED: Final = _FEATURES.each("enemy_fort_{}_away", ["1", "2"])
# By the distance to a location: for any, and then for the one that would win.
_PROSPECT: Final = _FEATURES.each("tempo_with_{}_{}_away", ["location", "last_location"], FAR)
_NEXT_PROSPECT: Final = _FEATURES.each("draw_with_{}_{}_away", ["location", "last_location"], FAR)
_READY_TO_NEAR: Final = _FEATURES.each("{}_in_hand_with_location_{}_away", ["coin", "pair"], FAR)
_READY_TO_RUSH: Final = _FEATURES.one("pair_in_hand_to_win")
_GARRISON: Final = _FEATURES.one("own_location_held")
_FORTIFIED: Final = _FEATURES.one("own_location_fortified")
_SHELTERED: Final = _FEATURES.one("stack_inside_fort")
_UNSEALED: Final = _FEATURES.each("{}_unsealed", list(DECREES))
_READY_TO_PROCLAIM: Final = _FEATURES.one("coin_in_hand_to_proclaim")
_READY_TO_RAZE: Final = _FEATURES.one("coin_in_hand_to_raze")
_READY_TO_DEPLOY: Final = _FEATURES.one("coin_in_hand_to_deploy")
_READY_TO_TAKE: Final = _FEATURES.each("coin_in_hand_to_{}{}", ["control", "win"], ["", "_now"])
_BLOWS: Final = ["attack", "destroy", "evict"]
_READY_TO_STRIKE: Final = _FEATURES.each("coin_in_hand_to_{}{}", _BLOWS, ["", "_now"])
_NEXT_STRIKE: Final = _FEATURES.each("draw_to_{}", _BLOWS)
_READY: Final = _FEATURES.one("coin_in_hand_for_deployed")
_PRESSURE: Final = _FEATURES.one("tempo_with_target")
_STRANDED: Final = _FEATURES.one("stack_with_no_coin_to_play")
_DRIVEN: Final = _FEATURES.each("stack_with_{}_coins_circulating", 4)
_LAST_COIN: Final = _FEATURES.one("undeployed_with_one_coin")
_CENTRAL: Final = _FEATURES.one("distance_from_centre")
_TALL: Final = _FEATURES.one("coins_above_two")
_TALL_ON_LOCATION: Final = _FEATURES.one("bolstered_on_location")
_POISONED: Final = _FEATURES.one("poisoned_stack")
_POISONED_TEMPO: Final = _FEATURES.one("poisoned_tempo")
_POISONED_PROSPECT: Final = _FEATURES.one("poisoned_on_location")
_READY_TO_CURE: Final = _FEATURES.one("coin_in_hand_to_cure")
_READY_TO_POISON: Final = _FEATURES.one("coin_in_hand_to_poison")
_DECOYS: Final = _FEATURES.one("decoys_held")
_DECOYS_IN_HAND: Final = _FEATURES.one("decoys_in_hand")
_DECOY_READY: Final = _FEATURES.one("decoy_ready_for_attack")
_DEPLOYED: Final = _FEATURES.each("{}_deployed", ASPECTS)
_BOLSTERED: Final = _FEATURES.each("{}_bolstered", ASPECTS)
_TEMPO: Final = _FEATURES.each("{}_tempo", ASPECTS)
_ALIVE: Final = _FEATURES.each("{}_coins", ASPECTS)


def appraise(table: Table, side: i64, tally: Tally) -> None:
    for each_side in range(i64(2)):
        tally.count_for(each_side == side)
        _appraise_ground(table, each_side, tally)
        _appraise_goals(table, each_side, tally)
    for seat in range(table.seat_count):
        tally.count_for(table.side_of(seat) == side)
        _appraise_seat(table, seat, tally)


def _hex(table: Table, side: i64, at: i64) -> i64:
    """Its place in `_HEXES`."""
    first = i64(0) if table.seat_count == 2 else DUEL_BOARD.size
    return first + (table.board.size - 1 - at if side else at)


def _appraise_ground(table: Table, side: i64, tally: Tally) -> None:
    ours = table.side(side)
    held = ours.locations
    needed = table.board.locations_to_win - count(held)
    progress = _PROGRESS if table.seat_count == 2 else _PROGRESS + 4
    tally.add(progress, float(count(held)))
    if 1 <= needed <= 3:
        tally.mark(progress + needed)
    if held & table.empty() == 0:
        tally.mark(_NO_ROOM)
    tally.add(_GARRISON, float(count(held & ours.units)))
    tally.mark(_STACKS + min(count(ours.units), i64(4)))
    if table.forts:
        tally.add(_FORTIFIED, float(count(table.forts & held)))
        tally.add(_SHELTERED, float(count(table.forts & ours.units)))
    for kind in table.setting.decrees:
        if not has(ours.sealed, kind):
            tally.mark(_UNSEALED + kind)
    while held:
        tally.mark(_HOLDING + _hex(table, side, lowest(held)))
        held = rest(held)


def _appraise_goals(table: Table, side: i64, tally: Tally) -> None:
    """How near a side is to each location that it lacks."""
    board, ours, theirs = table.board, table.side(side), table.side(1 - side)
    wanted = board.locations & ~ours.locations
    while wanted:
        location = lowest(wanted)
        distance = board.nearness(location, ours.units)
        if 0 < distance < FAR and has(table.barred(side), location):
            tally.mark(_BARRED + distance - 1)
        elif distance < FAR:
            tally.mark((_HOSTILE if has(theirs.locations, location) else _NEUTRAL) + distance)
            if board.nearness(location, theirs.units) > distance + 1:
                tally.mark(_UNWATCHED + distance)
        wanted = rest(wanted)


def _appraise_seat(table: Table, number: i64, tally: Tally) -> None:
    seat = table.seats[number]
    pool = seat.circulating()
    circulating = piles.size(pool)
    if table.to_act == number:
        tally.mark(_TO_MOVE)
    if table.initiative == number:
        tally.mark(_INITIATIVE)
        if table.initiative_moved:
            tally.mark(_INITIATIVE_KEPT)
    if circulating < HAND_SIZE:
        tally.add(_THIN_BAG, float(HAND_SIZE - circulating))
    tally.add(_IN_HAND, float(piles.size(seat.hand)))
    tally.add(_CIRCULATING, float(circulating))
    tally.add(_SPARE, float(piles.size(seat.supply)))
    if piles.decoys(pool):
        tally.add(_DECOYS, float(piles.decoys(pool)))
        tally.add(_DECOYS_IN_HAND, float(piles.decoys(seat.hand)))
    has_seal = count(table.side(table.side_of(number)).sealed) < len(table.setting.decrees)
    if has_seal and piles.copies(seat.hand, piles.ROYAL_SLOT):
        tally.mark(_READY_TO_PROCLAIM)
    useful: i64 = 0
    for slot in range(i64(len(table.setting.armies[number]))):
        unit = unit_numbered(table, table.setting.coin_in(number, slot))
        _appraise_unit(table, seat, unit, slot, tally)
        if table.stacks[unit.number]:
            useful += piles.copies(pool, slot)
    tally.add(_USEFUL, float(useful) / float(circulating + 1))


def _appraise_unit(table: Table, seat: Seat, unit: Unit, slot: i64, tally: Tally) -> None:
    pool = seat.circulating()
    circulating, in_hand = piles.copies(pool, slot), piles.copies(seat.hand, slot)
    off_board = circulating + piles.copies(seat.supply, slot)
    tally.add_each(_ALIVE, unit.aspects, float(off_board))
    stacks = table.stacks[unit.number]
    if stacks == 0:
        if off_board == 1:
            tally.mark(_LAST_COIN)
        if in_hand:
            tally.mark(_READY_TO_DEPLOY)
        return
    # The share of its owner's turns in which the unit can act.
    tempo, draw = float(circulating) / float(piles.size(pool) + 1), expected_draw(seat, slot)
    while stacks:
        at = lowest(stacks)
        tally.mark(_STRANDED if off_board == 0 else _DRIVEN + min(circulating, i64(3)))
        _appraise_stack(table, unit, at, tempo, tally)
        if has(table.poisoned(), at):
            _appraise_poisoned(table, at, tempo, in_hand, tally)
        else:
            _appraise_prospect(table, unit, at, tempo, draw, in_hand, tally)
            _appraise_threat(table, unit, at, tempo, draw, in_hand, tally)
        stacks = rest(stacks)


def expected_draw(seat: Seat, slot: i64) -> float:
    """How many coins of a slot the seat can expect in its next hand."""
    in_bag, bag = piles.copies(seat.bag, slot), piles.size(seat.bag)
    if bag >= HAND_SIZE:
        return float(in_bag * HAND_SIZE) / float(bag)
    refill = seat.circulating() - seat.bag
    share = float(piles.copies(refill, slot)) / float(max(piles.size(refill), i64(HAND_SIZE)))
    return float(in_bag) + float(HAND_SIZE - bag) * share


def _appraise_stack(table: Table, unit: Unit, at: i64, tempo: float, tally: Tally) -> None:
    tally.add_each(_DEPLOYED, unit.aspects, 1.0)
    tally.add_each(_TEMPO, unit.aspects, tempo)
    tally.mark(_STANDING + _hex(table, table.side_at(at), at))
    tally.add(_CENTRAL, float(table.board.distance(at, table.board.size // 2)))
    if table.height[at] > 1:
        tally.add_each(_BOLSTERED, unit.aspects, 1.0)
        tally.add(_TALL, float(table.height[at] - 2))
        if has(table.board.locations, at):
            tally.mark(_TALL_ON_LOCATION)
    if unit.deceives_when_attacked and maneuvers.can_deceive_attacker(table, at):
        tally.mark(_DECOY_READY)


def _appraise_poisoned(table: Table, at: i64, tempo: float, in_hand: i64, tally: Tally) -> None:
    tally.mark(_POISONED)
    tally.add(_POISONED_TEMPO, tempo)
    if maneuvers.can_control(table, at):
        tally.mark(_POISONED_PROSPECT)
    if in_hand:
        tally.mark(_READY_TO_CURE)


def _appraise_prospect(
    table: Table, unit: Unit, at: i64, tempo: float, draw: float, in_hand: i64, tally: Tally
) -> None:
    """What the stack on `at` could take, with coins of its own."""
    board, held = table.board, table.side(table.side_at(at)).locations
    is_last: i64 = 1 if count(held) + 1 == board.locations_to_win else 0
    distance = board.nearness(at, board.locations & ~held & (table.open_to(at) | bit(at)))
    if distance == 1 and unit.tactic.controls and unit.tactic.claims(table, at):
        distance = 0
    if in_hand:
        tally.mark(_READY)
    if distance == FAR:
        return
    tally.add(_PROSPECT + FAR * is_last + distance, tempo)
    tally.add(_NEXT_PROSPECT + FAR * is_last + distance, draw)
    if in_hand:
        tally.mark(_READY_TO_NEAR + (FAR if in_hand > 1 else i64(0)) + distance)
        if distance == 0:
            tally.mark(_READY_TO_TAKE + 2 * is_last + _is_now(table, at))
        elif is_last and distance < in_hand:
            tally.mark(_READY_TO_RUSH)


def _appraise_threat(
    table: Table, unit: Unit, at: i64, tempo: float, draw: float, in_hand: i64, tally: Tally
) -> None:
    """What the stack on `at` could strike."""
    targets = maneuvers.ordinary_targets(table, at, table.height[at])
    targets |= unit.tactic_targets(table, at)
    if in_hand and targets & table.barred(table.side_at(at)):
        tally.mark(_READY_TO_RAZE)
    if in_hand and unit.tactic.poisons and unit.tactic.targets(table, at) & ~table.poisoned():
        tally.mark(_READY_TO_POISON)
    targets &= ~table.forts
    if targets:
        blow = _best_blow(table, targets)
        tally.add(_PRESSURE, tempo)
        tally.add(_NEXT_STRIKE + blow, draw)
        if in_hand:
            tally.mark(_READY_TO_STRIKE + 2 * blow + _is_now(table, at))


def _is_now(table: Table, at: i64) -> i64:
    return 1 if table.to_act == table.seat_at(at) else 0


def _best_blow(table: Table, targets: i64) -> i64:
    """The most that an attack on one of `targets` would do, as a place in `_BLOWS`."""
    best: i64 = 0
    while targets:
        target = lowest(targets)
        if table.height[target] == 1:
            if maneuvers.can_control(table, target):
                return 2
            best = 1
        targets = rest(targets)
    return best
