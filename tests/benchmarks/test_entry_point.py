"""`python -m benchmarks`, and the commands that the manual gives for it."""

import re
import shlex

import pytest
from typer.testing import CliRunner

from benchmarks.__main__ import app
from tools.fingerprint import ROOT

MANUAL = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/**/*.md"))
MANUAL = MANUAL.replace("\\\n", "")


def run(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


@pytest.mark.parametrize("command", sorted({*re.findall(r"-m benchmarks (\w[^`\n]*)", MANUAL)}))
def test_the_manual_names_only_benchmarks_and_options_that_exist(command):
    assert "Usage:" in run(*shlex.split(command), "--help")


def test_a_roster_is_played_to_the_end():
    roster = ROOT / "tests" / "fixtures" / "warcaster-roster-2.03.ros"
    assert "played to the end" in run("warcaster-bench", "roster", roster)
