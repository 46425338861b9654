"""Installs Emscripten from conda-forge, with the headers of the Python that Pyodide runs."""

import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from tools import conda, pyodide

VERSION = "4.0.9"
_SETTING = re.compile(r"^(?:#define (\w+) \d+|/\* #undef (\w+) \*/)$", re.MULTILINE)


def emcc(*arguments: str | Path) -> None:
    programs = _toolchain() / "bin"
    path = os.pathsep.join([str(programs), os.environ["PATH"]])
    subprocess.run([programs / "emcc", *arguments], env=os.environ | {"PATH": path}, check=True)


def copy_headers(folder: Path) -> None:
    """Python's headers differ between platforms only in the numbers of pyconfig.h."""

    def for_target(line: re.Match[str]) -> str:
        name = line[1] or line[2]
        if not isinstance(value := pyodide.config().get(name), int):
            return line[0]
        return f"#define {name} {value}" if value else ""

    shutil.copytree(_toolchain() / "include" / f"python{pyodide.config()['VERSION']}", folder)
    config = folder / "pyconfig.h"
    config.write_text(_SETTING.sub(for_target, config.read_text("utf-8")), "utf-8")


@cache
def _toolchain() -> Path:
    python = f"python={pyodide.config()['VERSION']}"
    return conda.installed("emscripten", f"emscripten=={VERSION}", python)
