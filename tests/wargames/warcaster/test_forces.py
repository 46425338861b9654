"""Building forces."""

import json

import pytest

import gunbai
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.game import GAME
from tests.wargames.warcaster.scenes import RACK
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"
EIGHT = ["watch_rifles"] * 4 + ["breakers"] * 4


def faults(units, rack=RACK, size="skirmish"):
    entries = [{"unit": each} if isinstance(each, str) else each for each in units]
    force = {"faction": "lantern", "units": entries, "rack": rack, "mantlets": 4}
    found = GAME.answer("review", {"force": force, "size": size})["faults"]
    return [fault["id"].removeprefix("invalid-") for fault in found]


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
