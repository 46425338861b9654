"""Decks as players exchange them: a count and a name on each line, under headings."""

import difflib
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from gunbai.engine import bounded, text_files
from gunbai.engine.errors import InvalidData, invalid, quote
from gunbai.wargames.warcry.content import built_in, spreadsheets
from gunbai.wargames.warcry.content.decks import MOST_CARDS, DeckList
from gunbai.wargames.warcry.content.specs import Specs
from gunbai.wargames.warcry.content.spreadsheets import Rows, key

_MOST_LINES: Final = 2000
_LONGEST_LINE: Final = 300
_MOST_FAULTS: Final = 20
_MOST_IN_A_LINE: Final = 99

_COUNT: Final = r"[x×*]? ?(?P<count>\d{1,9})(?:[.,]0+\b)? ?(?:枚|[x×*](?![a-z]))?"
_FORMS: Final = [
    re.compile(form, re.IGNORECASE)
    for form in (rf"{_COUNT}(?P<name>\D.*)", rf"(?P<name>.*?\D)[ (]?{_COUNT}\)?")
]
_HEADING: Final = re.compile(
    "(army|actions?|units?|attachments?|strateg(y|ies)|tactics?|decks?|cards?|total|count|qty"
    "|quantity|name|sep|アーミー|アクション|ユニット|アタッチメント|戦略|デッキ|カード名?|合計"
    r"|枚数?|名前|\d)+"
)
_HEADINGS: Final = {
    "en": ("Army deck", "Action deck"),
    "ja": ("アーミーデッキ", "アクションデッキ"),
}
_COUNT_COLUMNS: Final = ("count", "qty", "quantity", "copies", "amount", "枚数", "数量", "数")
_NAME_COLUMNS: Final = ("name", "card", "cardname", "title", "カード名", "カード", "名前", "名称")

# By key, a card's id and the name that gave the key.
_Names = dict[str, tuple[str, str]]


class _Line(NamedTuple):
    number: int
    text: str
    # In a table the count has a cell of its own, and the text is only the name.
    count_cell: str | None = None


@dataclass
class Reading:
    """What could be read, and a fault for each line that could not."""

    name: str | None = None
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[InvalidData] = field(default_factory=list)

    def deck(self, own: Specs) -> DeckList:
        """A card's type decides its deck, whichever heading it stood under."""
        known = {**built_in.BUILT_IN, **own}
        army = {card: count for card, count in self.counts.items() if known[card].is_army}
        actions = {card: count for card, count in self.counts.items() if card not in army}
        return DeckList(name=self.name, army=army, actions=actions, cards=dict(own))


def write(deck: DeckList, language: str) -> str:
    known = deck.known()
    title = (deck.name_ja if language == "ja" else None) or deck.name
    lines = [f"# {' '.join(title.split())}", ""] if title else []
    for heading, counts in zip(_HEADINGS[language], deck.parts().values(), strict=True):
        lines.append(heading)
        for card_id, count in counts.items():
            card = known[card_id]
            lines.append(f"{count}\t{(card.name_ja if language == 'ja' else None) or card.name}")
        lines.append("")
    return "\n".join(lines)


def read_file(data: bytes, own: Specs) -> Reading:
    spreadsheets.check_size(data)
    if not spreadsheets.is_workbook(data):
        return read(text_files.decode(data), own)
    names = _names(own)
    pages = [
        _from_table(rows) or [_Line(number, " ".join(cells)) for number, cells in rows]
        for rows in spreadsheets.readings(data)
    ]
    # A sheet that names no card holds notes.
    listing = [page for page in pages if _read_lines(page, names).counts]
    return _read_lines([line for page in listing or pages for line in page], names)


def read(text: str, own: Specs) -> Reading:
    lines = [_Line(number, line) for number, line in enumerate(text.splitlines(), 1)]
    _check_length(lines)
    table = next(filter(None, map(_from_table, spreadsheets.splittings(text))), None)
    return _read_lines(table or lines, _names(own))


def _from_table(rows: Rows) -> list[_Line]:
    """The title and the cards of a table with columns of counts and names, and maybe others."""
    for index, (_, header) in enumerate(rows[: spreadsheets.PREAMBLE]):
        counts = [at for at, cell in enumerate(header) if key(cell) in _COUNT_COLUMNS]
        names = [at for at, cell in enumerate(header) if key(cell) in _NAME_COLUMNS]
        if counts and names:
            title = [_Line(number, f"# {' '.join(cells)}") for number, cells in rows[:index]]
            return title + [
                _from_cells(number, cells, count, name)
                for number, cells in rows[index + 1 :]
                for count, name in zip(counts, names, strict=False)
            ]
    return []


