"""Compiles the core to WebAssembly, from the C that mypyc writes for Pyodide's Python."""

import re
import subprocess
import sys
import sysconfig
import tempfile
from importlib.metadata import version
from pathlib import Path

from tools import core, emscripten, pyodide
from tools.cache import cached
from tools.fingerprint import ROOT, fingerprint
from tools.in_pyodide.finders import GROUP, LIBRARY

_CAPSULES = ROOT / "tools" / "in_pyodide" / "capsules.c"
# Modules' bodies and the entries from interpreted Python are over a third of the C.
_SELDOM_RUN = re.compile(r"^(?=char CPyDef_\w+_top_level__\(|PyObject \*CPyPy_)", re.MULTILINE)
_KEEP_SMALL = "__attribute__((cold, minsize)) "


def build() -> Path:
    """A folder that holds the library for the present sources."""

    def fill(folder: Path) -> None:
        print("Compiling the core to WebAssembly…", file=sys.stderr, flush=True)
        subprocess.run([sys.executable, "-m", "tools.wasm", folder], cwd=ROOT, check=True)

    recipe = [Path(__file__), Path(emscripten.__file__), _CAPSULES, pyodide.FOLDER / "package.json"]
    return cached("core", fingerprint(recipe, core.sources_key()), fill)


def runtime() -> Path:
    """A folder that holds librt for Pyodide."""
    options = [
        f"librt=={version('librt')}",
        f"--platform=pyemscripten_{pyodide.config()['PYEMSCRIPTEN_PLATFORM_VERSION']}_wasm32",
        f"--python-version={pyodide.config()['VERSION']}",
    ]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", *options, "--target"]
    key = fingerprint([], *options)
    return cached("librt", key, lambda folder: subprocess.run([*pip, folder], check=True))


def _compile(scratch: Path, folder: Path) -> None:
    target = pyodide.config()
    # mypyc reads these as it is imported, and has no options for them.
    sysconfig.get_config_vars().update(
        {key: target[key] for key in ("SIZEOF_SIZE_T", "EXT_SUFFIX")}
    )
    from mypyc.build import include_dir, mypyc_build
    from mypyc.options import CompilerOptions, TargetPython

    options = CompilerOptions(group_name=GROUP, target_python=TargetPython.parse(target["VERSION"]))
    with core.generating(scratch) as paths:
        _, [([source], _)], _ = mypyc_build(paths, options)
    code = Path(source).read_text(encoding="utf-8")
    Path(source).write_text(_SELDOM_RUN.sub(_KEEP_SMALL, code), encoding="utf-8")
    emscripten.copy_headers(scratch / "python")
    includes = [f"-I{it}" for it in ("python", "build", include_dir(), f"{include_dir()}/vecs")]
    flags = ["-O2", "-w", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off"]
    emscripten.emcc("-c", *flags, *includes, source, _CAPSULES)
    # Above -O0 the link would run wasm-opt, and conda-forge's is older than its compiler.
    linking = ["-O0", "-Wl,--compress-relocations,--strip-debug", "-sSIDE_MODULE=2"]
    exports = f"-sEXPORTED_FUNCTIONS=_PyInit_{LIBRARY},_PyInit_capsules"
    library = folder / f"{LIBRARY}{target['EXT_SUFFIX']}"
    emscripten.emcc(*linking, exports, *scratch.glob("*.o"), "-o", library)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        _compile(Path(temporary), Path(sys.argv[1]))
