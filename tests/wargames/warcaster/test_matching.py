"""Matching what a file names to the published units, fittings and cyphers."""

import json

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.message import say
from gunbai.wargames.warcaster.content import published_names
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.game import GAME
from tests.wargames.warcaster.rosters import cypher, imported, part, read, rules, unit, weapon
from tools.fingerprint import ROOT

ALLIANCE = CONTENT.factions["iron_star_alliance"]


def called(id_, language="en"):
    return wording.render(say(f"name-{id_}"), language, "warcaster")


def upgrade(name, *children, **attributes):
    return part("selection", name, *children, **attributes)


def notes(found):
    return [note["id"] for note in found["notes"] if note["id"] != "import-rack"]


def cards(force):
    return GAME.answer("review", {"force": force})["profiles"]


@pytest.mark.parametrize("language", wording.LANGUAGES)
@pytest.mark.parametrize("faction", published_names.factions())
def test_every_published_unit_and_fitting_is_found_by_its_name(faction, language):
    for name in CONTENT.factions[faction].units:
        sheet = CONTENT.units[name]
        fixed = [weapon(called(each, language)) for each in sheet.weapons]
        mountable = [each for mount in sheet.mounts.values() for each in mount.weapons]
        for fitting in (*sheet.cortexes, *mountable) or [None]:
            chosen = [upgrade(called(fitting, language))] if fitting else []
            found = read(unit(sheet.kind, *fixed, *chosen, name=called(name, language)))
            (entry,) = found["force"]["units"]
            assert [entry["unit"], entry.get("cortex"), *entry.get("weapons", [])] in (
                [name, fitting],
                [name, None, fitting],
            )
            assert notes(found) == []


@pytest.mark.parametrize(
    ("written", "known"),
    [
        ("PALADIN  ENFORCER", "paladin_enforcers"),
        ("Saber Strike Force", "saber_strikeforce"),
        ("Sabre Guardians", "saber_guardians"),
        ("Ｍａｒａｕｄｅｒｓ", "marauder"),
        ("Nekrosphynx", "nekosphynx"),
        ("Fiddler and Co.", "fiddler_and_co"),
        ("Scourge (Variant B)", "scourge"),
        ("Astreus", "astreus"),
        ("Cassius Mooregrave", "baron_mooregrave"),
        ("Voitek Sudal the Relentless", "voitek_sudal"),
        ("Phaetheon, Whisper of Death", "phaetheon_living"),
        ("Tin Hunter", None),
        ("Paladin Bakers", None),
        ("Major", None),
        ("Sentry", None),
    ],
)
def test_a_name_is_known_however_a_catalogue_spells_it_but_not_by_a_word_of_it(written, known):
    assert published_names.unit(written) == known


def test_a_published_unit_plays_by_its_card_and_keeps_its_nickname():
    found = read(
        unit("Squad", weapon("Void Hammer", reach=12), name="Regulators", customName="Ash")
    )
    (card,) = cards(found["force"])
    assert (card["name"], card["radius"], card["health"], card["cost"]) == ("Ash", 79, 2, 3)
    assert (found["force"]["faction"], notes(found)) == ("iron_star_alliance", [])


def test_a_warjack_is_fitted_as_its_roster_says():
    pair = [weapon("Bayonet", number=2), weapon("Assault Rifle", number=2)]
    arms = upgrade("Arms", upgrade("Assault Rifle & Bayonet", *pair, number=2))
    jack = unit("Warjack", upgrade("‘Jack Hunter"), arms, weapon("Nul Cannon"), name="Firebrand")
    assert read(jack)["force"]["units"] == [
        {
            "unit": "firebrand",
            "cortex": "jack_hunter_cortex",
            "weapons": [*["assault_rifle_and_bayonet"] * 2, "null_cannon"],
        }
    ]


