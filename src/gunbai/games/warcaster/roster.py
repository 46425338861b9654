"""A force from a BattleScribe roster, with a note of all that was assumed or is not enforced."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Final
from xml.etree.ElementTree import Element

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.message import Message, say
from gunbai.games.warcaster import forces
from gunbai.games.warcaster.content import CONTENT, LONGEST_NAME, Entry, Force, OwnUnit
from gunbai.games.warcaster.roster_file import open_roster

_KINDS: Final = ("attachment", "mantlet", "squad", "solo", "warjack", "vehicle")
_BASES: Final = {"squad": 30, "solo": 30, "attachment": 30, "warjack": 50, "vehicle": 80}
_HEALTH: Final = {"squad": 1, "solo": 2, "attachment": 1, "warjack": 3, "vehicle": 3}
_STATS: Final = {"SPD": 6, "MAT": 3, "RAT": 3, "DEF": 3, "ARM": 3}
# A weapon's DMG is its type of damage, which matters only to special rules.
_WEAPON_KEYS: Final = ("TYP", "RNG", "POW", "RULES", "DMG")
_MOST_OF_ONE: Final = 8
# The special rules that are enforced, by their names in lower case.
_ABILITIES: Final = {"stealth": "unseen", "flight": "winged", "pathfinder": "sure_footed"}
_FLAGS: Final = {
    "blast": "blast",
    "blast weapon": "blast",
    "spray": "spray",
    "spray weapon": "spray",
}
_CONDITIONS: Final = {
    "corrosion": "corrosion",
    "fire": "fire",
    "lock down": "lock_down",
    "system failure": "system_failure",
}
_RELAY: Final = re.compile(r"arc relay ?\(([0-9]{1,2})\)")


@dataclass
class Imported:
    """The force need not be legal, so that its owner can mend it in the builder."""

    force: Force
    assumed: list[Message]
    unenforced: list[Message]


def read_roster(data: bytes) -> Imported:
    root = open_roster(data)
    system = root.get("gameSystemName", "Warcaster")
    if "warcaster" not in system.lower():
        raise invalid("gameSystemName", "other-game", value=quote(system))
    reader = _Reader()
    for holder in [root, *root.iter("force")]:
        for selection in holder.findall("selections/selection"):
            reader.read(selection)
        reader.unenforced += [
            say("import-other", name=_name(rule)) for rule in holder.findall("rules/rule")
        ]
    if not reader.units:
        raise invalid("forces", "no-units")
    reader.assumed.append(say("import-rack"))
    rack = next(iter(CONTENT.factions.values())).skirmish.rack
    written = {
        "name": _name(root),
        "units": schema.write(reader.units),
        "rack": rack,
        "mantlets": reader.mantlets,
    }
    return Imported(forces.read_document(written), reader.assumed, reader.unenforced)


@dataclass
class _Reader:
    units: list[Entry] = field(default_factory=list)
    mantlets: int = 0
    assumed: list[Message] = field(default_factory=list)
    unenforced: list[Message] = field(default_factory=list)

    def read(self, selection: Element) -> None:
        attachments = _detach_attachments(selection)
        self._read_unit(selection)
        for attachment in attachments:
            self.read(attachment)

    def _read_unit(self, selection: Element) -> None:
        profiles = [each for each in selection.iter("profile") if _kind(each.get("typeName", ""))]
        if not profiles:
            self._note_extras(selection)
            return
        labels = f"{_labels(selection)} {profiles[0].get('typeName', '').lower()}"
        kind = "attachment" if "attachment" in labels else _kind(profiles[0].get("typeName", ""))
        if kind == "mantlet":
            self.mantlets += _count(selection)
            self.assumed.append(say("import-mantlet", unit=_name(selection)))
            self._note_extras(selection)
            return
        for other in profiles[1:]:
            self.unenforced.append(say("import-profile", unit=_name(selection), name=_name(other)))
        with inside(quote(_name(selection))):
            own = schema.read(self._unit(selection, profiles[0], kind, "hero" in labels), OwnUnit)
        self.units += [Entry(own=own)] * _count(selection)

    def _note_extras(self, selection: Element) -> None:
        leaves = [
            each
            for each in selection.iter("selection")
            if each.find("selections/selection") is None
        ]
        labels = " ".join(_name(each) for each in [selection, *selection.iter("category")]).lower()
        note = "import-cypher" if "cypher" in labels else "import-other"
        names = [_name(leaf) for leaf in leaves]
        self.unenforced += [say(note, name=name) for name in names]
        # A cypher's rule repeats its name, with a prefix.
        repeated = {
            _name(rule)
            for leaf in leaves
            for rule in leaf.findall("rules/rule")
            if _name(rule).endswith(_name(leaf))
        }
        self.unenforced += [
            say("import-other", name=rule)
            for rule in _rule_names(selection)
            if rule not in repeated and rule not in names
        ]

    def _unit(self, selection: Element, profile: Element, kind: str, hero: bool) -> JsonObject:
        name, values = _name(selection), _values(profile)
        stats = {
            stat.lower(): self._number(name, values, stat, usual)
            for stat, usual in _STATS.items()
            if (stat, kind) != ("SPD", "attachment")
        }
        if kind == "attachment":
            self.assumed.append(say("import-squad-speed", unit=name))
        enforced: set[str] = set()
        arms = self._arms(selection, enforced)
        rules = _rule_names(selection)
        abilities = sorted(
            {_ABILITIES[rule.lower()] for rule in rules if rule.lower() in _ABILITIES}
        )
        for rule in rules:
            if relay := _RELAY.fullmatch(rule.lower()):
                stats |= {"relay": int(relay[1]), "foc": self._number(name, values, "FOC", 3)}
                enforced.add(rule.lower())
        ignored = [rule for rule in rules if rule.lower() not in enforced | _ABILITIES.keys()]
        ignored += _unread(selection, values, kind)
        ignored += ["Hero"] * (hero and kind == "squad")
        self.unenforced += [say("import-rule", unit=name, name=rule) for rule in ignored]
        return {
            "name": name,
            "kind": kind,
            "hero": hero and kind != "squad",
            "cost": self._number(name, values, "CST", 2),
            "base": self._number(name, values, "BASE", _BASES[kind]),
            "health": self._number(name, values, "DMG", _HEALTH[kind]),
            "models": self._number(name, values, "NUM", 3) if kind == "squad" else 1,
            "stats": stats,
            "abilities": abilities,
            "arms": arms,
            "unenforced": ignored,
        }

    def _arms(self, unit: Element, enforced: set[str]) -> list[JsonObject]:
        arms = []
        for selection in unit.iter("selection"):
            for profile in filter(_is_weapon, selection.findall("profiles/profile")):
                values, owner = _values(profile), f"{_name(unit)}: {_name(profile)}"
                rules = {rule.lower() for rule in _listed_rules(values)}
                if selection is not unit:
                    rules |= {_name(rule).lower() for rule in selection.findall("rules/rule")}
                enforced |= rules & (_FLAGS.keys() | _CONDITIONS.keys())
                melee = "melee" in values.get("TYP", "").lower()
                weapon = {
                    "name": _name(profile),
                    "melee": melee,
                    "range": self._number(owner, values, "RNG", 1 if melee else 10),
                    "pow": self._number(owner, values, "POW", 3),
                    "inflicts": sorted(_CONDITIONS[rule] for rule in rules & _CONDITIONS.keys()),
                    **{_FLAGS[rule]: True for rule in rules & _FLAGS.keys()},
                }
                arms += [weapon] * (1 if selection is unit else _count(selection))
        return arms

    def _number(self, owner: str, values: dict[str, str], key: str, usual: int) -> int:
        found = re.fullmatch(r'\+?([0-9]{1,3})(?:\.0+)? ?(?:"|″|′′|mm)?', values.get(key, ""))
        if found is not None:
            return int(found[1])
        written = quote(values.get(key, "")) or "none"
        self.assumed.append(
            say("import-assumed", unit=owner, key=key, value=usual, written=written)
        )
        return usual


def _clean(text: str) -> str:
    tidied = " ".join(unicodedata.normalize("NFKC", text).split())
    return "".join(filter(str.isprintable, tidied))


def _name(element: Element) -> str:
    return _clean(element.get("name", ""))[:LONGEST_NAME]


def _kind(type_name: str) -> str:
    lowered = type_name.lower()
    return "" if "weapon" in lowered else next((kind for kind in _KINDS if kind in lowered), "")


def _labels(selection: Element) -> str:
    return " ".join(_name(each) for each in selection.findall("categories/category")).lower()


def _detach_attachments(unit: Element) -> list[Element]:
    """Takes out those listed inside a squad, since they join one only as it deploys."""
    found = []
    for group in unit.findall("selections"):
        for selection in list(group):
            types = [each.get("typeName", "") for each in selection.findall("profiles/profile")]
            is_named = "attachment" in f"{_labels(selection)} {types}".lower()
            if is_named and any(map(_kind, types)):
                group.remove(selection)
                found.append(selection)
    return found


def _unread(unit: Element, values: dict[str, str], kind: str) -> list[str]:
    """The characteristics of a unit and its weapons for which the rules have no use."""
    has_its_number = kind == "squad" or values.get("NUM", "1") in ("1", "-", "")
    read = {*_STATS, "FOC", "DMG", "CST", "BASE", *["NUM"] * has_its_number}
    found = [f"{key} {value}" for key, value in values.items() if key not in read]
    for weapon in filter(_is_weapon, unit.iter("profile")):
        unread = {key: value for key, value in _values(weapon).items() if key not in _WEAPON_KEYS}
        found += [f"{_name(weapon)}: {key} {value}" for key, value in unread.items()]
    return list(dict.fromkeys(text[:LONGEST_NAME] for text in found))


def _is_weapon(profile: Element) -> bool:
    return "weapon" in profile.get("typeName", "").lower()


def _count(selection: Element) -> int:
    written = _clean(selection.get("number", "1"))
    if not re.fullmatch("[0-9]{1,3}", written) or int(written) > _MOST_OF_ONE:
        raise invalid(
            quote(_name(selection)), "range", value=quote(written), low=0, high=_MOST_OF_ONE
        )
    return int(written)


def _values(profile: Element) -> dict[str, str]:
    return {_name(each).upper(): _clean(each.text or "") for each in profile.iter("characteristic")}


def _listed_rules(values: dict[str, str]) -> list[str]:
    listed = [rule.strip()[:LONGEST_NAME] for rule in values.get("RULES", "").split(",")]
    return [rule for rule in listed if rule not in ("", "-")]


def _rule_names(unit: Element) -> list[str]:
    """Every special rule that the unit names anywhere, and each upgrade that says no more."""
    names = [_name(rule) for rule in unit.iter("rule")]
    for profile in unit.iter("profile"):
        if _is_weapon(profile):
            names += _listed_rules(_values(profile))
        elif not _kind(profile.get("typeName", "")):
            names.append(_name(profile))
    bare = [
        each
        for each in unit.iter("selection")
        if not {"rules", "profiles", "selections"} & {c.tag for c in each}
    ]
    return list(dict.fromkeys([*names, *map(_name, bare)]))
