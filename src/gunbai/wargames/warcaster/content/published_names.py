"""Finds published models, weapons, rules and cyphers by their names, however those are spelt."""

import difflib
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final

from gunbai.engine import bounded, wording
from gunbai.wargames.warcaster.content.built_in import CONTENT

_FILLERS: Final = frozenset({"the", "and", "cortex", "weapon"})
_TIMING: Final = re.compile(r"[(\[] *(charge|spike|action|special action) *[)\]]", re.IGNORECASE)
_ASIDE: Final = re.compile(r"[(\[].*?[)\]]")
# A slip of a letter or two in a name of ordinary length.
_ALIKE: Final = 0.86
_MOST_LETTERS_MORE: Final = 3


def words(name: str) -> list[str]:
    """In lower case and the singular, without punctuation or a suffix such as "(Spike)"."""
    plain = re.sub("['’‘`]", "", _TIMING.sub(" ", bounded.normalize("NFKC", name))).casefold()
    found = re.findall(r"[^\W_]+", plain)
    return [word.removesuffix("s") for word in found if word not in _FILLERS]


def key(name: str) -> str:
    return "".join(words(name))


def spellings(id_: str) -> list[str]:
    """Its id, its name in each language, and those names up to a comma or an ampersand."""
    names = _worded().get(id_, [])
    return [id_, *names, *(re.split("[,&]", name)[0] for name in names)]


@cache
def _worded() -> dict[str, list[str]]:
    # Read as plain text, since Fluent's library is not there in a browser.
    names: dict[str, list[str]] = {}
    for language in wording.LANGUAGES:
        for source in wording.sources(language, "warcaster"):
            for id_, name in re.findall(r"^name-(\w+) = (.+)$", source, re.MULTILINE):
                names.setdefault(id_, []).append(name)
    return names


class Index:
    """Of two that share a name, it finds the one whose id is that name, or else the first."""

    def __init__(self, ids: Iterable[str]) -> None:
        self.ids = list(dict.fromkeys(ids))
        self._by_key = {key(id_): id_ for id_ in self.ids}
        for id_ in self.ids:
            for spelling in spellings(id_):
                self._by_key.setdefault(key(spelling), id_)

    def find(self, *names: str) -> str | None:
        """By the first of these names that is spelt rightly, or else nearly so."""
        keys = [key(form) for name in names for form in (name, _ASIDE.sub(" ", name))]
        keys = list(filter(None, dict.fromkeys(keys)))
        exact = (self._by_key[each] for each in keys if each in self._by_key)
        near = (self._by_key[found] for each in keys for found in self._near(each))
        return next(exact, None) or next(near, None)

    def _near(self, written: str) -> list[str]:
        likely = [
            known
            for known in self._by_key
            if known[:1] == written[0] and abs(len(known) - len(written)) <= _MOST_LETTERS_MORE
        ]
        return difflib.get_close_matches(written, likely, n=1, cutoff=_ALIKE) if likely else []


def factions() -> list[str]:
    return [name for name, faction in CONTENT.factions.items() if faction.published]


def unit(*names: str) -> str | None:
    """A hero is also found with more titles, or fewer."""
    if found := _units().find(*names):
        return found
    for given in (set(words(name)) for name in names):
        for hero, short, full in _heroes():
            is_shortened = len(given) > 1 and given <= full and given & short
            if is_shortened or (len(short) > 1 and short <= given):
                return hero
    return None


def rule(name: str) -> str | None:
    return _rules().find(name)


def cypher(name: str) -> str | None:
    return _cyphers().find(re.sub(r"^\W*cypher\b", "", name, flags=re.IGNORECASE))


@cache
def _units() -> Index:
    ours = {name for it in CONTENT.factions.values() if not it.published for name in it.units}
    return Index(name for name in CONTENT.units if name not in {*ours, "mantlet"})


@cache
def _heroes() -> list[tuple[str, set[str], set[str]]]:
    """Each with the words of its id, and those of all its spellings."""
    return [
        (name, set(words(name)), set(words(" ".join(spellings(name)))))
        for name in _units().ids
        if CONTENT.units[name].hero
    ]


@cache
def _rules() -> Index:
    return Index(sorted(rule for name in _units().ids for rule in _rules_open_to(name)))


def _rules_open_to(name: str) -> Iterator[str]:
    sheet = CONTENT.units[name]
    yield from sheet.abilities
    for cortex in sheet.cortexes:
        yield from CONTENT.abilities[cortex].includes
    for weapon in (*sheet.weapons, *(it for each in sheet.mounts.values() for it in each.weapons)):
        yield from CONTENT.weapons[weapon].abilities


@cache
def _cyphers() -> Index:
    return Index(
        name
        for name, cypher in CONTENT.cyphers.items()
        if not cypher.factions or set(cypher.factions) & set(factions())
    )
