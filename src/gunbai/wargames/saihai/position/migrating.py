"""Positions that were written before the built-in numbers were tuned."""

from functools import cache

from gunbai.engine import looks, schema
from gunbai.engine.documents import JsonObject
from gunbai.wargames.saihai import content
from gunbai.wargames.saihai.content.built_in import SECTIONS, Content


def migrate(position: JsonObject, version: int) -> JsonObject:
    """A position names only what differs from the built-in content, so it gains what now does."""
    own = position.get("content")
    own = {} if own is None else own
    # Whatever is malformed is left for loading to refuse.
    if not isinstance(own, dict):
        return position
    kept = dict(own)
    for section in SECTIONS:
        if isinstance(entries := own.get(section, {}), dict):
            former = getattr(_former(version), section)
            kept[section] = {name: looks.write(it) for name, it in former.items()} | entries
    return {**position, "content": kept}


@cache
def _former(version: int) -> Content:
    return schema.read_packaged(content.__name__, f"data/version_{version}.toml", Content)
