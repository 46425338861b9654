"""Rosters written in a line or two."""

import base64
from xml.etree.ElementTree import Element, SubElement, tostring

from gunbai.wargames.warcaster.game import GAME


def all_imported(data):
    return GAME.answer("import", {"data": base64.b64encode(data).decode()})["forces"]


def imported(data):
    (only,) = all_imported(data)
    return only


def part(tag, name, *children, **attributes):
    """An element as New Recruit writes it. `as_xml` gives BattleScribe's form."""
    made = {"tag": tag, "name": name, **attributes}
    for child in children:
        made.setdefault(f"{child['tag']}s", []).append(child)
    return made


def as_xml(made):
    element = Element(made["tag"])
    for key, value in made.items():
        if isinstance(value, list):
            SubElement(element, key).extend(map(as_xml, value))
        elif key == "$text":
            element.text = value
        elif key == "description":
            SubElement(element, key).text = value
        else:
            element.set(key, str(value))
    return element


def profile(name, kind, **values):
    written = (part("characteristic", key, **{"$text": str(it)}) for key, it in values.items())
    return part("profile", name, *written, typeName=kind)


def rules(*names):
    return [part("rule", name) for name in names]


def weapon(name, *named, number=1, reach=10, power=3):
    sheet = profile(name, "Weapon", RNG=reach, POW=power)
    return part("selection", name, sheet, *rules(*named), number=number)


def unit(kind, *children, name="Pegs", size=None, **attributes):
    stats = {"SPD": 6, "MAT": 5, "RAT": 2, "DEF": 3, "ARM": 3} | ({"NUM": size} if size else {})
    return part("selection", name, profile(name, kind, **stats), *children, **attributes)


def cypher(name, description=""):
    return part("selection", name, part("rule", f"-Cypher- {name}", description=description))


def roster(*selections):
    return part("roster", "Toys", part("force", "Skirmish", *selections))


def read(*selections):
    return imported(tostring(as_xml(roster(*selections))))
