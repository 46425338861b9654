"""Sorts the static site's Python into archives, so that a visit fetches only what it runs.

- `boot` starts Python, and can then open the others.
- `core` is the compiled core, and `common` the rest of what every game uses.
- Each game has one of its own.
- `libraries` and `stdlib` hold what is seldom used, such as the reader of spreadsheets.

All but `stdlib` are bytecode, and TOML comes parsed too, which spares each visit that work.
`python -m tools.archives` makes them ahead of the site.
"""

import gzip
import io
import json
import shutil
import tempfile
import tomllib
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

import zstandard

from gunbai.engine.packaged import AS_JSON
from gunbai.wargames import GAME_IDS
from tools import core, pyodide, wasm
from tools.cache import cached
from tools.fingerprint import ROOT, fingerprint

IN_BROWSER = ("engine", "geometry", "tabletop", "wargames", "bots", "play", "lab")
DEPENDENCIES = (
    "attrs",
    "cattrs",
    "charset_normalizer",
    "et_xmlfile",
    "mnemonic",
    "mypy_extensions",
    "openpyxl",
    "parsy",
    "typing_extensions",
)
_WORD_LISTS = ("mnemonic/wordlist/english.txt", "mnemonic/wordlist/japanese.txt")
_HELPERS = ROOT / "tools" / "in_pyodide"
_COMPRESSION_LEVEL = 19
_REHEARSE = """
import sys, compression.zstd, encodings.cp437, finders, sitecustomize
boot = dict.fromkeys(sys.modules, "boot")
import json, rehearsal
rehearsal.play()
print(json.dumps(dict.fromkeys(sys.modules, "common") | boot))
"""
# Bytecode is tied to a version of Python, so Pyodide compiles it. Docstrings are dropped, except
# where Pyodide reads its own, and in Gunbai, where `dataclasses` would spend time making them up.
_COMPILE = """
import pathlib, py_compile, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.py"):
    name = str(path.relative_to(sys.argv[1]))
    level = 0 if name.startswith(("gunbai/", "pyodide/", "_pyodide/")) else 2
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, f"{path}c", name, True, level, unchecked)
"""


def build() -> dict[str, Path]:
    """Each archive's file, by its name."""
    return {file.name: file for folder in (_core(), _python()) for file in folder.iterdir()}


def licences() -> str:
    """Of the packages in the archives. librt's also covers the part of mypyc in the core."""
    return "\n\n".join(
        f"==== {name} ====\n\n{file.read_text('utf-8')}"
        for name in (*DEPENDENCIES, "librt")
        for file in distribution(name).files or ()
        if file.name.upper().startswith(("LICEN", "AUTHORS"))
    )


def _core() -> Path:
    library, runtime = wasm.build(), wasm.runtime()
    files = {path.name: path for path in library.iterdir()}
    files |= {f"librt/{path.name}": path for path in runtime.glob("librt/vecs.*.so")}

    def fill(folder: Path) -> None:
        _pack(folder / "core", {name: path.read_bytes() for name, path in files.items()})

    return cached("core-archive", fingerprint([Path(__file__)], library.name, runtime.name), fill)


def _python() -> Path:
    sources = dict(_sources())
    own = [path for path in sources.values() if path.is_relative_to(core.SOURCE)]
    recipe = [Path(__file__), *_HELPERS.glob("*.py"), pyodide.FOLDER / "package.json"]
    key = fingerprint([*own, *recipe], *(distribution(name).version for name in DEPENDENCIES))

    def fill(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            for archive, files in _contents(sources, Path(scratch)).items():
                _pack(folder / archive, files)

    return cached("archives", key, fill)


def _contents(sources: dict[str, Path], scratch: Path) -> dict[str, dict[str, bytes]]:
    for name, path in sources.items():
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, scratch / name)
    first_use = json.loads(pyodide.run(_REHEARSE, scratch, _HELPERS, wasm.runtime()))
    for compiled in core.modules():
        (scratch / compiled.relative_to(core.SOURCE)).unlink()

    homes = {name: _home(name, first_use) for name in sources if (scratch / name).exists()}
    contents: dict[str, dict[str, bytes]] = defaultdict(dict)
    with zipfile.ZipFile(pyodide.STANDARD_LIBRARY) as standard:
        for name in standard.namelist():
            if _module(name) in first_use:
                homes[name] = first_use[_module(name)]
                standard.extract(name, scratch)
            else:
                contents["stdlib"][name] = standard.read(name)

    everything = homes | dict.fromkeys(contents["stdlib"], "stdlib")
    (scratch / "homes.py").write_text(f"HOMES = {_fetched_modules(everything)}", encoding="utf-8")
    pyodide.run(_COMPILE, scratch)
    for name, home in (homes | {"homes.py": "boot"}).items():
        member = f"{name}c" if _module(name) else name
        contents[home][member] = (scratch / member).read_bytes()
        if name.endswith(".toml"):
            parsed = tomllib.loads(contents[home][member].decode())
            contents[home][name + AS_JSON] = json.dumps(parsed, ensure_ascii=False).encode()
    return contents


def _home(name: str, first_use: dict[str, str]) -> str:
    for game in GAME_IDS:
        if name.startswith(f"gunbai/wargames/{game}/"):
            return game
    # Every game by link shows recovery words, and a package's files must lie with it.
    if name.startswith("mnemonic/"):
        return "common"
    if module := _module(name):
        return first_use.get(module, "libraries")
    return "common" if name.startswith("gunbai/") else "libraries"


def _fetched_modules(homes: dict[str, str]) -> dict[str, str]:
    """Those outside `boot`, unless their package is in the same archive and so leads to them."""
    of = {module: home for name, home in homes.items() if (module := _module(name))}
    return {
        module: home
        for module, home in sorted(of.items())
        if home not in ("boot", of.get(module.rpartition(".")[0]))
    }


def _module(name: str) -> str | None:
    path = PurePosixPath(name)
    if path.suffix != ".py":
        return None
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def _pack(file: Path, members: dict[str, bytes]) -> None:
    """Compressed as a whole, which is smaller than file by file, and quicker to import from."""
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name, content in sorted(members.items()):
            # With no date, the same content keeps its address from one version to the next.
            archive.writestr(zipfile.ZipInfo(name), content)
    if file.name == "boot":
        # The browser opens this one, and not every browser knows Zstandard.
        file.write_bytes(gzip.compress(whole.getvalue(), mtime=0))
    else:
        file.write_bytes(zstandard.compress(whole.getvalue(), _COMPRESSION_LEVEL))


def _sources() -> Iterator[tuple[str, Path]]:
    """Each file's name in an archive, and where it lies."""
    package = core.SOURCE / "gunbai"
    own = (path for part in IN_BROWSER for path in (package / part).rglob("*"))
    for path in (package / "__init__.py", *own):
        if path.is_file() and path.suffix not in (".pyc", ".md", ".ftl"):
            yield path.relative_to(core.SOURCE).as_posix(), path
    for name in ("finders.py", "sitecustomize.py"):
        yield name, _HELPERS / name
    for name in DEPENDENCIES:
        for file in distribution(name).files or ():
            if file.suffix == ".py" or file.as_posix() in _WORD_LISTS:
                yield file.as_posix(), Path(file.locate())


if __name__ == "__main__":
    build()
