"""A seed gives one game everywhere: compiled, interpreted, and in WebAssembly."""

import ast
import json
import os
import subprocess
import sys
import sysconfig
from functools import partial

import pytest

from tests.conformance import transcript
from tools import pyodide, wasm
from tools.fingerprint import ROOT

SCRIPT = """
from gunbai.engine.runtime import COMPILED
from tests.conformance import transcript
import gunbai.play.service
print(COMPILED, transcript.of_everything())
"""
INSTALLED = ROOT / "build" / "installed"


def natively(path):
    command, environment = [sys.executable, "-c", SCRIPT], {**os.environ, "PYTHONPATH": str(path)}
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True)


def in_webassembly():
    script = f"from tools.in_pyodide import finders; finders.use_compiled_core(){SCRIPT}"
    dependencies = sysconfig.get_paths()["purelib"]
    return pyodide.run(script, wasm.build(), wasm.runtime(), ROOT / "src", ROOT, dependencies)


RUNTIMES = {
    "compiled": partial(natively, INSTALLED),
    "interpreted": partial(natively, ROOT / "src"),
    "webassembly": in_webassembly,
}


def test_the_rules_still_give_the_checked_in_transcript(game):
    kept = (transcript.FOLDER / f"{game}.txt").read_text(encoding="utf-8")
    hint = "if the change is meant, run `python -m tests.conformance.transcript`"
    assert transcript.of_rules(game).splitlines() == kept.splitlines(), hint


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_seed_gives_the_same_games(runtime):
    compiled, games = RUNTIMES[runtime]().split(" ", 1)
    assert compiled == str(runtime != "interpreted")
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
    compiled = {"PYTHONPATH": str(INSTALLED), "PYTHONMALLOC": "debug"}
    done = subprocess.run([sys.executable, "-c", script], env=os.environ | compiled, text=True)
    assert done.returncode == 0
