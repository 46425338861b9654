"""The programs in examples/ run, and do what the manual says of them."""

import json
import re
import runpy

from tests.cli.test_commands import gunbai
from tools.fingerprint import ROOT


def test_the_manual_shows_the_examples_as_they_are():
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    for name in ("grabber.py", "river.toml"):
        assert (ROOT / "examples" / name).read_text(encoding="utf-8") in manual


def test_the_bot_beats_random(tmp_path):
    flags = ["--games", 4, "--workers", 1, "--out", tmp_path, "--json"]
    result = json.loads(
        gunbai("arena", "warchest", "examples.grabber:Grabber", "random", *flags).stdout
    )
    assert "forfeits" not in result
    assert result["score"] > 0.7


def test_the_new_card_is_played(tmp_path):
    flags = ["--bot", "novice", "--games", 16, "--workers", 1, "--out", tmp_path, "--json"]
    done = gunbai("balance", "warcry", "--pack", ROOT / "examples/river.toml", "--alone", *flags)
    parts = {row["part"]: row for row in json.loads(done.stdout)["results"]["parts"]}
    assert parts["cards.river_spears"]["used"] > 0


def test_the_training_run_learns_to_beat_random(capsys):
    runpy.run_path(str(ROOT / "examples/train.py"))
    before, after = map(int, re.findall(r"(\d+)%", capsys.readouterr().out))
    assert before < 65
    assert after >= 75
