"""A seed gives one game everywhere: compiled, interpreted, and under Pyodide."""

import ast
import json
import os
import subprocess
import sys
import sysconfig

import pytest

from tests.conformance import transcript
from tools.fingerprint import ROOT

SCRIPT = """
from gunbai.engine.runtime import COMPILED
from tests.conformance import transcript
import gunbai.play.service
print(COMPILED, transcript.of_everything())
"""
UNDER_PYODIDE = ROOT / "tools" / "pyodide.mjs"
RUNTIMES = {
    "compiled": ([sys.executable, "-c", SCRIPT], ROOT / "build" / "installed"),
    "interpreted": ([sys.executable, "-c", SCRIPT], ROOT / "src"),
    "pyodide": (["node", UNDER_PYODIDE, sysconfig.get_paths()["purelib"], SCRIPT], ""),
}


def test_the_rules_still_give_the_checked_in_transcript(game):
    kept = (transcript.FOLDER / f"{game}.txt").read_text(encoding="utf-8")
    hint = "if the change is meant, run `python -m tests.conformance.transcript`"
    assert transcript.of_rules(game).splitlines() == kept.splitlines(), hint


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_seed_gives_the_same_games(runtime):
    command, path = RUNTIMES[runtime]
    environment = {**os.environ, "PYTHONPATH": str(path)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    compiled, games = done.stdout.split(" ", 1)
    assert compiled == str(runtime == "compiled")
    assert json.loads(games) == json.loads(transcript.of_everything())


def test_no_annotation_uses_a_name_that_its_class_binds():
    """From Python 3.14, which Pyodide runs, such a name means the attribute and not the import."""
    clashes = []
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            body = node.body if isinstance(node, ast.ClassDef) else []
            fields = [line for line in body if isinstance(line, ast.AnnAssign)]
            bound = {field.target.id for field in fields if field.value}
            bound |= {line.name for line in body if isinstance(line, ast.FunctionDef)}
            used = [part for field in fields for part in ast.walk(field.annotation)]
            clashes += [(path.name, part.id) for part in used if getattr(part, "id", "") in bound]
    assert clashes == []


def test_what_is_nested_deep_is_freed_without_corrupting_memory():
    script = """
from gunbai.engine.core.moves import Moves
stack = None
for _ in range(500):
    stack = [Moves(), stack]
del stack
"""
    compiled = {"PYTHONPATH": str(RUNTIMES["compiled"][1]), "PYTHONMALLOC": "debug"}
    done = subprocess.run([sys.executable, "-c", script], env=os.environ | compiled, text=True)
    assert done.returncode == 0
