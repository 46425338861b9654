"""A pack as a TOML file. The format is described in docs/packs.md."""

import json
import logging
import re
import textwrap
import tomllib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from gunbai.engine import bounded, packs, schema, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid, quote
from gunbai.engine.game import AnyGame
from gunbai.engine.message import Message, say
from gunbai.engine.packs import Pack, Packing
from gunbai.wargames import GAME_IDS, find_game

LARGEST_BYTES: Final = 2_000_000
_WIDTH: Final = 100
_NAMES_ITS_GAME: Final = re.compile(rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[^\S\n]*+game\s*=", re.M)
# Strings and comments, which stay as they are; or else whatever is not ASCII.
_STRAY: Final = re.compile(r"""("(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#.*)|[^\x00-\x7f]+""")


def packing_of(game: AnyGame) -> Packing[Any]:
    if game.packing is None:
        raise invalid("pack", "unsupported")
    return game.packing


def is_pack(data: bytes) -> bool:
    # Without its zero bytes, UTF-16 can be searched like any other encoding.
    return _NAMES_ITS_GAME.search(data.replace(b"\0", b"")) is not None


def load(path: Path, game_id: str | None = None) -> Pack:
    """As `read`, with the file's name before the place of any fault."""
    try:
        try:
            with path.open("rb") as stream:
                data = stream.read(LARGEST_BYTES + 1)
        except OSError as error:
            raise invalid("", "unreadable-file", cause=error.strerror or "") from None
        pack = read(data, game_id)
        for row in pack.refused:
            logging.getLogger(__name__).warning("%s: %s", path, row)
        return pack
    except InvalidData as fault:
        fault.place = ": ".join(filter(None, [str(path), fault.place]))
        raise fault from None


def read(data: bytes, game_id: str | None = None) -> Pack:
    """A pack need not name its game where `game_id` does."""
    for one in () if is_pack(data) else [game_id] if game_id else GAME_IDS:
        if (pack := _from_table(find_game(one), data)) is not None:
            return pack
    document = _parse(data)
    if game_id is None and "game" not in document:
        raise invalid("game", "missing")
    game = find_game(game_id or document["game"])
    try:
        return packs.read(packing_of(game), document)
    except InvalidData as fault:
        fault.game = game.id
        raise


def _from_table(game: AnyGame, data: bytes) -> Pack | None:
    try:
        if game.packing is None or (found := game.packing.from_table(data)) is None:
            return None
        sections, refused = found
        if refused and not any(sections.values()):
            raise refused[0]
        pack = packs.read(game.packing, {"version": packs.VERSION, **sections})
    except InvalidData as fault:
        fault.game = game.id
        raise
    named = (InvalidData(row.message, game.id, row.place) for row in refused)
    return replace(pack, refused=tuple(named))


def outline(pack: Pack) -> list[Message]:
    """What a pack changes and adds."""
    usual = packs.built_in(packing_of(find_game(pack.game)))
    lines = []
    for section, table in pack.changes.items():
        for verb, is_known in (("changes", True), ("adds", False)):
            if ids := [key for key in table if (key in usual[section]) == is_known]:
                lines.append(say(f"pack-{verb}", section=section, ids=", ".join(ids)))
    if pack.refused:
        lines.append(say("pack-left-out", places="; ".join(row.place for row in pack.refused)))
    return lines or [say("pack-changes-nothing")]


def export(game: AnyGame, only: Collection[str] = ()) -> str:
    """The built-in content, or `only` the sections and entries with these names."""
    content = packs.written(packs.built_in(packing_of(game)))
    known = dict.fromkeys(name for section, table in content.items() for name in (section, *table))
    for name in only:
        if name not in known:
            raise schema.unknown("", name, known)
    kept = {
        section: {key: it for key, it in table.items() if not only or {section, key} & set(only)}
        for section, table in content.items()
    }
    advice = "Each entry replaces the built-in one with its id. Delete those that you leave alone."
    return f"# {advice}\n{write(game, '', kept)}"


def write(game: AnyGame, name: str, sections: Mapping[str, JsonObject]) -> str:
    lines = list(_table({"game": game.id, "version": packs.VERSION, "name": name}, ""))
    for section, table in sections.items():
        lines += _table(table, section, spread=True)
    return "\n".join([*lines, ""])


def _parse(data: bytes) -> JsonObject:
    if len(data) > LARGEST_BYTES:
        raise invalid("", "too-large", megabytes=LARGEST_BYTES // 1_000_000)
    text = text_files.decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise invalid("", "empty-file")
    try:
        try:
            return bounded.load_toml(text)
        except tomllib.TOMLDecodeError:
            return bounded.load_toml(_as_meant(text))
    except InvalidData:
        raise
    except RecursionError:
        raise invalid("", "too-deep", levels=bounded.DEEPEST) from None
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else text.rstrip("\n").count("\n") + 1
        shown = quote(text.split("\n")[line - 1].strip())
        cause = quote(str(error).rpartition(" (at ")[0])
        raise invalid("", "pack-syntax", line=str(line), text=shown, cause=cause) from None
    except ValueError:
        raise invalid("", "huge-number") from None


def _as_meant(text: str) -> str:
    """Mend what a Japanese keyboard or a word processor does to digits, signs and quotes."""
    straight = re.sub("[“”＂]", '"', text)
    return _STRAY.sub(lambda m: m[1] or bounded.normalize("NFKC", m[0]), straight)


def _table(table: JsonObject, path: str, spread: bool = False) -> Iterator[str]:
    """TOML libraries give every nested value a table of its own, which is hard to edit."""
    apart = {
        key: value
        for key, value in table.items()
        if isinstance(value, dict) and (spread or len(key + _inline(value)) > _WIDTH)
    }
    if path and len(apart) < len(table):
        yield f"\n[{path}]"
    for key, value in table.items():
        if key in apart:
            continue
        if not isinstance(value, list) or len(key + _inline(value)) <= _WIDTH:
            yield f"{_key(key)} = {_inline(value)}"
            continue
        rows = [f"{_inline(item)}," for item in value]
        if all(isinstance(item, str) and " " not in item for item in value):
            rows = textwrap.wrap(" ".join(rows), _WIDTH, break_on_hyphens=False)
        yield from (f"{_key(key)} = [", *(f"  {row}" for row in rows), "]")
    for key, value in apart.items():
        yield from _table(value, f"{path}.{_key(key)}") if value else [f"\n[{path}.{_key(key)}]"]


def _inline(value: Json) -> str:
    if isinstance(value, dict):
        return (
            "{ " + ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items()) + " }"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    # JSON's escapes are TOML's too, but JSON leaves this one control as it is.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _inline(key)
