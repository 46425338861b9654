"""What was stored under rules version 1 opens and plays on."""

import json
from itertools import islice

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of
from gunbai.play import record_file
from gunbai.play.links import code
from gunbai.play.links.unsealed import receiving
from gunbai.wargames.warcaster.game import GAME
from tests.conformance import playing
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"


def from_record():
    return record_file.read((FIXTURES / "warcaster-record-1.gunbai.json").read_bytes())


def from_link():
    link = code.read((FIXTURES / "warcaster-link-1.txt").read_text("ascii"))
    return receiving.match_of(link)[0]


@pytest.mark.parametrize("opened", [from_record, from_link])
def test_an_activation_goes_on_with_its_boons(opened):
    match = opened()
    units = match.state.position()["units"]
    boons = {label: it["boons"] for label, it in units.items() if it["boons"]}
    assert boons == {"a4": ["iron_lattice"], "b7": ["long_stride"]}
    assert match.state.position()["pending"]["spiked"] == ["quickstep"]
    prompt = wording.render(GAME.prompt(machine_of(match.state)), "en", "warcaster")
    assert prompt == "Jackal may move 3″."
    turn = match.position["turn"]
    list(islice(playing.steps(match.state, playing.eager(1)), 30))
    assert match.state.position()["turn"] > turn


def test_its_log_still_reads():
    told = [event.told_to(0) for step in from_record().record.steps for event in step.events]
    assert "event-spiked" in [message.id for message in told]
    for language in wording.LANGUAGES:
        assert all(wording.render(message, language, "warcaster") for message in told)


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
