"""An AT as a player builds it: a profile and its items."""

from dataclasses import dataclass, replace
from typing import Annotated, Final, Literal

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.errors import inside, invalid
from gunbai.engine.schema import Between, look_up
from gunbai.wargames.kijo.content import documents
from gunbai.wargames.kijo.content.built_in import Content, build_profile
from gunbai.wargames.kijo.content.documents import Name
from gunbai.wargames.kijo.core import profiles

MOST_ITEMS: Final = profiles.MOST_ITEMS


@dataclass(frozen=True, kw_only=True)
class Design:
    version: Literal[1] = 1
    name: Name = ""
    # The ready-made AT that this is, by which the page names it in either language.
    model: Name = ""
    profile: str
    items: Annotated[tuple[str, ...], Between(0, MOST_ITEMS)] = ()


DESIGNS: Final = {
    model: replace(design, model=model)
    for model, design in schema.read_packaged(
        __package__, "data/designs.toml", dict[str, Design]
    ).items()
}


def read(written: Json, content: Content, place: str = "") -> Design:
    with inside(place):
        design = documents.read(written, Design, DESIGNS)
        look_up(content.profiles, design.profile, "profile")
        for index, item in enumerate(design.items):
            is_worn = not look_up(content.items, item, f"items[{index}]").weapons
            if is_worn and item in design.items[:index]:
                raise invalid(f"items[{index}]", "worn-twice")
    return design if design.model in DESIGNS else replace(design, model="")


def loadout(design: Design, content: Content, items: dict[str, profiles.Item]) -> profiles.Loadout:
    gear = [profiles.fresh(items[item]) for item in design.items]
    return profiles.Loadout(
        build_profile(content.profiles[design.profile]), gear, first_weapon(gear)
    )


def first_weapon(gear: list[profiles.Gear]) -> int:
    return next((index for index, each in enumerate(gear) if each.item.weapons), profiles.NONE)
