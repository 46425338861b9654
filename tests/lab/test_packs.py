"""Packs: exporting, reading, refusing, and playing with them wherever a game can go."""

import base64
import random
import tomllib
from itertools import islice

import pytest

import gunbai
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import game_of, machine_of
from gunbai.play import pack_file, record_file, screens
from gunbai.play.match import Match
from gunbai.wargames import find_game
from tests.cli.test_commands import gunbai as command
from tests.conformance import playing
from tests.play.clubs import Club
from tests.play.devices import Device
from tools.fingerprint import ROOT

FIXTURE = ROOT / "tests/fixtures/warcry-pack-1.toml"
HEAD = 'game = "warcry"\nversion = 1\n'
CARD = '[cards.imp]\nname = "Imp"\ntype = "infantry"\n'
# A number in the content that the default game uses, where it is not the very first.
NUMBERS = {
    "warchest": ("coins", "archer"),
    "saihai": ("pieces", "king", "hp"),
    "warcaster": ("units", "watch_rifles", "stats", "arm"),
    "kijo": ("profiles", "badger", "hp"),
    "warcry": ("cards", "gate_wardens", "strength"),
}
each_game = pytest.mark.parametrize("game", gunbai.games())


def exported(game, *only):
    return tomllib.loads(pack_file.export(find_game(game), only))


def at(document, path):
    for key in path:
        document = document[key]
    return document


def number_of(game):
    return NUMBERS.get(game) or next(path for path in leaves(exported(game)) if len(path) > 1)


def changed(game):
    """Options with a pack that makes that number 7."""
    pack, (*path, key) = exported(game), number_of(game)
    at(pack, path)[key] = 7
    return {"pack": pack} | ({"armies": "first_game"} if game == "warchest" else {})


def number_in(state):
    game = game_of(state)
    return at(game.content(machine_of(state)), number_of(game.id))


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path


@each_game
def test_the_exported_content_changes_nothing(game):
    assert pack_file.read(pack_file.export(find_game(game)).encode()).changes == {}
    with_it = gunbai.new_game(game, seed=1, pack=exported(game))
    assert with_it.position() == gunbai.new_game(game, seed=1).position()


def test_an_export_can_be_of_some_entries_only():
    assert exported("saihai", "snipe", "traits").keys() >= {"cards", "traits"}
    assert list(exported("saihai", "snipe")["cards"]) == ["snipe"]
    with pytest.raises(InvalidData, match="nearest names are snipe"):
        exported("saihai", "snip")


@each_game
def test_a_pack_stays_with_its_position_and_its_record(game):
    match = Match.begin(game, changed(game), ["person", "person"], seed=1)
    for _ in range(2):
        match.act(match.state.to_act, match.state.legal_actions()[0])
    reopened = record_file.read(record_file.write(match.record).encode())
    rematch = Match.begin(game, reopened.record.options, reopened.record.players)
    states = [match.state, gunbai.from_position(match.position), reopened.state, rematch.state]
    assert [number_in(state) for state in states] == [7] * 4
    assert at(exported(game), number_of(game)) != 7
    shown = screens.screen(reopened, None)
    assert at(shown["view"]["content"], number_of(game)) == 7
    assert shown["log"][0]["events"][0] == {"id": "event-pack", "args": {"count": 1}}


@each_game
def test_a_pack_travels_in_a_link(game, tmp_path):
    sender = Device(tmp_path / "a").begin(game, options=changed(game))
    receiver, choose = Device(tmp_path / "b"), random.Random(1).choice
    receiver.open(sender.meet(receiver, choose).play(choose))
    assert at(receiver.screen["view"]["content"], number_of(game)) == 7
    for device in (sender, receiver):
        device.service.close()


@each_game
def test_a_pack_travels_to_a_rooms_guest(game, tmp_path):
    club = Club(tmp_path)
    _, friend = club.sit_two(game=game, options=changed(game))
    club.hall.close()
    assert at(friend.screen["view"]["content"], number_of(game)) == 7


def test_a_pack_brings_new_cards_and_decks():
    deck = exported("warcry", "lantern_watch")["decks"]["lantern_watch"]
    deck["army"]["river_spears"] = 3
    pack = gunbai.read_pack(FIXTURE) | {"decks": {"river": deck}}
    army = gunbai.new_game("warcry", decks=["river", "mire_horde"], pack=pack).position()["seats"]
    assert (army[0]["army"]["stock"] + army[0]["army"]["hand"]).count("river_spears") == 3


def test_a_position_does_not_tell_which_of_a_packs_cards_a_deck_holds():
    view = gunbai.new_game("warcry", pack=gunbai.read_pack(FIXTURE)).observe(1).view()
    assert view["content"]["cards"].keys() == {"river_spears", "gate_wardens"}


