"""What the force builder offers in each faction."""

from typing import Annotated, TypedDict

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.wargames.warcaster.content import forces, legality
from gunbai.wargames.warcaster.content.built_in import Cadre, Content, Faction, Mount
from gunbai.wargames.warcaster.content.sizes import SIZES


class Recruit(TypedDict):
    cortexes: list[str]
    mounts: Annotated[JsonObject, Like(dict[str, Mount])]
    # The squads that it may join, if not all of them.
    joins: list[str]
    is_champion: bool
    is_wild_card: bool


class FactionCard(TypedDict):
    published: bool
    recruits: dict[str, Recruit]
    cadres: Annotated[JsonObject, Like(dict[str, Cadre])]
    mantlet: str
    cyphers: list[str]
    # Those of its cyphers that no other faction has.
    signature: list[str]
    # By size.
    ready_made: dict[str, forces.Document]


def factions(content: Content) -> dict[str, FactionCard]:
    """The published ones first."""
    names = sorted(content.factions, key=lambda name: not content.factions[name].published)
    return {name: _faction(name, content) for name in names}


def _faction(name: str, content: Content) -> FactionCard:
    faction = content.factions[name]
    return {
        "published": faction.published,
        "recruits": {unit: _recruit(unit, faction, content) for unit in faction.units},
        "cadres": schema.write(faction.cadres),
        "mantlet": faction.mantlet,
        "cyphers": legality.open_cyphers(name, content),
        "signature": [key for key, it in content.cyphers.items() if it.factions == [name]],
        "ready_made": {
            size: forces.document(forces.ready_made(faction, size, content)) for size in SIZES
        },
    }


def _recruit(name: str, faction: Faction, content: Content) -> Recruit:
    sheet = content.units[name]
    return {
        "cortexes": legality.cortexes_of(sheet, faction),
        "mounts": schema.write(legality.mounts_of(sheet, faction)),
        "joins": legality.squads_taking(name, faction, content),
        "is_champion": "champion" in sheet.tags,
        "is_wild_card": sum(name in each.units for each in content.factions.values()) > 1,
    }
