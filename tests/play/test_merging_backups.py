"""Two devices are played on by turns, and backups pass between them."""

from contextlib import closing

import pytest

from gunbai.play import library
from gunbai.play.service import Service
from tests.play.driving import act, ask, begin, upload
from tests.play.profiles import (
    ARMY,
    PACK,
    PEOPLE,
    backup_of,
    carry,
    passes,
    restore,
    shelve,
)
from tests.wargames.saihai.career.campaigning import Player

OTHER_ARMY = {**ARMY, "trait": None}


@pytest.fixture
def desk(service):
    return service


@pytest.fixture
def phone(tmp_path):
    with closing(Service(tmp_path / "phone")) as running:
        yield running


def lengths(service):
    return sorted(line["steps"] for line in service.call("list_matches", {}))


def losses(service):
    return sum(tally["lost"] for tally in service.call("list_results", {}))


def test_a_game_played_on_elsewhere_is_brought_up_to_date_and_never_set_back(desk, phone):
    game = passes(desk, begin(desk, PEOPLE), 1)
    old = backup_of(desk)
    restore(phone, old)
    passes(phone, game, 2)
    assert carry(phone, desk) == {"games advanced": 1}
    assert restore(desk, old)[0] == {"games present": 1}
    assert lengths(desk) == [3]
    assert ask(desk, "undo", game, revision=game["revision"])["was_stale"]


def test_a_game_that_went_two_ways_is_kept_twice_and_no_more(desk, phone):
    game = begin(desk, PEOPLE)
    carry(desk, phone)
    passes(desk, game, 1)
    passes(phone, game, 2, "recruit")
    assert carry(phone, desk) == {"games both": 1}
    passes(phone, game, 1)
    assert carry(phone, desk) == {"games advanced": 1}
    assert carry(desk, phone) == {"games both": 1, "games present": 1}
    assert carry(phone, desk) == {"games present": 2}
    assert lengths(desk) == lengths(phone) == [1, 3]


def test_each_ending_counts_once_even_after_its_game_is_deleted(desk, phone):
    game = begin(desk)
    carry(desk, phone)
    ask(phone, "resign", game)
    carry(phone, desk)
    assert losses(desk) == 1
    ask(phone, "delete_match", game)
    carry(phone, desk)
    carry(desk, phone)
    assert losses(desk) == losses(phone) == 1


def test_a_game_that_became_practice_stays_so(desk, phone):
    game = begin(desk, PEOPLE)
    carry(desk, phone)
    ask(desk, "mark_practice", game)
    passes(phone, game, 1)
    carry(phone, desk)
    assert ask(desk, "open_match", game)["practice"]


def test_a_record_that_was_imported_is_not_doubled_but_its_result_arrives(desk, phone):
    game = ask(desk, "resign", begin(desk))
    upload(phone, ask(desk, "export_record", game)["text"].encode())
    assert carry(desk, phone) == {"games present": 1}
    assert (lengths(phone), losses(phone)) == ([1], 1)


def test_a_game_and_one_played_on_from_it_both_arrive(desk, phone):
    game = passes(desk, begin(desk, PEOPLE, practice=True), 2)
    ask(desk, "play_on", game, step=1, stand_in="novice")
    assert carry(desk, phone) == {"games added": 2}


def test_a_game_by_link_goes_on_from_the_other_device_with_no_words_asked(device):
    desk, phone, friend = device().begin(), device(), device()
    reply = friend.open(desk.meet(friend).play()).play()
    carry(desk.service, phone.service)
    assert phone.open(reply).screen["id"] == desk.screen["id"]
    assert phone.words() == desk.words()
    reply = friend.open(phone.play()).play()
    assert carry(phone.service, desk.service) == {"games advanced": 1}
    assert desk.open(reply).screen["choices"]


def test_of_two_copies_of_a_game_by_link_the_one_further_on_answers(device):
    desk, phone, friend = device().begin(), device(), device()
    carry(desk.meet(friend).service, phone.service)
    phone.screen = desk.screen
    act(desk.service, desk.screen, "recruit")
    reply = friend.open(phone.play()).play()
    phone.open(reply)
    assert carry(phone.service, desk.service) == {"games both": 1}
    assert desk.open(reply).screen["choices"]
    assert carry(phone.service, desk.service) == {"games present": 1}


def armies(service):
    kept = service.call("list_shelf", {"game": "saihai", "kind": "army"})
    return {it["name"]: bool(it["document"].get("trait")) for it in kept}


def test_armies_of_one_name_are_both_kept(desk, phone):
    shelve(desk, "Vanguard", ARMY)
    shelve(phone, "Vanguard", OTHER_ARMY)
    for _ in range(2):
        carry(desk, phone)
        carry(phone, desk)
    assert armies(desk) == {"Vanguard": True, "Vanguard (2)": False}
    assert armies(phone) == {"Vanguard": False, "Vanguard (2)": True}


def test_a_pack_that_was_edited_elsewhere_arrives_switched_off(desk, phone):
    game = {"game": "warchest"}
    key = desk.call("add_pack", {**game, "name": "Archers", "pack": PACK})
    carry(desk, phone)
    phone.call("put_entry", {**game, "key": key, "section": "coins", "id": "archer", "entry": 6})
    assert carry(phone, desk) == {"packs both": 1}
    assert carry(phone, desk) == {"packs present": 1}
    listed = desk.call("list_packs", game)["packs"]
    assert [(it["name"], it["is_on"]) for it in listed] == [
        ("Archers", True),
        ("Archers (2)", False),
    ]


def test_a_pack_with_no_room_in_the_library_is_told_of(desk, phone, monkeypatch):
    monkeypatch.setattr(library, "MOST_PACKS", 1)
    for service, name in ((desk, "Mine"), (phone, "Yours")):
        service.call("add_pack", {"game": "warchest", "name": name, "pack": PACK})
    assert [it["id"] for it in restore(desk, backup_of(phone))[1]] == ["error-library-full"]


def test_a_career_replaces_one_that_was_only_looked_at(desk, phone):
    mine, other = Player(desk, None), Player(phone, None)
    assert other.camp["copies"] == []
    mine.order("recruit", count=1)
    assert carry(phone, desk) == {}
    assert carry(desk, phone) == {"careers added": 1}
    assert (other.coins, other.camp["copies"]) == (mine.coins, [])


def test_a_career_that_differs_is_set_aside_once_and_can_be_gone_over_to(desk, phone):
    mine, other = Player(desk, None), Player(phone, None)
    mine.order("recruit", count=1)
    other.chapter()
    shelve(desk, "Vanguard", ARMY)
    coins = mine.coins
    assert carry(phone, desk) == {"careers both": 1}
    assert carry(phone, desk) == {"careers present": 1}
    assert mine.coins == coins != other.coins
    (copy,) = mine.camp["copies"]
    mine.call("restore_career", game="saihai", revision=mine.camp["revision"], copy=copy["number"])
    assert (mine.coins, len(mine.camp["in_hand"])) == (other.coins, 1)
    assert armies(desk) == {"Vanguard": True}
