"""The Pyodide that npm has installed: what it was built with, and running it under Node."""

import runpy
import subprocess
import tempfile
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from tools.fingerprint import ROOT

FOLDER = ROOT / "web" / "node_modules" / "pyodide"
STANDARD_LIBRARY = FOLDER / "python_stdlib.zip"


@cache
def config() -> dict[str, Any]:
    """Its `sysconfig` variables."""
    with zipfile.ZipFile(STANDARD_LIBRARY) as library, tempfile.TemporaryDirectory() as scratch:
        module = library.extract("_sysconfigdata__emscripten_wasm32-emscripten.py", scratch)
        return dict(runpy.run_path(module)["build_time_vars"])


def run(script: str, *folders: Path) -> str:
    """What a script prints. The folders are on its `sys.path`, and in its `sys.argv`."""
    command: list[str | Path] = ["node", Path(__file__).with_suffix(".mjs"), script, *folders]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
