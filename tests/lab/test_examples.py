"""The programs in examples/ run, and do what the manual says of them."""

import json
import re
import runpy

from gunbai.lab import arena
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


def test_the_training_run_learns_to_beat_random_and_enters_the_arena(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT)
    # Half of the example's run, which is enough for most of its gain.
    runpy.run_path(str(ROOT / "examples/train.py"))["train"](games=150, trials=25)
    before, after = map(int, re.findall(r"(\d+)%", capsys.readouterr().out))
    assert before < 65
    assert after >= 75

    (contest,) = arena.round_robin(
        "warcry", ["examples.train:Learner", "random"], 0, 1, {}
    ).values()
    games = [game for pair in range(10) for game in contest.play_pair(pair)]
    assert not any(game["forfeit"] for game in games)
    assert sum(game["score"] for game in games) > len(games) / 2


def test_a_users_bot_plays_a_balance_report_and_its_failure_is_told(tmp_path):
    def balance(name):
        flags = ["--games", 2, "--workers", 1, "--option", "round_limit=3", "--out", tmp_path]
        return gunbai("balance", "warchest", "--bot", f"tests.lab.bots:{name}", *flags, "--json")

    for name in ("Gambler", "Discreet"):
        report = json.loads(balance(name).stdout)
        assert report["bot"]["level"] == f"tests.lab.bots:{name}"
        assert any(part["used"] for part in report["results"]["parts"])
    failed = balance("raises")
    assert failed.returncode == 1
    assert "ZeroDivisionError" in failed.stderr
    assert "Traceback" not in failed.stderr
