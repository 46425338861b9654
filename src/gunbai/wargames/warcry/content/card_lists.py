"""A player's own cards, from a spreadsheet with one row for each, or from a TOML pack."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Final, Literal

from gunbai.engine import bounded, schema, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid, quote
from gunbai.wargames.warcry.content import built_in, specs, spreadsheets
from gunbai.wargames.warcry.content.specs import CardSpec
from gunbai.wargames.warcry.content.spreadsheets import Rows, key
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.vocabulary import CardType, Timing

_Row = dict[str, str]
_Keywords = Annotated[str, schema.Between(0, 150)]

_HEADINGS: Final = schema.read_packaged(
    __package__, "data/headings.toml", dict[str, dict[str, list[str]]]
)
_COLUMNS: Final = {
    key(other): name for name, others in _HEADINGS["columns"].items() for other in (name, *others)
}
_WORDS: Final = {
    **{key(word): word for word in (*vo.TIMINGS, *vo.VERBS, *vo.CONDITIONS, *vo.COUNTS)},
    **{
        key(other): word for word, others in _HEADINGS["words"].items() for other in (word, *others)
    },
    **{selector: selector for selector in vo.SELECTORS},
}
_JAPANESE: Final = {"yes": "はい", "no": "いいえ"} | {
    word: other
    for word, others in _HEADINGS["words"].items()
    for other in reversed(others)
    if not other.isascii()
}
_ABILITY_COLUMNS: Final = {"when", "points", "needs", "only", "effects"}
# Stands among a row's columns if it has more cells than there are headings.
_OVERFLOW: Final = "overflow"
_SPEEDS: Final = vo.TYPES[: CardType.ATTACHMENT]
_PLAYED_AS: Final = vo.TIMINGS[: Timing.ENEMY_TACTIC]
_YES: Final = ("yes", "y", "true", "1", "x", "unique", "はい", "ユニーク", "○", "〇", "✓", "✔")
_NO: Final = ("no", "n", "false", "0", "いいえ", "×")
_BLANKS: Final = ("", "-", "–", "—", "ー", "−", "n/a")
_NUMBER: Final = re.compile(r"'?([+-]?\d{1,9})(?:[.,]0{1,2})?")
_EFFECT: Final = re.compile(
    r"(?P<do>[^\d+-]+?) ?(?P<amount>[+-]? ?\d+)?(?: per (?P<per>.+?))?(?: to (?P<to>.+))?"
)


@dataclass(frozen=True)
class CardList:
    cards: dict[str, CardSpec] = field(default_factory=dict)
    # The columns that were not understood.
    ignored: list[str] = field(default_factory=list)
    # A fault for each card that was left out.
    refused: list[InvalidData] = field(default_factory=list)


@dataclass(frozen=True)
class _Pack:
    """Its cards are still to be read, so that a bad one costs only itself."""

    version: Literal[1]
    cards: Annotated[dict[str, Json], schema.Between(0, specs.MOST_CARDS)]


def read(name: str, data: bytes) -> CardList | None:
    """The cards in a file, or None if it is not a card list."""
    spreadsheets.check_size(data)
    if name.lower().endswith(".toml"):
        return _read_pack(spreadsheets.tidied(text_files.decode(data)))
    tables = [table for rows in spreadsheets.readings(data) if (table := _from_header(rows))]
    if not tables:
        return None
    found = CardList()
    for table in tables if spreadsheets.is_workbook(data) else tables[:1]:
        _read_table(table, found)
    return found


def _read_pack(written: str) -> CardList | None:
    text = "\n".join("" if line.startswith("```") else line for line in written.splitlines())
    if not re.search(r"^[ \t]*(\[\s*cards\s*[.\]]|cards\s*[.=])", text, re.MULTILINE):
        return None
    try:
        pack = schema.read_versioned(_as_meant("", bounded.load_toml(text)), _Pack, specs.VERSION)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise invalid("", "pack", detail=str(error)[:200]) from None
    found = CardList()
    for card_id, data in pack.cards.items():
        try:
            cards = schema.read({card_id: data}, dict[str, CardSpec], "cards")
            specs.check_all(cards, "cards")
            found.cards[_free_id(card_id)] = cards[card_id]
        except InvalidData as fault:
            found.refused.append(fault)
    return found


def _as_meant(name: str, value: Json) -> Json:
    """A pack's words and numbers, read as forgivingly as the cells of a list."""
    if isinstance(value, dict):
        return {inner: _as_meant(inner, item) for inner, item in value.items()}
    if isinstance(value, list):
        return [_as_meant(name, item) for item in value]
    if not isinstance(value, str) or name in ("name", "name_ja", "text"):
        return value
    number = _NUMBER.fullmatch(_plain(value))
    return int(number[1]) if number else _word(value)


def _free_id(card_id: str) -> str:
    return f"{card_id}_own" if card_id in built_in.BUILT_IN else card_id


