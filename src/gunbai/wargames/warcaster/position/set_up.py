"""Options, and a game made from them."""

import json
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Final

from gunbai.engine import packs, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.events import Event
from gunbai.engine.remembering import remembered
from gunbai.engine.schema import look_up
from gunbai.wargames.warcaster.content import (
    additions,
    battlefields,
    compiling,
    fitting_out,
    missions,
)
from gunbai.wargames.warcaster.content.built_in import (
    CONTENT,
    Content,
    Entry,
    Force,
)
from gunbai.wargames.warcaster.content.forces import cyphers_of, document, mantlet_of, read_force
from gunbai.wargames.warcaster.core import turns
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import EDGES, Verb
from gunbai.wargames.warcaster.core.pieces import Model, Side, Unit
from gunbai.wargames.warcaster.core.setting import Setting
from gunbai.wargames.warcaster.core.tastes import Tastes
from gunbai.wargames.warcaster.position.shape import Options, Terms

TASTES: Final = schema.read_packaged(
    "gunbai.wargames.warcaster.mind", "tastes.toml", dict[str, float]
)


class Blueprint:
    """A game's fixed parts, built once and shared by all its positions."""

    def __init__(self, terms: Terms) -> None:
        given = packs.amended(CONTENT, terms.content or {})
        self.content = content = additions.placed(given)
        options = _settled(terms, content)
        self.forces = [
            read_force(force, terms.size, content, f"forces[{seat}]")
            for seat, force in enumerate(terms.forces)
        ]
        self.mission = missions.read(terms.mission, terms.size, content, "mission")
        self.pieces = terms.terrain
        if self.pieces is None:
            own = self.mission.terrain
            features = content.tables[terms.table] if own is None else own
            self.pieces = battlefields.lay_out(features, terms.size)
        table = battlefields.terrain(self.pieces, terms.size)
        racks = [
            [
                compiling.cypher(name, cyphers_of(force, content)[name], content.abilities)
                for name in force.rack
            ]
            for force in self.forces
        ]
        mission = battlefields.mission(self.mission, table)
        self.setting = Setting(table, mission, racks, Tastes(TASTES), self)
        self.setting.full_size, self.setting.rounds = terms.size == "full", terms.rounds
        self.setting.mercy, self.setting.secondaries = bool(options.mercy), terms.secondaries
        self.units: list[Unit] = []
        self.models: list[Model] = []
        self.entries: list[Entry] = []
        for seat, force in enumerate(self.forces):
            self._enlist(seat, force)
        self.setting.enrol(self.models)
        self.unit_index = {unit.label: unit.index for unit in self.units}
        self.model_index = {model.label: model.index for model in self.models}
        if terms.terrain is None and self.mission not in CONTENT.missions.values():
            self._check_room()
        written = {**schema.write(options), "forces": list(map(document, self.forces))}
        if changes := packs.differences(given, CONTENT):
            written["content"] = changes
        # As text, since each position must have a copy of its own.
        self.written = json.dumps({**written, "terrain": schema.write(self.pieces)})

    def battle(self, rng: Rng) -> Battle:
        """An empty table, with every cypher in its deck."""
        sides = [Side(), Side()]
        for side, force in zip(sides, self.forces, strict=True):
            side.deck = (1 << len(force.rack)) - 1
        units, models = (
            [unit.copy() for unit in self.units],
            [model.copy() for model in self.models],
        )
        return Battle(self.setting, rng, units, models, sides)

    def _check_room(self) -> None:
        """Either seat must be offered a deployment at either edge."""
        for seat, edge in product(range(2), range(len(EDGES))):
            trial = self.battle(Rng(0, 0, 0, 0))
            trial.phase, trial.to_act, trial.south = Phase.SET_UP, seat, seat ^ edge
            if not any(order.verb == Verb.DEPLOY for order in trial.list_orders()):
                raise invalid("mission", "no-room-to-deploy", edge=EDGES[edge])

    def _enlist(self, seat: int, force: Force) -> None:
        for name in ("gate", "mantlet"):
            look_up(self.content.units, name, "content.units")
        groups = {
            "": force.units,
            "m": [Entry(mantlet_of(force, self.content))] * force.mantlets,
            "g": [Entry("gate")] * 2,
        }
        for letter, entries in groups.items():
            self._add(seat, letter, entries)
        # Last of all come those that a rule turns another model into.
        named = [it.unit for unit in self.units if unit.seat == seat for it in unit.profile.rules]
        solos = [name for name, unit in self.content.units.items() if unit.kind == "solo"]
        self._add(seat, "s", [Entry(name) for name in solos if name in named])

    def _add(self, seat: int, letter: str, entries: list[Entry]) -> None:
        for number, entry in enumerate(entries, 1):
            label, index = f"{'ab'[seat]}{letter}{number}", len(self.units)
            profile, first = fitting_out.profile(entry, self.content), len(self.models)
            for place in range(profile.size):
                suffix = f".{place + 1}" if profile.size > 1 else ""
                self.models.append(Model(first + place, label + suffix, seat, index, profile))
            members = list(range(first, len(self.models)))
            self.units.append(Unit(index, label, seat, profile, members, []))
            self.entries.append(entry)


@partial(remembered, sort_keys=True)
def blueprint(terms: JsonObject) -> Blueprint:
    """From a position's or the options' fixed keys."""
    return Blueprint(schema.read(terms, Terms))


def blueprint_of(battle: Battle) -> Blueprint:
    source = battle.setting.source
    assert isinstance(source, Blueprint)
    return source


def settle(options: JsonObject) -> JsonObject:
    settled = _settled(schema.read(options, Options), CONTENT)
    forces = [
        force if isinstance(force, str) else document(read)
        for force, read in zip(settled.forces, blueprint(options).forces, strict=True)
    ]
    return dict(schema.write(replace(settled, forces=forces)))


def start(terms: JsonObject, rng: Rng) -> tuple[Battle, list[Event]]:
    battle = blueprint(terms).battle(rng)
    battle.start_narrating()
    turns.roll_off(battle)
    return battle, battle.stop_narrating()


def _settled(given: Options, content: Content) -> Options:
    look_up(content.tables, given.table, "table")
    is_full = given.size == "full"
    for name, is_out_of_place in (
        ("rounds", is_full and given.rounds != 3),
        ("mercy", is_full and given.mercy is False),
    ):
        if is_out_of_place:
            raise invalid(name, "skirmish-only")
    if given.secondaries and not is_full:
        raise invalid("secondaries", "full-only")
    mercy = is_full or bool(given.mercy)
    return Options(
        given.size, given.forces, given.mission, given.table, given.rounds, mercy, given.secondaries
    )
