"""Importing rosters from BattleScribe and New Recruit."""

import io
import json
import zipfile
from xml.etree.ElementTree import tostring

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.message import Message
from gunbai.wargames.warcaster.game import GAME
from tests.conformance import playing
from tests.wargames.warcaster import scenes
from tests.wargames.warcaster.rosters import (
    all_imported,
    as_xml,
    cypher,
    imported,
    part,
    read,
    roster,
    rules,
    unit,
    weapon,
)
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"
ROSTER = (FIXTURES / "warcaster-roster-2.03.ros").read_text(encoding="utf-8")


def zipped(*members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members:
            archive.writestr(name, text)
    return buffer.getvalue()


def test_a_roster_keeps_its_owners_numbers():
    giant, twin, drummer = (entry["own"] for entry in imported(ROSTER.encode())["force"]["units"])
    assert giant == twin
    assert (giant["stats"]["arm"], giant["health"], giant["cost"], giant["abilities"]) == (
        4,
        4,
        3,
        ["flight", "slip_displacer"],
    )
    assert [(arm["range"], arm["abilities"]) for arm in giant["arms"]] == [(11, ["blast"])] * 2
    assert (drummer["kind"], drummer["cost"], drummer["stats"]["relay"]) == ("attachment", 1, 10)


def test_an_unknown_unit_has_one_line_of_all_that_is_assumed_or_unenforced():
    giant, drummer, rack = imported(ROSTER.encode())["notes"]
    assert wording.render(Message(**giant), "en", "warcaster") == (
        "“Tin Giant” is not a model that Gunbai knows, so it plays by the roster’s profile."
        " Assumed: BASE 50. Not enforced: Kettle Whistle (Spike), Pop, Plain Cortex."
    )
    assert (drummer["args"]["assumed"], rack["id"]) == ("RAT 3, BASE 30, DMG 1", "import-rack")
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
    assert name in str(imported(changed(old, new))["notes"])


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
    assert wording.render(named, "en", "warcaster") == "{ Tin } moves."


def test_a_weapon_that_was_given_no_name_is_not_left_blank():
    state = scenes.scene({"a1": (10, 10), "b1": (10, 14)}, active="a1")
    shot = scenes.only("hit", scenes.play(state, "attack a1 weapon b1"))[0]
    said = wording.render(Message("event-hit-brief", shot), "en", "warcaster")
    assert said == "unit 0 hits unit 0 with Nameless weapon."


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
    "broken-json": b'{"roster": {',
    "length": changed("</profiles>", '<profile typeName="Weapon"/>' * 101 + "</profiles>"),
    "no-units": b"<roster/>",
    "other-game": ROSTER.replace("Warcaster", "Chess").encode(),
    "range": ROSTER.replace('number="2"', 'number="999999999"').encode(),
}


def test_other_text_is_not_called_broken_xml():
    with pytest.raises(InvalidData) as caught:
        imported(b"++ Skirmish ++")
    assert caught.value.message.id == "invalid-not-a-roster"


@pytest.mark.parametrize("cause", BAD_ROSTERS)
def test_a_bad_roster_is_refused_with_its_cause(cause):
    with pytest.raises(InvalidData) as caught:
        imported(BAD_ROSTERS[cause])
    assert caught.value.message.id == f"invalid-{cause}"


def own(selection):
    return read(selection)["force"]["units"][0]["own"]


def test_melee_is_a_rule_on_the_weapon_and_labels_are_not_unenforced_rules():
    spear, gun = weapon("Spear", "Melee", "Kinetic", reach=2), weapon("Gun", "Ranged", "Energy")
    found = own(unit("Solo", part("selection", "Spear & Gun", spear, gun)))
    assert ([arm["melee"] for arm in found["arms"]], found["unenforced"]) == ([True, False], [])


def test_a_weapon_of_no_type_goes_by_its_range_and_says_so():
    found = read(unit("Solo", weapon("Stick", reach=1)))
    assert found["force"]["units"][0]["own"]["arms"][0]["melee"]
    assert "Stick TYP Melee" in found["notes"][0]["args"]["assumed"]


def test_new_recruits_json_is_read_as_the_xml_is():
    made = roster(unit("Solo", weapon("Gun", "Ranged")), cypher("Dash", 'Harmonic: move 2".'))
    data = json.dumps({"roster": made}).encode()
    assert imported(data) == imported(tostring(as_xml(made)))
    assert [entry.enforced for entry in GAME.check_file("toys.json", data).entries] == [True, True]


def test_a_unit_keeps_the_name_that_its_owner_gave_it():
    assert own(unit("Solo", customName="Old Red"))["name"] == "Old Red"


def test_two_forces_stay_apart():
    forces = [part("force", name, unit("Solo")) for name in ("Tin", "Paper")]
    data = tostring(as_xml(part("roster", "Toys", *forces)))
    found = [(each["force"]["name"], len(each["force"]["units"])) for each in all_imported(data)]
    assert found == [("Toys · Tin", 1), ("Toys · Paper", 1)]
    assert GAME.check_file("toys.ros", data).notes[0].id == "import-choice"


