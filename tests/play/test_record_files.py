"""Exporting and importing."""

import dataclasses
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gunbai.play import patches, record_file, screens
from gunbai.play.match import Match
from gunbai.play.record import Step
from gunbai.play.service import Service
from gunbai.wargames.warchest.content.chest import BUILT_IN
from tests.play.driving import act, ask, begin, refusal, upload
from tools.fingerprint import ROOT

KEPT = (ROOT / "tests/fixtures/record-1.gunbai.json").read_text(encoding="utf-8")


def edited(**changes):
    return json.dumps(json.loads(KEPT) | changes).encode()


def forged(**changes):
    """A faulty record with a good checksum."""
    record = record_file.read(KEPT.encode()).record
    return record_file.write(dataclasses.replace(record, **changes)).encode()


def test_a_game_moves_to_another_machine_and_plays_on(service, tmp_path):
    screen = act(service, begin(service, ("person", "person"), practice=True))
    elsewhere = Service(tmp_path / "elsewhere")
    opened = upload(elsewhere, ask(service, "export_record", screen)["text"].encode())
    assert (opened["view"], opened["log"]) == (screen["view"], screen["log"])
    assert act(elsewhere, ask(elsewhere, "open_match", opened, seat=1))["to_act"] == 0
    elsewhere.close()


def test_a_live_game_keeps_its_secrets_until_it_ends(service):
    screen = begin(service)
    assert "secrets" in refusal(ask, service, "export_record", screen)
    assert ask(service, "export_record", ask(service, "resign", screen))["name"].endswith(".json")


def test_a_version_1_record_opens_whole():
    match = record_file.read(KEPT.encode())
    kept = json.loads(KEPT)
    assert [step.action for step in match.record.steps][:40] == [s["action"] for s in kept["steps"]]
    assert (
        match.view_of(match.position_after(0), 0)["seats"][0]["hand"]
        == kept["start"]["seats"][0]["hand"]
    )
    match.act(match.state.to_act, match.state.legal_actions()[0])


def test_a_record_keeps_the_content_that_it_was_played_with(monkeypatch):
    before = record_file.read(KEPT.encode()).view(0)
    monkeypatch.setitem(BUILT_IN.coins, "footman", 2)
    match = record_file.read(KEPT.encode())
    view = match.view(0)
    assert view.pop("content")["coins"]["footman"] == 5
    assert view == before
    match.act(match.state.to_act, match.state.legal_actions()[0])
    assert record_file.read(record_file.write(match.record).encode()).record == match.record


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp932"])
def test_a_record_saved_again_by_an_editor_is_the_same_game(service, encoding):
    resaved = json.dumps(json.loads(KEPT), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert upload(service, resaved.encode(encoding)) == upload(service, KEPT.encode())
    assert len(service.call("list_matches", {})) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "The file is empty"),
        (lambda: b"Dear diary", "not a file that Gunbai can read"),
        (lambda: b'{"name": "a shopping list"}', "JSON, but not a record"),
        (lambda: b"\x89PNG\r\n\x1a\n\x81\x00", "not a text file"),
        (lambda: KEPT[:5000].encode(), "cut short at line"),
        (lambda: KEPT.replace('"coins": 1', '"coins": 2', 1).encode(), "checksum: "),
        (lambda: edited(version=2), "version: This is version 2, from a newer Gunbai"),
        (lambda: edited(steps=[{"seat": 0}]), "steps[0].action: This is missing"),
        (lambda: edited(practice=float("inf")), "too large"),
        (lambda: b"[" * 100_000, "nested deeper"),
        (lambda: edited(options=json.loads('{"a":' * 50 + "1" + "}" * 50)), "nested deeper"),
        (lambda: b" " * 20_000_001, "limit of 20 MB"),
        (lambda: forged(game="chess"), "game: "),
        (lambda: forged(rules_version=99), "rules_version: "),
        (lambda: forged(players=["person"]), "players: "),
        (lambda: forged(steps=[Step(0, "x", [[["no", "such"], 1]], [])]), "steps[0].patch[0]: "),
        (lambda: forged(steps=[Step(0, "x", [[["round"], "x"]], [])]), "position.round: "),
        (lambda: forged(steps=[Step(7, "x", [], [])]), "steps[0].seat: "),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(service, data, cause):
    assert cause in refusal(upload, service, data())
    assert service.call("list_matches", {}) == []


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)
DOCUMENTS = st.dictionaries(st.sampled_from("abc"), VALUES)


@settings(derandomize=True, deadline=None, database=None)
@given(DOCUMENTS, DOCUMENTS)
def test_a_patch_turns_one_document_into_the_other(old, new):
    patches.apply(old, patches.between(old, new))
    assert old == new
    assert patches.between(old, new) == []


def test_every_step_shows_the_numbers_that_were_played_with_though_they_are_now_retuned():
    match = Match.begin("saihai", {}, ["person", "person"], seed=1)
    match.act(0, match.state.legal_actions()[0])
    match.record.content["pieces"]["pawn"]["hp"] = 9
    opened = record_file.read(record_file.write(match.record).encode())
    for step in (0, 1):
        shown = screens.as_it_was(opened, step, 0)
        assert shown["scenery"]["pieces"]["pawn"]["hp"] == 9


@pytest.mark.parametrize("key", ["order", "to_act"])
def test_a_step_that_leaves_out_an_optional_key_can_be_looked_back_at(service, key):
    record = Match.begin("kijo", {}, ["person", "person"], practice=True, seed=1).record
    start = {name: value for name, value in record.start.items() if name != key}
    written = record_file.write(dataclasses.replace(record, start=start))
    opened = upload(service, written.encode())
    assert ask(service, "look_back", opened, step=0)["view"]["ats"] == record.start["ats"]
