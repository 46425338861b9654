"""Installs programs from conda-forge into the build cache."""

import asyncio
import sys
from pathlib import Path

import rattler

from tools.cache import cached
from tools.fingerprint import fingerprint


def installed(name: str, *packages: str) -> Path:
    """The folder that holds these packages, with their programs in bin/."""

    async def install(folder: Path) -> None:
        print(f"Installing {name} into {folder}…", file=sys.stderr, flush=True)
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, virtual_packages=machine)
        await rattler.install(records, folder, show_progress=False)

    return cached(name, fingerprint([], *packages), lambda it: asyncio.run(install(it)))
