"""The rooms, without their sockets."""

import pytest

import gunbai
from gunbai.play import cpu, record_file
from gunbai.play.rooms import hall as halls
from gunbai.play.rooms import membership, store
from gunbai.wargames import find_game
from tests.play.clubs import Guest
from tests.play.driving import refusal


def test_the_game_begins_when_everyone_has_sat_down(club):
    host = club.open()
    assert (host.screen, host.room["vacant"]) == (None, [1])
    friend = club.invite(host)
    watcher = Guest(club, host.room["watch"], "stranger")
    assert [guest.screen["viewer"] for guest in (host, friend, watcher)] == [0, 1, None]
    assert host.room["present"] == [0, 1]
    assert "only watch" in refusal(watcher.ask, "act", **host.next_move())
    assert "another seat" in refusal(friend.ask, "act", **host.next_move())


@pytest.mark.parametrize("game", gunbai.games())
def test_scenery_is_sent_again_only_where_it_has_changed(club, game):
    guests = club.sit_two(game=game)
    for _ in range(4):
        next(guest for guest in guests if guest.screen["choices"]).act()
    for guest in guests:
        assert guest.kept or guest.screen["scenery"] == {}
        assert guest.screen["scenery"] == Guest(club, guest.room["key"], "").screen["scenery"]


def test_an_invitation_serves_one_browser_so_the_host_cannot_look_at_the_guests_hand(club):
    host = club.open()
    invitation = host.room["invitations"]["1"]
    lurking = Guest(club, invitation, "host")
    friend = club.invite(host)
    assert lurking.screen["viewer"] is None
    assert "taken" in refusal(lurking.ask, "take_seat")
    assert "taken" in refusal(Guest, club, invitation, "host")
    assert Guest(club, invitation, "friend").room["key"] == friend.room["key"]
    assert Guest(club, friend.room["key"], "friend's phone").screen["viewer"] == 1


@pytest.mark.parametrize(
    "options", [{"second_mover": 0}, {"handicaps": [{"extra_cards": 2}, {}]}, {"position": {}}]
)
def test_a_room_refuses_options_that_its_guest_would_not_see(club, options):
    assert "would not see it" in refusal(club.open, "saihai", options=options)


def test_each_player_brings_a_deck_and_cannot_choose_or_see_the_others(club):
    host = club.open("warcry")
    invited = Guest(club, host.room["invitations"]["1"], "friend")
    ours, theirs = host.room["options"]["decks"][0], invited.room["options"]["decks"][1]
    assert host.room["options"]["decks"] == [ours, None]
    assert invited.room["options"]["decks"] == [None, theirs]
    assert refusal(invited.ask, "take_seat", options={"decks": [None, "no such deck"]})
    ready_made = find_game("warcry").catalogue()["decks"][theirs]
    brought = {"name": "Mine", "army": ready_made["army"], "actions": ready_made["actions"]}
    club.invite(host, {"decks": [theirs, brought]})
    kept = club.record(host).options["decks"]
    assert (kept[0], kept[1]["army"]) == (ours, brought["army"])


def test_an_action_sent_twice_is_applied_once(club):
    host, friend = club.sit_two()
    move = host.next_move()
    assert host.ask("act", **move) == host.ask("act", **move) == {"was_stale": False}
    friend.act()
    club.restart()
    assert Guest(club, host.room["key"], "host").ask("act", **move) == {"was_stale": False}
    assert len(club.record(host).steps) == 2


def test_a_stale_action_is_not_played(club):
    host, friend = club.sit_two()
    stale = {"revision": host.screen["revision"], "action": host.screen["choices"][0]["action"]}
    host.act()
    friend.act()
    assert host.ask("act", **stale) == {"was_stale": True}
    assert len(club.record(host).steps) == 2


def test_the_generator_is_new_for_each_action(club):
    host, friend = club.sit_two()
    host.act()
    friend.act()
    # Neither action draws, so only a new key can have changed the generator.
    assert len({position["rng"] for position in club.record(host).positions()}) == 3


def test_a_take_back_needs_consent(club):
    host, friend = club.sit_two()
    before = host.screen["view"]
    host.act()
    host.propose("take_back")
    friend.ask("decline")
    assert (host.room["proposal"]["is_declined"], len(host.log)) == (True, 2)
    assert "declined already" in refusal(host.propose, "take_back")
    friend.act()
    host.propose("take_back")
    friend.propose("take_back")
    assert (host.screen["view"], host.room["proposal"]) == (before, None)
    assert [entry["events"][0]["id"] for entry in friend.log[1:]] == ["event-taken-back"]


