"""Profiles, items and designs as they are written, and as the rules use them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from gunbai.engine import schema
from gunbai.engine.looks import Look
from gunbai.engine.schema import Between
from gunbai.wargames.kijo.content import documents
from gunbai.wargames.kijo.core import profiles

Length = Annotated[int, Between(0, 3_000)]
Change = Annotated[int, Between(-500, 500)]
Count = Annotated[int, Between(0, 99)]
Power = Annotated[int, Between(-5, 9)]


@dataclass(frozen=True)
class Weapon(Look):
    fire: Literal["none", "direct", "spread", "blast", "smoke"] = "none"
    effective: Length = 0
    maximum: Length = 0
    radius: Length = 0
    reach: Length = 0
    power: Power = 0
    counters: bool = True


@dataclass(frozen=True)
class Item(Look):
    weapons: dict[str, Weapon] = field(default_factory=dict)
    rounds: Count = 0
    magazines: Count = 0
    hp: Count = 0
    armour: Annotated[int, Between(-9, 99)] = 0
    walk: Change = 0
    dash: Change = 0


@dataclass(frozen=True)
class Profile(Look):
    hp: Annotated[int, Between(1, 99)]
    armour: Count
    walk: Length
    dash: Length
    kit: Count
    # The power of its fists.
    fists: Power
    zone: Length = 100


@dataclass(frozen=True, kw_only=True)
class Design:
    version: Literal[1] = 1
    name: documents.Name = ""
    # The ready-made AT that this is, by which the page names it in either language.
    model: documents.Name = ""
    profile: str
    items: Annotated[tuple[str, ...], Between(0, profiles.MOST_ITEMS)] = ()


@dataclass(frozen=True, kw_only=True)
class ReadyMade(Design):
    name_ja: documents.Name = ""


@dataclass(frozen=True)
class Content:
    profiles: dict[str, Profile]
    items: dict[str, Item]
    # Only those that a pack changes or adds.
    designs: dict[str, ReadyMade] = field(default_factory=dict)


CONTENT = schema.read_packaged(__package__, "data/content.toml", Content)


def build_item(item_id: str, item: Item) -> profiles.Item:
    weapons = [_build_weapon(name, weapon) for name, weapon in item.weapons.items()]
    return profiles.Item(
        item_id, weapons, item.rounds, item.magazines, item.hp, item.armour, item.walk, item.dash
    )


def build_profile(profile: Profile) -> profiles.Profile:
    fists = _build_weapon("fists", Weapon(reach=profile.zone, power=profile.fists))
    return profiles.Profile(
        profile.hp, profile.armour, profile.walk, profile.dash, profile.zone, profile.kit, fists
    )


def _build_weapon(name: str, weapon: Weapon) -> profiles.Weapon:
    return profiles.Weapon(
        name,
        profiles.FIRES.index(weapon.fire),
        weapon.effective,
        weapon.maximum,
        weapon.radius,
        weapon.reach,
        weapon.power,
        weapon.counters,
    )
