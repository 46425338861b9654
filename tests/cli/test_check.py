"""`gunbai check --json` gives one shape for every file."""

import json
from pathlib import Path

import pytest
from rich.table import Table
from typer.testing import CliRunner

from gunbai.cli import console
from gunbai.cli.main import app

FIXTURES = Path(__file__).parents[1] / "fixtures"
CARDS = """name,alignment,type,cost,strength,tactics,leadership,text
Reed Pikes,good,infantry,2,3,1,4,
Marsh Witch,good,infantry,3,2,1,5,She hums.
"""


def checked(file, language="en"):
    done = CliRunner().invoke(app, ["check", str(file), "--json"], env={"LC_ALL": language})
    report = json.loads(done.stdout)
    assert done.exit_code == bool(report["refused"])
    return report


def test_a_card_list_counts_its_cards_and_those_that_are_enforced(tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS)
    report = checked(tmp_path / "cards.csv")
    assert (report["read"], report["enforced"], report["refused"]) == (2, 1, [])
    pikes, witch = report["entries"]
    assert (pikes["name"], pikes["enforced"], witch["enforced"]) == ("Reed Pikes", True, False)
    assert "strength 3" in pikes["text"]


def test_a_pack_lists_what_it_changes(tmp_path):
    (tmp_path / "mine.toml").write_text('game = "warchest"\nversion = 1\n[coins]\narcher = 5')
    entries = checked(tmp_path / "mine.toml")["entries"]
    shot = "Tactic: attack an enemy exactly two hexes away, over anything between."
    text = f"5 coins\n{shot}\nNo ordinary attack."
    assert entries == [{"name": "archer", "enforced": True, "text": text}]


def test_a_file_that_is_refused_whole_gives_the_place_and_cause(tmp_path):
    (tmp_path / "mine.toml").write_text('game = "warchest"\nversion = 1\n[coins]\narcher = 500')
    report = checked(tmp_path / "mine.toml")
    assert (report["read"], report["enforced"], report["entries"]) == (0, 0, [])
    assert report["refused"][0]["place"] == "coins.archer"
    assert "500" in report["refused"][0]["cause"]
    assert checked(tmp_path / "nowhere")["refused"][0]["place"] == ""


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", ["record-1.gunbai.json", "warcaster-force-1.json"])
def test_any_other_file_is_told_in_notes(name, language):
    report = checked(FIXTURES / name, language)
    assert report["notes"]
    assert report["refused"] == []


HOSTILE = "A\x1b[2J\x9b\u202e\nfake"
NAMED = {
    "at.json": json.dumps({"version": 1, "name": HOSTILE, "profile": "mantis", "items": []}),
    "key.toml": f'game = "warchest"\nversion = 1\n{json.dumps(HOSTILE)} = 1',
    "cards.csv": CARDS.replace("Reed Pikes", f'"{HOSTILE}"'),
}


@pytest.mark.parametrize("name", NAMED)
def test_a_users_text_reaches_the_terminal_as_text(name, tmp_path):
    (tmp_path / name).write_text(NAMED[name], encoding="utf-8")
    lines = CliRunner().invoke(app, ["check", str(tmp_path / name)]).output.split("\n")
    assert any("[2J??" in line and "fake" in line for line in lines)
    assert all(line.isprintable() for line in lines)


def test_no_command_can_print_a_control_even_in_a_table(capsys):
    console.out.print(HOSTILE, Table(HOSTILE))
    printed = capsys.readouterr().out
    assert printed.count("A?[2J??") == 2
