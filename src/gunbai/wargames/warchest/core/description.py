"""The features of a move, from which the CPU has learned where to look first."""

from typing import Final

from gunbai.engine.core.bits import bit, count, has, lowest
from gunbai.engine.core.tally import Features, Tally
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import maneuvers, piles
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.board import FAR, NOWHERE
from gunbai.wargames.warchest.core.roster import ASPECTS, DECISIONS, DECREES
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import unit_at, unit_numbered

_FEATURES: Final = Features()
MOVE_FEATURES: Final = _FEATURES.names

# The verbs that a coin pays for, by their numbers.
_PLAYS: Final = ["deploy", "bolster", "move", "attack", "control", "tactic", "recruit"]
_PLAYS.extend(["initiative", "pass", "proclaim", "cure", "return"])
_NEARNESSES: Final = FAR + 1
_ASPECTS: Final[i64] = len(ASPECTS)

_BY_HAND: Final = _FEATURES.each("{}_with_{}_in_hand", _PLAYS, 4)
_BY_ASPECT: Final = _FEATURES.each("{}_{}", _PLAYS[: mv.INITIATIVE], ASPECTS)
_BY_COPIES: Final = _FEATURES.each("{}_with_{}_circulating", _PLAYS[: mv.INITIATIVE], 4)
_SKIP: Final = _FEATURES.each("skip_{}", [decision.name for decision in DECISIONS])
_DECREE: Final = _FEATURES.each("proclaim_{}", list(DECREES))
_ROLES: Final = ["royal", "undeployed", "idle", "near_location", "on_location", "with_target"]
_SPENDING: Final = _FEATURES.each("{}_spending_{}_coin", _PLAYS, _ROLES)
_RECRUITING: Final = _FEATURES.each("recruit_{}_unit", _ROLES)
_RECRUITING_SAME: Final = _FEATURES.one("recruit_the_unit_spent")
_RECRUITING_BY_POOL: Final = _FEATURES.one("recruit_by_coins_circulating")
_RECRUITING_SOON: Final = _FEATURES.one("recruit_before_a_refill")
_PAIRS: Final = ["alone", "with_another_coin"]
_STEP: Final = _FEATURES.each("from_{}_to_{}_away_{}", _NEARNESSES, _NEARNESSES, _PAIRS)
_ARRIVAL: Final = _FEATURES.each("deploy_{}_away_{}", _NEARNESSES, _PAIRS)
_CONTACTS: Final = ["clear", "two_from_enemy", "beside_enemy", "beside_enemy_on_location"]
_CONTACT: Final = _FEATURES.each("from_{}_to_{}_{}", _CONTACTS, _CONTACTS, _PAIRS)
_GROUNDS: Final = ["plain", "own_location", "neutral_location", "enemy_location"]
_LEAVING: Final = _FEATURES.each("leave_{}_{}", _GROUNDS, _CONTACTS)
_ENTERING: Final = _FEATURES.each("enter_{}_{}", _GROUNDS, _CONTACTS)
_BOLSTERING: Final = _FEATURES.each("bolster_on_{}_{}", _GROUNDS, _CONTACTS)
_TAKING: Final = _FEATURES.each("control_{}_{}", _GROUNDS, _CONTACTS)
_BOLSTERED: Final = _FEATURES.each("{}_bolstered_stack", _PLAYS[: mv.RECRUIT])
_BOLSTERED_CONTACT: Final = _FEATURES.one("bolstered_into_contact")
_INWARD: Final = _FEATURES.one("toward_the_centre")
_GUARDING: Final = _FEATURES.one("toward_own_location_in_danger")
_NEARING_WIN: Final = _FEATURES.one("onto_last_location")
_HITTING: Final = _FEATURES.each("hit_{}_on_{}", ["fort", "coin", "stack"], _GROUNDS)
_VICTIM: Final = _FEATURES.each("hit_{}", ASPECTS)
_VICTIM_COINS: Final = _FEATURES.one("hit_by_victims_coins_circulating")


def describe(table: Table, move: i64, tally: Tally) -> None:
    verb, frame = mv.verb_of(move), table.pending
    if verb == mv.SKIP and frame is not None:
        tally.mark(_SKIP + frame.kind)
    if verb >= mv.SKIP:
        return
    seat, coin = table.seats[table.to_act], mv.coin_of(move)
    if coin != mv.NONE:
        tally.mark(_BY_HAND + 4 * verb + min(piles.size(seat.hand), i64(3)))
        tally.mark(_SPENDING + len(_ROLES) * verb + _role(table, coin))
    if verb == mv.PROCLAIM:
        tally.mark(_DECREE + mv.topic_of(move))
    unit = mv.unit_of(move)
    if verb >= mv.INITIATIVE or unit >= mv.ROYAL:
        return
    slot, owner = table.setting.slot(unit), table.seats[table.setting.owner(unit)]
    tally.add_each(_BY_ASPECT + _ASPECTS * verb, unit_numbered(table, unit).aspects, 1.0)
    tally.mark(_BY_COPIES + 4 * verb + min(piles.copies(owner.circulating(), slot), i64(3)))
    if verb == mv.RECRUIT:
        _recruit(table, unit, coin, tally)
    else:
        has_another: i64 = 1 if piles.copies(owner.hand, slot) > (1 if coin == unit else 0) else 0
        _on_board(table, move, has_another, tally)


