"""The files that lie in our own packages."""

import json
import tomllib
from functools import cache
from importlib.resources import files
from typing import Final

from gunbai.engine.documents import JsonObject

# The static site's build puts this after a TOML file's name, on a copy that is quicker to read.
AS_JSON: Final = ".json"
# On the static site, each look for a package's folder reads the whole index of an archive.
folder = cache(files)


def toml(package: str | None, name: str) -> JsonObject:
    home = folder(package or "gunbai")
    if (parsed := home / f"{name}{AS_JSON}").is_file():
        return dict(json.loads(parsed.read_bytes()))
    return tomllib.loads((home / name).read_text(encoding="utf-8"))
