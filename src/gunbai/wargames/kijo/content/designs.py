"""An AT as a player builds it: a profile and its items."""

from dataclasses import replace
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.errors import inside, invalid
from gunbai.engine.schema import look_up
from gunbai.wargames.kijo.content import documents
from gunbai.wargames.kijo.content.built_in import Content, Design, build_profile
from gunbai.wargames.kijo.core import profiles

MOST_ITEMS: Final = profiles.MOST_ITEMS


DESIGNS: Final = {
    model: replace(design, model=model)
    for model, design in schema.read_packaged(
        __package__, "data/designs.toml", dict[str, Design]
    ).items()
}


def stock(content: Content) -> dict[str, Design]:
    """The ready-made ATs. One that has a name in each language goes by its model."""
    return DESIGNS | {
        model: Design(
            name="" if it.name_ja else it.name, model=model, profile=it.profile, items=it.items
        )
        for model, it in content.designs.items()
    }


def read(written: Json, content: Content, place: str = "") -> Design:
    ready_made = stock(content)
    with inside(place):
        design = documents.read(written, Design, ready_made)
        look_up(content.profiles, design.profile, "profile")
        for index, item in enumerate(design.items):
            is_worn = not look_up(content.items, item, f"items[{index}]").weapons
            if is_worn and item in design.items[:index]:
                raise invalid(f"items[{index}]", "worn-twice")
    return design if design.model in ready_made else replace(design, model="")


def loadout(design: Design, content: Content, items: dict[str, profiles.Item]) -> profiles.Loadout:
    gear = [profiles.fresh(items[item]) for item in design.items]
    return profiles.Loadout(
        build_profile(content.profiles[design.profile]), gear, first_weapon(gear)
    )


def first_weapon(gear: list[profiles.Gear]) -> int:
    return next((index for index, each in enumerate(gear) if each.item.weapons), profiles.NONE)
