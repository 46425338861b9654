"""The guide to adding a game works: its game passes the tests, and its page compiles."""

import os
import re
import shutil
import subprocess

from tools.fingerprint import ROOT

COPIED = ["src", "tests", "tools", "benchmarks", "docs", "examples", "web"]
LINKED = [".venv", "pyproject.toml", "web/node_modules"]
CHECKS = """
.venv/bin/python -m pytest -q -k tsunahiki --ignore tests/browser
.venv/bin/python -m gunbai odds tsunahiki --card 6
cd web && npx --no tsc
"""


def test_the_guides_commands_add_a_game_that_conforms(tmp_path):
    for folder in COPIED:
        left_out = shutil.ignore_patterns("node_modules")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=left_out)
    for name in LINKED:
        (tmp_path / name).symlink_to(ROOT / name)
    guide = (ROOT / "examples" / "sixth_game" / "README.md").read_text(encoding="utf-8")
    commands = re.search(r"```sh\n(.*?)```", guide, re.DOTALL)[1] + CHECKS
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "src")}
    done = subprocess.run(
        ["sh", "-ec", commands], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 40
    assert "Gains a step: 66.67% (2/3)" in done.stdout
