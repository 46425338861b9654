"""The forces in a roster, each with a note of all that was assumed or is not enforced."""

from collections.abc import Iterable
from typing import Final
from xml.etree.ElementTree import Element

from gunbai.engine.errors import invalid, quote
from gunbai.engine.message import say
from gunbai.wargames.warcaster.content import published_names, roster_units
from gunbai.wargames.warcaster.content.built_in import CONTENT, Entry, own_id
from gunbai.wargames.warcaster.content.matching import Fitter, Imported, Muster, Part
from gunbai.wargames.warcaster.content.roster_cyphers import read_cypher
from gunbai.wargames.warcaster.content.roster_esch import read_esch
from gunbai.wargames.warcaster.content.roster_file import open_roster
from gunbai.wargames.warcaster.content.roster_parts import (
    called,
    is_weapon,
    labels_of,
    name_of,
    number_of,
    values_of,
)
from gunbai.wargames.warcaster.content.vocabulary import LONGEST_NAME

_MOST_FORCES: Final = 8
_MOST_IN_A_UNIT: Final = 100


def read_roster(data: bytes) -> list[Imported]:
    root = open_roster(data)
    if isinstance(root, dict):
        return [read_esch(root)]
    system = root.get("gameSystemName", "Warcaster")
    if "warcaster" not in system.lower():
        raise invalid("gameSystemName", "other-game", value=quote(system))
    listed = root.findall("forces/force")
    if len(listed) > _MOST_FORCES:
        raise invalid("forces", "length", value=len(listed), low=1, high=_MOST_FORCES)
    armed = [force for force in listed if roster_units.kind_of(force)]
    # A rack may be listed as a force of its own.
    shared = [
        root,
        *(each for force in listed if force not in armed for each in force.iter("force")),
    ]
    if len(armed) <= 1:
        return [_Reader().read(called(root), [root, *root.iter("force")])]
    return [_Reader().read(_title(root, it), [*shared, *it.iter("force")]) for it in armed]


def _title(root: Element, force: Element) -> str:
    parts = dict.fromkeys([called(root), called(force), name_of(force, "catalogueName")])
    return " · ".join(filter(None, parts))[-LONGEST_NAME:]


class _Reader:
    def __init__(self) -> None:
        self._muster = Muster()
        self._note = self._muster.notes.append

    def read(self, name: str, holders: list[Element]) -> Imported:
        for holder in holders:
            for selection in _inner(holder):
                self._read(selection)
            self._note_others(map(name_of, holder.findall("rules/rule")))
        catalogues = [name_of(holder, "catalogueName") for holder in holders]
        said = published_names.Index(published_names.factions()).find(*catalogues)
        return self._muster.finish(name, said)

    def _read(self, selection: Element) -> None:
        unit = _published(selection)
        if unit is None and _is_a_group(selection):
            for each in _inner(selection):
                self._read(each)
            return
        attachments = _detach_attachments(selection, unit)
        kind = roster_units.kind_of(selection)
        if unit is not None:
            self._read_published(selection, unit)
        elif kind == "mantlet":
            self._muster.mantlets += ["mantlet"] * number_of(selection)
            self._note(say("import-mantlet", unit=called(selection)))
        elif kind:
            self._read_own(selection)
        else:
            self._read_extras(selection)
        for attachment in attachments:
            self._read(attachment)

    def _read_published(self, selection: Element, unit: str) -> None:
        if not (copies := number_of(selection)):
            return
        listed = len(selection.findall(".//selection")) + len(selection.findall(".//profile"))
        if listed > _MOST_IN_A_UNIT:
            raise invalid(
                quote(called(selection)), "length", value=listed, low=0, high=_MOST_IN_A_UNIT
            )
        fitter = Fitter(unit, _parts(selection, copies))
        if fitter.unknown and fitter.has_choices() and roster_units.kind_of(selection):
            self._read_own(selection, unit, fitter.unknown[0])
            return
        self._muster.enlist(fitter.entry(name_of(selection, "customName")), copies)
        self._muster.notes += fitter.notes
        if fitter.unknown:
            self._note(say("import-not-on-card", unit=unit, name=", ".join(fitter.unknown)))

    def _read_own(self, selection: Element, like: str = "", unknown: str = "") -> None:
        if copies := number_of(selection):
            own, assumed = roster_units.read_unit(selection, copies, CONTENT.units.get(like))
            self._muster.enlist(Entry(own=own), copies)
            lists = {"assumed": assumed, "rules": own.unenforced, "fitting": [unknown]}
            said = {key: ", ".join(names) or "none" for key, names in lists.items()}
            self._note(say("import-own", unit=own.name, **said))

    def _read_extras(self, selection: Element, is_racked: bool = False) -> None:
        name, rules, inner = name_of(selection), selection.findall("rules/rule"), _inner(selection)
        known = None if inner else published_names.cypher(name)
        if known is not None:
            self._muster.rack.append(known)
            return
        told = " ".join([name, labels_of(selection), *map(name_of, rules)]).lower()
        is_racked = is_racked or "cypher" in told or "rack" in told.split()
        # A cypher's rule repeats its name, with a prefix.
        own = [rule for rule in rules if name_of(rule).endswith(name)]
        self._note_others(it for it in map(name_of, rules) if not it.endswith(name))
        for each in inner:
            self._read_extras(each, is_racked)
        if is_racked and not inner:
            texts = [it.findtext("description", "") for it in own]
            texts += [it.text or "" for it in selection.iter("characteristic")]
            self._read_own_cypher(name, " ".join(texts))
        elif not inner:
            self._note_others([name, *map(name_of, selection.iter("profile"))])

    def _read_own_cypher(self, name: str, description: str) -> None:
        cypher = read_cypher(name, description) if name else None
        if cypher is None:
            self._note(say("import-no-school", name=name))
            return
        self._muster.cyphers[own_id(name)] = cypher
        self._muster.rack.append(own_id(name))
        if not cypher.enforced:
            self._note(say("import-cypher", name=name))

    def _note_others(self, names: Iterable[str]) -> None:
        self._muster.notes += [say("import-other", name=name) for name in names]


