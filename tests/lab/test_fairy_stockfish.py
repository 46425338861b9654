"""What is said to Fairy-Stockfish and made of its replies. The engine itself is not needed."""

import configparser
import io

import pytest

from gunbai.engine import seeding
from gunbai.lab.bench.fairy_stockfish import engine, melee
from gunbai.wargames.saihai.core import squares as sq


def start():
    return melee.opening(seeding.seeded(0), 0)


def test_the_variant_has_the_melee_pieces_and_their_moves():
    file = configparser.ConfigParser()
    file.read_string(melee.variant())
    pieces = [value for key, value in file["saihai"].items() if key.startswith("custompiece")]
    assert " ".join(pieces) == "p:fW s:fR3 w:WF c:B3 l:N n:R4 j:FDA h:R3B3"
    assert file["saihai"]["promotedPieceType"] == "p:w s:w"


def test_a_position_is_written_from_the_far_rank_down():
    battle = start()
    battle.take_turn(melee.moves_by_text(battle)["b1c3"])
    assert melee.fen(battle) == "slcnkwcls/ppppppppp/9/9/9/9/2L6/PPPPPPPPP/S1CWKNCLS b - - 0 1"


def test_strongholds_count_for_nothing_in_a_match():
    battle = start()
    for at in sq.STRONGHOLDS:
        battle.put(at, battle.board[sq.BY_NAME["b2"]])
    for _ in range(6):
        battle.take_turn(battle.closing_move())
    assert battle.outcome is None


def test_an_answer_has_the_move_and_what_it_cost_since_the_last():
    replies = [
        "info cpu 500000",
        "bestmove e2e3",
        "info depth 1 score cp 3 nodes 20 pv a8a9+",
        "info depth 2 score cp 5 nodes 90 pv a8a9+",
        "info cpu 750000",
        "bestmove a8a9+ ponder e9e8",
    ]
    rival = engine.Engine(io.StringIO(), io.StringIO("\n".join(replies)))
    rival.think(start(), "depth 1")
    assert rival.think(start(), "depth 2") == engine.Answer("a8a9", 90, 0.25)
    with pytest.raises(RuntimeError, match="stopped"):
        rival.think(start(), "depth 2")


def test_an_empty_folder_is_not_an_engine(monkeypatch, tmp_path):
    monkeypatch.setenv(engine.FOLDER_VARIABLE, str(tmp_path))
    assert not engine.is_installed()
