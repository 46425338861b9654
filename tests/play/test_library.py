"""A player's packs: kept, switched on together, edited and handed out."""

import base64
import sqlite3
from contextlib import closing

import pytest

from gunbai.engine.errors import Refusal
from gunbai.play import library, pack_file
from gunbai.play.service import Service
from gunbai.wargames import GAME_IDS

OX = {"name": "Ox", "cost": 3, "hp": 7, "attack": 2, "slides": "orthogonal"}


@pytest.fixture
def ask(service):
    return lambda method, game="saihai", **params: service.call(method, {"game": game, **params})


def add(ask, name, **sections):
    return ask("add_pack", name=name, pack={"version": 1, **sections})


def test_a_pack_outlasts_the_program_with_its_name_and_switch(ask, tmp_path):
    add(ask, "Oxen", pieces={"ox": OX})
    key = add(ask, "Venom", numbers={"poison_wound": 3})
    ask("rename_pack", key=key, name="毒")
    ask("switch_pack", key=key, is_on=False)
    with closing(Service(tmp_path)) as again:
        listed = again.call("list_packs", {"game": "saihai"})
    lines = [(it["name"], it["is_on"], it["changes"], it["adds"]) for it in listed["packs"]]
    assert lines == [("Oxen", True, 0, 1), ("毒", False, 1, 0)]
    assert listed["in_force"].keys() == {"game", "version", "name", "pieces"}
    assert ask("list_packs", "kijo")["packs"] == []


def test_of_two_that_change_one_entry_the_last_switched_on_is_played(ask):
    first = add(ask, "A", numbers={"poison_wound": 3}, pieces={"ox": OX})
    add(ask, "B", numbers={"poison_wound": 4}, pieces={"ox": OX})
    listed = ask("list_packs")
    assert listed["clashes"] == [{"section": "numbers", "id": "poison_wound", "packs": ["A", "B"]}]
    assert listed["in_force"]["numbers"] == {"poison_wound": 4}
    ask("switch_pack", key=first, is_on=True)
    assert ask("list_packs")["in_force"]["numbers"] == {"poison_wound": 3}


def test_packs_that_are_sound_alone_but_not_together_are_not_played(ask):
    add(ask, "A", pieces={"ox": OX})
    add(ask, "B", spells={"ox": {"name": "Low", "both": {"do": "draw", "amount": 1}}})
    listed = ask("list_packs")
    assert (listed["in_force"], listed["fault"]["id"]) == (None, "invalid-pack-id-taken")


def test_an_entry_that_breaks_another_is_kept_and_the_other_is_named(ask):
    key, dear = add(ask, "A"), ask("built_in_entries")["pieces"]["spear"] | {"cost": 26}
    place = {"key": key, "section": "pieces", "id": "spear"}
    ask("put_entry", **place, entry=dear)
    assert ask("open_pack", key=key)["fault"]["place"].startswith("armies.")
    assert "cost = 26" in ask("export_own_pack", key=key)["text"]
    ask("put_entry", **place)
    assert ask("open_pack", key=key)["fault"] is None


def test_trying_an_entry_gives_its_text_or_its_fault_and_keeps_nothing(ask):
    key = add(ask, "A")
    place = {"key": key, "section": "pieces", "id": "ox"}
    assert ask("try_entry", **place, entry=OX)["text"]
    assert ask("try_entry", **place, entry=OX | {"hp": 99})["fault"]["place"] == "pieces.ox.hp"
    with pytest.raises(Refusal, match=r"pieces\.ox\.hp"):
        ask("put_entry", **place, entry=OX | {"hp": 99})
    assert ask("open_pack", key=key)["sections"] == {}


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_entry_of_each_section_goes_through_the_form_and_a_file_unchanged(ask, game):
    key = ask("add_pack", game, name='"名\x7f', pack={"version": 1})
    for section, table in ask("built_in_entries", game).items():
        entry = dict(zip(("id", "entry"), next(iter(table.items())), strict=True))
        assert ask("try_entry", game, key=key, section=section, **entry)["fault"] is None
        ask("put_entry", game, key=key, section=section, **entry)
    pack = pack_file.read(ask("export_own_pack", game, key=key)["text"].encode())
    assert (pack.name, pack.changes) == ('"名\x7f', {})


def test_an_id_in_kanji_is_exported_as_toml(ask):
    army = ask("built_in_entries")["armies"]["standard"] | {"name": "赤備え"}
    text = ask("export_own_pack", key=add(ask, "A", armies={"赤": army}))["text"]
    assert list(pack_file.read(text.encode()).changes["armies"]) == ["赤"]


def test_a_card_list_is_kept_as_a_pack(ask):
    data = b"name,type,cost,strength\nRiver Spears,infantry,3,2\n"
    pack = ask("read_pack", "warcry", base64=base64.b64encode(data).decode())["pack"]
    ask("add_pack", "warcry", name="river", pack=pack)
    [card] = ask("list_packs", "warcry")["in_force"]["cards"].values()
    assert card["name"] == "River Spears"


def test_a_name_is_taken_once_and_a_pack_is_replaced_only_when_asked(ask, monkeypatch):
    key = add(ask, "A", pieces={"ox": OX})
    with pytest.raises(Refusal, match="already have"):
        add(ask, " A ")
    monkeypatch.setattr(library, "MOST_PACKS", 1)
    with pytest.raises(Refusal, match="Delete one"):
        add(ask, "B")
    assert ask("add_pack", name="A", pack={"version": 1}, replaces=key) == key
    ask("delete_pack", key=key)
    with pytest.raises(Refusal, match="no longer"):
        ask("open_pack", key=key)


def test_a_damaged_pack_is_listed_and_leaves_the_others_playable(ask, tmp_path):
    key = add(ask, "A")
    add(ask, "B", pieces={"ox": OX})
    with closing(sqlite3.connect(tmp_path / "gunbai.sqlite3")) as database, database:
        database.execute("UPDATE shelf SET document = '{' WHERE name = ?", (key,))
    listed = ask("list_packs")
    assert [it["key"] for it in listed["packs"] if it["damage"]] == [key]
    assert listed["in_force"]["name"] == "B"