def test_playing_on_is_an_answer_to_a_take_back(club):
    host, friend = club.sit_two()
    host.act()
    host.propose("take_back")
    asked_at = friend.screen["revision"]
    friend.act()
    assert host.room["proposal"] is None
    assert friend.ask("propose", revision=asked_at, topic="take_back") == {"was_stale": True}


def test_the_record_is_released_only_at_the_end(club):
    host, friend = club.sit_two()
    mine = membership.OfKey(host.room["key"])
    assert "when the game ends" in refusal(host.ask, "export_record")
    assert "when the game ends" in refusal(membership.finished_match, club.hall, mine)
    friend.ask("resign")
    exported = record_file.read(host.ask("export_record")["text"].encode())
    assert exported.state.outcome.winners == (0,)
    assert membership.finished_match(club.hall, mine)[0].record == exported.record


def test_a_rematch_gives_each_key_its_own_successor(club):
    host, friend = club.sit_two()
    watcher = Guest(club, host.room["watch"], "stranger")
    assert "cannot be done" in refusal(host.propose, "rematch")
    friend.ask("resign")
    friend.propose("rematch")
    assert host.room["rematch"] is None
    host.propose("rematch")
    again = [Guest(club, one.room["rematch"], one.profile) for one in (host, friend, watcher)]
    assert [(one.screen["viewer"], one.screen["outcome"]) for one in again] == [
        (0, None),
        (1, None),
        (None, None),
    ]


def test_a_clock_runs_for_the_seat_to_act_and_ends_the_game(club):
    host, friend = club.sit_two(pace={"seconds": 60, "increment": 5})
    club.time += 20
    host.act()
    assert host.room["clock"] == {"left": [45, 60], "running": 1}
    club.time += 59
    club.hall.tick()
    assert host.screen["outcome"] is None
    late = friend.next_move()
    club.time += 1
    assert friend.ask("act", **late) == {"was_stale": True}
    assert host.screen["outcome"] == {"winners": [0], "reason": "out-of-time"}


def test_a_cpu_is_woken_for_its_turn_and_again_after_a_restart(club):
    woken = []
    host = club.open(players=["person", "novice"])
    club.hall.wake_cpu = woken.append
    host.act()
    club.restart()
    club.hall.wake_cpu = woken.append
    club.hall.tick()
    assert woken == [host.visit.key.room_id] * 2
    job = club.hall.cpu_job(woken[0])
    for _ in range(2):
        club.hall.cpu_done(woken[0], job, cpu.think(job))
    assert len(club.record(host).steps) == 2


def test_the_list_says_whose_turn_it_is(club):
    host, _ = club.sit_two()
    club.open()
    host.act()
    (line,) = membership.rooms_of(club.hall, "friend")
    assert (line["to_act"], line["here"]) == (1, [1])
    assert {line["to_act"] for line in membership.rooms_of(club.hall, "host")} == {1, None}


def test_an_action_that_cannot_be_stored_is_heard_by_nobody(club, monkeypatch):
    host, friend = club.sit_two()
    with monkeypatch.context() as failing:
        failing.setattr(store, "save", lambda connection, *_: connection.execute("disk is full"))
        assert "Nothing was changed" in refusal(host.act)
    assert (len(friend.log), club.record(host).steps) == (1, [])
    host.act()
    assert len(friend.log) == 2


def test_rooms_and_visitors_are_limited(club, monkeypatch):
    monkeypatch.setattr(halls, "MOST_WATCHING", 1)
    host = club.open()
    Guest(club, host.room["watch"], "stranger")
    assert "Too many pages" in refusal(Guest, club, host.room["watch"], "another")
    monkeypatch.setattr(store, "MOST_ROOMS", 1)
    assert "full" in refusal(club.open)
    monkeypatch.setattr(membership, "MOST_OF_ONE_PROFILE", 1)
    assert "Leave one" in refusal(club.open)


def test_hints_and_the_referee_need_everyones_consent(club):
    host, friend = club.sit_two()
    for aid, question in (("hints", "plan_hints"), ("referee", "list_adjustments")):
        host.propose(aid)
        assert "agree" in refusal(host.ask, question)
        friend.propose(aid)
        assert host.ask(question) is not None
    assert friend.screen["aids"] == ["hints", "referee"]


def test_options_that_would_hold_up_every_room_are_refused_unread(club):
    card = {"name": "Mole", "type": "infantry", "cost": 1, "strength": 1, "tags": ["A", "B", "C"]}
    cards = {f"mole_{n}": card for n in range(3000)}
    pack = {"version": 1, "cards": cards}
    assert "20,000 items" in refusal(club.open, game="warcry", options={"pack": pack})
    host = club.open(game="warcry")
    assert "20,000 items" in refusal(club.invite, host, {"decks": [None, {"cards": cards}]})
    assert club.invite(host).screen is not None
