"""Why a hint is good, in a player's terms."""

from typing import Final

from gunbai.engine.core.bits import has, listed
from gunbai.engine.message import Message, say
from gunbai.wargames.warchest.core import maneuvers, piles
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.unit import unit_at
from gunbai.wargames.warchest.table.touching import is_attack, tactic_of

# From this many hexes on, a location is simply far.
_FAR: Final = 4


def measures(battle: Battle, seat: int) -> dict[str, float]:
    board, side = battle.board, battle.side_of(seat)
    ours, theirs, units = battle.side(side), battle.side(1 - side), listed(battle.side(side).units)
    coins, targets = battle.seats[seat].circulating(), 0
    for at in units:
        targets |= maneuvers.ordinary_targets(battle, at, battle.height[at])
        targets |= unit_at(battle, at).tactic_targets(battle, at)
    deployed = {unit_at(battle, at).number for at in units if battle.seat_at(at) == seat}
    orders = sum(int(piles.copies(coins, battle.setting.slot(unit))) for unit in deployed)
    return {
        "locations": _size(ours.locations),
        "cure": -_size(battle.poisoned() & ours.units),
        "deceit": sum(_decoys(battle, other) for other in range(1 - side, battle.seat_count, 2)),
        "return": -_decoys(battle, seat),
        "presence": len(units),
        "bolster": sum(int(battle.height[at]) - 1 for at in units),
        "initiative": battle.initiative == seat,
        "approach": -sum(
            min([_FAR, *(int(board.distance(at, goal)) for at in units)])
            for goal in listed(board.locations & ~ours.locations)
        ),
        "threat": _size(targets & theirs.units & ~battle.forts),
        "forts": _size(battle.forts & ours.locations) - _size(battle.forts & theirs.locations),
        "garrison": _size(ours.locations & ours.units),
        "orders": orders / max(1, int(piles.size(coins))),
        "coins": int(piles.size(coins)),
    }


def _decoys(battle: Battle, seat: int) -> int:
    return piles.decoys(battle.seats[seat].circulating())


def _size(hexes: int) -> int:
    return hexes.bit_count()


def of_attack(battle: Battle, move: int) -> Message | None:
    target = mv.target_of(move)
    if tactic_of(battle, move).poisons and not has(battle.poisoned(), target):
        return say("reason-poisons", unit=battle.name_at(target))
    if not is_attack(battle, move):
        return None
    if has(battle.forts, target):
        return say("reason-razes", at=battle.board.names[target])
    return say("reason-hits", unit=battle.name_at(target), coins=battle.height[target])
