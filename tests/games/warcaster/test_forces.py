"""Building forces, and importing them from BattleScribe."""

import base64
import io
import json
import zipfile

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.message import Message
from gunbai.games.warcaster.content import CONTENT
from gunbai.games.warcaster.game import GAME
from tests.conformance import playing
from tests.games.warcaster.scenes import RACK
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"
ROSTER = (FIXTURES / "warcaster-roster-2.03.ros").read_text(encoding="utf-8")
EIGHT = ["watch_rifles"] * 4 + ["breakers"] * 4


def faults(units, rack=RACK, size="skirmish"):
    entries = [{"unit": each} if isinstance(each, str) else each for each in units]
    force = {"faction": "lantern", "units": entries, "rack": rack, "mantlets": 4}
    found = GAME.answer("review", {"force": force, "size": size})["faults"]
    return [fault["id"].removeprefix("invalid-") for fault in found]


def imported(data):
    return GAME.answer("import", {"data": base64.b64encode(data).decode()})


def zipped(*members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members:
            archive.writestr(name, text)
    return buffer.getvalue()


@pytest.mark.rule("forces")
@pytest.mark.parametrize("size", ["skirmish", "full"])
@pytest.mark.parametrize("faction", CONTENT.factions)
def test_the_ready_made_forces_are_legal(faction, size):
    force = GAME.catalogue()["factions"][faction][size]
    assert GAME.answer("review", {"force": force, "size": size})["faults"] == []


@pytest.mark.rule("forces")
def test_a_hero_solo_has_an_extra_slot_and_attachments_need_none():
    assert faults([*EIGHT, "marshal_orsolya", "ensign_mirelle", "field_surgeon"]) == []
    assert faults([*EIGHT, "longshot"]) == ["slots"]
    assert faults([*EIGHT, "longshot"], size="full") == []
    assert faults(["longshot"] * 5) == faults(["marshal_orsolya"] * 2) == ["copies"]


@pytest.mark.rule("forces")
def test_further_heroes_fill_ordinary_slots():
    def hero(name):
        return {
            "own": {"name": name, "kind": "solo", "hero": True, "cost": 1, "base": 30, "stats": {}}
        }

    assert faults([*EIGHT[1:], hero("one"), hero("two")]) == []
    assert faults([*EIGHT, hero("one"), hero("two")]) == ["slots"]


@pytest.mark.rule("forces")
def test_a_warjack_takes_a_cortex_and_any_weapons_within_its_limits_repeats_included():
    def sentry(*weapons, cortex="gunner_cortex"):
        return faults([{"unit": "sentry", "cortex": cortex, "weapons": list(weapons)}])

    assert sentry("mortar", "mortar", "pile_driver") == []
    assert sentry("rail_gun", "rail_gun") == ["weapon-points"]
    assert sentry(*["pile_driver"] * 4) == ["hardpoints"]
    assert sentry(cortex="") == ["cortex"]
    assert sentry("flamer") == ["choice"]


@pytest.mark.rule("forces")
def test_a_rack_is_twelve_to_fifteen_different_cyphers_with_three_of_each_type():
    assert faults(EIGHT, [*RACK, "undertow"]) == ["rack-size"]
    assert faults(EIGHT, [*RACK[:12], RACK[0]]) == ["rack-repeats"]
    assert faults(EIGHT, RACK[2:]) == ["rack-school"]


def test_the_first_versions_of_a_force_and_a_position_still_open():
    force = json.loads((FIXTURES / "warcaster-force-1.json").read_text(encoding="utf-8"))
    assert GAME.shelve("force", force) == force
    assert (
        GAME.check_file("force.json", json.dumps(force).encode("utf-16")).notes[0].args["units"]
        == 4
    )
    with pytest.raises(InvalidData, match="newer Gunbai"):
        GAME.shelve("force", {**force, "version": 2, "banners": []})
    position = json.loads((FIXTURES / "warcaster-position-1.json").read_text(encoding="utf-8"))
    assert gunbai.from_position(position).position() == position


def test_a_roster_keeps_its_owners_numbers():
    giant, twin, drummer = (entry["own"] for entry in imported(ROSTER.encode())["force"]["units"])
    assert giant == twin
    assert (giant["stats"]["arm"], giant["health"], giant["cost"], giant["abilities"]) == (
        4,
        4,
        3,
        ["winged"],
    )
    assert [(arm["range"], arm["blast"]) for arm in giant["arms"]] == [(11, True)] * 2
    assert (drummer["kind"], drummer["cost"], drummer["stats"]["relay"]) == ("attachment", 1, 10)


def test_every_assumption_and_unenforced_rule_is_listed():
    found = imported(ROSTER.encode())
    assert [(note["args"].get("unit"), note["args"].get("key")) for note in found["assumed"]] == [
        ("Tin Giant", "BASE"),
        ("Drummer", "RAT"),
        ("Drummer", None),
        ("Drummer", "BASE"),
        ("Drummer", "DMG"),
        (None, None),
    ]
    names = [note["args"]["name"] for note in found["unenforced"]]
    assert names == ["Paper Moon", "Kettle Whistle (Spike)", "Pop", "Plain Cortex", "STR 4"]
    for note in GAME.check_file("PATROL.ROS", ROSTER.encode()).notes:
        assert wording.render(note, "en", "warcaster") != wording.render(note, "ja", "warcaster")


def changed(old, new):
    assert old in ROSTER
    return ROSTER.replace(old, new, 1).encode()


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("<forces>", '<rules><rule name="Night"/></rules><forces>', "Night"),
        ('"Cyphers" number="1">', '"Cyphers"><rules><rule name="Deep Rack"/></rules>', "Deep Rack"),
        ('"POW">4<', '"POW">4</characteristic><characteristic name="ROF">2<', "Cork Gun: ROF 2"),
        ('"NUM">1<', '"NUM">2<', "NUM 2"),
    ],
)
def test_no_rule_is_dropped_silently_wherever_the_roster_puts_it(old, new, name):
    assert name in [note["args"]["name"] for note in imported(changed(old, new))["unenforced"]]


