"""What standing rules add to a stat: a model's own, those that boons lend, and auras.

A rule that asks about an attack counts only when a weapon is given, and any other only when
none is. So the two sums never overlap.
"""

from typing import Final

from gunbai.wargames.warcaster.core.board import Board
from gunbai.wargames.warcaster.core.conditions import holds, selected, selects
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.rules import Per, Rule, Weapon, When, Whom

_NOBODY: Final[list[int]] = []


def bonus(
    field: Board, model: Model, stat: int, arc: int, weapon: Weapon | None, other: Model | None
) -> int:
    total = share(field, model.profile.by_stat[stat], model, stat, arc, weapon, other)
    total += share(field, field.units[model.unit].lent, model, stat, arc, weapon, other)
    if not field.setting.sources[stat] and not field.lenders:
        return total
    # Two auras of one name do not add up.
    felt: list[str] = []
    for index in field.setting.sources[stat]:
        source = field.models[index]
        total += _shed(field, source.profile.auras, source, model, stat, weapon, other, felt)
    for index in field.lenders:
        unit = field.units[index]
        for member in unit.members if _has_aura(unit.lent, stat) else _NOBODY:
            total += _shed(field, unit.lent, field.models[member], model, stat, weapon, other, felt)
    return total


def share(
    field: Board,
    rules: list[Rule],
    model: Model,
    stat: int,
    arc: int,
    weapon: Weapon | None,
    other: Model | None,
) -> int:
    """What those of these rules that are no auras add for their own bearer."""
    total = 0
    for rule in rules:
        is_own = _counts(rule, stat, weapon) and not is_aura(rule)
        if is_own and holds(field, rule, model, arc, weapon, other):
            total += rule.boosts[stat] * _times(field, rule, model, arc)
    return total


def is_aura(rule: Rule) -> bool:
    return rule.to == Whom.ALL


def _has_aura(rules: list[Rule], stat: int) -> bool:
    return any(is_aura(rule) and rule.boosts[stat] != 0 for rule in rules)


def _counts(rule: Rule, stat: int, weapon: Weapon | None) -> bool:
    return (
        rule.boosts[stat] != 0
        and rule.when == When.ALWAYS
        and rule.is_situational == (weapon is not None)
    )


def _shed(
    field: Board,
    rules: list[Rule],
    source: Model,
    model: Model,
    stat: int,
    weapon: Weapon | None,
    other: Model | None,
    felt: list[str],
) -> int:
    total, arc = 0, field.units[source.unit].arc
    for rule in rules:
        if (
            source.present
            and is_aura(rule)
            and _counts(rule, stat, weapon)
            and rule.id not in felt
            and selects(field, rule.whom, source, source, model)
            and holds(field, rule, source, arc, weapon, other)
        ):
            felt.append(rule.id)
            total += rule.boosts[stat] * _times(field, rule, source, arc)
    return total


def _times(field: Board, rule: Rule, bearer: Model, arc: int) -> int:
    if rule.per == Per.UNIT:
        units = {model.unit for model in selected(field, rule.whom, bearer, bearer)}
        return min(rule.amount, len(units))
    return arc if rule.per == Per.ARC else 1
