"""Compiles every package named `core` with mypyc, into build/core/ and never into src/.

`python -m tools.core` does so ahead of the wheel, if there is a compiler.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tools.fingerprint import ROOT, fingerprint

SOURCE = ROOT / "src"
CACHE = ROOT / "build" / "core"
_PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
_BUILD_PROBE = "from setuptools import *; setup(ext_modules=[Extension('probe', ['probe.c'])])"
_DEALLOCATOR = re.compile(r"^\w+_dealloc\(\w+ \*self\)\n\{\n.*?^\}", re.MULTILINE | re.DOTALL)


def has_compiler() -> bool:
    """Whether C extensions can be built here. Any failure after that is a real error."""
    # Only trying will tell. macOS has a `cc` that just offers to install one, and Visual Studio
    # may be there without its compiler or the Windows SDK.
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "probe.c").write_text(_PROBE, encoding="ascii")
        command = [sys.executable, "-c", _BUILD_PROBE, "build_ext"]
        return subprocess.run(command, cwd=scratch, capture_output=True).returncode == 0


def build() -> Path:
    """The folder of compiled modules for the present sources, laid out as src/ is."""
    built = CACHE / fingerprint([], sources_key(), str(sysconfig.get_config_var("EXT_SUFFIX")))
    if not built.exists():
        print("Compiling the core…", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            command = [sys.executable, "-m", "tools.core", scratch]
            subprocess.run(command, cwd=ROOT, check=True)
            shutil.rmtree(CACHE, ignore_errors=True)
            shutil.copytree(Path(scratch) / "lib", CACHE / "partial")
            (CACHE / "partial").rename(built)
    return built


def sources_key() -> str:
    """Changes whenever the generated C would."""
    files = [*modules(), *_imported(), Path(__file__)]
    return fingerprint(files, version("mypy"), version("librt"))


def modules() -> list[Path]:
    return sorted(path for path in SOURCE.glob("**/core/*.py") if path.name != "__init__.py")


@contextmanager
def generating(scratch: Path) -> Iterator[list[str]]:
    """Moves into a copy of the sources, gives mypyc's arguments, and mends the C that it writes."""
    shutil.copytree(SOURCE / "gunbai", scratch / "gunbai")
    os.chdir(scratch)
    # The build installs only what the core needs, so other imports may be missing.
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    yield [*flags, *(str(path.relative_to(SOURCE)) for path in modules())]
    for generated in Path("build").glob("**/__native*.c"):
        code = _DEALLOCATOR.sub(_without_unsafe_trashcan, generated.read_text(encoding="utf-8"))
        generated.write_text(code, encoding="utf-8")


def _compiler() -> str:
    return shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]


def _compiler_accepts(*arguments: str) -> bool:
    return subprocess.run([_compiler(), *arguments], input=b"", capture_output=True).returncode == 0


@cache
def _c_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # Fused multiply-adds would make a seeded bot play differently on ARM.
    flags = ["-ffp-contract=off"]
    # The C is too long for this check, and GCC would say so in every build.
    flags.append("-Wno-misleading-indentation")
    if sys.platform == "linux":
        flags.append("-fno-semantic-interposition")
        # The core is one C file. GCC spreads it over the cores only if it optimises when linking.
        spread = f"-flto={os.cpu_count() or 1}"
        if _compiler_accepts(spread, "-shared", "-xc", "-", "-o", "probe.so"):
            # mypyc's error paths make the smallest helpers look too long to inline.
            flags += [spread, "--param=max-inline-insns-auto=90", "--param=inline-unit-growth=80"]
    return flags


def _imported() -> set[Path]:
    """Interpreted modules that the core imports, whose constants and types are compiled in."""
    found = set()
    for module in modules():
        text = module.read_text(encoding="utf-8")
        for package, names in re.findall(r"from (gunbai\S*) import (\([^)]*|.*)", text):
            folder = SOURCE / package.replace(".", "/")
            found.add(folder.with_suffix(".py"))
            found.update(folder / f"{name}.py" for name in re.findall(r"\w+", names))
    return {path for path in found if path.exists()}


def _without_unsafe_trashcan(deallocator: re.Match[str]) -> str:
    """CPython's trashcan puts off freeing what is nested deep, by a link in its collector's header.

    mypyc uses it for `acyclic` classes too, which have no such header, so it would corrupt memory.
    """
    text = deallocator[0]
    return text if "PyObject_GC_UnTrack" in text else re.sub(r" *CPy_TRASHCAN_.*\n", "", text)


def _compile(scratch: Path) -> None:
    from mypyc.build import mypycify
    from setuptools import setup

    with generating(scratch) as paths:
        extensions: list[Any] = mypycify(paths, debug_level="0", group_name="gunbai._core")
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *_c_flags()]
        extension.extra_link_args = [*extension.extra_link_args, *_c_flags()]
    arguments = ["--quiet", "build_ext", "--build-lib", "lib", "--parallel", str(os.cpu_count())]
    setup(name="gunbai", packages=[], ext_modules=extensions, script_args=arguments)


if __name__ == "__main__":
    if sys.argv[1:]:
        _compile(Path(sys.argv[1]))
    elif has_compiler():
        build()
