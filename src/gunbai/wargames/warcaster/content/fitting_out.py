"""Turns a force's entries into the profiles that the rules use."""

from collections.abc import Iterator
from typing import Final

from gunbai.engine.schema import look_up
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.content import clauses, compiling
from gunbai.wargames.warcaster.content.built_in import Content, Entry, UnitSheet
from gunbai.wargames.warcaster.content.legality import sheet_of
from gunbai.wargames.warcaster.content.vocabulary import AbilitySheet, WeaponSheet
from gunbai.wargames.warcaster.core import passives, profiles
from gunbai.wargames.warcaster.core.pieces import LENT_SLOT
from gunbai.wargames.warcaster.core.profiles import CUSTOM, Profile
from gunbai.wargames.warcaster.core.rules import Need, Per, Rule, Weapon, When

# By the base's diameter in millimetres: its radius and its volume's height.
_VOLUMES: Final = {30: (59, 175), 40: (79, 225), 50: (98, 275), 80: (profiles.HUGE_RADIUS, 325)}


def ability_sheets(entry: Entry, content: Content) -> dict[str, AbilitySheet]:
    """Those that it is listed with, which may include others."""
    sheet = sheet_of(entry, content)
    names = [*sheet.abilities, *[entry.cortex] * bool(entry.cortex), *sheet.manoeuvres]
    built_in = {name: look_up(content.abilities, name, "content.abilities") for name in names}
    return built_in | (entry.own.rules if entry.own else {})


def weapon_sheets(entry: Entry, content: Content) -> list[tuple[str, WeaponSheet]]:
    """Every profile of every weapon, with the gear last. A weapon's place here is its slot."""

    def named(names: list[str]) -> list[tuple[str, WeaponSheet]]:
        return [(name, look_up(content.weapons, name, "content.weapons")) for name in names]

    if entry.own is not None:
        mounted = [(CUSTOM, sheet) for sheet in entry.own.arms]
    else:
        mounted = named([*content.units[entry.unit].weapons, *entry.weapons])
    every = [each for name, sheet in mounted for each in [(name, sheet), *named(sheet.also)]]
    return sorted(every, key=lambda each: each[1].gear)[:LENT_SLOT]


def profile(entry: Entry, content: Content) -> Profile:
    sheet, weapons = sheet_of(entry, content), weapon_sheets(entry, content)
    name = entry.name if entry.own is None else entry.own.name
    id_ = CUSTOM if name or entry.own else entry.unit
    volume = Body(0, 0, 0, *_VOLUMES[sheet.base])
    made = Profile(id_, name, profiles.KINDS.index(sheet.kind), sheet.cost, volume)
    made.size, made.health, made.attachments = sheet.models, sheet.health, sheet.attachments
    # A side never runs out of gates.
    made.hero = sheet.hero and sheet.kind != "gate"
    made.listed_as = entry.unit
    made.sorts = {*sheet.tags, *_sorts(sheet, made)}
    made.stats = compiling.summed([sheet.stats, *(each.boosts for _, each in weapons)])
    listed = ability_sheets(entry, content)
    known = content.abilities | listed
    had = [
        rule
        for each in clauses.included(listed, known).items()
        for rule in compiling.ability(*each, known)
    ]
    other_modes: list[Weapon] = []
    for slot, (weapon_id, weapon) in enumerate(weapons):
        modes, given = compiling.weapon(weapon_id, weapon, slot, known)
        had += given
        if not weapon.gear:
            made.weapons.append(modes[0])
            other_modes += modes[1:]
    made.weapons += other_modes
    _give(made, had, known)
    for rule in made.rules:
        # One of our cyphers has the id of a published rule.
        rule.boon = rule.key if rule.boon in content.cyphers else rule.boon
    return made


def _sorts(sheet: UnitSheet, made: Profile) -> Iterator[str]:
    possible = {
        "model": True,
        sheet.kind: True,
        "squad": sheet.kind in ("squad", "attachment"),
        "trooper": sheet.kind == "squad",
        "unit": made.is_unit(),
        "warrior": made.is_warrior(),
        "hero": made.hero,
        "non_vehicle": sheet.kind != "vehicle",
        "medium": sheet.base <= 40,
        "large": sheet.base <= 50,
    }
    return (sort for sort, is_so in possible.items() if is_so)


def _give(made: Profile, had: list[Rule], known: clauses.Abilities) -> None:
    """Plain boosts go straight into the stats. One had twice counts once, unless it `stacks`."""
    on_weapons = [rule for weapon in made.weapons for rule in weapon.rules]
    made.rules = [rule for each in had + on_weapons for rule in each.family()]
    seen: set[str] = set()
    for rule in had:
        is_plain = rule.when == When.ALWAYS and not (
            rule.is_situational or passives.is_aura(rule) or rule.per != Per.ONCE
        )
        name = rule.key.rpartition(":")[2] if rule.slot >= 0 else rule.key
        if is_plain and rule.needs == 0:
            if name not in seen or known[rule.id].stacks:
                made.stats = [a + b for a, b in zip(made.stats, rule.boosts, strict=True)]
        elif name not in seen or rule.when >= When.TURN_START:
            _file(made, rule, is_plain and rule.needs == Need.CHARGED)
        seen.add(name)


def _file(made: Profile, rule: Rule, is_plain_charge: bool) -> None:
    if is_plain_charge:
        made.charged = [a + b for a, b in zip(made.charged, rule.boosts, strict=True)]
    elif rule.when in (When.ACTION, When.MANOEUVRE):
        made.actions.append(rule)
    elif rule.when != When.ALWAYS:
        made.by_when[rule.when].append(rule)
    elif passives.is_aura(rule):
        made.auras.append(rule)
    else:
        for stat, amount in enumerate(rule.boosts):
            if amount:
                made.by_stat[stat].append(rule)
