"""The JSON Schema of each game's packs."""

import json
import tomllib
from contextlib import suppress

import pytest
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator

import gunbai
from gunbai.engine import looks, wording
from gunbai.engine.message import say
from gunbai.lab import pack_schema
from gunbai.play import pack_file
from gunbai.server.app import make_app
from gunbai.wargames import GAME_IDS, find_game
from tests.cli.test_commands import gunbai as command
from tools.fingerprint import ROOT

OX = {"cost": 3, "hp": 7, "attack": 2}


def faults(pack):
    checker = Draft202012Validator(pack_schema.of(find_game(pack["game"])))
    return [".".join(map(str, error.absolute_path)) for error in checker.iter_errors(pack)]


@pytest.mark.parametrize("game", gunbai.games())
def test_the_built_in_content_fits_its_schema(game):
    Draft202012Validator.check_schema(pack_schema.of(find_game(game)))
    assert faults(tomllib.loads(pack_file.export(find_game(game)))) == []


@pytest.mark.parametrize("name", ["river", "ox_carts", "rivet_gun"])
def test_the_examples_fit_their_schemas(name):
    path = ROOT / "examples" / f"{name}.toml"
    assert faults(tomllib.loads(path.read_text(encoding="utf-8"))) == []
    assert gunbai.read_pack(path)["name"]


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"hp": 31}, ".hp"),
        ({"slides": "sideways"}, ".slides"),
        ({"jumps": [[1, 2, 3]]}, ".jumps"),
        ({"picture": "no-such-icon"}, ".picture"),
        ({"picture": "三文字"}, ".picture"),
        ({"name": ""}, ".name"),
        ({"atack": 1}, ""),
    ],
)
def test_the_schema_refuses_what_the_reader_does(change, place):
    pack = {"game": "saihai", "version": 1, "pieces": {"ox": OX | change}}
    assert faults(pack) == [f"pieces.ox{place}"]
    with pytest.raises(ValueError, match=rf"^pack\.pieces\.ox{place}"):
        gunbai.new_game("saihai", pack=pack)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", gunbai.games())
def test_every_key_is_described(game, language):
    whole = pack_schema.of(find_game(game), language)
    records = {"Pack": whole, **whole["$defs"]}
    assert [
        f"{title}.{key}"
        for title, record in records.items()
        for key, field in record.get("properties", {}).items()
        if not field.get("description")
    ] == []


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_every_key_has_a_title_for_the_form(game, language):
    whole = pack_schema.of(find_game(game), language)
    records = [whole, *whole["$defs"].values()]
    fields = (field for record in records for field in record.get("properties", {}).items())
    assert [key for key, field in fields if not field.get("title")] == []


def menu_words(shape):
    yield from (word for word in shape.get("enum", ()) if word and isinstance(word, str))
    for inner in (*shape.get("anyOf", ()), shape.get("items"), shape.get("propertyNames")):
        yield from menu_words(inner) if inner else ()


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_word_of_a_menu_is_in_japanese(game):
    def is_worded(key, word):
        for prefix in (f"pack-word-{key}", "pack-word", "name", "pack-label"):
            with suppress(wording.MissingWords):
                return wording.render(say(f"{prefix}-{word}"), "ja", game)
        return None

    records = pack_schema.of(find_game(game), "ja")["$defs"].values()
    fields = (field for record in records for field in record.get("properties", {}).items())
    offered = {(key, word) for key, field in fields for word in menu_words(field)}
    assert sorted(it for it in offered if not is_worded(*it)) == []


def test_the_command_prints_it():
    printed = json.loads(command("pack", "kijo", "--schema").stdout)
    assert printed == json.loads(json.dumps(pack_schema.of(find_game("kijo"))))


def test_the_server_has_it_in_both_languages(tmp_path):
    with TestClient(make_app(tmp_path), base_url="http://localhost") as client:
        titles = [client.get(f"/schemas/saihai{it}.json").json()["title"] for it in ("", ".ja")]
        assert titles == ["Saihai", "采配"]
        assert client.get("/schemas/chess.json").status_code == 404


def test_the_pictures_that_a_pack_may_pick_are_those_that_the_page_has():
    icons = ROOT / "web/node_modules/@iconify-json/game-icons/icons.json"
    assert list(looks.icons()) == sorted(json.loads(icons.read_bytes())["icons"])