def _from_header(rows: Rows) -> Rows:
    """The rows from the headings on, leaving out any title above them."""
    for index, (_, cells) in enumerate(rows[: spreadsheets.PREAMBLE]):
        columns = {_COLUMNS.get(key(cell)) for cell in cells} - {None}
        if columns & {"name", "name_ja"} and "cost" in columns and len(columns) > 2:
            return rows[index:]
    return []


def _read_table(rows: Rows, found: CardList) -> None:
    (first, header), *body = rows
    columns = [_COLUMNS.get(key(cell)) for cell in header]
    for cell, column in zip(header, columns, strict=True):
        if column is None and cell:
            found.ignored.append(quote(cell))
        elif column and columns.count(column) > 1:
            raise invalid(f"row {first}", "column-twice", value=quote(cell))
    if "when" not in columns:
        # With no timings, a column headed "effect" holds a card's printed words.
        columns = ["wording" if column == "effects" else column for column in columns]
    for group in _by_card(header, columns, body):
        try:
            _add(_card(group), f"row {group[0][0]}, name", found.cards)
        except InvalidData as fault:
            found.refused.append(_as_headed(fault, header))
        if len(found.cards) + len(found.refused) > specs.MOST_CARDS:
            raise invalid("", "too-many-cards", most=specs.MOST_CARDS)


def _as_headed(fault: InvalidData, header: list[str]) -> InvalidData:
    """Under a Japanese heading, a fault names that heading and the words that go with it."""
    row, _, column = fault.place.partition(", ")
    own = [cell for cell in header if _COLUMNS.get(key(cell)) == re.split(r"\W", column)[0]]
    if not own or key(own[0]).isascii():
        return fault
    args = dict(fault.message.args)
    for name in args.keys() & {"choices", "effect", "when"}:
        args[name] = "、".join(_JAPANESE.get(word, word) for word in args[name].split(", "))
    return InvalidData(replace(fault.message, args=args), place=f"{row}, {quote(own[0])}")


def _add(card: CardSpec, place: str, cards: dict[str, CardSpec]) -> None:
    card_id = _free_id(specs.id_for(card.name))
    if not card_id:
        raise invalid(place, "card-id")
    if card_id in cards and cards[card_id].is_army != card.is_army:
        # The publisher gave one name to a unit and to a tactic.
        card = replace(card, name=f"{card.name[:40]} ({card.type})")
        card_id = specs.id_for(card.name)
    if cards.setdefault(card_id, card) != card:
        raise invalid(place, "card-twice", value=quote(card.name))


def _by_card(
    header: list[str], columns: list[str | None], body: Rows
) -> Iterator[list[tuple[int, _Row]]]:
    """A card's row, with those under it that hold nothing but further abilities."""
    group: list[tuple[int, _Row]] = []
    for number, cells in body:
        pairs = zip(columns, cells, strict=False)
        row = {column: cell for column, cell in pairs if column and cell.lower() not in _BLANKS}
        if any(cells[len(header) :]):
            row[_OVERFLOW] = ""
        if not row or _is_aside(cells, row) or cells == header:
            continue
        if group and (row.keys() - _ABILITY_COLUMNS - {_OVERFLOW} or row.keys() == {_OVERFLOW}):
            yield group
            group = []
        group.append((number, row))
    if group:
        yield group


def _is_aside(cells: list[str], row: _Row) -> bool:
    """A comment, a chat program's code fence, or a row of totals."""
    first = next(cell for cell in cells if cell)
    is_total = key(first) in ("total", "totals", "sum", "合計", "計") and "type" not in row
    return is_total or (first.startswith(("#", "```")) and len(row) <= 1)


def _card(group: list[tuple[int, _Row]]) -> CardSpec:
    data: JsonObject = {}
    for number, row in group:
        try:
            if _OVERFLOW in row:
                raise invalid("", "extra-cells")
            data = data or _stats(row)
            if row.keys() & _ABILITY_COLUMNS:
                data["abilities"].append(_ability(row))
            card = specs.checked(data)
        except InvalidData as fault:
            column = re.sub(r"^abilities\[\d+\]\.?", "", fault.place)
            column = re.sub(r"^tags.*", "keywords", column)
            raise InvalidData(fault.message, place=f"row {number}, {column}".rstrip(", ")) from None
    return _understood(card, _word(group[0][1].get("type", "")))


def _understood(card: CardSpec, listed_as: str) -> CardSpec:
    if not card.text:
        return card
    # Building the grammar takes a moment, which only those who bring a list should wait.
    from gunbai.wargames.warcry.content.printed import reading

    return reading.understood(card, listed_as if listed_as in _PLAYED_AS else None)


