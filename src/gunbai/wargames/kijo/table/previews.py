"""What the page shows before an order is given: its path, its verdict and its odds."""

from operator import itemgetter

from gunbai.engine.action import tidy
from gunbai.engine.errors import illegal
from gunbai.geometry.core.body import nearest, rounded_up
from gunbai.geometry.core.placing import heading
from gunbai.geometry.core.routes import Routes
from gunbai.geometry.core.walking import Walk, Walker
from gunbai.tabletop import planning
from gunbai.wargames.kijo.core import aiming, attacks, movement, referee, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.movement import Mover
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.profiles import Fire
from gunbai.wargames.kijo.table import notation, prospects, refusals
from gunbai.wargames.kijo.table.messages import Aim, Draft, Verdict

ALONG_A_PATH = (Verb.WALK, Verb.DASH, Verb.DODGE, Verb.BREAK)


def preview(battle: Battle, seat: int | None, draft: Draft) -> list[Verdict]:
    if battle.outcome is not None:
        raise illegal("end", "game-over")
    verb, subject, *points = draft.words(notation.SCALE)
    # A reaction does not name its AT.
    words = [verb, subject if battle.pending is None else "", *points, draft.pose]
    return [judge(battle, tidy(" ".join(words)))]


def judge(battle: Battle, text: str) -> Verdict:
    """A move's last leg is led round obstacles, and cut short where the allowance runs out."""
    order = refusals.timely(battle, text)
    mover = None
    if order.verb in ALONG_A_PATH and order.path:
        mover = Mover(battle, battle.units[order.unit], order.verb)
        order.path = _routed(mover, order.path)
    fault = referee.fault(battle, order)
    found = Verdict(action=notation.spell(battle, order), legal=not fault)
    if fault:
        found["refusal"] = refusals.refusal(fault).to_json()
    if order.path:
        label = battle.units[order.unit].label
        found["spots"] = [planning.ghost(label, movement.destination(battle, order))]
    if mover is not None:
        found["path"] = planning.trail(mover.unit.body, order.path)
        found["cost"] = rounded_up(mover.walker.follow(order.path).cost)
        if not fault:
            _add_aftermath(found, battle.copy(), order)
    return found


def _routed(mover: Mover, path: list[tuple[int, int]]) -> list[tuple[int, int]]:
    *bends, (x, y) = path
    walker = mover.walker
    so_far = walker.follow(bends)
    left = mover.allowance - nearest(so_far.cost + 0.49)
    onward = walker.starting_at(so_far.end)
    level = Walker(walker.terrain, movement.ON_THE_LEVEL, so_far.end, walker.blockers)
    ways = [Routes(each, 2 * mover.allowance) for each in (onward, level)]
    whole = [routes.to(x, y) for routes in ways]
    partial = [routes.toward(x, y, left, mover.others) for routes in ways]

    def badness(walk: Walk) -> tuple[bool, int, float]:
        followed = walker.follow(bends + walk.waypoints())
        short = (walk.end.x - x) ** 2 + (walk.end.y - y) ** 2
        return bool(mover.fault(followed)), short, followed.cost

    best = min(filter(None, whole + partial), key=badness, default=None)
    routed = path if best is None else bends + best.waypoints()
    return routed if len(routed) <= notation.MOST_WAYPOINTS else path


def _add_aftermath(found: Verdict, battle: Battle, order: Order) -> None:
    movement.move(battle, order)
    zones.check_melees(battle)
    unit = battle.units[order.unit]
    shots = attacks.options(battle, unit, Verb.FIRE) if order.verb != Verb.BREAK else []
    chances = sorted((aim(battle, s)["odds"][0] for s in shots), key=itemgetter("lands"))
    found["foes"] = [other.label for other in battle.units if unit.fights(other)]
    found["shots"] = list({each["on"]: each for each in chances}.values())


def aim(field: Field, order: Order) -> Aim:
    unit, target, weapon = field.units[order.unit], field.units[order.target], order.arm()
    rolls = [(field.units[blow.victim], blow.need) for blow in attacks.blows(field, order)]
    facts: Aim = {
        "odds": [prospects.of_attack(field, victim, weapon, need) for victim, need in rolls]
    }
    if order.verb == Verb.FIRE:
        facts["modifiers"] = aiming.modifiers(field, unit, weapon, target)
        facts["range"] = rounded_up(aiming.distance(unit.body, target.body))
        facts["line"] = aiming.line_of_fire(field, unit, target)
        facts["among"] = len(zones.melee_of(field, target))
        for chances in facts["odds"]:
            chances["lands"] /= facts["among"]
            chances["kill"] /= facts["among"]
        if weapon.fire == Fire.BLAST:
            facts["blast"] = weapon.radius
        if weapon.fire == Fire.SPREAD:
            facts["wedge"] = _wedge(field, order)
    return facts


def _wedge(field: Field, order: Order) -> list[list[int]]:
    origin, reach = field.units[order.unit].body, order.arm().maximum
    x, y = heading(origin, field.units[order.target].body)
    cos, sin = aiming.WEDGE_COSINE, order.swing / 2
    edges = [(x, y), (x * cos - y * sin, x * sin + y * cos)]
    return [[origin.x + nearest(dx * reach), origin.y + nearest(dy * reach)] for dx, dy in edges]
