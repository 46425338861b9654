"""Warcaster in a balance report. A round here is one side's turn."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.packs import Tables
from gunbai.engine.survey import Force, Pairing, Survey, every, named, shuffled
from gunbai.wargames.warcaster.content import clauses, fitting_out, forces, legality
from gunbai.wargames.warcaster.content.built_in import Content, Entry, Faction
from gunbai.wargames.warcaster.content.sizes import Size
from gunbai.wargames.warcaster.content.vocabulary import AbilitySheet
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import cards_in
from gunbai.wargames.warcaster.core.profiles import CUSTOM, SCHOOLS
from gunbai.wargames.warcaster.position import set_up
from gunbai.wargames.warcaster.position.packing import content_of


class WarcasterSurvey(Survey[Battle]):
    opening_rounds = 2

    def parts(self, options: JsonObject, content: Tables) -> list[str]:
        return every(content, "units", "weapons", "abilities", "cyphers")

    def passive(self, content: Tables) -> Iterable[str]:
        return [f"abilities.{key}" for key, it in content["abilities"].items() if not is_chosen(it)]

    def options_for(self, changes: Tables) -> JsonObject:
        for name, mission in changes.get("missions", {}).items():
            return {"mission": name, **({"size": mission.size} if mission.size else {})}
        return {}

    def chosen(self, options: JsonObject) -> Pairing | None:
        return named(options["forces"]) if "forces" in options else None

    def ready_made(self, options: JsonObject, content: Tables) -> list[Pairing]:
        return [named(pair) for pair in combinations(content["factions"], 2)]

    def at_random(self, options: JsonObject, content: Tables, rng: Rng) -> Pairing:
        in_use, size = content_of(content), options.get("size", "skirmish")
        first, second = (
            Force(f"random_{name}", random_force(in_use.factions[name], size, in_use, rng))
            for name in sorted(shuffled(in_use.factions, rng)[:2])
        )
        return first, second

    def seated(self, options: JsonObject, first: Json, second: Json) -> JsonObject:
        return {**options, "forces": [first, second]}

    def held(self, machine: Battle, seat: int) -> Iterable[str]:
        blueprint, rack = set_up.blueprint_of(machine), machine.setting.racks[seat]
        yield from (f"cyphers.{rack[card].id}" for card in cards_in(machine.sides[seat].hand))
        for unit, entry in zip(blueprint.units, blueprint.entries, strict=True):
            if unit.seat == seat:
                yield f"units.{unit.profile.id}"
                yield from (f"weapons.{weapon.id}" for weapon in unit.profile.weapons)
                abilities = fitting_out.ability_sheets(entry, blueprint.content)
                ids = {*abilities, *(rule.id for rule in unit.profile.rules if rule.id)}
                yield from (f"abilities.{name}" for name in ids)

    def used(self, machine: Battle, action: str) -> Iterable[str]:
        verb, *words = action.split()
        if verb == "deploy":
            index = set_up.blueprint_of(machine).model_index
            party = [word for word in words if word in index and word[1] != "g"]
            return {f"units.{machine.models[index[label]].profile.id}" for label in party}
        if verb == "attack":
            name, _, mode = words[1].partition("+")
            weapon = name.partition("-")[0]
            parts = [f"weapons.{CUSTOM if weapon == 'weapon' else weapon}"]
            # A rule's own attack goes by the rule's id, and is no weapon.
            is_lent = weapon not in {
                it.id for model in machine.models for it in model.profile.weapons
            }
            return parts * (weapon == "weapon" or not is_lent) + [f"abilities.{mode}"] * bool(mode)
        if verb == "cypher":
            return [f"cyphers.{words[0]}"]
        if verb in ("spike", "use"):
            return [f"abilities.{words[1]}"]
        task = machine.task()
        if verb in ("accept", "always") and task is not None and not task.cause.rule.is_cypher:
            # A free reroll is offered as a rule, but comes from a stat.
            is_ability = task.cause.rule.id in set_up.blueprint_of(machine).content.abilities
            return [f"abilities.{task.cause.rule.id}"] * is_ability
        return ["units.gate"] if verb == "gate" else []

    def round(self, machine: Battle) -> int:
        return min(machine.turn + 1, machine.setting.turns_in_game())

    def leader(self, machine: Battle) -> int | None:
        return machine.first if machine.phase > Phase.SET_UP else None


def is_chosen(ability: AbilitySheet) -> bool:
    """Whether it is a spike, a special action or a manoeuvre."""
    return any(
        clause.cost == "spike" or clause.when in ("action", "manoeuvre")
        for clause in clauses.of_ability(ability)
    )


def random_force(faction: Faction, size: Size, content: Content, rng: Rng) -> JsonObject:
    """Recruits join in a random order, for as long as the force stays legal."""
    usual = forces.ready_made(faction, size, content)
    rack, allowed = [], legality.open_cyphers(usual.faction, content)
    for school in SCHOOLS:
        names = (name for name in allowed if content.cyphers[name].school == school)
        rack += shuffled(names, rng)[:3]
    force = replace(usual, rack=rack, units=[])
    cadres = [[*cadre.units, cadre.champion] for cadre in faction.cadres.values()]
    for party in shuffled([*([name] for name in faction.units), *cadres] * 2, rng):
        joining = [_entry(name, faction, content, rng) for name in party]
        larger = replace(force, units=[*force.units, *joining])
        if len(larger.units) <= len(usual.units) and not forces.faults(larger, size, content):
            force = larger
    return forces.document(force)


def _entry(name: str, faction: Faction, content: Content, rng: Rng) -> Entry:
    sheet = content.units[name]
    mounted: list[str] = []
    points = sheet.weapon_points
    for mount in legality.mounts_of(sheet, faction).values():
        room = len(mounted) + mount.count
        for weapon in shuffled(mount.weapons, rng):
            if len(mounted) < room and content.weapons[weapon].points <= points:
                mounted.append(weapon)
                points -= content.weapons[weapon].points
    cortexes = legality.cortexes_of(sheet, faction)
    return Entry(name, shuffled(cortexes, rng)[0] if cortexes else "", mounted)


SURVEY = WarcasterSurvey()
