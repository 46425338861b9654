"""Makes a force of published units from what some file calls them and their fittings."""

import difflib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from gunbai.engine import schema
from gunbai.engine.errors import invalid
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content import forces, published_names
from gunbai.wargames.warcaster.content.built_in import CONTENT, MOST_UNITS, Entry, OwnForce
from gunbai.wargames.warcaster.content.published_names import Index, key, words
from gunbai.wargames.warcaster.content.vocabulary import OwnCypher

# How alike two names must be when the weapons' POW agrees as well.
_RESEMBLES: Final = 0.7


@dataclass
class Imported:
    """The force need not be legal, so that its owner can mend it in the builder."""

    force: OwnForce
    # All that was assumed, left out or is not enforced.
    notes: list[Message] = field(default_factory=list)
    # The cyphers with which its rack was filled up.
    added: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Part:
    """A weapon, cortex or other fitting as a file lists it, or a group of them."""

    names: Sequence[str]
    count: int = 1
    pow: int | None = None
    rules: Sequence[str] = ()
    inner: Sequence["Part"] = ()


class Fitter:
    """Fits one published unit with the parts listed for it."""

    def __init__(self, unit: str, parts: Iterable[Part]) -> None:
        self._unit, self._sheet = unit, CONTENT.units[unit]
        self._mountable = [it for mount in self._sheet.mounts.values() for it in mount.weapons]
        carried = [*self._sheet.weapons, *self._mountable]
        seconds = [second for name in carried for second in CONTENT.weapons[name].also]
        self._weapons = [*carried, *seconds]
        self._index = Index([*self._weapons, *self._sheet.cortexes])
        self._cortex = ""
        self._mounted: list[str] = []
        self.unknown: list[str] = []
        self.notes: list[Message] = []
        for part in parts:
            self._fit(part)

    def entry(self, name: str = "") -> Entry:
        return Entry(self._unit, self._cortex, self._mounted, name=name)

    def has_choices(self) -> bool:
        return bool(self._mountable)

    def infer(self, rules: Iterable[str]) -> None:
        """Takes the cortex and the equipment that would give it these rules."""
        left = set(rules) - set(self._sheet.abilities)
        self._cortex = self._cortex or self._cortex_giving(left) or ""
        left -= set(CONTENT.abilities[self._cortex].includes if self._cortex else ())
        for name in self._mounted:
            left -= set(CONTENT.weapons[name].abilities)
        for name in self._mountable:
            if CONTENT.weapons[name].gear and set(CONTENT.weapons[name].abilities) <= left:
                self._mounted.append(name)

    def _fit(self, part: Part) -> None:
        found = self._index.find(*part.names)
        if found is None and part.inner:
            for each in part.inner:
                self._fit(each)
            return
        if found is None and (found := self._guess(part)) and self.has_choices():
            self.notes.append(say("import-taken", unit=self._unit, name=part.names[0], known=found))
        if found is None:
            self.unknown.append(part.names[0])
        elif found in self._sheet.cortexes:
            self._cortex = found
        elif found in self._mountable:
            self._mounted += [found] * part.count

    def _guess(self, part: Part) -> str | None:
        if part.pow is None:
            return self._cortex_giving(set(filter(None, map(published_names.rule, part.rules))))
        likeness = {
            name: max(_likeness(part.names[0], it) for it in published_names.spellings(name))
            for name in self._weapons
            if CONTENT.weapons[name].pow == part.pow
        }
        return max(
            (it for it in likeness if likeness[it] >= _RESEMBLES),
            key=likeness.__getitem__,
            default=None,
        )

    def _cortex_giving(self, rules: set[str]) -> str | None:
        given = {name: set(CONTENT.abilities[name].includes) for name in self._sheet.cortexes}
        fitting = (name for name in given if given[name] <= rules)
        return max(fitting, key=lambda name: len(given[name]), default=None)


def _likeness(written: str, known: str) -> float:
    fewer, more = sorted((set(words(written)), set(words(known))), key=len)
    ratio = difflib.SequenceMatcher(None, key(written), key(known)).ratio()
    return max(ratio, _RESEMBLES) if fewer and fewer <= more else ratio


class Muster:
    """Gathers a force, and works out its faction."""

    def __init__(self) -> None:
        self.units: list[Entry] = []
        self.mantlets: list[str] = []
        self.rack: list[str] = []
        self.cyphers: dict[str, OwnCypher] = {}
        self.notes: list[Message] = []

    def enlist(self, entry: Entry, copies: int = 1) -> None:
        sheet = CONTENT.units.get(entry.unit)
        if sheet is not None and sheet.kind == "mantlet":
            self.mantlets += [entry.unit] * copies
        elif sheet is None or any(entry.unit in it.units for it in CONTENT.factions.values()):
            # The rest, such as gates, come by themselves.
            self.units += [entry] * copies
        # At once, since a few lines can ask for thousands.
        if len(self.units) > MOST_UNITS:
            raise invalid("units", "length", value=len(self.units), low=1, high=MOST_UNITS)

    def finish(self, name: str, said_faction: str | None = None) -> Imported:
        if not self.units:
            raise invalid("forces", "no-units")
        rack = list(dict.fromkeys(self.rack))
        force = OwnForce(self.units, rack, name=name, faction=self._faction(said_faction))
        force = replace(force, mantlets=len(self.mantlets), cyphers=self.cyphers)
        force = replace(force, rack=forces.filled_rack(force, CONTENT))
        if added := force.rack[len(rack) :]:
            self.notes.append(say("import-rack", cyphers=added))
        notes = list({repr(note): note for note in self.notes}.values())
        return Imported(forces.read_document(schema.write(force)), notes, added)

    def _faction(self, said: str | None) -> str:
        """The one that takes most of its models; in a tie, by the file's word or its cyphers."""
        models = Counter([*(entry.unit for entry in self.units), *self.mantlets])

        def claim(name: str) -> tuple[int, bool, int]:
            faction = CONTENT.factions[name]
            known = (CONTENT.cyphers[it] for it in self.rack if it in CONTENT.cyphers)
            taken = sum(models[unit] for unit in (*faction.units, faction.mantlet))
            return taken, name == said, sum(name in cypher.factions for cypher in known)

        best = max(published_names.factions(), key=claim)
        return best if claim(best)[0] else ""
