"""Why an entry of a pack made no difference to the games that were played."""

from collections.abc import Iterator
from dataclasses import is_dataclass, replace

from gunbai.engine import looks, packs
from gunbai.engine.documents import Json, JsonObject
from gunbai.lab.balance.study import Study
from gunbai.lab.balance.tallies import Use
from gunbai.play.pack_file import packing_of
from gunbai.wargames import find_game


def causes(
    study: Study, use: dict[str, Use], pairs: int, games_changed: int | None
) -> list[JsonObject]:
    """Each cause, with its entries. `games_changed` is None where there was no comparison."""
    if study.pack is None:
        return []
    pack = packs.read(packing_of(find_game(study.game)), study.pack)
    if not pack.changes:
        return [{"cause": "same", "entries": []}]
    judge = _Judge(study, use, pairs)
    found: dict[str, list[str]] = {}
    for section, table in pack.changes.items():
        for key in table:
            if cause := judge.cause(section, key) or ("no_effect" if games_changed == 0 else None):
                found.setdefault(cause, []).append(f"{section}.{key}")
    return [{"cause": cause, "entries": entries} for cause, entries in found.items()]


class _Judge:
    def __init__(self, study: Study, use: dict[str, Use], pairs: int) -> None:
        self._options, self._survey, self._content = study.options, study.survey(), study.content()
        self._usual = packs.built_in(packing_of(find_game(study.game)))
        self._use = use
        parts = {*self._survey.parts(study.options, self._content), *use}
        self._parts = {part.partition(".")[2]: part for part in sorted(parts)}
        self._parts |= {part: part for part in parts}
        self._passive = set(self._survey.passive(self._content))
        self._present: set[str] = set()
        self._note({part.partition(".")[2] for part, counts in use.items() if counts.held})
        self._openings = study.openings(pairs)

    def cause(self, section: str, key: str) -> str | None:
        old, new = self._usual[section].get(key), self._content[section][key]
        if old is not None:
            old, new = _without_look(old), _without_look(new)
            if old == new:
                return "look"
            if cause := self._survey.unread(self._options, section, old, new):
                return cause
        if section in self._survey.always_in_force:
            return None
        # A bare number, such as a count of coins, is of the part with its id.
        part = self._parts.get(f"{section}.{key}" if is_dataclass(new) else key)
        if not self._is_present(key):
            return "unchosen" if self._survey.options_for({section: {key: new}}) else "absent"
        if part is None or part in self._passive:
            return None
        counts = self._use.get(part, Use())
        return None if counts.used else "unused" if counts.held else "never_arrived"

    def _is_present(self, key: str) -> bool:
        """Openings are dealt again only for as long as there is doubt."""
        while key not in self._present and (opening := next(self._openings, None)) is not None:
            self._note(set(words(opening)))
        return key in self._present

    def _note(self, ids: set[str]) -> None:
        """These are in a game, and so is whatever they name, such as a unit's weapons."""
        while ids := ids - self._present:
            self._present |= ids
            ids = {word for key in ids for word in self._named_by(key)}

    def _named_by(self, key: str) -> Iterator[str]:
        """A faction only lists parts to choose from, so it brings none of them into a game."""
        for table in self._content.values():
            named = words(packs.written(table.get(key)))
            yield from (word for word in named if key in self._parts or word not in self._parts)


def _without_look(entry: Json) -> Json:
    blank = {key: None for key in looks.KEYS if hasattr(entry, key)}
    return replace(entry, **blank) if blank else entry


def words(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from words(item)