def _inner(holder: Element) -> list[Element]:
    return holder.findall("selections/selection")


def _published(selection: Element) -> str | None:
    """A cypher or a weapon may have a model's name, so it must also seem to be a model."""
    profiles = roster_units.own_profiles(selection)
    is_model = profiles or selection.get("type") in ("model", "unit")
    if not (is_model or "mantlet" in labels_of(selection) or roster_units.kind_of(selection)):
        return None
    return published_names.unit(name_of(selection), *map(name_of, profiles[:2]))


def _is_a_group(selection: Element) -> bool:
    """Such as a cadre, with its units inside it."""
    return not roster_units.own_profiles(selection) and any(map(_published, _inner(selection)))


def _detach_attachments(holder: Element, unit: str | None) -> list[Element]:
    """Takes out those listed inside a squad, since they join one only as it deploys."""
    found = []
    for group in holder.findall("selections"):
        for selection in filter(roster_units.own_profiles, list(group)):
            known = _published(selection)
            kind = roster_units.kind_of(selection) if known is None else CONTENT.units[known].kind
            # An attachment of several models may list each under its own name.
            if kind == "attachment" and (known is None or known != unit):
                group.remove(selection)
                found.append(selection)
    return found


def _parts(holder: Element, copies: int) -> list[Part]:
    """The fittings of a unit, or of a model or a group in it."""
    parts = [_weapon_part([], profile, 1) for profile in _weapons(holder)]
    for selection in _inner(holder):
        names, count = [name_of(selection)], max(number_of(selection) // copies, 1)
        weapons = _weapons(selection)
        if not number_of(selection):
            continue
        if selection.get("type") == "model" or roster_units.own_profiles(selection):
            parts += _parts(selection, copies)
        elif len(weapons) == 1 and not _inner(selection):
            parts.append(_weapon_part(names, weapons[0], count))
        else:
            rules = [name_of(rule) for rule in selection.findall("rules/rule")]
            parts.append(Part(names, count, rules=rules[:8], inner=_parts(selection, copies)))
    return parts


def _weapons(holder: Element) -> list[Element]:
    return list(filter(is_weapon, holder.findall("profiles/profile")))


def _weapon_part(names: list[str], profile: Element, count: int) -> Part:
    power = values_of(profile).get("POW", "")[:2]
    return Part([*names, name_of(profile)], count, int(power) if power.isdecimal() else 0)
