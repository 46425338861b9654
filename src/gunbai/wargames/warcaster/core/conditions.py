"""Whom a rule means, and whether its conditions hold."""

from gunbai.geometry.core.body import within
from gunbai.wargames.warcaster.core import scoring
from gunbai.wargames.warcaster.core.board import Board
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH
from gunbai.wargames.warcaster.core.rules import Allegiance, Need, Rule, Select, Weapon


def is_of(field: Board, model: Model, sorts: list[str], beside: Model) -> bool:
    """Whether a model is of all these sorts, some of which compare it with the one `beside`."""
    for sort in sorts:
        if sort in ("flying", "grounded"):
            is_so = field.flies(model) == (sort == "flying")
        elif sort == "charged":
            is_so = field.units[model.unit].arc > 0
        elif sort == "alike":
            is_so = model.profile is beside.profile
        elif sort == "no_larger":
            is_so = model.body.radius <= beside.body.radius
        else:
            is_so = sort in model.profile.sorts
        if not is_so:
            return False
    return True


def selects(field: Board, select: Select, bearer: Model, centre: Model, model: Model) -> bool:
    side, is_fellow = select.side, model.unit == bearer.unit
    if side == Allegiance.UNIT:
        is_on_side = is_fellow
    else:
        is_friend = model.seat == bearer.seat
        is_on_side = side == Allegiance.ANY or is_friend == (side == Allegiance.FRIEND)
    return (
        is_on_side
        and not (select.others and is_fellow)
        and (select.reach == 0 or within(centre.body, model.body, select.reach))
        and is_of(field, model, select.sorts, bearer)
    )


def selected(field: Board, select: Select, bearer: Model, centre: Model) -> list[Model]:
    return [it for it in field.models if it.present and selects(field, select, bearer, centre, it)]


def holds(
    field: Board, rule: Rule, bearer: Model, arc: int, weapon: Weapon | None, other: Model | None
) -> bool:
    """For a bearer with so much Arc, in an attack with `weapon` whose other party is `other`."""
    needs = rule.needs
    if needs & (Need.UNCHARGED if arc > 0 else Need.CHARGED):
        return False
    if rule.is_situational and not _suits(field, rule, bearer, weapon, other):
        return False
    return needs & ~(Need.CHARGED | Need.UNCHARGED) == 0 or (
        _is_timely(field, needs, bearer) and _is_placed(field, needs, bearer)
    )


def _suits(
    field: Board, rule: Rule, bearer: Model, weapon: Weapon | None, other: Model | None
) -> bool:
    if rule.against and (other is None or not is_of(field, other, rule.against, bearer)):
        return False
    needs, attack = rule.needs, field.attack
    forms = needs & (Need.MELEE | Need.RANGED | Need.FURY)
    if forms != 0 and (weapon is None or weapon.form & forms == 0):
        return False
    if rule.damage_types != 0 and (weapon is None or weapon.damage_types & rule.damage_types == 0):
        return False
    if rule.wielding and (weapon is None or weapon.id != rule.wielding):
        return False
    if needs & Need.FIRST_SHOT and _shots(field, bearer) > int(attack is not None):
        return False
    if attack is None:
        return True
    is_chained = needs & Need.UNCHAINED != 0 and attack.origin == rule.id
    victim = attack.target if other is None or other.index == attack.model else other.index
    is_astray = needs & Need.AIMED != 0 and victim != attack.aim
    return not is_chained and not is_astray


def _shots(field: Board, model: Model) -> int:
    return len([slot for slot in model.used if not field.is_melee(model, slot)])


def _is_timely(field: Board, needs: int, bearer: Model) -> bool:
    is_own_turn = bearer.seat == field.mover()
    return not (
        needs & (Need.ENEMY_CYPHER if is_own_turn else Need.OWN_CYPHER)
        or (needs & Need.ACTIVE and bearer.unit != field.active)
        or needs & field.missed_moments()
    )


def _is_placed(field: Board, needs: int, bearer: Model) -> bool:
    if needs & Need.FLYING and not field.flies(bearer):
        return False
    if needs & Need.SECURING and not _is_securing(field, bearer):
        return False
    if needs & (Need.IN_ROUGH | Need.DEEP_IN_ROUGH) == 0:
        return True
    x, y, radius = float(bearer.body.x), float(bearer.body.y), float(bearer.body.radius)
    is_deep = needs & Need.DEEP_IN_ROUGH != 0
    return bearer.body.z <= INCH and any(
        piece.depth(x, y) >= radius if is_deep else piece.is_closer(x, y, radius)
        for piece in field.setting.terrain.rough
    )


def _is_securing(field: Board, bearer: Model) -> bool:
    unit = field.units[bearer.unit]
    for objective in field.setting.mission.objectives:
        is_there = any(within(objective, model.body, INCH) for model in field.living(unit))
        if is_there and scoring.holder(field, objective) == unit.seat:
            return scoring.can_secure(field, unit)
    return False
