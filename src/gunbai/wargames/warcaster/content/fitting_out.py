"""Turns sheets of content into the profiles that the rules use."""

from collections.abc import Iterable
from typing import Final

from gunbai.engine.schema import look_up
from gunbai.geometry.core.body import Body
from gunbai.wargames.warcaster.content.built_in import Content, Entry
from gunbai.wargames.warcaster.content.legality import sheet_of
from gunbai.wargames.warcaster.content.vocabulary import (
    AbilitySheet,
    CypherSheet,
    EffectSheet,
    Stats,
    WeaponSheet,
)
from gunbai.wargames.warcaster.core import profiles
from gunbai.wargames.warcaster.core.profiles import CUSTOM, INCH, Cypher, Effect, Profile, Weapon

# By the base's diameter in millimetres: its radius and its volume's height.
_VOLUMES: Final = {30: (59, 175), 40: (79, 225), 50: (98, 275), 80: (profiles.HUGE_RADIUS, 325)}


def ability_sheets(entry: Entry, content: Content) -> dict[str, AbilitySheet]:
    names = [*sheet_of(entry, content).abilities, *[entry.cortex] * bool(entry.cortex)]
    built_in = {name: look_up(content.abilities, name, "content.abilities") for name in names}
    return built_in | (entry.own.rules if entry.own else {})


def weapon_sheets(entry: Entry, content: Content) -> list[tuple[str, WeaponSheet]]:
    if entry.own is not None:
        return [(CUSTOM, sheet) for sheet in entry.own.arms]
    names = [*content.units[entry.unit].weapons, *entry.weapons]
    return [(name, look_up(content.weapons, name, "content.weapons")) for name in names]


def profile(entry: Entry, content: Content) -> Profile:
    sheet, weapons = sheet_of(entry, content), weapon_sheets(entry, content)
    abilities = ability_sheets(entry, content)
    name = entry.name if entry.own is None else entry.own.name
    id_ = CUSTOM if name or entry.own else entry.unit
    volume = Body(0, 0, 0, *_VOLUMES[sheet.base])
    made = Profile(id_, name, profiles.KINDS.index(sheet.kind), sheet.cost, volume)
    made.size, made.health = sheet.models, sheet.health
    # A side never runs out of gates.
    made.hero = sheet.hero and sheet.kind != "gate"
    always = [each.boosts for each in abilities.values() if each.when == "always"]
    made.stats = _summed([sheet.stats, *always, *(each.boosts for _, each in weapons)])
    made.charged = _summed(each.boosts for each in abilities.values() if each.when == "charged")
    made.weapons = [weapon(name, each) for name, each in weapons]
    made.spikes = [effect(name, each) for name, each in abilities.items() if each.when == "spike"]
    return made


def weapon(id_: str, sheet: WeaponSheet) -> Weapon:
    made = Weapon(id_, sheet.name, sheet.melee, sheet.range * INCH, sheet.pow)
    made.blast, made.spray, made.drain = sheet.blast, sheet.spray, sheet.drain
    made.push = sheet.push * INCH
    made.inflicts = sum({1 << profiles.CONDITIONS.index(name) for name in sheet.inflicts})
    return made


def effect(id_: str, sheet: EffectSheet) -> Effect:
    deed = profiles.DEEDS.index(sheet.deed)
    return Effect(id_, deed, sheet.amount, _summed([sheet.boosts]), sheet.lasts == "round")


def cypher(id_: str, sheet: CypherSheet) -> Cypher:
    attack = None if sheet.attack is None else weapon(id_, sheet.attack)
    return Cypher(profiles.SCHOOLS.index(sheet.school), effect(id_, sheet), attack)


def names(mask: int, order: list[str]) -> list[str]:
    return [name for bit, name in enumerate(order) if mask >> bit & 1]


def _summed(parts: Iterable[Stats]) -> list[int]:
    totals = [0] * len(profiles.STATS)
    for part in parts:
        for stat, amount in part.items():
            totals[profiles.STATS.index(stat)] += amount
    return totals
