"""Installs Gunbai outside the checkout, as users do, and plays on each install.

It tries the wheel in dist/, then `pip install git+file://…`, which builds the last commit.
"""

import subprocess
import tempfile
import venv
from pathlib import Path

from tools.fingerprint import ROOT


def check(requirement: str) -> None:
    print(requirement, flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        programs = Path(scratch) / "bin"
        venv.create(scratch, with_pip=True)
        subprocess.run([programs / "pip", "install", "--quiet", requirement], check=True)
        playing = [str(programs / "python"), "-I", str(ROOT / "tools" / "install_check.py")]
        subprocess.run(playing, cwd=scratch, check=True)


if __name__ == "__main__":
    (wheel,) = ROOT.glob("dist/*.whl")
    check(str(wheel))
    check(f"git+{ROOT.as_uri()}")
