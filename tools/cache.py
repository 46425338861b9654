"""Keeps what is slow to make, by the fingerprint of its inputs, for every checkout of one user."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

CACHE = user_cache_path("gunbai-build")
_VERSIONS_KEPT = 8


def cached(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder for this key. If it is not complete yet, `fill` is given it empty."""
    folder = CACHE / kind / key
    # The folder is filled where it will stay, since a toolchain cannot be moved.
    last_used = folder.with_suffix(".used")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not last_used.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
        last_used.touch()
    by_age = sorted(folder.parent.glob("*.used"), key=lambda stamp: stamp.stat().st_mtime)
    for stamp in by_age[:-_VERSIONS_KEPT]:
        stamp.unlink(missing_ok=True)
        shutil.rmtree(stamp.with_suffix(""), ignore_errors=True)
    return folder
