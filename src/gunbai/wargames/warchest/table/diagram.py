"""A battle drawn in text, with seat 0 at the bottom."""

from gunbai.engine.core.bits import has, listed
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.roster import DECISIONS
from gunbai.wargames.warchest.position.saving import ZONES

_COLUMN = 10
# Its first three letters are the Warrior Priest's.
_SHORT = {"war_wagon": "wag"}
_LEGEND = "KNI2 is seat 0's stack of two, kni2 seat 1's. (*) is a free location, (0) side 0's."


def draw(battle: Battle) -> str:
    lines = [_status(battle), *_board(battle), _LEGEND, *_cards(battle)]
    for number, seat in enumerate(battle.seats):
        lines.append(f"seat {number}")
        for zone in (*ZONES, "removed"):
            if coins := battle.setting.coin_names(number, getattr(seat, zone)):
                lines.append(f"  {zone}: {' '.join(coins)}")
    return "\n".join(lines)


def _status(battle: Battle) -> str:
    if battle.outcome is not None:
        winners = ", ".join(map(str, battle.outcome.winners))
        state = f"{f'seat {winners} won' if winners else 'drawn'} ({battle.outcome.reason})"
    else:
        due = "" if battle.pending is None else f" ({DECISIONS[battle.pending.kind].name})"
        state = f"seat {battle.to_act} to act{due}"
    return f"round {battle.round}, seat {battle.initiative} has the initiative, {state}"


def _cards(battle: Battle) -> list[str]:
    setting = battle.setting
    lines = ["Square brackets mark a fort."] if battle.forts else []
    if battle.seat_count > 2:
        lines.append("Seat 2's stacks are written as seat 0's are, and seat 3's as seat 1's.")
    for at in listed(battle.poisoned()):
        lines.append(f"the {battle.name_at(at)} on {battle.board.names[at]} is poisoned")
    for decree in (DECISIONS[kind] for kind in setting.decrees):
        sides = [str(side) for side in range(2) if has(battle.side(side).sealed, decree.kind)]
        lines.append(f"decree {decree.name}, sealed by {' and '.join(sides) or 'neither side'}")
    for name, units in (("offered", setting.offered), ("banned", setting.banned)):
        if units:
            lines.append(f"{name}: {' '.join(unit.name for unit in units)}")
    return lines


def _board(battle: Battle) -> list[str]:
    widest = max(q for q, _ in battle.board.hexes)
    rows: dict[int, str] = {}
    for at, (q, r) in enumerate(battle.board.hexes):
        height = 2 * r + q
        rows[height] = rows.get(height, "").ljust((widest - q) * _COLUMN) + _hex(battle, at)
    return [rows[height] for height in sorted(rows, reverse=True)]


def _hex(battle: Battle, at: int) -> str:
    text = battle.board.names[at]
    if has(battle.board.locations, at):
        holders = [side for side in range(2) if has(battle.side(side).locations, at)]
        holder = holders[0] if holders else "*"
        text += f"[{holder}]" if has(battle.forts, at) else f"({holder})"
    if not has(battle.empty(), at):
        short = _SHORT.get(name := battle.name_at(at), name[:3])
        text += f":{short if battle.side_at(at) else short.upper()}{battle.height[at]}"
    return text
