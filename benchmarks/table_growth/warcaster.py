"""Warcaster's forces and terrain, many times over. The objectives stay as they were."""

from typing import Final

from benchmarks.table_growth.tiling import in_a_row, shifted
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import Kind
from gunbai.wargames.warcaster.core.setting import Setting

MID_GAME: Final = 8


def tiled(battle: Battle, copies: int) -> Battle:
    """From the start of a turn."""
    old = battle.setting
    setting = Setting(in_a_row(old.terrain, copies), old.mission, old.racks, old.tastes, old.source)
    units: list[Unit] = []
    models: list[Model] = []
    for copy in range(copies):
        first_unit, first_model = len(units), len(models)
        for it in battle.units:
            members = [first_model + index for index in it.members]
            unit = Unit(len(units), f"{it.label}-{copy}", it.seat, it.profile, members, [])
            unit.present, unit.arc, unit.token = it.present, it.arc, it.token
            units.append(unit)
        for one in battle.models:
            home = first_unit + one.home
            model = Model(len(models), f"{one.label}-{copy}", one.seat, home, one.profile)
            model.unit, model.present, model.damage = first_unit + one.unit, one.present, one.damage
            model.body = shifted(one.body, old.terrain.width * copy)
            models.append(model)
    setting.mantlets = [model.index for model in models if model.profile.kind == Kind.MANTLET]
    row = Battle(setting, battle.rng.copy(), units, models, [side.copy() for side in battle.sides])
    battle.copy_flow_to(row)
    row.phase, row.turn = battle.phase, battle.turn
    row.first, row.south = battle.first, battle.south
    return row
