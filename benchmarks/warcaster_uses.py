"""Count the CPU's uses of each published cypher, spike and manoeuvre, and name any never used."""

from collections import Counter
from dataclasses import replace

import gunbai
from gunbai.bots.levels import make_cpu
from gunbai.engine import seeding
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.state import machine_of
from gunbai.engine.survey import shuffled
from gunbai.engine.thinking import Level
from gunbai.wargames.warcaster.content import clauses, forces, legality
from gunbai.wargames.warcaster.content.built_in import CONTENT, Faction
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.game import GAME
from gunbai.wargames.warcaster.mind.survey import SURVEY, is_chosen, random_force

_PUBLISHED = {name: it for name, it in CONTENT.factions.items() if it.published}
_DRAWS = 12


def main(games: int = 400, seed: int = 0, work: int = 200) -> None:
    """Forces and racks are legal and random, but lean toward what is still unused.

    `work` is the CPU's budget, by default an elite's; with 0 it plays as its playouts do. It stops
    once all have been used.
    """
    rng, wanted, uses = seeding.seeded(seed, "uses"), _parts(), Counter[str]()
    careful = replace(GAME.thinking, levels={"veteran": Level(work)})
    played = 0
    while played < games and (unused := wanted - uses.keys()):
        mission, table = shuffled(CONTENT.missions, rng)[0], shuffled(CONTENT.tables, rng)[0]
        pair = [_force_for(unused, rng), _force_for(unused | _provokers(unused), rng)]
        state = gunbai.new_game("warcaster", rng.word(), forces=pair, mission=mission, table=table)
        bot, battle = make_cpu("veteran", rng.word(), thinking=careful), machine_of(state)
        assert isinstance(battle, Battle)
        while (seat := state.to_act) is not None:
            action = bot.choose(state.observe(seat)) if work else _impulse(battle)
            uses.update(wanted.intersection(SURVEY.used(battle, action)))
            state.apply(action)
        played += 1
    print(", ".join(f"{part} {count}" for part, count in uses.most_common()))
    print(f"{len(uses)} of {len(wanted)} used in {played} games")
    print("Never used:", ", ".join(sorted(wanted - uses.keys())) or "none")


def _impulse(battle: Battle) -> str:
    return GAME.spell(battle, battle.impulse(Moves()))


def _parts() -> set[str]:
    """All that a published faction may field and choose to use."""
    found: set[str] = set()
    for name, faction in _PUBLISHED.items():
        found |= {f"cyphers.{it}" for it in legality.open_cyphers(name, CONTENT)}
        for unit in faction.units:
            sheet = CONTENT.units[unit]
            mounts = legality.mounts_of(sheet, faction).values()
            weapons = [weapon for mount in mounts for weapon in mount.weapons]
            found |= _chosen(unit, legality.cortexes_of(sheet, faction), weapons)
    return found


def _chosen(unit: str, cortexes: list[str], weapons: list[str]) -> set[str]:
    sheet = CONTENT.units[unit]
    mounted = [*sheet.weapons, *weapons]
    mounted += [other for weapon in mounted for other in CONTENT.weapons[weapon].also]
    names = [*sheet.abilities, *sheet.manoeuvres, *filter(None, cortexes)]
    names += [name for weapon in mounted for name in CONTENT.weapons[weapon].abilities]
    had = clauses.included(names, CONTENT.abilities)
    return {f"abilities.{name}" for name, ability in had.items() if is_chosen(ability)}


def _provokers(unused: set[str]) -> set[str]:
    """The weapons that end cyphers, while a rule that answers this is unused."""
    rules = {name: clauses.of_ability(it) for name, it in CONTENT.abilities.items()}
    answers = {name for name, own in rules.items() if any(it.when == "expiring" for it in own)}
    if unused.isdisjoint(f"abilities.{name}" for name in answers):
        return set()
    dispels = {name for name, own in rules.items() if any(it.deed == "dispel" for it in own)}
    return {f"weapons.{name}" for name, it in CONTENT.weapons.items() if dispels & {*it.abilities}}


def _force_for(sought: set[str], rng: Rng) -> JsonObject:
    """Of a few random forces, one that holds most of what is sought."""

    def held(document: JsonObject) -> int:
        force = forces.read_force(document, "skirmish", CONTENT, "force")
        parts = {f"cyphers.{name}" for name in force.rack}
        parts = parts.union(*(_chosen(it.unit, [it.cortex], it.weapons) for it in force.units))
        for entry in force.units:
            arms = [*CONTENT.units[entry.unit].weapons, *entry.weapons]
            parts |= {f"weapons.{name}" for name in arms}
        return len(parts & sought)

    factions: list[Faction] = [shuffled(_PUBLISHED.values(), rng)[0] for _ in range(_DRAWS)]
    return max((random_force(it, "skirmish", CONTENT, rng) for it in factions), key=held)
