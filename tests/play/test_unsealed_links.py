"""Games that began with links of version 1 play on with them."""

import dataclasses
import random

import pytest

import gunbai
from gunbai.play import json_text
from gunbai.play.links import code
from tests.play.driving import act, ask, cpu_acts, refusal, upload
from tools.fingerprint import ROOT


@pytest.fixture
def pair(device):
    """Two friends, each of whom has played a turn. The second's link has yet to be opened."""
    first = device().begin_unsealed()
    second = device().open(first.play())
    return first, second, second.play()


def test_the_device_that_began_a_game_can_begin_a_rematch_by_link_on_the_same_terms(pair):
    first, second, _ = pair
    assert (first.screen["knows_options"], second.screen["knows_options"]) == (True, False)
    key, options = code.read(first.link()).key, first.match().record.options
    first.screen = first.ask("rematch")
    assert first.match().record.options == options
    assert code.read(first.link()).key != key
    assert first.screen["sealed"]


def test_a_joiners_record_offers_no_rematch_even_when_it_is_imported(pair, service):
    first, second, link = pair
    second.open(first.open(link).play()).ask("resign")
    imported = upload(service, second.ask("export_record")["text"].encode())
    assert imported["knows_options"] is False
    assert "arrived by link" in refusal(ask, service, "rematch", imported)


def test_a_game_that_is_deleted_and_opened_again_counts_once(pair):
    first, second, link = pair
    first.open(link).ask("resign")
    result = first.link()
    for device, tally in ((second, (1, 0)), (first, (0, 1))):
        for _ in range(2):
            device.open(result).ask("delete_match")
        (row,) = device.service.call("list_results", {})
        assert (row["won"], row["lost"]) == tally


def changed(text, **changes):
    return code.write(dataclasses.replace(code.read(text), **changes))


@pytest.mark.parametrize("game", gunbai.games())
def test_each_game_goes_back_and_forth_and_both_devices_agree(device, game):
    choose = random.Random(1).choice
    sender, receiver = device().begin_unsealed(game, options={}), device()
    for _ in range(12):
        receiver.open(sender.play(choose))
        assert receiver.screen["notice"] is None
        assert receiver.match().position == sender.match().position
        if receiver.screen["outcome"]:
            break
        sender, receiver = receiver, sender
    ours, theirs = sender.match().record.steps, receiver.match().record.steps
    assert [step.events for step in ours] == [step.events for step in theirs]


def test_a_fresh_device_opens_at_the_right_seat_and_can_show_the_turn(device, pair):
    first, _, link = pair
    fresh = device().open(link)
    assert (fresh.screen["viewer"], fresh.screen["here"]) == (0, [0])
    assert fresh.screen["view"] == first.open(link).screen["view"]
    assert fresh.screen["log"][1:] == first.screen["log"][-1:]


def test_the_senders_screen_never_shows_the_friends_hand(pair):
    _, second, link = pair
    for screen in (second.ask("open_match", seat=0), second.open(link).screen):
        assert (screen["viewer"], screen["choices"]) == (1, [])
        assert set(screen["view"]["seats"][0]["hand"]) == {None}
    assert second.screen["notice"]["id"] == "notice-link-not-yours"
    assert "another seat" in refusal(second.ask, "act", seat=0, action="pass")


def test_reopening_a_link_does_not_roll_again(device, pair):
    first, second, link = pair
    link = second.open(first.open(link).play()).play()
    # The round's last coins come next, and then a draw.
    replies = {device().open(link).play() for _ in range(2)} | {first.open(link).play()}
    assert len({json_text.digest(code.read(reply).position) for reply in replies}) == 1
    draws = {json_text.digest(code.read(device().open(reply).play()).position) for reply in replies}
    assert len(draws) == 1


def test_opening_a_link_twice_makes_one_game(pair):
    first, _, link = pair
    assert first.open(link).screen == first.open(link).screen
    assert len(first.service.call("list_matches", {})) == 1


