"""The menu of sensible places that stands in for the endless legal ones."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.geometry.core.body import Body, nearest, span
from gunbai.geometry.core.placing import COMPASS, heading, nearest_room
from gunbai.geometry.core.routes import Routes
from gunbai.tabletop.core.orders import ranked
from gunbai.wargames.kijo.core import movement, orders, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.movement import Mover
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.outlook import Outlook
from gunbai.wargames.kijo.core.pieces import RADIUS, Pose, Unit, posed
from gunbai.wargames.kijo.core.profiles import CM, Weapon

_MOST_OF_A_GAIT: Final = 7
# How fast a move loses appeal as its worth falls behind the best's.
_CHOOSINESS: Final = 1.0
_MOST_DEPLOYMENTS: Final = 6
_SHARES: Final = [1.0, 0.7, 0.4]
_GRID: Final = 3 * CM
# How far a variation may end from the move that it varies.
_SCATTERS: Final = [2 * CM, 5 * CM, 12 * CM, 30 * CM]


def menu(field: Field, unit: Unit, verb: int) -> list[Order]:
    """The best few moves of a kind, best first. Those of `walk` include dashes.

    The best has an appeal of 1.
    """
    outlook, mover = Outlook(field, unit), Mover(field, unit, verb)
    found = _motions(mover)
    if verb == Verb.DODGE:
        found.append(orders.motion(verb, unit.index, [], unit.pose))
    found = _rated(field, outlook, found)[:_MOST_OF_A_GAIT]
    if verb == Verb.WALK:
        others = [orders.motion(verb, unit.index, order.path, Pose.KNEEL) for order in found[:3]]
        others += [
            orders.motion(verb, unit.index, [], pose)
            for pose in (Pose.STAND, Pose.KNEEL, Pose.PRONE)
        ]
        if not unit.foes:
            dasher = Mover(field, unit, Verb.DASH)
            found += _rated(field, outlook, _motions(dasher))[:_MOST_OF_A_GAIT]
            others += _charges(mover, dasher)
        # A charge may end on the very spot of another move, or of another charge.
        found = field.distinct(ranked(found + _rated(field, outlook, others)))
    if found:
        best = found[0].appeal
        for order in found:
            behind = 1.0 + _CHOOSINESS * (best - order.appeal)
            order.appeal = 1.0 / (behind * behind)
    return found


def _rated(field: Field, outlook: Outlook, found: list[Order]) -> list[Order]:
    """By the worth of where they end, best first."""
    for order in found:
        dashed = order.verb == Verb.DASH or field.units[order.unit].dashed
        body = movement.destination(field, order)
        order.appeal = outlook.worth(body, dashed, order.pose == Pose.PRONE)
    return ranked(found)


def _motions(mover: Mover) -> list[Order]:
    """Straight moves round the compass."""
    found: list[Order] = []
    stride = float(mover.allowance - 1)
    is_short = mover.verb == Verb.DODGE
    for index in range(0, len(COMPASS), 3 if is_short else 2):
        for share in _SHARES:
            if _add(mover, found, COMPASS[index], stride * share):
                if mover.verb == Verb.DASH and share == 1.0:
                    _add(mover, found, COMPASS[index], stride * 0.6)
                break
    return found


def _charges(walker: Mover, dasher: Mover) -> list[Order]:
    """Straight into melee with each enemy that is close enough: on foot, or else by a dash."""
    unit, found = walker.unit, list[Order]()
    for enemy in walker.enemies:
        away = span(unit.body, enemy.body) - float(zones.engaging_distance(unit, enemy) - CM)
        way = heading(unit.body, enemy.body)
        for mover in (walker, dasher):
            if CM < away < float(mover.allowance) and _add(mover, found, way, away):
                break
    return found


def _add(mover: Mover, found: list[Order], way: tuple[float, float], distance: float) -> bool:
    unit = mover.unit
    path = [(unit.body.x + nearest(way[0] * distance), unit.body.y + nearest(way[1] * distance))]
    if mover.fault(mover.walker.follow(path)):
        return False
    pose = Pose.STAND if mover.verb in (Verb.WALK, Verb.DASH) else unit.pose
    found.append(orders.motion(mover.verb, unit.index, path, pose))
    return True


def near(field: Field, order: Order, rng: Rng) -> Order | None:
    """A move that ends somewhere about there, round any obstacle, perhaps in another gait."""
    verb = order.verb
    if verb not in (Verb.WALK, Verb.DASH, Verb.DODGE, Verb.BREAK):
        return None
    unit, terrain = field.units[order.unit], field.setting.terrain
    if verb in (Verb.WALK, Verb.DASH) and not unit.foes and rng.below(4) == 0:
        verb = Verb.DASH if verb == Verb.WALK else Verb.WALK
    end, scatter = movement.destination(field, order), _SCATTERS[rng.below(len(_SCATTERS))]
    x = max(RADIUS, min(terrain.width - RADIUS, end.x + int(rng.below(2 * scatter)) - scatter))
    y = max(RADIUS, min(terrain.depth - RADIUS, end.y + int(rng.below(2 * scatter)) - scatter))
    mover = Mover(field, unit, verb)
    routes = Routes(mover.walker, mover.allowance, terrain.put(end, x, y))
    walk = routes.toward(x, y, mover.allowance, mover.others)
    if walk is None or mover.fault(mover.walker.follow(walk.waypoints())):
        return None
    pose = Pose.STAND if verb in (Verb.WALK, Verb.DASH) else unit.pose
    kneels = verb == Verb.WALK and rng.below(2) == 0
    return orders.motion(verb, unit.index, walk.waypoints(), Pose.KNEEL if kneels else pose)


def deployments(field: Field, unit: Unit) -> list[Order]:
    """Places spread along the side's strip, nearest the middle of the desk first."""
    terrain, strip = field.setting.terrain, field.setting.strips[unit.side]
    others = field.bodies_besides(unit)
    middle = Body(terrain.width // 2, terrain.depth // 2, 0, 0, 0)
    spots: list[tuple[float, int, int]] = []
    for x in _across(strip.left, strip.right, terrain.width):
        for y in _across(strip.near, strip.far, terrain.depth):
            body = terrain.put(posed(unit.body, Pose.STAND), x, y)
            if terrain.has_room(body, others):
                crowded = len([other for other in others if span(body, other) < 14.0 * CM])
                spots.append((span(body, middle) + float(crowded * 30 * CM + body.z * 5), x, y))
    found: list[Order] = []
    for _, x, y in sorted(spots):
        apart = [abs(x - order.path[0][0]) + abs(y - order.path[0][1]) for order in found]
        if len(found) < _MOST_DEPLOYMENTS and all(gap >= 12 * CM for gap in apart):
            found.append(orders.motion(Verb.DEPLOY, unit.index, [(x, y)], Pose.STAND))
    return found


def _across(low: int, high: int, size: int) -> list[int]:
    """Grid lines between two limits, laid out from the middle so that opposite sides are alike."""
    lines = range(size // 2 % _GRID, size, _GRID)
    return [line for line in lines if max(low, RADIUS) <= line <= min(high, size - RADIUS)]


def best_deployment(field: Field, unit: Unit) -> Order:
    """Should the strip be full, the AT stands as near to its middle as there is room."""
    found = deployments(field, unit)
    if found:
        return found[0]
    terrain, strip = field.setting.terrain, field.setting.strips[unit.side]
    wanted = terrain.put(unit.body, (strip.left + strip.right) // 2, (strip.near + strip.far) // 2)
    body = nearest_room(terrain, wanted, field.bodies_besides(unit)) or wanted
    return orders.motion(Verb.DEPLOY, unit.index, [(body.x, body.y)], Pose.STAND)


def smoke_screens(field: Field, unit: Unit, weapon: Weapon) -> list[Order]:
    """Smoke on each friend, since an enemy would walk out of it. It appeals by what it spares."""
    found: list[Order] = []
    for friend in field.units:
        if friend.side == unit.side and friend.in_play():
            order = orders.motion(
                Verb.SMOKE, unit.index, [(friend.body.x, friend.body.y)], Pose.STAND
            )
            order.weapon = weapon
            found.append(order.rated(Outlook(field, friend).shelter()))
    return field.distinct(found)