def pegs(number, guns):
    return part(
        "selection", "Peg", weapon("Gun", "Ranged", number=guns), number=number, type="model"
    )


@pytest.mark.parametrize(
    ("selection", "models", "guns"),
    [
        (unit("Squad", pegs(5, 5)), 5, 1),
        (unit("Squad", pegs(5, 10), size=3), 5, 2),
        (unit("Squad", *[pegs(1, 1)] * 4), 4, 1),
        (unit("Squad", pegs(8, 8), number=2), 4, 1),
        (unit("Squad", weapon("Gun", "Ranged"), size=3), 3, 1),
        (unit("Squad", weapon("Gun", "Ranged", number=3), size=3), 3, 1),
        (unit("Solo", weapon("Gun", "Ranged", number=2)), 1, 2),
        (unit("Solo", weapon("Gun", "Ranged", number=2), number=2), 1, 1),
    ],
)
def test_a_childs_number_is_a_total(selection, models, guns):
    found = own(selection)
    assert (found["models"], len(found["arms"])) == (models, guns)


@pytest.mark.parametrize(
    ("description", "does"),
    [
        (
            "Geometric: one of your squads has 2 more ARM for the round.",
            {"boosts": {"arm": 2}, "lasts": "round"},
        ),
        (
            "Overdrive\nA warjack gets +1 DEF and Flight.",
            {"boosts": {"def": 1, "flight": 1}, "lasts": "turn"},
        ),
        ("Harmonic: your unit can move up to 4″.", {"deed": "shift", "amount": 4}),
        ("Harmonic: +2 DEF while within 5 inches of a gate.", {"boosts": {}, "enforced": False}),
        ("Harmonic: an enemy unit gains Stealth.", {"boosts": {}, "enforced": False}),
        ("Harmonic: a solo gains +1 SPD.", {"boosts": {}, "enforced": False}),
        ("Fury: POW 3. It freezes.", {"school": "fury", "attack": None, "enforced": False}),
    ],
)
def test_a_cypher_is_enforced_only_if_all_its_description_is_understood(description, does):
    found = read(unit("Solo"), cypher("Psalm", description))["force"]["cyphers"]["~Psalm"]
    assert found.items() >= {"enforced": True, **does}.items()


def test_the_owners_rack_is_kept_and_filled_up_to_a_legal_one():
    rack = [cypher("Spark", "Fury: POW(4). The model hit suffers Fire."), cypher("Cryo Lock")]
    force = read(unit("Solo"), *rack, cypher("Riddle"))["force"]
    assert (force["rack"][:2], len(force["rack"])) == (["~Spark", "cryo_lock"], 12)
    assert force["cyphers"]["~Spark"]["attack"].items() >= {"pow": 4, "inflicts": ["fire"]}.items()
    assert GAME.shelve("force", force) == force


def test_named_rules_and_own_cyphers_are_played():
    named = rules("Weapon Expert", "Slip Displacer (Spike)")
    expert = unit("Solo", *named, weapon("Gun", "Ranged"), weapon("Spear", "Melee", reach=2))
    force = read(expert, cypher("Tin Skin", "Harmonic: +2 ARM this round."))["force"]
    position = {
        "game": "warcaster",
        "forces": [force, "ashwind"],
        "phase": "first_cypher",
        "models": {"a1": {"at": [1000, 200]}, "b1.1": {"at": [1200, 200]}},
        "units": {"a1": {"arc": 1}},
        "sides": [{"hand": ["~Tin_Skin"]}, {}],
    }
    state = gunbai.from_position(position)
    for action in ("cypher ~tin_skin a1", "activate a1", "spike a1 slip_displacer"):
        assert action in state.legal_actions()
        state.apply(action)
    assert gunbai.from_position(state.position()).position()["units"]["a1"]["boons"] == [
        "~Tin_Skin"
    ]
    named = Message("event-discarded", {"seat": 0, "cypher": "~Tin_Skin"})
    assert wording.render(named, "en", "warcaster").endswith("discards Tin Skin.")


@pytest.mark.parametrize(("named", "attacks"), [(["Weapon Expert"], 2), ([], 1)])
def test_a_weapon_expert_attacks_with_each_weapon(named, attacks):
    guns = weapon("Gun", "Ranged", number=2)
    force = read(unit("Solo", *rules(*named), guns))["force"]
    models = {"a1": {"at": [1000, 200]}, "b1.1": {"at": [1300, 200]}, "b1.2": {"at": [1450, 200]}}
    position = {"game": "warcaster", "forces": [force, "ashwind"], "phase": "activate"}
    state, made = gunbai.from_position({**position, "models": models}), 0
    state.apply("activate a1")
    while shots := [it for it in state.legal_actions() if it.startswith("attack a1")]:
        state.apply(shots[0])
        made += 1
    assert made == attacks


@pytest.mark.parametrize("ids", [["starfall"], ["~two words"], ["~Twin", "~twin"]])
def test_an_own_name_must_be_one_word_of_an_action(ids):
    force = {**read(unit("Solo"))["force"], "cyphers": {name: {} for name in ids}}
    with pytest.raises(InvalidData, check=lambda fault: fault.message.id == "invalid-own-id"):
        GAME.shelve("force", force)
