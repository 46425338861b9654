"""Writes the static site: the page, Pyodide, and the same Python that the server runs.

Usage: python -m tools.site [FOLDER]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from gunbai.lab import pack_schema
from tools import offline, page
from tools.fingerprint import ROOT, fingerprint

PACKAGE = ROOT / "src" / "gunbai"
PYODIDE = page.WEB / "node_modules" / "pyodide"
# The page counts the first kind as they arrive. The browser imports the second by itself.
FETCHED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
IMPORTED = ("pyodide.mjs", "pyodide.asm.mjs")
IN_BROWSER = ("engine", "geometry", "tabletop", "wargames", "bots", "play", "lab")
DEPENDENCIES = (
    "attrs",
    "cattrs",
    "charset_normalizer",
    "et_xmlfile",
    "mypy_extensions",
    "openpyxl",
    "parsy",
    "typing_extensions",
)
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'"
)


def build(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / "offline.js").exists():
        sys.exit(f"{folder} holds something other than a Gunbai site. Choose another folder.")
    page.build()
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(page.PAGE, folder, ignore=shutil.ignore_patterns(".*"))
    shutil.copy(ROOT / "docs" / "credits.md", folder)
    (folder / "schemas").mkdir()
    schemas = {
        name: json.dumps(pack_schema.of(*it)) for name, it in pack_schema.published().items()
    }
    for name, text in schemas.items():
        (folder / name).write_text(text, encoding="utf-8")

    archive = _python_archive()
    parts = [PYODIDE / name for name in (*FETCHED, *IMPORTED)]
    engine = f"engine-{fingerprint([archive, *parts])}/"
    (folder / engine).mkdir()
    for part in parts:
        shutil.copy(part, folder / engine)
    shutil.copy(archive, folder / engine / "python.zip")

    size = sum((folder / engine / name).stat().st_size for name in (*FETCHED, "python.zip"))
    tags = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />\n    '
        f'<meta name="gunbai-engine" content="{engine}" data-bytes="{size}" />\n    <title>'
    )
    index = (page.PAGE / "index.html").read_text(encoding="utf-8").replace("<title>", tags)
    (folder / "index.html").write_text(index, encoding="utf-8")

    offline.finish(folder)


def _python_archive() -> Path:
    """Gunbai and its dependencies as bytecode, which spares each visit from compiling them."""
    sources = dict(_python_files())
    own = [path for path in sources.values() if path.is_relative_to(PACKAGE)]
    tools = [Path(__file__), Path(__file__).with_name("bytecode.mjs"), PYODIDE / "package.json"]
    key = fingerprint([*own, *tools], *(distribution(name).version for name in DEPENDENCIES))
    archive = ROOT / "build" / "site-python" / f"{key}.zip"
    if archive.exists():
        return archive
    with tempfile.TemporaryDirectory() as scratch:
        for name, path in sources.items():
            (Path(scratch) / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, Path(scratch) / name)
        subprocess.run(["node", tools[1], scratch], check=True)
        archive.parent.mkdir(parents=True, exist_ok=True)
        # Another build of the same sources may be at work beside this one.
        for stale in archive.parent.iterdir():
            if not stale.name.startswith(key):
                stale.unlink(missing_ok=True)
        part = archive.with_suffix(f".{os.getpid()}.part")
        with zipfile.ZipFile(part, "w", zipfile.ZIP_DEFLATED) as packed:
            for path in sorted(Path(scratch).rglob("*")):
                if path.suffix != ".py":
                    packed.write(path, path.relative_to(scratch))
    return part.replace(archive)


def _python_files() -> Iterator[tuple[str, Path]]:
    """Each file's name in the archive, and where it lies. Licences come along."""
    own = (path for part in IN_BROWSER for path in (PACKAGE / part).rglob("*"))
    for path in (PACKAGE / "__init__.py", *own):
        if path.is_file() and path.suffix not in (".pyc", ".md", ".ftl"):
            yield path.relative_to(PACKAGE.parent).as_posix(), path
    for name in DEPENDENCIES:
        for file in distribution(name).files or ():
            is_licence = file.name.upper().startswith(("LICEN", "AUTHORS"))
            if file.suffix == ".py" or is_licence:
                yield file.as_posix(), Path(file.locate())


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site"
    build(target)
    print(f"The site is in {target}")
