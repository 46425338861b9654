"""Turns abilities, weapons and cyphers into the rules that the core runs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from gunbai.engine.errors import invalid
from gunbai.wargames.warcaster.content import clauses
from gunbai.wargames.warcaster.content.clauses import Abilities
from gunbai.wargames.warcaster.content.vocabulary import (
    AbilitySheet,
    Clause,
    CypherSheet,
    Effect,
    Select,
    Stats,
    Steps,
    WeaponSheet,
)
from gunbai.wargames.warcaster.core import profiles, rules
from gunbai.wargames.warcaster.core.pieces import LENT_SLOT
from gunbai.wargames.warcaster.core.profiles import CUSTOM, INCH, Cypher
from gunbai.wargames.warcaster.core.rules import Allegiance, Deed, Need, Rule, Weapon, When, Whom

# A spike that charged its own unit could otherwise be used for ever.
_MOST_USES: Final = 7


def summed(parts: Iterable[Stats]) -> list[int]:
    totals = [0] * len(profiles.STATS)
    for part in parts:
        for stat, amount in part.items():
            totals[profiles.STATS.index(stat)] += amount
    return totals


def ability(id_: str, sheet: AbilitySheet, known: Abilities, prefix: str = "") -> list[Rule]:
    """`prefix` keeps apart the keys of an ability that a model has on several weapons."""
    made = []
    for number, clause in enumerate(clauses.of_ability(sheet)):
        made.append(_clause(id_, f"{prefix}{id_}/{number}", clause, known))
    if made:
        _lend(made[0], sheet.lends, known)
    _name_boons(made)
    return made


def cypher(id_: str, sheet: CypherSheet, known: Abilities) -> Cypher:
    is_fury = sheet.school == "fury" and sheet.attack is not None
    made = _steps(id_, id_, sheet, known, Need.FURY if is_fury else 0)
    _lend(made, sheet.lends, known)
    for rule in made.family():
        rule.is_cypher, rule.is_hostile = True, is_fury
    # Never a boon itself, a Fury leaves its name to any that its hit gives.
    _name_boons(made.weapon.rules if is_fury and made.weapon else [made])
    school = profiles.SCHOOLS.index(sheet.school)
    return Cypher(school, made, clauses.target_of(sheet), sheet.once)


def boon(id_: str, effect: Effect) -> Rule:
    made = _effect(id_, id_, effect, {})
    _name_boons([made])
    return made


def weapon(
    id_: str, sheet: WeaponSheet, slot: int, known: Abilities
) -> tuple[list[Weapon], list[Rule]]:
    """Each of its modes, the usual one first; and the rules that it gives its bearer."""
    prefix, abilities = f"{slot}:", clauses.included(sheet.abilities, known)
    had = [rule for name, it in abilities.items() for rule in ability(name, it, known, prefix)]
    for rule in had:
        rule.slot = slot
    own = _traits(sheet, prefix) + [rule for rule in had if rule.needs & Need.WEAPON]

    def in_mode(mode: str, more: list[Rule]) -> Weapon:
        made = _weapon(id_, sheet, Need.MELEE if sheet.melee else Need.RANGED)
        made.slot, made.mode, made.rules = slot, mode, own + _bound(more)
        return made

    modes = [
        in_mode(name, ability(name, clauses.included([name], known)[name], known, prefix))
        for name in dict.fromkeys(name for it in abilities.values() for name in it.modes)
    ] or [in_mode("", [])]
    for rule in had:
        if rule.when == When.DECLARING:
            rule.when = When.ALWAYS
            modes.append(in_mode(rule.id, [rule]))
            modes[-1].is_spiked = rule.cost == rules.Cost.SPIKE
    return modes, [rule for rule in had if not rule.needs & Need.WEAPON]


def _traits(sheet: WeaponSheet, prefix: str) -> list[Rule]:
    numbered = enumerate(clauses.of_weapon(sheet))
    return _bound([_clause("", f"{prefix}{number}", it, {}) for number, it in numbered])


def _bound(to_weapon: list[Rule]) -> list[Rule]:
    for rule in to_weapon:
        rule.needs |= Need.WEAPON
        rule.is_situational = True
    return to_weapon


def _weapon(id_: str, sheet: WeaponSheet, form: int) -> Weapon:
    made = Weapon(id_, sheet.name * (id_ == CUSTOM), form, sheet.range * INCH, sheet.pow)
    made.is_bodily, made.only = sheet.strength, sheet.only
    made.damage_types = _bits(sheet.damage, profiles.DAMAGE_TYPES)
    return made


def _lend(rule: Rule, lent: list[Clause], known: Abilities) -> None:
    made = [
        _clause(rule.id, f"{rule.key}/lent{number}", clauses.spelt_out(clause), known)
        for number, clause in enumerate(lent)
    ]
    if rule.weapon is not None and (rule.deed == Deed.ATTACK or rule.weapon.form == Need.FURY):
        rule.weapon.rules += _bound(made)
    else:
        rule.lends = made


def _name_boons(of_one_ability: list[Rule]) -> None:
    """A position knows an ability's first boon by the ability's id, and any other by its key."""
    family = [rule for each in of_one_ability for rule in each.family()]
    boons = [rule for rule in family if rule.deed == Deed.BOOST and rule.when != When.ALWAYS]
    for number, rule in enumerate(boons):
        rule.boon = rule.key if number else rule.id


def _clause(id_: str, key: str, clause: Clause, known: Abilities) -> Rule:
    made = _steps(id_, key, clause, known)
    for rule in (made, *made.then):
        rule.when = rules.WHENS.index(clause.when)
    made.of = None if clause.of is None else _select(clause.of)
    made.needs = _bits(clause.needs, rules.NEEDS)
    made.against, made.wielding = clause.against, clause.wielding
    made.damage_types = _bits(clause.damage, profiles.DAMAGE_TYPES)
    made.is_situational = clauses.is_situational(clause)
    made.cost, made.may = rules.COSTS.index(clause.cost), clause.may
    made.uses = _MOST_USES if clause.again and clause.cost == "spike" else 1
    made.any_side = clause.any_side
    made.per = rules.PERS.index(clause.per)
    return made


def _steps(id_: str, key: str, steps: Steps, known: Abilities, form: int = 0) -> Rule:
    made = _effect(id_, key, steps, known, form)
    for number, effect in enumerate(steps.then):
        step = _effect(id_, f"{key}/then{number}", effect, known)
        if step.to == Whom.UNIT:
            step.to, step.is_whole = Whom.SAME, made.is_whole
        made.then.append(step)
    return made


def _effect(id_: str, key: str, effect: Effect, known: Abilities, form: int = 0) -> Rule:
    made = Rule(id_, key, summed([effect.boosts]))
    made.deed, made.to = rules.DEEDS.index(effect.deed), rules.WHOMS.index(effect.to)
    made.whom = _select(effect.whom)
    is_sent = made.deed in (Deed.SHIFT, Deed.REPOSITION) and made.whom.side != Allegiance.UNIT
    made.is_whole = made.to == Whom.UNIT or (made.to in (Whom.ONE, Whom.ALL) and is_sent)
    made.amount, made.measure = effect.amount, rules.MEASURES.index(effect.measure)
    made.lasts = rules.DURATIONS.index(effect.lasts)
    made.inflicts = _bits(effect.inflicts, profiles.CONDITIONS)
    made.using, made.targets = rules.USINGS.index(effect.using), rules.TARGETS.index(effect.targets)
    made.near = None if effect.near is None else _select(effect.near)
    made.only, made.unit = effect.only, effect.unit
    if (sheet := effect.attack) is not None:
        usual = 0 if made.deed == Deed.DAMAGE else Need.MELEE if sheet.melee else Need.RANGED
        made.weapon = _weapon(id_, sheet, form or usual)
        made.weapon.slot = LENT_SLOT
        made.weapon.rules = _traits(sheet, f"{key}:") + _bound(list(_lent_to(sheet, key, known)))
    return made


def _lent_to(sheet: WeaponSheet, key: str, known: Abilities) -> Iterator[Rule]:
    for name, each in clauses.included(sheet.abilities, known).items():
        parts = [each, *each.also, *each.lends]
        if any(it.attack and it.attack.abilities for part in parts for it in (part, *part.then)):
            raise invalid("content.abilities", "attack-in-attack", value=name)
        yield from ability(name, each, known, f"{key}:")


def _select(select: Select) -> rules.Select:
    side, around = rules.ALLEGIANCES.index(select.side), rules.WHOMS.index(select.around)
    return rules.Select(side, select.within * INCH, select.sorts, select.others, around)


def _bits(names: Iterable[str], order: Sequence[str]) -> int:
    return sum({1 << order.index(name) for name in names})
