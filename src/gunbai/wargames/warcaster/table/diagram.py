"""A battle as text: a plan of the table, two inches to a row, then each side."""

from gunbai.wargames.warcaster.core.board import PHASES, inches
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import Unit, cards_in
from gunbai.wargames.warcaster.core.profiles import CONDITIONS, INCH
from gunbai.wargames.warcaster.table import notation


def draw(battle: Battle) -> str:
    acting = "game over" if battle.outcome else f"seat {battle.to_act} to act"
    lines = [f"round {battle.round()}, turn {battle.turn + 1}, {PHASES[battle.phase]}, {acting}"]
    lines += [*_plan(battle), "A and B are models, * objectives, # tall terrain and = low."]
    for seat, side in enumerate(battle.sides):
        hand = " ".join(battle.setting.racks[seat][card].id for card in cards_in(side.hand))
        lines.append(f"seat {seat}: {side.score} points, {side.well} Arc in the well, hand: {hand}")
        lines += [
            _unit(battle, unit) for unit in battle.units if unit.present and unit.seat == seat
        ]
    return "\n".join(lines)


def _plan(battle: Battle) -> list[str]:
    terrain = battle.setting.terrain
    rows = []
    for y in range(INCH, terrain.depth, 2 * INCH):
        heights = [
            terrain.ground(float(x), float(y)) for x in range(INCH // 2, terrain.width, INCH)
        ]
        rows.append(["#" if height > INCH else "=" if height else "." for height in heights])
    marks = [(objective, "*") for objective in battle.setting.mission.objectives]
    marks += [(model.body, "AB"[model.seat]) for model in battle.models if model.present]
    for body, mark in marks:
        rows[body.y // (2 * INCH)][body.x // INCH] = mark
    return ["".join(row) for row in reversed(rows)]


def _unit(battle: Battle, unit: Unit) -> str:
    notes = (
        [f"arc {unit.arc}"] * bool(unit.arc)
        + ["token"] * unit.token
        + [boon.id for boon in unit.boons]
    )
    for model in battle.living(unit):
        body = model.body
        words = [
            model.label,
            notation.point(body.x, body.y),
            *[f"up {inches(body.z)}"] * bool(body.z),
        ]
        words += [f"damage {model.damage}"] * bool(model.damage) + _names(
            model.conditions, CONDITIONS
        )
        notes.append(" ".join(words))
    return f"  {unit.label} {unit.profile.name or unit.profile.id}: {'; '.join(notes)}"


def _names(mask: int, order: list[str]) -> list[str]:
    return [name for bit, name in enumerate(order) if mask >> bit & 1]