def test_a_fitting_under_another_name_is_told_by_its_rules_or_its_pow_and_that_is_said():
    head = upgrade("Head B", *rules("Pathfinder", "Revelator"))
    found = read(unit("Warjack", head, weapon("Harbinger", power=4), name="Firebrand"))
    (entry,) = found["force"]["units"]
    assert (entry["cortex"], entry["weapons"]) == ("recon_cortex", ["harbinger_cannon_warjack"])
    assert notes(found) == ["import-taken"] * 2


def test_an_unknown_fitting_makes_an_own_profile_with_the_true_base_and_health():
    found = read(unit("Vehicle", weapon("Cork Gun", "Ranged"), name="Storm Vulture"))
    own = found["force"]["units"][0]["own"]
    assert (own["base"], own["health"], notes(found)) == (50, 3, ["import-own"])


def test_units_are_found_inside_a_cadre_and_attachments_inside_a_squad():
    squad = unit("Squad", unit("Squad", name="Witch Hounds"), name="Regulators")
    force = read(upgrade("Alliance Regulators", squad, unit("Squad", name="Tracers")))["force"]
    assert [it["unit"] for it in force["units"]] == ["regulators", "witch_hounds", "tracers"]


def test_the_owners_rack_and_mantlets_are_kept_and_a_cypher_is_no_mantlet():
    rack = [*ALLIANCE.starter.rack, "force_barrier"]
    cyphers = upgrade("Cyphers", *(cypher(name.replace("_", " ").title()) for name in rack))
    found = read(
        unit("Squad", name="Tracers"), unit("Mantlet", name="Force Barrier", number=2), cyphers
    )
    assert (found["force"]["rack"], found["force"]["mantlets"], found["notes"]) == (rack, 2, [])


ESCH = json.loads((ROOT / "tests/fixtures/warcaster-roster.esch").read_text("utf-8"))


def test_a_force_from_eschatonic_well_is_read_whole():
    data = json.dumps(ESCH).encode("utf-8-sig")
    force, report = imported(data)["force"], GAME.check_file("patrol.esch", data)
    wolf = {"cortex": "scout_cortex", "weapons": ["ripper_marcher", "rail_gun_marcher"]}
    assert force["units"] == [{"unit": "hunter"}, {"unit": "dusk_wolf", **wolf}]
    assert (force["name"], force["faction"], force["mantlets"]) == (
        "Dusk patrol",
        "marcher_worlds",
        1,
    )
    assert ([entry.enforced for entry in report.entries], report.refused) == ([True] * 17, [])


def test_wild_cards_alone_fight_for_the_faction_that_the_file_names():
    hired = {**ESCH, "factionId": "emp", "forceModelsData": [{"modelId": "axel_for_hire"}]}
    assert imported(json.dumps(hired).encode())["force"]["faction"] == "empyreans"


def test_an_unknown_id_is_left_out_with_a_note_and_a_misshapen_file_is_refused_at_its_place():
    def with_model(model):
        return json.dumps({**ESCH, "forceModelsData": [{"modelId": "hunter"}, model]}).encode()

    assert notes(imported(with_model({"modelId": "tin_giant"}))) == ["import-unknown"]
    with pytest.raises(InvalidData, match=r"forceModelsData\[1\]\.modelId"):
        imported(with_model({"modelId": 7}))


def test_a_force_imported_by_the_first_release_opens_as_it_was_and_can_be_matched():
    old = json.loads((ROOT / "tests/fixtures/warcaster-imported-1.json").read_text("utf-8"))
    assert GAME.shelve("force", old) == old
    assert gunbai.new_game("warcaster", forces=[old, "ashwind"]).position()["forces"][0] == old
    force = GAME.answer("review", {"force": old})["matched"]["force"]
    gear = ["nailer", "cloaking_device"]
    assert force["units"][:2] == [
        {"unit": "scourge", "cortex": "spider_cortex", "weapons": gear},
        {"unit": "synturions"},
    ]
    assert force["units"][2] == old["units"][2]
    review = GAME.answer("review", {"force": force})
    assert (review["faults"], "matched" in review) == ([], False)
