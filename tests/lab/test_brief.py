"""The page's short balance report."""

import math

import pytest

from gunbai.engine import packs
from gunbai.engine.errors import Refusal
from gunbai.lab.balance import brief
from gunbai.play import pack_file
from gunbai.wargames import find_game
from tools.fingerprint import ROOT

PAWN = packs.written(find_game("saihai").packing.sections["pieces"].built_in["pawn"])
TOUGH = {"game": "saihai", "version": 1, "pieces": {"pawn": PAWN | {"hp": 30}}}
LONE_KING = [""] * 4 + ["king"] + [""] * 4
LAST = brief.MOST_PAIRS - 1


def job(name, pack=TOUGH, options=None, **params):
    trial = {"game": pack["game"], "pack": pack, "options": options or {}}
    return brief.work({"name": name, "params": trial | params})


def report(monkeypatch, **trial):
    monkeypatch.setattr(brief, "JOB_SECONDS", 0)
    monkeypatch.setattr(brief, "LONGEST_JOB_SECONDS", math.inf)
    return job("sum_up_trial", **trial, heats=job("play_trial", **trial, first=0))


def test_it_says_why_nothing_changed(monkeypatch):
    found = report(monkeypatch)
    assert (found["games"], found["games_changed"]) == (2, 0)
    assert found["idle"] == [{"cause": "hp_only", "entries": ["pieces.pawn"]}]


def test_a_force_that_only_the_pack_has_is_played_without_a_comparison(monkeypatch):
    pack = pack_file.load(ROOT / "examples/ox_carts.toml").to_json()
    found = report(monkeypatch, pack=pack, options={"armies": [*pack["armies"], "standard"]})
    assert found["games_changed"] is None
    assert "pieces.ox_cart" in [part["part"] for part in found["parts"]]


def test_an_army_that_the_pack_adds_is_played_and_scored(monkeypatch):
    pack = {"game": "saihai", "version": 1, "armies": {"lone": {"back": LONE_KING}}}
    found = report(monkeypatch, pack=pack)
    assert [(it["part"], it["held"]) for it in found["parts"]] == [("armies.lone", 2)]
    assert found["idle"] == []


def test_an_entry_that_works_by_itself_is_scored_for_the_sides_that_had_it(monkeypatch):
    pack = {"game": "kijo", "version": 1, "items": {"slab": {"armour": 1}}}
    [slab] = report(monkeypatch, pack=pack)["parts"]
    assert (slab["part"], slab["held"], slab["used"]) == ("items.slab", 2, 0)
    assert 0 <= slab["score_when_held"] <= 1


def test_a_packs_mission_is_the_one_played(monkeypatch):
    flats = {"objectives": [[0, 0]], "turn": 1}
    pack = {"game": "warcaster", "version": 1, "missions": {"flats": flats}}
    found = report(monkeypatch, pack=pack)
    assert (found["settings"], found["idle"]) == (["missions.flats"], [])


def test_random_forces_are_dealt_until_one_holds_what_the_pack_adds(monkeypatch):
    pack = pack_file.load(ROOT / "examples/rivet_gun.toml").to_json()
    assert "items.rivet_gun" in [part["part"] for part in report(monkeypatch, pack=pack)["parts"]]


def test_a_game_that_outlasts_its_job_is_given_up(monkeypatch):
    monkeypatch.setattr(brief, "LONGEST_JOB_SECONDS", -1)
    with pytest.raises(Refusal, match="take too long"):
        job("play_trial", first=0)


def test_games_that_cannot_have_been_played_are_refused():
    pack = {"game": "warchest", "version": 1, "coins": {"archer": 5}}
    heats = job("play_trial", pack, first=LAST)
    heats[0][0][0]["sides"] = []
    with pytest.raises(Refusal, match="heats"):
        job("sum_up_trial", pack, heats=heats)
