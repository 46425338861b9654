"""Rows of cells, from a CSV file or a workbook as spreadsheet programs save them."""

import csv
import io
import itertools
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from gunbai.engine import bounded, text_files
from gunbai.engine.errors import InvalidData, invalid

LARGEST_FILE: Final = 2_000_000
MOST_ROWS: Final = 10_000
# How many rows are searched for the headings.
PREAMBLE: Final = 20
_SEPARATORS: Final = ",;\t|"
_MOST_COLUMNS: Final = 60
_LARGEST_UNPACKED: Final = 20_000_000
_MOST_PARTS: Final = 1000
_MOST_SHEETS: Final = 50
_MOST_TAGS: Final = 500_000
# Longer than any value that a card may have, so that a cut cell is still refused.
_LONGEST_CELL: Final = 2000
_CONTROLS: Final = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")

# Each row that is not empty, with its number in the file.
Rows = list[tuple[int, list[str]]]


@dataclass
class _Allowance:
    """What is left to read of a file, over all its sheets."""

    # A spreadsheet program may save an empty row at the very foot of a sheet, row 1,048,576.
    rows: int = 1_200_000
    # One shared string can fill any number of cells.
    characters: int = LARGEST_FILE


def key(text: str) -> str:
    """A heading or name without its case, width, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", bounded.normalize("NFKC", text).casefold())


def tidied(text: str) -> str:
    """Without control codes, with plain spaces, and with each accent joined to its letter."""
    return bounded.normalize("NFC", _CONTROLS.sub("", text).replace("\xa0", " "))


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise invalid("", "file-size", megabytes=LARGEST_FILE // 1_000_000)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise invalid("", "workbook")


def readings(data: bytes) -> list[Rows]:
    """Each sheet of a workbook, or each way of splitting a text file into cells."""
    check_size(data)
    if is_workbook(data):
        return _sheets(data)
    return splittings(text_files.decode(data))


def splittings(text: str) -> list[Rows]:
    # Empty rows at the foot are dropped once, and not walked for each separator.
    lines = list(io.StringIO(text.rstrip(f"{_SEPARATORS} \r\n"), newline=None))
    return [_split(lines, separator) for separator in _SEPARATORS]


def _split(lines: list[str], separator: str) -> Rows:
    try:
        return _numbered(_records(lines, separator), _Allowance(rows=10 * MOST_ROWS))
    except csv.Error:
        return []


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    """A quote that is left open ends with its line, or it would swallow the rows below."""
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    reader, start = read(lines), 0
    for record in reader:
        own, start = lines[start : reader.line_num], reader.line_num
        try:
            if len(own) > 1:
                next(read((re.sub('" +', '"', line) for line in own), strict=True))
            yield record
        except csv.Error:
            yield from (next(read([line])) for line in own)


def _sheets(data: bytes) -> list[Rows]:
    # Imported late: it is large, and most players never open a workbook.
    import openpyxl

    try:
        book = openpyxl.load_workbook(_unpacked(data), read_only=True, data_only=True)
        allowance = _Allowance()
        for sheet in book.worksheets:
            # Or the rows past a size that is stated wrongly would be dropped unread.
            sheet.reset_dimensions()
        return [
            _numbered(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), allowance)
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        ]
    except InvalidData:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file.
        raise invalid("", "workbook") from error


def _unpacked(data: bytes) -> io.BytesIO:
    """The workbook uncompressed, once it is known to be small. Its stated sizes may be false."""
    plain, room, tags, sheets = io.BytesIO(), _LARGEST_UNPACKED, 0, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        members = archive.infolist()
        if len(members) > _MOST_PARTS:
            raise invalid("", "workbook-size")
        for member in members:
            # Only these two can be read a bounded piece at a time.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise invalid("", "workbook")
            with archive.open(member) as stream:
                part = stream.read(room + 1)
            if (room := room - len(part)) < 0:
                raise invalid("", "file-size", megabytes=_LARGEST_UNPACKED // 1_000_000)
            markup = part.replace(b"\0", b"")
            # openpyxl takes several times as long over a row, a string or a style as over a cell.
            tags += 8 * (markup.count(b"<row") + markup.count(b":row"))
            tags += markup.count(b"<") * (1 if b"sheetData" in markup else 4)
            sheets += markup.count(b"sheetId")
            if tags > _MOST_TAGS or sheets > _MOST_SHEETS or b"<!DOCTYPE" in markup:
                raise invalid("", "workbook-size")
            copy.writestr(member.filename, part)
    return plain


def _numbered(rows: Iterable[Sequence[object]], allowance: _Allowance) -> Rows:
    found, number, blank = [], 0, None
    for number, row in enumerate(itertools.islice(rows, allowance.rows), 1):
        # openpyxl gives one and the same tuple for every row that a sheet skips.
        if row is blank or row.count(None) == len(row):
            blank = row
            continue
        cells = ["" if cell is None else str(cell)[:_LONGEST_CELL] for cell in row[:_MOST_COLUMNS]]
        allowance.characters -= sum(map(len, cells))
        if allowance.characters < 0:
            raise invalid("", "file-size", megabytes=LARGEST_FILE // 1_000_000)
        if any(cell.strip() for cell in cells):
            if number > MOST_ROWS:
                raise invalid("", "rows", most=MOST_ROWS)
            found.append((number, [cell and tidied(cell).strip() for cell in cells]))
    allowance.rows -= number
    if not allowance.rows:
        raise invalid("", "rows", most=MOST_ROWS)
    return found
