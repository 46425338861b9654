"""Installs Emscripten from conda-forge, with the headers of the Python that Pyodide runs."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import rattler

from tools import pyodide
from tools.cache import cached
from tools.fingerprint import fingerprint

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
    packages = [f"emscripten=={VERSION}", f"python={pyodide.config()['VERSION']}"]

    async def install(folder: Path) -> None:
        print(f"Installing Emscripten into {folder}…", file=sys.stderr, flush=True)
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, virtual_packages=machine)
        await rattler.install(records, folder, show_progress=False)

    return cached("emscripten", fingerprint([], *packages), lambda it: asyncio.run(install(it)))
