"""Finds Chromium for Playwright. Set GUNBAI_CHROMIUM if yours is not on the PATH."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find(playwright: Playwright) -> str:
    names = [os.environ.get("GUNBAI_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    found = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if found is None and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return found or playwright.chromium.executable_path