def test_an_attachment_listed_inside_another_unit_is_a_unit_of_its_own():
    drummer = ROSTER[ROSTER.index('<selection name="Drummer"') : ROSTER.rindex("</selections>")]
    cortex = '<selection name="Plain Cortex"'
    nested = ROSTER.replace(drummer, "").replace(cortex, drummer + cortex)
    assert imported(nested.encode()) == imported(ROSTER.encode())


def test_an_illegal_roster_opens_in_the_builder_but_fails_the_check():
    five_giants = changed('"Tin Giant" number="2"', '"Tin Giant" number="5"')
    review = GAME.answer("review", {"force": imported(five_giants)["force"]})
    assert [fault["id"] for fault in review["faults"]] == ["invalid-copies"]
    refused = GAME.check_file("patrol.ros", five_giants).refused
    assert [fault.message.id for fault in refused] == ["invalid-copies"]


def test_an_exported_force_is_imported_again_and_a_broken_one_says_where():
    force = imported(ROSTER.encode())["force"]
    text = json.dumps(force, indent=1)
    assert imported(text.encode("utf-8-sig"))["force"] == force
    with pytest.raises(InvalidData, match="line 2"):
        imported(text.replace('"units"', "units").encode())


def test_an_imported_force_plays_a_whole_game_under_its_own_names():
    state = gunbai.new_game(
        "warcaster", seed=1, forces=[imported(ROSTER.encode())["force"], "ashwind"]
    )
    assert any(
        action.startswith("attack a") for action in list(playing.steps(state, playing.eager(1)))
    )
    named = Message("event-moved", {"actor": "a1", "actor_id": "custom", "actor_name": "{ Tin }"})
    assert wording.render(named, "en", "warcaster") == "{ Tin } a1 moves."


@pytest.mark.parametrize(
    "data",
    [
        ROSTER.encode("cp932"),
        ROSTER.encode("utf-16"),
        ("\r\n" + ROSTER.replace("\n", "\r\n")).encode("utf-8-sig"),
        zipped(("Patrol.ROS", ROSTER), ("__MACOSX/._Patrol.ros", "")),
    ],
    ids=["shift-jis", "utf-16", "windows", "rosz"],
)
def test_a_roster_reads_the_same_however_it_was_saved(data):
    assert imported(data) == imported(ROSTER.encode())


BAD_ROSTERS = {
    "roster-doctype": b'<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><roster name="&b;"/>',
    "roster-too-deep": b"<roster>" + b"<a>" * 50_000,
    "roster-too-large": zipped(("big.ros", " " * 5_000_000)),
    "roster-archive": zipped(("patrol.ros", ROSTER))[:200],
    "roster-xml": ROSTER[:900].encode(),
    "empty-file": b" ",
    "not-a-roster": b"<html/>",
    "no-units": b"<roster/>",
    "other-game": ROSTER.replace("Warcaster", "Chess").encode(),
    "range": ROSTER.replace('number="2"', 'number="999999999"').encode(),
}


@pytest.mark.parametrize("cause", BAD_ROSTERS)
def test_a_bad_roster_is_refused_with_its_cause(cause):
    with pytest.raises(InvalidData) as caught:
        imported(BAD_ROSTERS[cause])
    assert caught.value.message.id == f"invalid-{cause}"
