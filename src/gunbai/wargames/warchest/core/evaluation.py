"""The features by which the CPU judges a position. Their weights are in weights.json."""

from typing import Final

from gunbai.engine.core.bits import bit, count, has, lowest, rest
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import maneuvers, piles
from gunbai.wargames.warchest.core.roster import ASPECTS, DECREES
from gunbai.wargames.warchest.core.seat import Seat
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import Unit, unit_numbered

FEATURES: Final[list[str]] = []


def _features(*names: str) -> i64:
    """Number some features, and give the number of the first."""
    FEATURES.extend(names)
    return len(FEATURES) - len(names)


def _by_aspect(name: str) -> i64:
    return _features(*[f"{aspect}_{name}" for aspect in ASPECTS])


def _by_distance(name: str) -> i64:
    return _features(*[f"{name}_{distance}_away" for distance in range(3)])


def _by_progress(name: str) -> i64:
    return _features(f"{name}_locations", *[f"{name}_{needed}_to_win" for needed in range(1, 4)])


_DUEL_PROGRESS: Final = _by_progress("duel")
_TEAM_PROGRESS: Final = _by_progress("team")
_NO_ROOM: Final = _features("no_room_to_deploy")
_TO_MOVE: Final = _features("to_move")
_INITIATIVE: Final = _features("initiative")
_IN_HAND: Final = _features("coins_in_hand")
_CIRCULATING: Final = _features("coins_circulating")
_THIN_BAG: Final = _features("coins_short_of_a_hand")
_SPARE: Final = _features("coins_in_supply")
_NEUTRAL: Final = _by_distance("neutral_location")
_HOSTILE: Final = _by_distance("enemy_location")
_BARRED: Final = _features("enemy_fort_1_away", "enemy_fort_2_away")
_PROSPECT: Final = _by_distance("tempo_with_location")
_LAST_PROSPECT: Final = _by_distance("tempo_with_last_location")
_GARRISON: Final = _features("own_location_held")
_FORTIFIED: Final = _features("own_location_fortified")
_SHELTERED: Final = _features("stack_inside_fort")
_UNSEALED: Final = _features(*[f"{decree}_unsealed" for decree in DECREES])
_READY_TO_PROCLAIM: Final = _features("coin_in_hand_to_proclaim")
_READY_TO_RAZE: Final = _features("coin_in_hand_to_raze")
_READY_TO_TAKE: Final = _features("coin_in_hand_to_control", "coin_in_hand_to_control_now")
_READY_TO_WIN: Final = _features("coin_in_hand_to_win", "coin_in_hand_to_win_now")
_READY_TO_HIT: Final = _features("coin_in_hand_to_attack", "coin_in_hand_to_attack_now")
_READY_TO_KILL: Final = _features("coin_in_hand_to_destroy", "coin_in_hand_to_destroy_now")
_READY_TO_EVICT: Final = _features("coin_in_hand_to_evict", "coin_in_hand_to_evict_now")
_READY: Final = _features("coin_in_hand_for_deployed")
_PRESSURE: Final = _features("tempo_with_target")
_STRANDED: Final = _features("stack_with_no_coin_to_play")
_LAST_COIN: Final = _features("undeployed_with_one_coin")
_CENTRAL: Final = _features("distance_from_centre")
_TALL: Final = _features("coins_above_two")
_POISONED: Final = _features("poisoned_stack")
_POISONED_TEMPO: Final = _features("poisoned_tempo")
_POISONED_PROSPECT: Final = _features("poisoned_on_location")
_READY_TO_CURE: Final = _features("coin_in_hand_to_cure")
_READY_TO_POISON: Final = _features("coin_in_hand_to_poison")
_DECOYS: Final = _features("decoys_held")
_DECOYS_IN_HAND: Final = _features("decoys_in_hand")
_DECOY_READY: Final = _features("decoy_ready_for_attack")
_DEPLOYED: Final = _by_aspect("deployed")
_BOLSTERED: Final = _by_aspect("bolstered")
_TEMPO: Final = _by_aspect("tempo")
_ALIVE: Final = _by_aspect("coins")


def appraise(table: Table, side: i64, tally: Tally) -> None:
    for each_side in range(i64(2)):
        tally.count_for(each_side == side)
        _appraise_ground(table, each_side, tally)
    for seat in range(table.seat_count):
        tally.count_for(table.side_of(seat) == side)
        _appraise_seat(table, seat, tally)


def _appraise_ground(table: Table, side: i64, tally: Tally) -> None:
    ours = table.side(side)
    needed = table.board.locations_to_win - count(ours.locations)
    progress = _DUEL_PROGRESS if table.seat_count == 2 else _TEAM_PROGRESS
    tally.add(progress, float(count(ours.locations)))
    if 1 <= needed <= 3:
        tally.add(progress + needed, 1.0)
    if ours.locations & table.empty() == 0:
        tally.add(_NO_ROOM, 1.0)
    tally.add(_GARRISON, float(count(ours.locations & ours.units)))
    if table.forts:
        tally.add(_FORTIFIED, float(count(table.forts & ours.locations)))
        tally.add(_SHELTERED, float(count(table.forts & ours.units)))
    for kind in table.setting.decrees:
        if not has(ours.sealed, kind):
            tally.add(_UNSEALED + kind, 1.0)
    theirs = table.side(1 - side).locations
    wanted = table.board.locations & ~ours.locations
    while wanted:
        location = lowest(wanted)
        distance = _nearness(table, location, ours.units)
        if 0 < distance < 3 and has(table.barred(side), location):
            tally.add(_BARRED + distance - 1, 1.0)
        elif distance < 3:
            tally.add((_HOSTILE if has(theirs, location) else _NEUTRAL) + distance, 1.0)
        wanted = rest(wanted)


