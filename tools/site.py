"""Writes the static site: the page, Pyodide, and the same Python that the server runs.

Usage: python -m tools.site [FOLDER]
"""

import hashlib
import html
import json
import shutil
import sys
from pathlib import Path

from gunbai.lab import pack_schema
from tools import archives, offline, page, pyodide
from tools.fingerprint import ROOT, fingerprint

PYODIDE_PARTS = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'"
)


def build(folder: Path) -> None:
    """The page has been built."""
    if folder.exists() and any(folder.iterdir()) and not (folder / "offline.js").exists():
        sys.exit(f"{folder} holds something other than a Gunbai site. Choose another folder.")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(page.PAGE, folder, ignore=shutil.ignore_patterns(".*"))
    shutil.copy(ROOT / "docs" / "credits.md", folder)
    (folder / "licences.txt").write_text(archives.licences(), encoding="utf-8")
    (folder / "schemas").mkdir()
    schemas = {
        name: json.dumps(pack_schema.of(*it)) for name, it in pack_schema.published().items()
    }
    for name, text in schemas.items():
        (folder / name).write_text(text, encoding="utf-8")

    engine = html.escape(json.dumps(_write_engine(folder)))
    tags = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />\n    '
        f'<meta name="gunbai-engine" content="{engine}" />\n    <title>'
    )
    index = (page.PAGE / "index.html").read_text(encoding="utf-8").replace("<title>", tags)
    (folder / "index.html").write_text(index, encoding="utf-8")

    offline.finish(folder)


def _write_engine(folder: Path) -> dict[str, object]:
    """Gives the `Engine` of web/src/site/python.ts. Each name holds a hash of what it names."""
    parts = [pyodide.FOLDER / name for name in PYODIDE_PARTS]
    runtime = f"engine/pyodide-{fingerprint(parts)}/"
    (folder / runtime).mkdir(parents=True)
    for part in parts:
        shutil.copy(part, folder / runtime)
    files = {"interpreter": f"{runtime}pyodide.asm.wasm"}
    for name, archive in sorted(archives.build().items()):
        files[name] = f"engine/{name}-{hashlib.sha256(archive.read_bytes()).hexdigest()[:16]}.bin"
        shutil.copy(archive, folder / files[name])
    lock = json.loads((pyodide.FOLDER / "pyodide-lock.json").read_text(encoding="utf-8"))
    return {
        "pyodide": runtime,
        "lock": {"info": lock["info"], "packages": {}},
        "files": {
            name: {"path": path, "bytes": (folder / path).stat().st_size}
            for name, path in files.items()
        },
    }


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site"
    page.build()
    build(target)
    print(f"The site is in {target}")