def _recruit(table: Table, unit: i64, coin: i64, tally: Tally) -> None:
    seat = table.seats[table.to_act]
    tally.mark(_RECRUITING + _role(table, unit))
    tally.add(_RECRUITING_BY_POOL, float(piles.size(seat.circulating()) - 9))
    if unit == coin:
        tally.mark(_RECRUITING_SAME)
    if piles.size(seat.bag) < 3:
        tally.mark(_RECRUITING_SOON)


def _on_board(table: Table, move: i64, has_another: i64, tally: Tally) -> None:
    verb, origin, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    at = target if origin == NOWHERE else origin
    if at != NOWHERE and table.height[at] > 1:
        tally.mark(_BOLSTERED + verb)
    if verb == mv.BOLSTER or verb == mv.CONTROL:
        tally.mark((_BOLSTERING if verb == mv.BOLSTER else _TAKING) + _place(table, at))
    elif target == NOWHERE:
        return
    elif verb == mv.DEPLOY:
        tally.mark(_ARRIVAL + 2 * _to_location(table, target, NOWHERE) + has_another)
        tally.mark(_ENTERING + _place(table, target))
    elif verb == mv.ATTACK or has(table.side(1 - table.side_of(table.to_act)).units, target):
        _hit(table, target, tally)
    elif has(table.empty(), target) and origin != NOWHERE:
        via = mv.via_of(move)
        is_order = via != NOWHERE and not has(table.empty(), via)
        _step(table, via if is_order else origin, target, has_another, tally)


def _hit(table: Table, target: i64, tally: Tally) -> None:
    height = i64(0) if has(table.forts, target) else min(table.height[target], i64(2))
    tally.mark(_HITTING + 4 * height + _ground(table, target))
    if height:
        victim, pool = unit_at(table, target), table.seats[table.seat_at(target)].circulating()
        tally.add_each(_VICTIM, victim.aspects, 1.0)
        tally.add(_VICTIM_COINS, float(piles.copies(pool, table.setting.slot(victim.number))))


def _step(table: Table, start: i64, end: i64, has_another: i64, tally: Tally) -> None:
    board, side = table.board, table.side_of(table.to_act)
    before, after = _to_location(table, start, start), _to_location(table, end, start)
    tally.mark(_STEP + 2 * (_NEARNESSES * before + after) + has_another)
    left, met = _contact(table, start), _contact(table, end)
    tally.mark(_CONTACT + 2 * (4 * left + met) + has_another)
    tally.mark(_LEAVING + 4 * _ground(table, start) + left)
    tally.mark(_ENTERING + 4 * _ground(table, end) + met)
    if met >= 2 and table.height[start] > 1:
        tally.mark(_BOLSTERED_CONTACT)
    centre, held = board.size // 2, table.side(side).locations
    tally.add(_INWARD, float(board.distance(start, centre) - board.distance(end, centre)))
    invaded = held & table.side(1 - side).units
    if invaded:
        tally.add(_GUARDING, float(board.nearness(start, invaded) - board.nearness(end, invaded)))
    if after == 0 and count(held) + 1 == board.locations_to_win:
        tally.mark(_NEARING_WIN)


def _role(table: Table, coin: i64) -> i64:
    """What a coin is good for just now, as a place in `_ROLES`."""
    if coin >= mv.ROYAL:
        return 0
    if table.stacks[coin] == 0:
        return 1
    at = lowest(table.stacks[coin])
    distance = _to_location(table, at, at)
    if distance == 0:
        return 4
    if maneuvers.ordinary_targets(table, at, table.height[at]):
        return 5
    return 3 if distance == 1 else 2


def _to_location(table: Table, at: i64, mover: i64) -> i64:
    """How near the next location is that the stack on `mover` could go and take."""
    wanted = table.board.locations & ~table.side(table.side_of(table.to_act)).locations
    return table.board.nearness(at, wanted & (table.empty() | bit(mover)))


def _place(table: Table, at: i64) -> i64:
    return 4 * _ground(table, at) + _contact(table, at)


def _ground(table: Table, at: i64) -> i64:
    """A place in `_GROUNDS`."""
    side = table.side_of(table.to_act)
    if not has(table.board.locations, at):
        return 0
    if has(table.side(side).locations, at):
        return 1
    return 3 if has(table.side(1 - side).locations, at) else 2


def _contact(table: Table, at: i64) -> i64:
    """A place in `_CONTACTS`."""
    enemies = table.side(1 - table.side_of(table.to_act)).units
    beside = enemies & table.board.adjacent(at)
    if beside:
        return 3 if beside & table.board.locations else 2
    return 1 if enemies & table.board.two_away(at) else 0
