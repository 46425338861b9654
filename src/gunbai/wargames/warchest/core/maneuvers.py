"""Moving, attacking and controlling.

Coins, tactics and follow-ups all come through here, so that every defence is tested and
every attribute fires however the maneuver came about.
"""

from gunbai.engine.core.bits import bit, count, has, lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import decoys, narration, subjects
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.stacks import remove_coin, shift
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import When, unit_at, unit_numbered


def steps(table: Table, at: i64) -> i64:
    return table.board.adjacent(at) & table.open_to(at)


def second_steps(table: Table, at: i64) -> i64:
    """Where two steps through an empty, unfortified hex lead, other than back to the start."""
    reached: i64 = 0
    first = steps(table, at) & ~table.forts
    while first:
        reached |= table.board.adjacent(lowest(first))
        first = rest(first)
    return reached & table.open_to(at)


def attackable(table: Table, at: i64, hexes: i64, coins: i64) -> i64:
    """Those of `hexes` that the unit on `at` may attack, were it `coins` high.

    An attack on a fortified hex is an attack on the fort, so whoever is inside has no say.
    """
    allowed: i64 = 0
    enemies = hexes & table.enemies(at)
    if table.forts:
        allowed = hexes & table.forts & (enemies | ~table.side(table.side_at(at)).locations)
        enemies &= ~table.forts
    while enemies:
        target = lowest(enemies)
        if unit_at(table, target).can_be_attacked_by(coins):
            allowed |= bit(target)
        enemies = rest(enemies)
    return allowed


def ordinary_targets(table: Table, at: i64, coins: i64) -> i64:
    beside = table.board.adjacent(at) & (table.enemies(at) | table.forts)
    if beside == 0 or not unit_at(table, at).attacks:
        return 0
    return attackable(table, at, beside, coins)


def can_control(table: Table, at: i64) -> bool:
    return has(table.board.locations & ~table.side(table.side_at(at)).locations, at)


def can_maneuver(table: Table, at: i64, coins: i64) -> bool:
    return (
        steps(table, at) != 0 or ordinary_targets(table, at, coins) != 0 or can_control(table, at)
    )


def list_steps(table: Table, at: i64, coin: i64, moves: Moves) -> None:
    mv.add_each_target(moves, mv.pack(mv.MOVE, table.unit_on[at], coin, at), steps(table, at))


def list_attacks(table: Table, at: i64, coin: i64, coins: i64, moves: Moves) -> None:
    blow = mv.pack(mv.ATTACK, table.unit_on[at], coin, at)
    mv.add_each_target(moves, blow, ordinary_targets(table, at, coins))


def list_maneuvers(table: Table, at: i64, coin: i64, coins: i64, moves: Moves) -> None:
    """Add each move, ordinary attack and control of the unit on `at`, were it `coins` high."""
    list_steps(table, at, coin, moves)
    list_attacks(table, at, coin, coins, moves)
    if can_control(table, at):
        moves.add(mv.pack(mv.CONTROL, table.unit_on[at], coin, at))


def perform(table: Table, move: i64) -> None:
    verb = mv.verb_of(move)
    at = mv.origin_of(move)
    if verb == mv.MOVE:
        walk(table, at, mv.target_of(move))
    elif verb == mv.ATTACK:
        attack(table, at, mv.target_of(move))
    elif verb == mv.CONTROL:
        control(table, at)
    else:
        unit_at(table, at).tactic.use(table, move)


def count_as_maneuver(table: Table, at: i64, deeds: i64 = 0) -> None:
    """Fire the attributes of a unit that has maneuvered. `deeds` is what of `When` it did."""
    unit_at(table, at).react(table, bit(at), When.MANEUVERED | deeds)


def walk(table: Table, start: i64, end: i64) -> None:
    shift(table, start, end)
    count_as_maneuver(table, end, When.MOVED)


def attack(table: Table, at: i64, target: i64, deeds: i64 = 0) -> None:
    """`deeds` is what else the unit did in the same maneuver."""
    if table.narrating:
        narration.attacked(table, at, target)
    # The attacker's follow-ups go on the stack first, to wait under the defender's choice.
    count_as_maneuver(table, at, deeds | When.ATTACKED)
    if has(table.forts, target):
        table.forts &= ~bit(target)
        return
    defender = unit_at(table, target)
    if has(table.poisoned(), target):
        subject = subjects.aimed(bit(at), defender.number)
        unit_at(table, at).react(table, subject, When.STRUCK_POISONED)
    is_countered = defender.strikes_back and has(table.board.adjacent(target), at)
    if is_countered and table.narrating:
        narration.about(table, "strike-back", target)
    land_blow(table, target, table.setting.protectors)
    if is_countered:
        remove_coin(table, at)


def land_blow(table: Table, at: i64, protectors: i64) -> None:
    """Offer a blow to the first of `protectors` that is beside its victim, or else deal it."""
    while protectors:
        protector = lowest(protectors)
        if table.stacks[protector] & table.friends(at) & table.board.adjacent(at):
            unit_numbered(table, protector).react(table, bit(at), When.FRIEND_STRUCK)
            return
        protectors = rest(protectors)
    if can_save_coin(table, at):
        unit_at(table, at).react(table, bit(at), When.STRUCK)
    else:
        remove_coin(table, at)


def can_save_coin(table: Table, at: i64) -> bool:
    return can_lose_from_supply(table, at) or can_deceive_attacker(table, at)


def can_lose_from_supply(table: Table, at: i64) -> bool:
    return unit_at(table, at).loses_from_supply and table.in_supply(table.unit_on[at]) > 0


def can_deceive_attacker(table: Table, at: i64) -> bool:
    return unit_at(table, at).deceives_when_attacked and decoys.is_home(table, mv.SKIRMISHERS_DECOY)


def control(table: Table, at: i64, deeds: i64 = 0) -> None:
    """`deeds` is what else the unit did in the same maneuver."""
    if table.narrating:
        narration.about(table, "control", at)
    side = table.side_at(at)
    table.side(side).locations |= bit(at)
    table.side(1 - side).locations &= ~bit(at)
    if count(table.side(side).locations) >= table.board.locations_to_win:
        table.win(side, "locations")
    else:
        count_as_maneuver(table, at, deeds | When.CONTROLLED)
