"""Places that are worth a look, for a move, an arrival or a gate. They may not be legal."""

from typing import Final

from gunbai.geometry.core import placing
from gunbai.geometry.core.body import Body, distance, nearest, span
from gunbai.geometry.core.piece import Piece
from gunbai.geometry.core.terrain import Terrain
from gunbai.wargames.warcaster.core import appeal, arrivals
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH

_MOST_SHELTERS: Final = 3
# Turns of the compass, nearest to straight ahead first.
_FANNED: Final = [0, 3, 21, 6, 18, 9, 15, 12]


def for_move(field: Field, model: Model, goals: list[Body], allowance: int) -> list[Body]:
    """Toward objectives, into range, into cover, onto heights and away from the enemy."""
    terrain, body = field.setting.terrain, model.body
    goal = appeal.closest(goals, body)
    found = list(field.setting.mission.objectives)
    edge = goal.radius + body.radius + INCH * 9 // 10
    if distance(goal, body) < float(allowance):
        found += [placing.offset(terrain, body, goal, way, edge) for way in placing.QUARTERS]
    found.append(placing.offset(terrain, body, goal, placing.heading(goal, body), edge))
    enemy = appeal.nearest_enemy(field, model.seat, body)
    if enemy is not None:
        back = placing.heading(enemy.body, body)
        for weapon in model.profile.weapons:
            reach = weapon.reach + body.radius + enemy.body.radius - INCH // 4
            found.append(placing.offset(terrain, body, enemy.body, back, reach))
        found.append(placing.offset(terrain, body, body, back, allowance))
        for piece in _pieces_on_the_way(terrain, body, goal, allowance):
            found += _shelters(terrain, piece, body, enemy.body)
    return found


def for_arrival(field: Field, model: Model, gate: int, goals: list[Body]) -> list[list[Body]]:
    """For each placement to offer, the sites to try in turn."""
    terrain, volume = field.setting.terrain, model.profile.volume
    if field.phase == Phase.SET_UP or gate == NONE:
        y = field.from_edge(model.seat, field.setting.mission.zone - volume.radius)
        lanes = [terrain.width * lane // 4 for lane in range(1, 4)]
        return [[terrain.put(volume, x + aside * INCH, y) for aside in (0, 3, -3)] for x in lanes]
    centre = field.models[field.units[gate].members[0]].body
    ahead = _compass_point(centre, appeal.closest(goals, centre))
    reach = centre.radius + volume.radius + INCH - 2
    ways = [placing.COMPASS[(ahead + turn) % len(placing.COMPASS)] for turn in _FANNED]
    sites = [placing.offset(terrain, volume, centre, way, reach) for way in ways]
    return [[site for site in sites if distance(centre, site) <= float(INCH)]]


def for_gate(field: Field, volume: Body, goals: list[Body]) -> list[Body]:
    """From the nearest warrior toward each objective; then beside it; then along the home edge."""
    terrain, seat = field.setting.terrain, field.seat()
    anchors = [model.body for model in arrivals.anchors(field)]
    ahead: list[Body] = []
    aside: list[Body] = []
    for goal in goals if anchors else []:
        anchor = appeal.closest(anchors, goal)
        x, y = placing.heading(anchor, goal)
        farthest = arrivals.GATE_RANGE + anchor.radius + volume.radius - 2
        stride = min(farthest, nearest(span(anchor, goal)) - 3 * INCH)
        ahead.append(placing.offset(terrain, volume, anchor, (x, y), stride))
        aside.append(placing.offset(terrain, volume, anchor, (-y, x), 3 * INCH))
    line = field.from_edge(seat, arrivals.GATE_RANGE + volume.radius)
    return ahead + aside + [terrain.put(volume, goal.x, line) for goal in goals]


def for_reposition(field: Field, model: Model, near: list[Model], reach: int) -> list[Body]:
    """From the anchor nearest each objective, toward it and away; then all round the first."""
    terrain, volume = field.setting.terrain, model.profile.volume
    anchors, found = [each.body for each in near], []
    for goal in field.setting.mission.objectives:
        anchor = appeal.closest(anchors, goal)
        x, y = placing.heading(anchor, goal)
        farthest = reach + anchor.radius + volume.radius - 2
        stride = min(farthest, nearest(span(anchor, goal)))
        found.append(placing.offset(terrain, volume, anchor, (x, y), stride))
        found.append(placing.offset(terrain, volume, anchor, (-x, -y), farthest))
    around = reach + anchors[0].radius + volume.radius - 2
    return found + [
        placing.offset(terrain, volume, anchors[0], way, around) for way in placing.QUARTERS
    ]


def _pieces_on_the_way(terrain: Terrain, body: Body, goal: Body, allowance: int) -> list[Piece]:
    """Of the solid pieces within a move, the few that are nearest to the goal."""
    near = [
        piece
        for piece in terrain.solid_grid.around(body.x, body.y, allowance + body.radius)
        if piece.is_near(body.x, body.y, body.x, body.y, allowance + body.radius)
        and piece.distance(body) < float(allowance)
    ]
    ranked = sorted([(piece.distance(goal), index) for index, piece in enumerate(near)])
    return [near[index] for _, index in ranked[:_MOST_SHELTERS]]


def _shelters(terrain: Terrain, piece: Piece, body: Body, enemy: Body) -> list[Body]:
    """The side of a piece that is away from the enemy, and its top if it is tall."""
    middle = terrain.put(body, (piece.left + piece.right) // 2, (piece.near + piece.far) // 2)
    way, far = placing.heading(enemy, middle), float(terrain.width)
    _, leaves = piece.clip(float(middle.x), float(middle.y), way[0] * far, way[1] * far)
    lee = placing.offset(terrain, body, middle, way, nearest(leaves * far) + body.radius * 3 // 2)
    return [lee, middle] if piece.height > INCH else [lee]


def _compass_point(start: Body, goal: Body) -> int:
    x, y = placing.heading(start, goal)
    best, most = 0, -2.0
    for index, (dx, dy) in enumerate(placing.COMPASS):
        if x * dx + y * dy > most:
            best, most = index, x * dx + y * dy
    return best
