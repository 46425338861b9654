"""Games that were stored as positions of version 1 keep the numbers that they were played with."""

import json

import pytest

import gunbai
from gunbai.engine import position as positions
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of
from gunbai.play import record_file
from gunbai.play.links import code
from gunbai.play.links.unsealed import receiving
from gunbai.wargames.saihai.game import GAME
from tests.wargames.saihai.boards import battle, board, hp, play
from tools.fingerprint import ROOT

FIXTURES = ROOT / "tests/fixtures"
RECORD = FIXTURES / "saihai-record-1.gunbai.json"


def from_record():
    return record_file.read(RECORD.read_bytes())


def from_link():
    match, _ = receiving.match_of(code.read((FIXTURES / "saihai-link-1.txt").read_text("ascii")))
    return match


def test_a_position_gains_all_the_content_of_its_day_and_nothing_else():
    kept = json.loads((FIXTURES / "saihai-position-1.json").read_bytes())
    state = gunbai.from_position(kept)
    saved = state.position()
    assert saved == {**kept, "version": 2, "content": saved["content"]}
    assert GAME.content(machine_of(state)) == json.loads(RECORD.read_bytes())["content"]
    assert gunbai.from_position(saved).position() == saved


@pytest.mark.parametrize("opened", [from_record, from_link])
def test_a_match_plays_on_and_is_reviewed_with_its_old_numbers(opened):
    match = opened()
    for action in ("trait e1 e2", "attack e5 e6"):
        match.act(0, action)
    assert "Se2" in board(match.state)
    assert (hp(match.state, "e1"), hp(match.state, "e6")) == (10, 1)
    assert match.view_of(match.position_after(0), 0)["content"]["pieces"]["king"]["hp"] == 10


def test_a_pack_keeps_its_own_entries_beside_the_old_ones():
    pawn = {"cost": 0, "hp": 3, "attack": 5, "slides": "forward"}
    state = battle("Pd4 kd5", rules="hp", version=1, content={"pieces": {"pawn": pawn}})
    assert hp(play(state, "attack d4 d5"), "d5") == 5


def test_a_position_without_a_version_has_the_present_numbers():
    assert hp(battle("", rules="hp"), "i1") == 5


@pytest.mark.parametrize("content", [[], 3, {"pieces": []}, {"cards": {"levy": 1}}])
def test_malformed_content_is_refused_and_not_mended(content):
    with pytest.raises(InvalidData, match="content"):
        positions.load(GAME, {"game": "saihai", "version": 1, "content": content})
