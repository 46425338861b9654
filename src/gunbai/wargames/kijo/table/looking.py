"""What an AT sees of each enemy, from the top of its head."""

from gunbai.engine.errors import invalid
from gunbai.engine.message import say
from gunbai.geometry.core import sight
from gunbai.geometry.core.body import Body, rounded_up, span
from gunbai.tabletop import looking
from gunbai.tabletop.looking import Finding, Sighting, Viewpoint
from gunbai.wargames.kijo.core import aiming
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.pieces import HEIGHTS, POSES, posed
from gunbai.wargames.kijo.core.profiles import CM


def look(battle: Battle, viewpoint: Viewpoint) -> list[Sighting]:
    """The nearest enemy is first."""
    unit = next((it for it in battle.units if it.label == viewpoint.model), None)
    if unit is None or not (unit.in_play() or viewpoint.end) or viewpoint.pose not in ("", *POSES):
        raise invalid("model", "no-viewer")
    terrain = battle.setting.terrain
    viewer = terrain.put(unit.body, *viewpoint.end) if viewpoint.end else unit.body
    viewer = posed(viewer, POSES.index(viewpoint.pose)) if viewpoint.pose else viewer
    head = Body(viewer.x, viewer.y, viewer.top() - 1, 1, 1)
    enemies = sorted(battle.enemies_of(unit), key=lambda it: span(viewer, it.body))
    return [
        looking.sighting(terrain, head, it.label, it.body, _finding(battle, head, it.body))
        for it in enemies
    ]


def _finding(battle: Battle, head: Body, target: Body) -> Finding:
    terrain = battle.setting.terrain
    if aiming.is_smoked(battle, head, target):
        cloud = min(battle.smoke, key=lambda cloud: _off_the_line(cloud, head, target))
        top = max(head.top(), target.top()) + HEIGHTS[0]
        return Finding("hidden", say("sight-smoked"), looking.pillar(cloud, top))
    if piece := sight.blocker(terrain, head, target):
        return Finding("hidden", say("sight-blocked", cm=piece.height / CM), piece)
    if not aiming.has_cover(battle, head, target):
        away = rounded_up(aiming.distance(head, target))
        return Finding("clear", say("sight-open", cm=away / CM))
    legs = target.height // 3
    upper = Body(target.x, target.y, target.z + legs, target.radius, 2 * legs)
    piece = next(it for it in terrain.screens if sight.obscures(it, head, upper))
    return Finding("cover", say("sight-behind-terrain", cm=piece.height / CM), piece, upper)


def _off_the_line(cloud: Body, start: Body, end: Body) -> float:
    """The square of the way from a cloud's middle to the line of sight, seen from above."""
    dx, dy, x, y = end.x - start.x, end.y - start.y, cloud.x - start.x, cloud.y - start.y
    share = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
    return (x - dx * share) ** 2 + (y - dy * share) ** 2
