"""Wherever a game lets a pack add entries, they are named, listed, played and kept."""

import json
import random
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import chain, islice

import jsonschema
import pytest

import gunbai
from gunbai.bots.levels import make_cpu
from gunbai.engine import packs, wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.message import Message, say
from gunbai.lab import pack_schema
from gunbai.lab.balance.study import Study
from gunbai.play import record_file, screens
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.fuzzing.odd_packs import with_twin
from tests.play.clubs import Club
from tests.play.devices import Device


def addable(game):
    sections = find_game(game).packing.sections
    return {name: section for name, section in sections.items() if section.is_open}


each_game = pytest.mark.parametrize("adding", [game for game in gunbai.games() if addable(game)])


def beside_content(position):
    return json.dumps({**position, "content": None})


@cache
def twins(game):
    """A pack with one new entry in each section, a twin of one that the usual game has."""
    packing, ids = find_game(game).packing, []
    content, usual = packs.built_in(packing), beside_content(gunbai.new_game(game, 1).position())
    for name, section in addable(game).items():
        keys = sorted(section.built_in, key=lambda key: f'"{key}"' not in usual)
        tried = (with_twin(packing, content, name, key, f"own_{name}") for key in keys)
        content = next(filter(None, tried))
        ids.append(f"own_{name}")
    document = {"game": game, "version": 1, **packs.written(content)}
    return packs.read(packing, document).to_json(), ids


@cache
def options_with_a_twin(game):
    pack, ids = twins(game)
    study = Study(game, pack=pack)
    survey = study.survey()
    dealt = (study.deal(number)[:2] for number in range(40))
    seated = (survey.seated({}, first.value, second.value) for first, second in dealt)
    # An option such as `mission` picks an entry of the section `missions`.
    usual = find_game(game).settle_options({})
    picked = {key: f"own_{key}s" for key in usual if f"own_{key}s" in ids}
    candidates = chain([picked], seated)
    for seed, options in enumerate(candidates):
        position = beside_content(gunbai.new_game(game, seed, **options, pack=pack).position())
        if any(f'"{key}"' in position for key in ids):
            return seed, {**options, "pack": pack}
    pytest.fail("no new entry is ever dealt")


def messages(value):
    if isinstance(value, dict) and value.keys() == {"id", "args"}:
        yield Message(**value)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from messages(item)


@each_game
def test_new_entries_are_played_by_the_cpu_worded_in_both_languages_and_kept(adding):
    seed, options = options_with_a_twin(adding)
    match, cpu = Match.begin(adding, options, ["person"] * 2, seed=seed), make_cpu("novice", 1, 0.1)
    said = {}
    for seat in islice(iter(lambda: match.state.to_act, None), 30):
        shown = screens.screen(match, seat)
        names = wording.names_in(shown["view"].get("content"))
        heard = messages([shown[part] for part in ("log", "prompt", "choices", "scenery")])
        said |= {str(message): (message, names) for message in heard if "own_" in str(message)}
        match.act(seat, cpu.choose(match.state.observe(seat)))
    for message, names in said.values():
        for language in wording.LANGUAGES:
            assert "own_" not in wording.render(message, language, adding, names)
    reopened = record_file.read(record_file.write(match.record).encode())
    assert reopened.position == match.position
    assert reopened.state.legal_actions() == match.state.legal_actions()


@each_game
def test_new_entries_travel_in_a_link_and_to_a_rooms_guest(adding, tmp_path):
    _, options = options_with_a_twin(adding)
    sender = Device(tmp_path / "a").begin(adding, options=options)
    receiver, choose = Device(tmp_path / "b"), random.Random(1).choice
    receiver.open(sender.meet(receiver, choose).play(choose))
    club = Club(tmp_path)
    _, guest = club.sit_two(game=adding, options=options)
    for closable in (sender.service, receiver.service, club.hall):
        closable.close()
    for screen in (receiver.screen, guest.screen):
        assert wording.names_in(screen["view"]["content"]).keys() & set(twins(adding)[1])


@each_game
def test_the_forms_are_offered_what_a_pack_adds(adding, tmp_path):
    pack, ids = twins(adding)
    service = Device(tmp_path).service
    plain, packed = (service.call("catalogue", {"game": adding, "pack": it}) for it in (None, pack))
    service.close()
    assert "own_" not in json.dumps(list(wording.names_in(plain)))
    assert wording.names_in(packed).keys() & set(ids)


@each_game
def test_a_new_entry_goes_by_its_own_name_in_each_language(adding):
    pack, _ = twins(adding)
    for name, section in addable(adding).items():
        if is_dataclass(section.shape) and "name_ja" in {it.name for it in fields(section.shape)}:
            said, known = say(f"name-own_{name}"), wording.names_in(pack)
            names = [wording.render(said, it, adding, known) for it in ("en", "ja")]
            assert names == [f"Twin {name}", f"双子{name}"]


@each_game
def test_a_misspelt_id_adds_nothing(adding):
    for name, section in addable(adding).items():
        if section.is_named:
            meant = max(section.built_in, key=len)
            entry = {**packs.written(section.built_in[meant]), "name": None, "name_ja": None}
            with pytest.raises(InvalidData, match=f"Did you mean “{meant}”"):
                gunbai.new_game(adding, pack={"version": 1, name: {meant[:-1]: entry}})


@each_game
def test_the_schema_takes_new_entries(adding):
    jsonschema.validate(twins(adding)[0], pack_schema.of(find_game(adding)))
