"""Packs that are accepted, yet far from any game's own content, and games played with them.

python -m tests.fuzzing.odd_packs GAME FIRST_SEED LAST_SEED
"""

import json
import random
import sys
import traceback
from collections import defaultdict
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from itertools import islice
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import gunbai
from gunbai.bots.levels import make_cpu
from gunbai.engine import packs, schema
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of
from gunbai.play import screens
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.conformance import playing


class Changer:
    """Changes a value to an extreme of its type, or to what its key holds somewhere else."""

    def __init__(self, content, chance):
        self.chance, self.seen = chance, defaultdict(list)
        self._gather(content)

    def _gather(self, value):
        if is_dataclass(value):
            for name, inner in vars(value).items():
                self.seen[type(value), name].append(inner)
                self._gather(inner)
        elif isinstance(value, dict | list | tuple):
            for inner in value.values() if isinstance(value, dict) else value:
                self._gather(inner)

    def changed(self, value, shape, key=None):
        choose, origin, args = self.chance.choice, get_origin(shape), get_args(shape)
        if origin is Annotated and args[0] is int:
            return choose([args[1].low, args[1].high, max(args[1].low, 1)])
        if origin is Annotated:
            return self.changed(value, args[0], key)
        if origin is Literal or shape is bool:
            return choose(args or [not value])
        if key and self.chance.random() < 0.3:
            return choose(self.seen[key])
        if is_dataclass(value):
            name = choose(fields(value)).name
            inner = get_type_hints(type(value), include_extras=True)[name]
            other = self.changed(getattr(value, name), inner, (type(value), name))
            return replace(value, **{name: other})
        if origin is dict and (names := get_args(args[0]) or list(value)):
            name = choose(names)
            return {**value, name: self.changed(value.get(name), args[1])}
        if origin in (list, tuple) and value:
            at = self.chance.randrange(len(value))
            other = self.changed(value[at], args[0])
            return origin(choose([[*value[:at], other, *value[at + 1 :]], [*value, other], []]))
        return choose(self.seen[key] or [value])


def with_twin(packing, content, section, key, twin):
    """The content with a copy of an entry added, in its place wherever that can be; or None."""
    entry = content[section][key]
    look = {"name": f"Twin {section}", "name_ja": f"双子{section}", "picture": "camel"}
    if is_dataclass(entry):
        entry = replace(entry, **{it: value for it, value in look.items() if hasattr(entry, it)})
    added = {**content, section: {**content[section], twin: entry}}
    for tried in filter(None, (_redirected(packing, added, key, twin), added)):
        with suppress(InvalidData):
            packs.read(packing, {"version": 1, **packs.written(_changes(packing, tried))})
            return tried
    return None


def _changes(packing, content):
    usual = packs.built_in(packing)
    return {
        name: {key: entry for key, entry in table.items() if entry is not usual[name].get(key)}
        for name, table in content.items()
    }


def _redirected(packing, content, key, twin):
    def redirect(entry, shape):
        text = json.dumps(packs.written(entry))
        other = text.replace(f'"{key}"', f'"{twin}"')
        return entry if other == text else schema.read(json.loads(other), shape)

    with suppress(InvalidData):
        return {
            name: {id_: redirect(it, packing.sections[name].shape) for id_, it in table.items()}
            for name, table in content.items()
        }


def odd_pack(game, chance, tries):
    packing = find_game(game).packing
    content = packs.built_in(packing)
    changer, added = Changer(content, chance), []
    addable = [name for name, section in packing.sections.items() if section.is_open]
    for number, section in enumerate(addable * (1 + tries // 100)):
        key, twin = chance.choice(list(content[section])), f"twin_number_{number}"
        if more := with_twin(packing, content, section, key, twin):
            content, added = more, [*added, (section, twin)]
    entries = [(section, key) for section, table in content.items() for key in table]
    for section, key in added + chance.choices(entries, k=tries):
        entry, shape = content[section][key], packing.sections[section].shape
        with suppress(InvalidData):
            for _ in range(chance.randint(1, 3)):
                entry = changer.changed(entry, shape)
            entry = schema.read(packs.written(entry), shape)
            tried = {**content, section: {**content[section], key: entry}}
            packing.check(tried)
            content = tried
    return {"game": game, "version": 1, **packs.written(content)}


def play_with_an_odd_pack(game, seed, tries=200, most_steps=400):
    """How many steps were played. Each position on the way must load, and be the same game."""
    chance = random.Random(seed)
    options = {**chance.choice(playing.main_options(game)), "pack": odd_pack(game, chance, tries)}
    packs.read(find_game(game).packing, options["pack"])
    try:
        seats = machine_of(gunbai.new_game(game, seed=seed, **options)).seat_count
    except InvalidData:
        return 0  # The pack has made one of these options illegal.
    match = Match.begin(game, options, ["person"] * seats, seed=seed)
    choose, cpu = chance.choice([playing.eager, playing.by_verb])(seed), make_cpu("novice", seed)
    for seat in islice(iter(lambda: match.state.to_act, None), most_steps):
        if len(match.record.steps) % 25 == 0:
            screens.screen(match, seat)
            cpu.choose(match.state.observe(seat))
            assert match.restore(match.position).legal_actions() == match.state.legal_actions()
        match.act(seat, choose(match.state))
        assert match.restore(match.position).position() == match.position
    return len(match.record.steps)


if __name__ == "__main__":
    for number in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        try:
            print(number, play_with_an_odd_pack(sys.argv[1], number), "steps", flush=True)
        except Exception:
            print(number, traceback.format_exc(limit=-3, chain=False), flush=True)