def _from_cells(number: int, cells: list[str], count_at: int, name_at: int) -> _Line:
    count, name = (cells[at] if at < len(cells) else "" for at in (count_at, name_at))
    # A heading, or a whole line that was typed into the first cell.
    return _Line(number, name, count) if name else _Line(number, count)


def _check_length(lines: list[_Line]) -> None:
    if len(lines) > _MOST_LINES:
        raise invalid("", "rows", most=_MOST_LINES)


def _read_lines(lines: list[_Line], names: _Names) -> Reading:
    _check_length(lines)
    reading = Reading()
    for number, written, count in lines:
        line = _cleaned(written)
        if not key(line) or "```" in line or len(reading.faults) >= _MOST_FAULTS:
            continue
        if count is None:
            _read_line(line, number, names, reading)
        else:
            _read_row(line, _cleaned(count), number, names, reading)
    if len(reading.counts) > MOST_CARDS:
        raise invalid("", "too-many-cards", most=MOST_CARDS)
    return reading


def _names(own: Specs) -> _Names:
    """A player's own card wins a clash."""
    return {
        key(name): (card_id, name)
        for card_id, card in {**built_in.BUILT_IN, **own}.items()
        for name in (card_id, card.name, card.name_ja)
        if name
    }


def _cleaned(line: str) -> str:
    line = bounded.normalize("NFKC", spreadsheets.tidied(line[:_LONGEST_LINE]))
    line = re.sub(r"^(\d+),0+\b", r"\1", line)
    line = " ".join(re.sub(r'[,;"|]', " ", line).split())
    return re.sub(r"^([*•・]|- )\s*", "", line)


def _read_row(name: str, count: str, number: int, names: _Names, reading: Reading) -> None:
    counted = re.fullmatch(_COUNT, count, re.IGNORECASE)
    if key(name) not in names:
        if not _is_heading(name):
            reading.faults.append(_unknown(name, number, names))
    elif counted is None:
        reading.faults.append(invalid("", "deck-uncounted", line=number, value=quote(name)))
    else:
        _add(reading, number, names[key(name)][0], int(counted["count"]))


def _read_line(line: str, number: int, names: _Names, reading: Reading) -> None:
    is_first = not (reading.name or reading.counts or reading.faults)
    is_note = line.startswith(("#", "//"))
    forms = [(found["name"], found["count"]) for form in _FORMS if (found := form.fullmatch(line))]
    for name, count in [] if is_note else [(line, "1"), *forms]:
        if key(name) in names and not line.startswith("-"):
            _add(reading, number, names[key(name)][0], int(count))
            return
    if _is_heading(line):
        return
    if is_first and (is_note or _could_be_title(line, forms, names)):
        reading.name = line.lstrip("#/ ")[:80]
    elif not is_note:
        reading.faults.append(_unknown((forms[0][0] if forms else line).strip(), number, names))


def _is_heading(line: str) -> bool:
    return _HEADING.fullmatch(key(line)) is not None or line.endswith(":")


def _could_be_title(line: str, forms: list[tuple[str, str]], names: _Names) -> bool:
    """Not if it begins with a count, nor if it is a misspelt card, such as "Gate Wardns x3"."""
    return not _FORMS[0].fullmatch(line) and not any(
        difflib.get_close_matches(key(name), names, n=1, cutoff=0.85)
        for name in (line, *(name for name, _ in forms))
    )


def _unknown(name: str, number: int, names: _Names) -> InvalidData:
    nearest = difflib.get_close_matches(key(name), names, n=3, cutoff=0)
    choices = ", ".join(names[one][1] for one in nearest)
    return invalid("", "deck-line", line=number, value=quote(name), choices=choices)


def _add(reading: Reading, number: int, card_id: str, count: int) -> None:
    if reading.counts[card_id] + count > _MOST_IN_A_LINE:
        reading.faults.append(invalid("", "deck-count", line=number, most=_MOST_IN_A_LINE))
    elif count > 0:
        reading.counts[card_id] += count
