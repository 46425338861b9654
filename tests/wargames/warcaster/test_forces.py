"""Building forces."""

from itertools import islice

import pytest

import gunbai
from gunbai.wargames.warcaster.content.built_in import CONTENT
from gunbai.wargames.warcaster.content.sizes import SIZES
from gunbai.wargames.warcaster.game import GAME
from tests.conformance import playing
from tests.wargames.warcaster.scenes import RACK

ALLIANCE_RACK = CONTENT.factions["iron_star_alliance"].starter.rack
EIGHT = ["watch_rifles"] * 4 + ["breakers"] * 4


def faults(units, rack=RACK, size="skirmish", faction="lantern"):
    entries = [{"unit": each} if isinstance(each, str) else each for each in units]
    force = {"faction": faction, "units": entries, "rack": rack, "mantlets": 4}
    found = GAME.answer("review", {"force": force, "size": size})["faults"]
    return [fault["id"].removeprefix("invalid-") for fault in found]


@pytest.mark.rule("forces")
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("faction", CONTENT.factions)
def test_the_ready_made_forces_are_legal_and_fill_their_slots(faction, size):
    force = gunbai.new_game("warcaster", size=size, forces=[faction] * 2).position()["forces"][0]
    review = GAME.answer("review", {"force": force, "size": size})
    assert (review["faults"], review["slots"][0]) == ([], SIZES[size].units)


@pytest.mark.rule("forces")
def test_a_hero_solo_has_an_extra_slot_and_attachments_need_none():
    assert faults([*EIGHT, "marshal_orsolya", "ensign_mirelle", "field_surgeon"]) == []
    assert faults([*EIGHT, "longshot"]) == ["slots"]
    assert faults([*EIGHT, "longshot"], size="full") == []
    assert faults(["longshot"] * 5) == faults(["marshal_orsolya"] * 2) == ["copies"]


@pytest.mark.rule("forces")
def test_the_largest_published_force_takes_the_field():
    cadres = ["regulators", "regulator_reeve", "tracers", "headsman"] * 4
    attachments = ["paladin_aegis", "witch_hounds"] * 4 + ["quartermaster"]
    others = ["paladin_enforcers"] * 3 + ["justicar_voss", "aysa_drayce", "voitek_sudal"]
    units = [{"unit": each} for each in [*cadres, *attachments, *others]]
    force = {"faction": "iron_star_alliance", "units": units, "rack": ALLIANCE_RACK, "mantlets": 4}
    assert GAME.answer("review", {"force": force, "size": "full"})["slots"] == [15, 3]
    state = gunbai.new_game("warcaster", seed=1, size="full", forces=[force] * 2)
    list(islice(playing.steps(state, playing.eager(1)), 12))
    assert gunbai.from_position(state.position()).position()["models"]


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
    assert sentry("flamer") == ["misfit"]


@pytest.mark.rule("forces")
def test_a_rack_is_twelve_to_fifteen_different_cyphers_with_three_of_each_type():
    assert faults(EIGHT, [*RACK, "undertow"]) == ["rack-size"]
    assert faults(EIGHT, [*RACK[:12], RACK[0]]) == ["rack-repeats"]
    assert faults(EIGHT, RACK[2:]) == ["rack-school"]


def alliance(*units, rack=ALLIANCE_RACK, size="skirmish"):
    return faults(units, rack, size, "iron_star_alliance")


@pytest.mark.rule("forces")
def test_a_published_warjacks_weapons_must_suit_its_arms_and_shoulders():
    def firebrand(*weapons, cortex="recon_cortex"):
        return alliance({"unit": "firebrand", "cortex": cortex, "weapons": list(weapons)})

    assert firebrand("force_hammer", "null_cannon", "force_hammer") == []
    assert firebrand("maelstrom", "maelstrom") == firebrand(*["force_hammer"] * 3) == ["hardpoints"]
    assert firebrand("sun_piercer", "sun_piercer", "maelstrom") == ["weapon-points"]
    assert firebrand("seeker") == firebrand(cortex="deadeye_cortex") == ["misfit"]


@pytest.mark.rule("forces")
def test_each_whole_cadre_brings_a_champion_who_fills_no_slot():
    cadre = ["regulators", "regulator_reeve", "tracers"]
    assert alliance(*cadre, "automech", "headsman", size="starter") == []
    assert alliance(*cadre[1:], "headsman") == ["cadre"]
    assert alliance(*cadre, "headsman", "headsman") == ["cadre"]
    assert alliance(*cadre, *cadre, "headsman", "headsman") == []


@pytest.mark.rule("forces")
def test_a_wild_card_fights_only_for_the_factions_that_hire_it():
    assert alliance("baron_mooregrave", "axel_for_hire") == []
    assert alliance("jax_redblade") == alliance("hunter") == ["other-faction"]


@pytest.mark.rule("forces")
def test_an_attachment_needs_a_squad_that_it_may_join():
    assert alliance("regulators", "witch_hounds", "quartermaster") == []
    assert alliance("regulators", "paladin_aegis") == ["no-squad"]


@pytest.mark.rule("forces")
def test_a_rack_holds_no_cypher_of_another_faction():
    assert alliance("tracers", rack=[*ALLIANCE_RACK, "eschatonic_well"]) == []
    assert alliance("tracers", rack=[*ALLIANCE_RACK, "canker_bane"]) == ["rack-faction"]
    assert alliance("tracers", rack=[*ALLIANCE_RACK, "starfall"]) == ["rack-faction"]


def test_a_faction_fields_its_own_mantlet():
    state = gunbai.new_game("warcaster", forces=["marcher_worlds", "lantern"])
    units = GAME.scenery(state.observe(0).view())["units"]
    assert (units["am1"]["id"], units["bm1"]["id"]) == ("blast_shield", "mantlet")
