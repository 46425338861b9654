"""Results go to disk as they come, and a run resumes where it stopped."""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from gunbai.engine.errors import Refusal
from gunbai.lab import journal, workers
from gunbai.lab.balance.study import Study
from tests.cli.test_commands import gunbai
from tools.fingerprint import ROOT

HERE = journal.Machines(workers=1)
STUDY = Study("warcry", "random")


def pairs_in(folder):
    address = f"file:{folder / journal.FILE_NAME}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute("SELECT count(*) FROM pairs").fetchone()[0]
    return 0


def test_a_run_that_was_killed_resumes_to_the_report_of_one_that_was_not(tmp_path):
    balance = ["balance", "warcry", "--bot", "random", "--out"]
    endless = [*balance, tmp_path / "cut", "--games", "1000000", "--workers", "2"]
    with subprocess.Popen([sys.executable, "-m", "gunbai", *endless]) as process:
        while pairs_in(tmp_path / "cut") < 3 and process.poll() is None:
            time.sleep(0.02)
        process.kill()
    kept = pairs_in(tmp_path / "cut")
    resumed, whole = (
        gunbai(*balance, tmp_path / name, "--games", 2 * kept + 6, "--workers", 1, "--json")
        for name in ("cut", "whole")
    )
    assert f"{2 * kept} games were played earlier" in resumed.stderr
    assert resumed.stdout == whole.stdout != ""


def test_only_missing_pairs_are_played_and_no_other_plan_gets_them(tmp_path):
    with journal.opened(tmp_path) as kept:
        assert [len(list(kept.play([STUDY], pairs, HERE))) for pairs in (2, 3, 1)] == [2, 1, 0]
        assert list(kept.pairs(STUDY, 2)) == [STUDY.play_pair(0), STUDY.play_pair(1)]
        assert kept.played(replace(STUDY, seed=1)) == 0


def test_a_worker_with_other_code_is_refused(tmp_path, monkeypatch):
    with journal.opened(tmp_path) as kept:
        playing = kept.play([STUDY], 2, HERE)
        next(playing)
        monkeypatch.setattr(journal, "edition", lambda game: "another")
        with pytest.raises(Refusal, match="another version"):
            next(playing)


def test_jobs_are_drawn_only_a_little_ahead_of_their_results():
    jobs = iter(range(-1, -10_000, -1))
    with closing(workers.run_all(abs, jobs, 2)) as results:
        assert [next(results) for _ in range(3)] == [1, 2, 3]
    assert next(jobs) > -10 - 2 * workers.JOBS_AHEAD_FOR_EACH_WORKER


def test_version_1_opens_and_a_newer_or_damaged_file_is_refused(tmp_path):
    file = tmp_path / journal.FILE_NAME
    with closing(sqlite3.connect(file)) as database:
        database.executescript((ROOT / "tests/fixtures/lab-games-1.sql").read_text())
    with journal.opened(tmp_path) as kept:
        list(kept.play([STUDY], 1, HERE))
    assert pairs_in(tmp_path) == 2

    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(Refusal, match="newer Gunbai"), journal.opened(tmp_path):
        pass
    file.write_text("not a database" * 100)
    with pytest.raises(Refusal, match="could not be read"), journal.opened(tmp_path):
        pass
