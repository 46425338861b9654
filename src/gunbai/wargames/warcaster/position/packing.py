"""What a pack may change in Warcaster, and add to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar

from gunbai.engine import packs, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid
from gunbai.engine.events import Event
from gunbai.engine.file_report import Listed
from gunbai.engine.message import Message, say
from gunbai.engine.packs import Pack, Packing, Section, Tables
from gunbai.wargames.warcaster.content import (
    additions,
    cards,
    checking,
    forces,
    missions,
    vocabulary,
)
from gunbai.wargames.warcaster.content import built_in as sheets
from gunbai.wargames.warcaster.content.built_in import CONTENT, Content, Faction, UnitSheet
from gunbai.wargames.warcaster.content.clauses import Abilities
from gunbai.wargames.warcaster.content.sizes import SIZES
from gunbai.wargames.warcaster.core import profiles
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.position import set_up
from gunbai.wargames.warcaster.position.shape import Options

_SCENERY = ("gate", "mantlet")
_OF_THE_NOTATION = (profiles.CUSTOM, "weapon", "via", "with")


class WarcasterPacking(Packing[Battle]):
    game = "warcaster"
    sections: ClassVar = {
        "units": Section(UnitSheet, CONTENT.units, is_open=True),
        "weapons": Section(vocabulary.WeaponSheet, CONTENT.weapons, is_open=True),
        "abilities": Section(vocabulary.AbilitySheet, CONTENT.abilities, is_open=True),
        "cyphers": Section(vocabulary.CypherSheet, CONTENT.cyphers, is_open=True),
        "factions": Section(Faction, CONTENT.factions),
        "missions": Section(sheets.MissionSheet, CONTENT.missions, is_open=True),
    }
    other_names: ClassVar = {
        *CONTENT.factions, *CONTENT.tables, *SIZES, *profiles.KINDS, *profiles.STATS,
        *profiles.CONDITIONS, *profiles.SCHOOLS, *profiles.DAMAGE_TYPES, "hero",
        *(cadre for faction in CONTENT.factions.values() for cadre in faction.cadres),
    }  # fmt: skip

    def check(self, content: Tables) -> None:
        in_use = content_of(content)
        self._check_new_ids(content)
        for name, unit in in_use.units.items():
            with inside(f"units.{name}"):
                _check_unit(unit, CONTENT.units.get(name), in_use)
        for name, mission in in_use.missions.items():
            with inside(f"missions.{name}"):
                missions.check(mission)
        for section in ("weapons", "abilities", "cyphers"):
            for name, sheet in content[section].items():
                with inside(f"{section}.{name}"):
                    checking.check(sheet, in_use)
        for name, cypher in in_use.cyphers.items():
            schema.all_known(cypher.factions, in_use.factions, f"cyphers.{name}.factions")
            if not checking.is_armed_rightly(cypher):
                raise invalid(f"cyphers.{name}.attack", "fury-attack")
        for name, faction in in_use.factions.items():
            with inside(f"factions.{name}"):
                _check_faction(faction, in_use)
        for name, faction in in_use.factions.items():
            for size in ("full", "skirmish", "starter"):
                force = schema.write(forces.ready_made(faction, size, in_use))
                forces.read_force(force, size, in_use, f"factions.{name}.{size}")

    def _check_new_ids(self, content: Tables) -> None:
        """Even with no name of its own, a new entry would go by that of whatever has its id."""
        for name, section in self.sections.items():
            others = [table for key, table in content.items() if key != name]
            for key in sorted(content[name].keys() - section.built_in.keys()):
                if any(key in taken for taken in (*others, self.other_names, _OF_THE_NOTATION)):
                    raise invalid(f"{name}.{key}", "pack-id-taken")

    def listed(self, pack: Pack) -> list[Listed]:
        known = pack.content["abilities"]
        texts: dict[str, Callable[[Any, Abilities], Message]] = {
            "weapons": cards.weapon_text,
            "abilities": cards.ability_text,
            "cyphers": cards.cypher_text,
        }
        described = [
            Listed(say(f"name-{key}"), [text(sheet, known)])
            for section, text in texts.items()
            for key, sheet in pack.changes.get(section, {}).items()
        ]
        rest = {name: table for name, table in pack.changes.items() if name not in texts}
        return described + super().listed(replace(pack, changes=rest))

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        schema.read(options, Options)
        changes = packs.differences(_as_written(content), CONTENT)
        return set_up.start({**options, "content": changes}, rng)


def content_of(content: Tables) -> Content:
    return additions.placed(_as_written(content))


def _as_written(content: Tables) -> Content:
    tables: JsonObject = {name: dict(table) for name, table in content.items()}
    return replace(CONTENT, **tables)


def _check_unit(unit: UnitSheet, usual: UnitSheet | None, content: Content) -> None:
    if unit.kind != usual.kind if usual else unit.kind == "gate":
        raise invalid("kind", "pack-fixed")
    if unit.kind == "squad" and unit.hero:
        raise invalid("hero", "hero-squad")
    if unit.models > 1 and unit.kind not in ("squad", "attachment"):
        raise invalid("models", "several-models")
    schema.all_known(unit.factions, content.factions, "factions")
    schema.all_known(unit.weapons, content.weapons, "weapons")
    schema.all_known(unit.abilities, content.abilities, "abilities")
    schema.all_known(unit.manoeuvres, content.abilities, "manoeuvres")
    schema.all_known(unit.cortexes, content.abilities, "cortexes")
    schema.all_known(unit.attachments, content.units, "attachments")
    for place, mount in unit.mounts.items():
        schema.all_known(mount.weapons, content.weapons, f"mounts.{place}.weapons")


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
