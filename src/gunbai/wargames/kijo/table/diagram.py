"""A battle as text."""

from gunbai.wargames.kijo.core.field import STEPS, Field
from gunbai.wargames.kijo.core.pieces import POSES, Unit
from gunbai.wargames.kijo.core.profiles import CM, Gear
from gunbai.wargames.kijo.table.notation import point, spell

_CELL = 5 * CM


def draw(field: Field) -> str:
    lines = [f"Turn {field.turn}, side {field.acting_side()}, {STEPS[field.step]}", *_map(field)]
    lines += [_sheet(field, unit) for unit in field.units if unit.hp > 0]
    lines += [f"smoke {point(cloud.x, cloud.y)}" for cloud in field.smoke]
    lines += [f"dropped {point(d.body.x, d.body.y)} {_gear(d.gear)}" for d in field.dropped]
    lines += [f"declared {spell(field, order)}" for order in field.declared]
    return "\n".join(lines)


def _map(field: Field) -> list[str]:
    """North is at the top. Solid pieces are ##, and bad ground ~~."""
    terrain = field.setting.terrain
    labels = {(u.body.x // _CELL, u.body.y // _CELL): u.label for u in field.units if u.in_play()}

    def cell(column: int, row: int) -> str:
        x, y = (column + 0.5) * _CELL, (row + 0.5) * _CELL
        is_rough = any(piece.depth(x, y) >= 0 for piece in terrain.rough)
        ground = "##" if terrain.ground(x, y) else "~~" if is_rough else " ."
        return labels.get((column, row), ground).rjust(3)

    columns, rows = range(-(-terrain.width // _CELL)), range(-(-terrain.depth // _CELL))
    return ["".join(cell(column, row) for column in columns) for row in reversed(rows)]


def _sheet(field: Field, unit: Unit) -> str:
    place = f"{point(unit.body.x, unit.body.y)} {POSES[unit.pose]}" if unit.placed else "waiting"
    held = unit.loadout.held
    gear = ["*" * (index == held) + _gear(each) for index, each in enumerate(unit.loadout.gear)]
    foes = [f"fights {other.label}" for other in field.units if unit.fights(other)]
    return ", ".join([f"{unit.label} {place}", f"{unit.hp} HP", *gear, *foes])


def _gear(gear: Gear) -> str:
    if gear.item.rounds:
        return f"{gear.item.id} {gear.rounds}+{gear.magazines}"
    return f"{gear.item.id} {gear.hp}" if gear.item.hp else gear.item.id
