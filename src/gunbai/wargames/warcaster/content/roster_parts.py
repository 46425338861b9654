"""What reading any part of a roster needs: its names and numbers, and what the names mean."""

import re
from dataclasses import dataclass, field
from typing import Final
from xml.etree.ElementTree import Element

from gunbai.engine import bounded, schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.engine.message import Message
from gunbai.wargames.warcaster.content.vocabulary import (
    LONGEST_NAME,
    AbilitySheet,
    OwnCypher,
    School,
)

_MOST_OF_ONE: Final = 50


@dataclass(frozen=True)
class _Published:
    labels: list[str]
    weapon_rules: dict[str, JsonObject]
    model_rules: dict[str, AbilitySheet]
    cyphers: dict[str, OwnCypher]
    schools: dict[School, list[str]]


PUBLISHED: Final = schema.read_packaged(__package__, "data/published.toml", _Published)


@dataclass
class Notes:
    assumed: list[Message] = field(default_factory=list)
    unenforced: list[Message] = field(default_factory=list)


def clean(text: str) -> str:
    tidied = " ".join(bounded.normalize("NFKC", text).split())
    return "".join(filter(str.isprintable, tidied))


def name_of(element: Element, key: str = "name") -> str:
    return clean(element.get(key, ""))[:LONGEST_NAME]


def called(element: Element) -> str:
    """The name that its owner gave it, if any."""
    return name_of(element, "customName") or name_of(element)


def bare(rule: str) -> str:
    return re.sub(r" ?\((charge|spike)\)$", "", rule, flags=re.IGNORECASE)


def key_of(name: str) -> str:
    """A name as `PUBLISHED` has it."""
    return bare(name).lower().replace("-", " ")


def labels_of(selection: Element) -> str:
    return " ".join(map(name_of, selection.findall("categories/category"))).lower()


def number_of(selection: Element) -> int:
    """How many there are in all, and not for each of what holds them."""
    written = clean(selection.get("number", "1"))
    found = re.fullmatch(r"([0-9]{1,3})(\.0+)?", written)
    if found is None or int(found[1]) > _MOST_OF_ONE:
        place = quote(called(selection))
        raise invalid(place, "range", value=quote(written), low=0, high=_MOST_OF_ONE)
    return int(found[1])