def _appraise_seat(table: Table, number: i64, tally: Tally) -> None:
    seat = table.seats[number]
    pool = seat.circulating()
    circulating = piles.size(pool)
    if table.to_act == number:
        tally.add(_TO_MOVE, 1.0)
    if table.initiative == number:
        tally.add(_INITIATIVE, 1.0)
    if circulating < 3:
        tally.add(_THIN_BAG, float(3 - circulating))
    tally.add(_IN_HAND, float(piles.size(seat.hand)))
    tally.add(_CIRCULATING, float(circulating))
    tally.add(_SPARE, float(piles.size(seat.supply)))
    if piles.decoys(pool):
        tally.add(_DECOYS, float(piles.decoys(pool)))
        tally.add(_DECOYS_IN_HAND, float(piles.decoys(seat.hand)))
    has_seal = count(table.side(table.side_of(number)).sealed) < len(table.setting.decrees)
    if has_seal and piles.copies(seat.hand, piles.ROYAL_SLOT):
        tally.add(_READY_TO_PROCLAIM, 1.0)
    for slot in range(i64(len(table.setting.armies[number]))):
        unit = unit_numbered(table, table.setting.coin_in(number, slot))
        _appraise_unit(table, seat, unit, slot, tally)


def _appraise_unit(table: Table, seat: Seat, unit: Unit, slot: i64, tally: Tally) -> None:
    pool = seat.circulating()
    circulating = piles.copies(pool, slot)
    off_board = circulating + piles.copies(seat.supply, slot)
    tally.add_each(_ALIVE, unit.aspects, float(off_board))
    stacks = table.stacks[unit.number]
    if stacks == 0 and off_board == 1:
        tally.add(_LAST_COIN, 1.0)
    # The share of its owner's turns in which the unit can act.
    tempo = float(circulating) / float(piles.size(pool) + 1)
    in_hand = piles.copies(seat.hand, slot) > 0
    while stacks:
        at = lowest(stacks)
        if off_board == 0:
            tally.add(_STRANDED, 1.0)
        _appraise_stack(table, unit, at, tempo, tally)
        if has(table.poisoned(), at):
            _appraise_poisoned(table, at, tempo, in_hand, tally)
        else:
            _appraise_reach(table, unit, at, tempo, in_hand, tally)
        stacks = rest(stacks)


def _appraise_stack(table: Table, unit: Unit, at: i64, tempo: float, tally: Tally) -> None:
    tally.add_each(_DEPLOYED, unit.aspects, 1.0)
    tally.add_each(_TEMPO, unit.aspects, tempo)
    tally.add(_CENTRAL, float(table.board.distance(at, table.board.size // 2)))
    if table.height[at] > 1:
        tally.add_each(_BOLSTERED, unit.aspects, 1.0)
        tally.add(_TALL, float(table.height[at] - 2))
    if unit.deceives_when_attacked and maneuvers.can_deceive_attacker(table, at):
        tally.add(_DECOY_READY, 1.0)


def _appraise_poisoned(table: Table, at: i64, tempo: float, in_hand: bool, tally: Tally) -> None:
    tally.add(_POISONED, 1.0)
    tally.add(_POISONED_TEMPO, tempo)
    if maneuvers.can_control(table, at):
        tally.add(_POISONED_PROSPECT, 1.0)
    if in_hand:
        tally.add(_READY_TO_CURE, 1.0)


def _appraise_reach(
    table: Table, unit: Unit, at: i64, tempo: float, in_hand: bool, tally: Tally
) -> None:
    """What the stack on `at` could do with a coin of its own."""
    held = table.side(table.side_at(at)).locations
    needs_one = count(held) + 1 == table.board.locations_to_win
    distance = _nearness(table, at, table.board.locations & ~held & (table.open_to(at) | bit(at)))
    if distance == 1 and unit.tactic.controls and unit.tactic.claims(table, at):
        distance = 0
    if distance < 3:
        tally.add((_LAST_PROSPECT if needs_one else _PROSPECT) + distance, tempo)
    targets = maneuvers.ordinary_targets(table, at, table.height[at])
    targets |= unit.tactic_targets(table, at)
    if in_hand and targets & table.barred(table.side_at(at)):
        tally.add(_READY_TO_RAZE, 1.0)
    targets &= ~table.forts
    if targets:
        tally.add(_PRESSURE, tempo)
    if in_hand:
        now: i64 = 1 if table.to_act == table.seat_at(at) else 0
        tally.add(_READY, 1.0)
        if distance == 0:
            tally.add((_READY_TO_WIN if needs_one else _READY_TO_TAKE) + now, 1.0)
        if targets:
            tally.add(_best_blow(table, targets) + now, 1.0)
        if unit.tactic.poisons and unit.tactic.targets(table, at) & ~table.poisoned():
            tally.add(_READY_TO_POISON, 1.0)


def _best_blow(table: Table, targets: i64) -> i64:
    """The feature for the most that an attack on one of `targets` would do."""
    best = _READY_TO_HIT
    while targets:
        target = lowest(targets)
        if table.height[target] == 1:
            if maneuvers.can_control(table, target):
                return _READY_TO_EVICT
            best = _READY_TO_KILL
        targets = rest(targets)
    return best


def _nearness(table: Table, at: i64, hexes: i64) -> i64:
    """The distance to the nearest of `hexes`, counting all from three on as three."""
    if has(hexes, at):
        return 0
    if hexes & table.board.adjacent(at):
        return 1
    return 2 if hexes & table.board.two_away(at) else 3
