"""Library calls on a user's text, whose work would otherwise grow far faster than the text."""

import json
import re
import tomllib
import unicodedata
from typing import Final, Literal

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid

DEEPEST: Final = 40
MOST_JSON_ITEMS: Final = 1_000_000
MOST_TOML_ITEMS: Final = 200_000
_MOST_KEY_PARTS: Final = 10
# A stretch of text, with the accents on its last letter. Two ligatures would swell into phrases.
_STRETCH: Final = re.compile(r"[^\ufdfa\ufdfb]{1,100}[\u0300-\u036f\u3099\u309a\uff9e\uff9f]{0,4}")
_KEY_PART: Final = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY: Final = re.compile(f"(?:{_KEY_PART}){{{_MOST_KEY_PARTS}}}")


def normalize(form: Literal["NFC", "NFKC"], text: str) -> str:
    """In stretches, since sorting a run of combining marks takes the square of its length."""
    if text.isascii():
        return text
    return _STRETCH.sub(lambda stretch: unicodedata.normalize(form, stretch[0]), text)


def load_json(text: str, most_items: int = MOST_JSON_ITEMS) -> Json:
    """As `json.loads`. Three bytes can make an object of seventy, so they are counted first."""
    _count(text, "{[,", most_items)
    return json.loads(text)


def check_items(document: Json, most: int) -> None:
    _count(json.dumps(document), "{[,", most)


def load_toml(text: str) -> JsonObject:
    """As `tomllib.loads`, which takes the square of a dotted key's length."""
    _count(text, "{[,.\n", MOST_TOML_ITEMS)
    if _LONG_KEY.search(text):
        raise invalid("", "too-deep", levels=_MOST_KEY_PARTS)
    return tomllib.loads(text)


def _count(text: str, marks: str, most: int) -> None:
    if sum(map(text.count, marks)) > most:
        raise invalid("", "too-many-items", most=most)
