"""Kijō Sensen's ATs and desk, many times over."""

from typing import Final

from benchmarks.table_growth.tiling import in_a_row, shifted
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.setting import Setting

MID_GAME: Final = 2


def tiled(battle: Battle, copies: int) -> Battle:
    """From the start of a turn."""
    old = battle.setting
    terrain, track = in_a_row(old.terrain, copies), in_a_row(old.track, copies)
    setting = Setting(terrain, track, old.sides, old.leaders, old.turns, old.defender, old.items)
    units: list[Unit] = []
    for copy in range(copies):
        first = len(units)
        for it in battle.units:
            unit = Unit(len(units), f"{it.label}-{copy}", it.seat, it.side, it.loadout)
            unit.hp, unit.placed, unit.pose, unit.done = it.hp, it.placed, it.pose, it.done
            unit.body, unit.foes = shifted(it.body, old.terrain.width * copy), it.foes << first
            units.append(unit)
    row = Battle(setting, battle.rng.copy(), units)
    battle.copy_state_to(row)
    return row
