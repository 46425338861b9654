"""Abilities that the owner of a card list composes in the builder."""

import base64

import pytest

from gunbai.engine import wording
from gunbai.engine.message import Message
from gunbai.wargames.warcry.game import GAME

ODD = "Command: Swap hats with your enemy."
DRAW = [{"when": "command", "effects": [{"do": "draw", "amount": 2}]}]


def imported(text=ODD, die=4, kind="action"):
    rows = f"name,type,cost,die,text\nHats,{kind},1,{die},{text}"
    query = {"name": "mine.csv", "data": base64.b64encode(rows.encode()).decode()}
    return GAME.answer("import_cards", query)["pack"]


def tried(abilities=None):
    card = imported()["cards"]["hats"]
    return GAME.answer("try_abilities", {"card": card, "abilities": abilities})


def kept(pack, abilities=DRAW):
    composed = {"hats": {"wording": tried()["wording"], "abilities": abilities}}
    return GAME.shelve("cards", pack | {"composed": composed})


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_field_and_word_of_the_form_has_a_name_of_its_own(language):
    form = GAME.answer("ability_form", {})
    for fields in form["shapes"].values():
        keys = [wording.render(Message(f"key-{it['key']}"), language, "warcry") for it in fields]
        assert len(set(keys)) == len(keys)
        assert not any(key.startswith("key-") for key in keys)
    for words in form["words"].values():
        names = [wording.render(Message(**it), language, "warcry") for it in words.values()]
        assert [name for name in names if names.count(name) > 1] == []
        assert not {it["id"] for it in words.values()} & set(names)


def test_the_form_opens_at_the_printed_time_and_leaves_the_card_to_the_players():
    opening = tried()
    assert opening["abilities"] == [{"when": "command", "effects": [{"do": "by_hand"}]}]
    assert opening["face"]["text"] == ODD


def test_a_fault_names_its_field_and_none_of_a_files_words():
    flaw = tried([{"when": "command", "effects": [{"do": "commit", "to": "foe"}]}])["flaw"]
    assert flaw["place"] == "abilities[0].effects[0].to"
    assert "foe" not in wording.render(Message(**flaw["message"]), "en", "warcry")


def test_a_composed_card_is_enforced_and_keeps_its_printed_text():
    stored = kept(imported())
    card = stored["amended"]["hats"]
    assert (card["abilities"], card["printed"], "text" in card) == (DRAW, ODD, False)
    assert GAME.shelve("cards", stored) == stored
    deck = {"actions": {"hats": 2, "rally": 1}}
    for cards, enforced in ((stored["cards"], 1), (stored["amended"], 3)):
        assert GAME.answer("review", {"deck": deck | {"cards": cards}})["enforced"] == enforced


def test_a_composition_follows_new_numbers_but_waits_if_the_card_is_reworded():
    assert kept(imported(die=6))["amended"]["hats"]["die"] == 6
    reworded = kept(imported("Command: Swap boots with your enemy."))
    assert reworded["amended"] == {}
    assert reworded["composed"]["hats"]["abilities"] == DRAW
