"""The forces in a roster, each with a note of all that was assumed or is not enforced."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final
from xml.etree.ElementTree import Element

from gunbai.engine import schema
from gunbai.engine.errors import invalid, quote
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content import forces, roster_units
from gunbai.wargames.warcaster.content.built_in import CONTENT, MOST_UNITS, Entry, OwnForce, own_id
from gunbai.wargames.warcaster.content.roster_cyphers import read_cypher
from gunbai.wargames.warcaster.content.roster_file import open_roster
from gunbai.wargames.warcaster.content.roster_parts import (
    Notes,
    called,
    labels_of,
    name_of,
    number_of,
)
from gunbai.wargames.warcaster.content.vocabulary import LONGEST_NAME, OwnCypher

_MOST_FORCES: Final = 8


@dataclass
class Imported:
    """The force need not be legal, so that its owner can mend it in the builder."""

    force: OwnForce
    notes: Notes


def read_roster(data: bytes) -> list[Imported]:
    root = open_roster(data)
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
        self._units: list[Entry] = []
        self._cyphers: dict[str, OwnCypher] = {}
        self._mantlets = 0
        self._notes = Notes()

    def read(self, name: str, holders: list[Element]) -> Imported:
        for holder in holders:
            for selection in holder.findall("selections/selection"):
                self._read(selection)
            self._note_others(map(name_of, holder.findall("rules/rule")))
        if not self._units:
            raise invalid("forces", "no-units")
        rack = forces.filled_rack(OwnForce([], list(self._cyphers), cyphers=self._cyphers), CONTENT)
        if added := [each for each in rack if each not in self._cyphers]:
            self._notes.assumed.append(say("import-rack", cyphers=added))
        written = {
            "name": name,
            "units": schema.write(self._units),
            "rack": rack,
            "cyphers": schema.write(self._cyphers),
            "mantlets": self._mantlets,
        }
        notes = Notes(_once(self._notes.assumed), _once(self._notes.unenforced))
        return Imported(forces.read_document(written), notes)

    def _read(self, selection: Element) -> None:
        attachments = roster_units.detach_attachments(selection)
        kind = roster_units.kind_of(selection)
        if kind == "mantlet":
            self._mantlets += number_of(selection)
            self._notes.assumed.append(say("import-mantlet", unit=called(selection)))
            self._note_others(roster_units.rule_names(selection))
        elif kind:
            self._units += [Entry(own=it) for it in roster_units.read_units(selection, self._notes)]
            # At once, since a few lines can ask for thousands.
            if len(self._units) > MOST_UNITS:
                raise invalid("units", "length", value=len(self._units), low=1, high=MOST_UNITS)
        else:
            self._read_extras(selection)
        for attachment in attachments:
            self._read(attachment)

    def _read_extras(self, selection: Element, is_racked: bool = False) -> None:
        name, rules = name_of(selection), selection.findall("rules/rule")
        inner = selection.findall("selections/selection")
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
            self._read_cypher(name, " ".join(texts))
        elif not inner:
            self._note_others([name, *map(name_of, selection.iter("profile"))])

    def _read_cypher(self, name: str, description: str) -> None:
        cypher = read_cypher(name, description) if name else None
        if cypher is None:
            self._notes.assumed.append(say("import-no-school", name=name))
            return
        self._cyphers[own_id(name)] = cypher
        if not cypher.enforced:
            self._notes.unenforced.append(say("import-cypher", name=name))

    def _note_others(self, names: Iterable[str]) -> None:
        self._notes.unenforced += [say("import-other", name=name) for name in names]


def _once(notes: list[Message]) -> list[Message]:
    return list({repr(note): note for note in notes}.values())
