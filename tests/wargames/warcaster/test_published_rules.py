"""Every published rule, manoeuvre and cypher changes an outcome, as its trial says."""

import tomllib
from importlib.resources import files

import pytest

import gunbai
from gunbai.engine.state import machine_of
from tests.conformance import playing
from tests.wargames.warcaster import trials_of_cyphers, trials_of_models, trials_of_weapons
from tests.wargames.warcaster.trials import run

ABILITIES = trials_of_models.TRIALS | trials_of_weapons.TRIALS
CYPHERS = trials_of_cyphers.TRIALS
FACTIONS = ["iron_star_alliance", "marcher_worlds", "aeternus_continuum", "empyreans"]


def ids_in(*names):
    data = files("gunbai.wargames.warcaster.content") / "data"
    tables = [tomllib.loads((data / f"{name}.toml").read_text("utf-8")) for name in names]
    return {id_ for table in tables for section in table.values() for id_ in section}


def test_each_has_a_trial():
    assert ABILITIES.keys() == ids_in("special_rules", "weapon_rules", "manoeuvres")
    assert CYPHERS.keys() == ids_in("published_cyphers")


@pytest.mark.rule("abilities")
@pytest.mark.parametrize("name", ABILITIES)
def test_an_ability_changes_an_outcome(name):
    trial = ABILITIES[name]
    assert run(trial, name, is_cypher=False, is_control=False) == trial.expected
    assert run(trial, name, is_cypher=False, is_control=True) != trial.expected


@pytest.mark.rule("cyphers")
@pytest.mark.parametrize("name", CYPHERS)
def test_a_cypher_changes_an_outcome(name):
    trial = CYPHERS[name]
    assert run(trial, name, is_cypher=True, is_control=False) == trial.expected
    assert run(trial, name, is_cypher=True, is_control=True) != trial.expected


@pytest.mark.parametrize("forces", [FACTIONS[:2], FACTIONS[2:]], ids="-".join)
def test_a_random_game_ends_and_loads_again_whenever_a_rule_is_pending(forces):
    state, asked = gunbai.new_game("warcaster", seed=4, forces=forces, rounds=2), 0
    for _ in playing.steps(state, playing.eager(4)):
        if machine_of(state).pending is not None:
            asked += 1
            assert gunbai.from_position(state.position(), 0).position() == state.position()
    assert machine_of(state).outcome is not None
    assert asked > 0
