"""An action's work and bytes do not grow with the game, and what is remembered is never wrong."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from gunbai.engine.errors import Refusal
from gunbai.play import careers, in_browser, match_store, patches, timeline
from gunbai.play.coach import review
from gunbai.play.match import Match
from gunbai.play.service import Service
from tests.play.driving import act, ask, begin, cpu_acts, refusal

PAIR = ("person", "person")


class Tab:
    """A page, which keeps a log for each pair of eyes."""

    def __init__(self, call, match_id):
        self._call, self.id, self.logs, self.held = call, match_id, {}, {}

    def call(self, method, **params):
        reply = self._call(method, {"id": self.id, "held": self.held, **params})
        sequel, self.sent = reply["sequel"], len(reply["log"])
        reply["log"] = self.logs.get(sequel["eyes"], [])[: sequel["after"]] + reply["log"]
        if self.sent:
            self.logs[sequel["eyes"]], self.held[sequel["eyes"]] = reply["log"], sequel["bookmark"]
        return reply

    def play(self, chance=None):
        seat = self.call("open_match")["to_act"]
        actions = [choice["action"] for choice in self.call("open_match", seat=seat)["choices"]]
        passes = [action for action in actions if action.startswith("pass")]
        return self.call("act", seat=seat, action=chance.choice(passes) if chance else passes[0])


@pytest.fixture
def work(monkeypatch):
    """Each step that is read from the database, or applied to a position."""
    done, read_cell, apply = [], match_store.read_cell, patches.apply
    monkeypatch.setattr(match_store, "read_cell", lambda *a: done.append("read") or read_cell(*a))
    monkeypatch.setattr(patches, "apply", lambda *a: done.append("apply") or apply(*a))
    monkeypatch.setattr(timeline, "STEPS_A_CHECKPOINT", 4)
    return done


@pytest.mark.parametrize("is_static_site", [False, True])
def test_acting_looking_and_taking_back_leave_the_earlier_steps_alone(
    service, tmp_path, work, is_static_site
):
    def in_worker(method, params):
        return json.loads(in_browser.call(str(tmp_path), method, json.dumps(params)))["result"]

    call = in_worker if is_static_site else service.call
    tab = Tab(call, begin(service, PAIR, practice=True)["id"])
    for _ in range(14):
        tab.play()
    work.clear()
    assert len(tab.play()["log"]) == 16
    assert tab.sent <= 2
    assert work == []
    assert (len(tab.call("look_back", step=13)["log"]), tab.sent, work) == (14, 0, ["apply"])
    assert (len(tab.call("undo")["log"]), tab.sent, work) == (15, 0, ["apply"] * 3)
    in_browser.close(str(tmp_path))


def test_a_cpus_turn_and_a_refusal_read_no_step(service, work):
    screen = act(service, begin(service))
    work.clear()
    refusal(ask, service, "act", screen, action="nonsense")
    cpu_acts(service, screen, "pass")
    assert work == []


def test_a_room_sends_each_entry_once_through_a_take_back(club):
    host, friend = club.sit_two()
    for _ in range(4):
        (host if host.screen["choices"] else friend).act()
    friend.propose("take_back")
    host.propose("take_back")
    assert len(host.screen["log"]) == 1
    assert host.log == host.ask("look_back", step=99)["log"]


def test_every_tab_has_the_true_log_whoever_plays_or_takes_back(service, tmp_path):
    chance, match_id = random.Random(1), begin(service, PAIR, practice=True)["id"]
    with closing(Service(tmp_path)) as other:
        tabs = [Tab(one.call, match_id) for one in (service, service, service, other)]
        for _ in range(30):
            tab = chance.choice(tabs)
            if chance.random() < 0.3 and tab.call("open_match")["undo"] != "none":
                tab.call("undo")
            else:
                tab.play(chance)
            eyes = chance.choice([{}, {"eyes": 0}, {"eyes": 1}, {"everything": True}])
            seen = chance.choice(tabs).call("look_back", step=99, **eyes)
            true = other.call("look_back", {"id": match_id, "step": 99, **eyes})
            assert (seen["log"], seen["view"]) == (true["log"], true["view"])


@pytest.mark.parametrize("failure", [sqlite3.OperationalError("full"), KeyError()])
@pytest.mark.parametrize("broken", [(careers, "settle"), (match_store, "save")])
def test_a_change_that_was_not_stored_is_not_remembered(service, monkeypatch, broken, failure):
    def fail(*arguments):
        raise failure

    screen = begin(service)
    for change in (lambda: act(service, screen), lambda: ask(service, "mark_practice", screen)):
        with monkeypatch.context() as patch:
            patch.setattr(*broken, fail)
            with pytest.raises((Refusal, KeyError)):
                change()
        assert ask(service, "open_match", screen) == screen


def test_a_part_of_a_review_holds_its_own_steps_and_replays_no_others(work):
    match = Match.begin("warchest", {"armies": "first_game"}, list(PAIR), practice=True, seed=1)
    for _ in range(20):
        match.act(match.state.to_act, match.state.legal_actions()[0])
    moments = review.job_for(match, 0, first=16, steps=4)["moments"]
    assert work == ["apply"] * 4
    assert {moment["step"] for moment in moments} <= {16, 17, 18, 19}
    assert moments[0]["before"] == match.record.position_after(moments[0]["step"])


def test_the_list_of_games_comes_in_pages(service, work):
    def listed(**page):
        return [line["id"] for line in service.call("list_matches", page)]

    screens = [begin(service) for _ in range(5)]
    ask(service, "resign", screens[-1])
    ids = [screen["id"] for screen in reversed(screens)]
    work.clear()
    assert (listed(most=2), work) == (ids[:2], ["read"] * 2)
    assert (listed(skip=2, most=2), listed(skip=4)) == (ids[2:4], ids[4:])
    assert listed(only_unfinished=True) == ids[1:]