def test_a_stale_link_says_so_and_shows_the_game_as_it_stands(pair):
    first, _, link = pair
    first.open(link).play()
    now = first.screen
    assert first.open(link).screen == {**now, "notice": {"id": "notice-link-stale", "args": {}}}


def test_a_link_that_went_another_way_is_refused_as_forked(device, pair):
    first, second, link = pair
    elsewhere = device().open(link)
    other_way = elsewhere.play(lambda choices: choices[0])
    first.open(link).play(lambda choices: choices[-1])
    before = first.match().record
    assert "forked" in refusal(first.open, other_way)
    assert "forked" in refusal(first.open, second.open(other_way).play())
    assert first.match().record == before


def test_a_position_that_does_not_follow_from_the_moves_is_refused(pair):
    first, _, link = pair
    position = {**code.read(link).position, "rng": "1" * 32}
    assert "tampered" in refusal(first.open, changed(link, position=position))
    assert "tampered" in refusal(first.open, changed(link, actions=["fly to the moon"]))
    assert first.open(link).screen["notice"] is None


def test_a_link_from_other_rules_is_taken_on_trust_and_says_so(pair):
    first, second, link = pair
    first.open(changed(link, actions=["a move that no longer exists"], edition="0" * 16))
    assert first.screen["notice"]["id"] == "notice-link-unchecked"
    assert first.match().position == second.match().position
    assert second.open(first.play()).screen["notice"] is None


def test_a_device_that_missed_a_turn_catches_up_and_plays_on(device, pair):
    first, second, link = pair
    later = second.open(device().open(link).play()).play()
    assert first.open(later).screen["notice"]["id"] == "notice-link-unchecked"
    assert second.open(first.play()).screen["notice"] is None


def test_a_cpus_actions_travel_with_the_link(device):
    players, options = ["person", "novice", "person", "novice"], {"players": 4}
    first = device().begin_unsealed(players=players, options=options)
    for sender, receiver in ((first, other := device()), (other, first), (first, other)):
        while sender.screen["to_act"] != 2 - sender.screen["viewer"]:
            playing = act if sender.screen["choices"] else cpu_acts
            sender.screen = playing(sender.service, sender.screen)
        assert receiver.open(sender.link()).screen["notice"] is None
        assert receiver.match().position == sender.match().position


def test_a_resignation_travels_and_releases_the_record(pair):
    first, second, link = pair
    assert "turn" in refusal(second.ask, "resign")
    assert "when the game ends" in refusal(second.ask, "export_record")
    first.open(link).ask("resign")
    assert second.open(first.link()).screen["outcome"] == {"winners": [1], "reason": "resignation"}
    assert second.ask("export_record")["name"].endswith(".gunbai.json")


def test_nothing_that_may_have_been_sent_can_be_taken_back(pair):
    _, second, _ = pair
    assert second.screen["undo"] == "none"
    assert "nothing" in refusal(second.ask, "undo")
    assert "practice" in refusal(second.ask, "mark_practice")


def test_a_long_link_does_without_the_way_back(pair, device, monkeypatch):
    _, second, link = pair
    monkeypatch.setattr(code, "COMFORTABLE", len(link) - 1)
    short = second.link()
    assert len(short) < len(link)
    assert device().open(short).screen["view"] == device().open(link).screen["view"]


def test_a_version_1_link_of_each_game_still_opens(device):
    links = (ROOT / "tests/fixtures/links-1.txt").read_text(encoding="ascii").split()
    opened = [device().open(link).screen for link in links]
    assert all(screen["choices"] for screen in opened)
    released = {"warchest", "saihai", "warcaster", "kijo", "warcry"}
    assert {screen["game"] for screen in opened} == released


def test_hints_by_link_are_on_once_both_have_asked(pair):
    first, second, _ = pair
    second.ask("agree", aid="hints")
    assert first.open(second.link()).screen["notice"]["id"] == "notice-hints-wanted"
    assert first.screen["aids"] == []
    first.screen = first.ask("agree", aid="hints")
    assert first.screen["aids"] == second.open(first.play()).screen["aids"] == ["hints"]