def _stats(row: _Row) -> JsonObject:
    data: JsonObject = {"cost": 0, "traits": [], "tags": [], "abilities": []}
    unread = []
    keywords = _keywords(row.get("keywords", ""), "keywords")
    for column, cell in row.items():
        if column in ("name", "name_ja"):
            data[column] = " ".join(cell.split())
        elif column == "type":
            # "Unit - Cavalry" is a type and a keyword.
            kind, *more = _keywords(cell, column) or [cell]
            data[column] = _word(kind)
            keywords += more
        elif column in ("alignment", "range"):
            data[column] = _word(cell)
        elif column in ("cost", *vo.NUMBERS) and _plain(cell).upper() in ("X", "*"):
            # The card's text says what it stands for. Until a referee sets it, it is 0.
            unread.append(f"{column.capitalize()}: X")
        elif column in ("cost", "die", "copies", *vo.NUMBERS):
            data[column] = _number(column, cell)
    if (side := _word(row.get("faction", ""))) in vo.ALIGNMENTS:
        data.setdefault("alignment", side)
    elif side:
        keywords.append(row["faction"])
    keywords += ["Unique"] * _is_yes("unique", row.get("unique", "no"))
    if "name" not in data and "name_ja" in data:
        data["name"] = data.pop("name_ja")
    if data.get("type") in vo.SLOTS:
        data.update(slot=data["type"], type="attachment")
    elif data.get("type") in (*_PLAYED_AS, "reaction"):
        data["type"] = "action"
    unknown = [word for word in keywords if not _keyword(word, data)]
    lines = [", ".join(unknown), *unread, row.get("wording"), row.get("text")]
    data["text"] = "\n".join(filter(None, lines))
    _drop_fillers(data)
    return data


def _drop_fillers(data: JsonObject) -> None:
    """One set of columns serves both decks, so each kind of card has some that it does not use."""
    if data.get("type") not in ("action", "strategy"):
        if data.get("die") == 0:
            del data["die"]
    elif data.get("tactics") and not data.get("cost"):
        data["cost"] = data.pop("tactics")


def _keyword(text: str, data: JsonObject) -> bool:
    """Apply a keyword, and say whether that is all of it. "Wizard 2" is a rule that we lack."""
    parts = re.fullmatch(r"(.*?)[ :(]{0,5}([+-]?\d{1,9})?\)?", text)
    word, amount = (_word(parts[1]), parts[2]) if parts else (text, None)
    kind = data.get("type", "unit")
    if amount is not None and word in ("terror", "scout", "victory"):
        data[word] = int(amount)
    elif amount is not None and word in vo.RANGES:
        data.update(range=word, ranged=int(amount))
    elif amount is not None:
        return False
    elif word in vo.TRAITS:
        data["traits"].append(word)
    elif word == "unique":
        data["unique"] = kind not in ("action", "strategy")
        return bool(data["unique"])
    elif word in vo.SLOTS and kind == "attachment":
        return bool(data.setdefault("slot", word) == word)
    elif word in vo.TYPES and (kind in ("unit", word) or (kind, word) == ("action", "strategy")):
        data["type"] = word
    elif word in vo.RANGES or word in vo.NUMBERS or {kind, word} <= {*_SPEEDS}:
        return False
    else:
        data["tags"].append(text)
    return True


def _is_yes(column: str, cell: str) -> bool:
    answer = _plain(cell).lower()
    if answer not in (*_YES, *_NO):
        raise schema.unknown(column, cell, ("yes", "no"))
    return answer in _YES


def _ability(row: _Row) -> JsonObject:
    if "when" not in row or "effects" not in row:
        raise invalid("effects" if "when" in row else "when", "missing")
    return {
        "when": _word(row["when"]),
        "cost": _number("points", row.get("points", "0")),
        "needs": [_word(item) for item in _items(row.get("needs", ""))],
        "only": _word(row.get("only", "any")),
        "effects": [_effect(item) for item in _items(row["effects"])],
    }


def _effect(text: str) -> JsonObject:
    found = _EFFECT.fullmatch(text.lower()[:200])
    if found is None:
        raise invalid("effects", "effect-form", value=quote(text))
    return {
        part: _number("effects", value) if part == "amount" else _word(value)
        for part, value in found.groupdict().items()
        if value is not None
    }


def _plain(cell: str) -> str:
    return re.sub("[−–]", "-", bounded.normalize("NFKC", cell))


def _items(cell: str) -> list[str]:
    items = re.split(r"[,;、・/\n]", _plain(cell)[:1000])
    return [" ".join(item.split()) for item in items if item.strip()]


def _keywords(cell: str, column: str) -> list[str]:
    """They may also be parted as cards print them: "Empire. Infantry", "Unit (Flyer)"."""
    schema.read(cell, _Keywords, column)
    return _items(re.sub(r"[•·。]|\.(?!\d)| - |\(([^\d()]+)\)", r",\1,", _plain(cell)))


def _word(cell: str) -> str:
    return _WORDS.get(key(cell), cell)


def _number(column: str, cell: str) -> int:
    found = _NUMBER.fullmatch(_plain(cell).replace(" ", ""))
    if found is None:
        raise invalid(column, "not-integer", value=quote(cell))
    return int(found[1])
