"""How the static site finds modules: in the compiled core, or in an archive not yet fetched."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import Any
from zipfile import ZipFile
from zipimport import zipimporter

GROUP = "gunbai_core"
LIBRARY = f"{GROUP}__mypyc"


class Compiled:
    """Finds and loads the modules of mypyc's library."""

    def __init__(self) -> None:
        self._library = import_module(LIBRARY)
        spec = spec_from_file_location("capsules", self._library.__file__)
        assert spec is not None
        self._call: Callable[[object], ModuleType] = module_from_spec(spec).call

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if self._capsule(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self._call(self._capsule(spec.name))

    def exec_module(self, module: ModuleType) -> None:
        """Creating it has run it."""

    def _capsule(self, name: str) -> object:
        return getattr(self._library, f"init_{name.replace('.', '___')}", None)


class Unreachable(BaseException):
    """An archive did not arrive. No `except Exception` may take that for a damaged game or file."""


class Archived:
    """Fetches an archive when one of its modules is first imported."""

    def __init__(self, homes: Mapping[str, str], fetch: Callable[[str], bytes]) -> None:
        self._homes, self._fetch = homes, fetch

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._homes:
            return None
        archive = Path(f"/{self._homes[name]}.zip")
        if not archive.exists():
            archive.write_bytes(self._fetch(archive.stem))
        return zipimporter(str(archive.joinpath(*name.split(".")[:-1]))).find_spec(name)


def use_compiled_core() -> None:
    sys.meta_path.insert(0, Compiled())


def use_archives(download: Callable[[str], Any]) -> None:
    """`download` is JavaScript's, and gives an archive's bytes or nothing."""
    zstd, homes = import_module("compression.zstd"), import_module("homes")

    def fetch(archive: str) -> bytes:
        if not (packed := download(archive)):
            raise Unreachable(archive)
        return bytes(zstd.decompress(packed.to_bytes()))

    sys.meta_path.append(Archived(homes.HOMES, fetch))
    # A library can be linked only from a file of its own.
    with ZipFile(BytesIO(fetch("core"))) as libraries:
        libraries.extractall("/core")
    sys.path.append("/core")
    use_compiled_core()