def test_a_packs_costs_decide_what_is_legal():
    pack = exported("saihai", "knight")
    pack["pieces"]["knight"]["cost"] = 20
    with pytest.raises(ValueError, match=r"^pack\.armies\.standard\.back: "):
        gunbai.new_game("saihai", pack=pack)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("cp932"),
        lambda text: text.replace("cost = 3", "cost\u3000＝\u3000３").encode(),
        lambda text: text.replace('"good"', "“good”").encode(),
    ],
)
def test_a_pack_as_people_save_it_reads_as_a_clean_one(save):
    data = save(FIXTURE.read_text(encoding="utf-8"))
    assert pack_file.is_pack(data)
    assert pack_file.read(data).to_json() == gunbai.read_pack(FIXTURE)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (HEAD + CARD, "cards.imp.cost: This is missing"),
        (HEAD + CARD + "cost = 99", "cards.imp.cost: 99 is not between 0 and 30"),
        (HEAD + CARD + "cost = 1\nstrenght = 2", "cards.imp.strenght: There is no such key"),
        (HEAD + CARD + "cost = \"__import__('os')\"", "cards.imp.cost: .* is not a whole number"),
        (HEAD + CARD + "cost = 1979-05-27", "cards.imp.cost: .* is not a whole number"),
        (HEAD + CARD + "cost = three", r"Line 6 \(“cost = three”\) is not TOML"),
        (HEAD + "[decks.mine]\narmy = { imp = 3 }", "decks.mine.army: “imp” is unknown"),
        (HEAD + "[card.imp]", "card: There is no such key"),
        (HEAD + "a = " + "[" * 5000, "This is nested deeper"),
        (HEAD + "a." * 5000 + "a = 1", "This is nested deeper"),
        (HEAD + "#" * 2_000_000, "This is larger than"),
        ('game = "warcry"\nversion = 2', "version: This is version 2"),
        ('game = "warchest"\nversion = 1\ncoins.dragon = 3', "coins.dragon: “dragon” is unknown"),
        ("version = 1", "game: This is missing"),
        ("", "The file is empty"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_names_the_file_the_entry_and_the_cause(text, fault, tmp_path):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    with pytest.raises(InvalidData, match=f"mine.toml: {fault}") as caught:
        gunbai.read_pack(tmp_path / "mine.toml")
    assert caught.value.text("ja") != caught.value.text("en")


def test_a_pack_for_another_game_or_a_path_is_refused():
    with pytest.raises(ValueError, match=r"pack\.game: This pack is for “warcry”"):
        gunbai.new_game("saihai", pack=gunbai.read_pack(FIXTURE))
    # Options also arrive from the network, so none may name a file.
    with pytest.raises(ValueError, match="is not an object"):
        gunbai.new_game("warcry", pack=str(FIXTURE))


@each_game
def test_any_edit_is_refused_at_a_place_or_can_be_played(game):
    chance, pack = random.Random(1), exported(game)
    paths = [path for path in leaves(pack) if len(path) > 1]
    texts = sorted({at(pack, path) for path in paths if isinstance(at(pack, path), str)})
    played, places = 0, []
    for seed, (*path, key) in enumerate(chance.choices(paths, k=30)):
        usual = at(pack, path)[key]
        at(pack, path)[key] = chance.choice(texts if isinstance(usual, str) else [0, 1, 8, 20])
        try:
            state = gunbai.new_game(game, seed, pack=pack)
        except InvalidData as fault:
            places.append(fault.place)
        else:
            played += bool(list(islice(playing.steps(state, playing.eager(seed)), 40)))
            assert gunbai.from_position(state.position()).position() == state.position()
        at(pack, path)[key] = usual
    assert played
    assert all(place.startswith("pack.") for place in places)


def test_the_page_can_fetch_a_pack_and_send_it_back(tmp_path):
    service = Device(tmp_path).service
    text = service.call("export_pack", {"game": "warchest"})["text"]
    data = base64.b64encode(text.replace("archer = 4", "archer = 6").encode()).decode()
    read = service.call("read_pack", {"game": "warchest", "base64": data})
    service.close()
    assert read["pack"]["coins"] == {"archer": 6}
    assert read["outline"] == [
        {"id": "pack-changes", "args": {"section": "coins", "ids": "archer"}}
    ]


def test_the_commands_export_a_pack_spare_an_edited_one_and_check_it(tmp_path):
    file = tmp_path / "mine.toml"
    assert command("pack", "warchest", "archer", "--out", file).returncode == 0
    file.write_text(file.read_text().replace("archer = 4", "archer = 6"))
    assert command("pack", "warchest", "--out", file).returncode == 1
    assert command("check", file).stdout.startswith(
        "A pack for War Chest.\nChanges coins: archer\n"
    )


def test_the_check_calls_a_new_entry_by_its_name_in_its_text_and_in_a_fault(tmp_path):
    file, text = tmp_path / "mine.toml", (ROOT / "examples/ox_carts.toml").read_text("utf-8")
    file.write_text(text, "utf-8")
    assert "Mud\n  One enemy.\n  Moves 1 less far" in command("check", file).stdout
    file.write_text(text.replace("mud = 4", "mud = 5"), "utf-8")
    assert "Mud" in command("check", file).stderr
