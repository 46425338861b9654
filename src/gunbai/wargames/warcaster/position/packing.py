"""What a pack may change in Warcaster: units, weapons, abilities, cyphers, factions, missions."""

from dataclasses import replace
from typing import ClassVar

from gunbai.engine import packs, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid
from gunbai.engine.events import Event
from gunbai.engine.packs import Packing, Section, Tables
from gunbai.wargames.warcaster.content import battlefields, checking, forces, missions, vocabulary
from gunbai.wargames.warcaster.content import built_in as sheets
from gunbai.wargames.warcaster.content.built_in import CONTENT, Content, Faction, UnitSheet
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.position import set_up
from gunbai.wargames.warcaster.position.shape import Options

_SCENERY = ("gate", "mantlet")


class WarcasterPacking(Packing[Battle]):
    game = "warcaster"
    sections: ClassVar = {
        "units": Section(UnitSheet, CONTENT.units),
        "weapons": Section(vocabulary.WeaponSheet, CONTENT.weapons),
        "abilities": Section(vocabulary.AbilitySheet, CONTENT.abilities),
        "cyphers": Section(vocabulary.CypherSheet, CONTENT.cyphers),
        "factions": Section(Faction, CONTENT.factions),
        "missions": Section(sheets.MissionSheet, CONTENT.missions, is_open=True),
    }

    def check(self, content: Tables) -> None:
        in_use = content_of(content)
        for name, unit in in_use.units.items():
            with inside(f"units.{name}"):
                _check_unit(unit, CONTENT.units[name], in_use)
        for name, mission in in_use.missions.items():
            with inside(f"missions.{name}"):
                _check_mission(name, mission, in_use)
        for section in ("weapons", "abilities", "cyphers"):
            for name, sheet in content[section].items():
                with inside(f"{section}.{name}"):
                    checking.check(sheet, in_use)
        for name, cypher in in_use.cyphers.items():
            if not checking.is_armed_rightly(cypher):
                raise invalid(f"cyphers.{name}.attack", "fury-attack")
        for name, faction in in_use.factions.items():
            with inside(f"factions.{name}"):
                _check_faction(faction, in_use)
        for name, faction in in_use.factions.items():
            for size in ("full", "skirmish", "starter"):
                force = schema.write(forces.ready_made(faction, size, in_use))
                forces.read_force(force, size, in_use, f"factions.{name}.{size}")

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        schema.read(options, Options)
        changes = packs.differences(content_of(content), CONTENT)
        return set_up.start({**options, "content": changes}, rng)


def content_of(content: Tables) -> Content:
    tables: JsonObject = {name: dict(table) for name, table in content.items()}
    return replace(CONTENT, **tables)


def _check_unit(unit: UnitSheet, usual: UnitSheet, content: Content) -> None:
    if unit.kind != usual.kind:
        raise invalid("kind", "pack-fixed")
    if unit.hero if unit.kind == "squad" else unit.models > usual.models:
        raise invalid("hero" if unit.kind == "squad" else "models", "pack-fixed")
    schema.all_known(unit.weapons, content.weapons, "weapons")
    schema.all_known(unit.abilities, content.abilities, "abilities")
    schema.all_known(unit.manoeuvres, content.abilities, "manoeuvres")
    schema.all_known(unit.cortexes, content.abilities, "cortexes")
    schema.all_known(unit.attachments, content.units, "attachments")
    for place, mount in unit.mounts.items():
        schema.all_known(mount.weapons, content.weapons, f"mounts.{place}.weapons")


def _check_mission(name: str, mission: sheets.MissionSheet, content: Content) -> None:
    """Names are looked up by id alone, so a new mission may not take the id of anything else."""
    others = [table for table in vars(content).values() if table is not content.missions]
    if name not in CONTENT.missions and any(name in it for it in (*others, battlefields.WIDTHS)):
        raise invalid("", "mission-id")
    missions.check(mission)


def _check_faction(faction: Faction, content: Content) -> None:
    recruits = [name for name, unit in content.units.items() if unit.kind not in _SCENERY]
    schema.all_known(faction.units, recruits, "units")
    schema.all_known(faction.armoury, content.weapons, "armoury")
    schema.all_known(faction.cortexes, content.abilities, "cortexes")
    mantlets = [name for name, unit in content.units.items() if unit.kind == "mantlet"]
    schema.all_known([faction.mantlet], mantlets, "mantlet")
    for name, cadre in faction.cadres.items():
        schema.all_known([*cadre.units, cadre.champion], faction.units, f"cadres.{name}")
    for size in ("starter", "skirmish", "full"):
        if (force := getattr(faction, size)) is not None:
            with inside(size):
                forces.check_names(force, content)
