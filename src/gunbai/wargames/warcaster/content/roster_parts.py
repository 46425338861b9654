"""What reading any part of a roster needs: its names and numbers."""

import re
from typing import Final
from xml.etree.ElementTree import Element

from gunbai.engine import bounded
from gunbai.engine.errors import invalid, quote
from gunbai.wargames.warcaster.content.vocabulary import LONGEST_NAME

_MOST_OF_ONE: Final = 50


def clean(text: str) -> str:
    tidied = " ".join(bounded.normalize("NFKC", text).split())
    return "".join(filter(str.isprintable, tidied))


def name_of(element: Element, key: str = "name") -> str:
    return clean(element.get(key, ""))[:LONGEST_NAME]


def called(element: Element) -> str:
    """The name that its owner gave it, if any."""
    return name_of(element, "customName") or name_of(element)


def is_weapon(profile: Element) -> bool:
    return "weapon" in profile.get("typeName", "").lower()


def values_of(profile: Element) -> dict[str, str]:
    return {name_of(it).upper(): clean(it.text or "") for it in profile.iter("characteristic")}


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
