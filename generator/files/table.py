"""Rows of text cells, read from any table file and written as CSV."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass

from .. import limits
from ..errors import InputError
from .delimited import split_text
from .source import Source

__all__ = ["Row", "Source", "Table", "read_rows", "read_table", "write_csv"]

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls) or has a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<?xml": "XML",
    b"<html": "a web page",
    b"<!DOCTYPE": "a web page",
}
# Counting earlier apostrophes in lets a cell that really begins '= come back unchanged.
_FORMULA = re.compile(r"['\s]*[=+\-@\t\r]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]*\.?[0-9]+")
_GUARDS = ("'", '="')
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


@dataclass(frozen=True, slots=True)
class Row:
    """Stripped cells, with the line of the file on which they begin. Rows may differ in length."""

    line: int
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """A file's rows and the mark between its cells, which is empty for a workbook."""

    rows: list[Row]
    delimiter: str


def read_rows(source: Source) -> list[Row]:
    """The rows that hold anything. The content decides the format, whatever the file's name."""
    return read_table(source).rows


def read_table(source: Source) -> Table:
    for start, kind in _OTHER_FORMATS.items():
        if source.content.startswith(start):
            raise InputError(f"{source.name} is {kind}. Save the table as plain XLSX or CSV.")
    numbered: Iterable[tuple[int, list[str]]]
    if source.content.startswith(b"PK\x03\x04"):
        from .workbook import sheet_rows

        delimiter, numbered = "", sheet_rows(source)
    else:
        delimiter, numbered = split_text(source)
    rows = []
    for line, cells in numbered:
        joined = "".join(cells)
        if "'" in joined or '="' in joined:
            cells = [_unguarded(cell) if cell.startswith(_GUARDS) else cell for cell in cells]
        if any(stripped := tuple(map(str.strip, cells))):
            rows.append(Row(line, stripped))
            if len(rows) > limits.TABLE_ROWS:
                raise source.fault(line, f"the limit is {limits.TABLE_ROWS:,} rows. Split the file.")
    return Table(rows, delimiter)


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV that a spreadsheet opens as UTF-8 and in which it finds no formula."""
    text = io.StringIO()
    plain, quoted = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [_guarded("" if cell is None else str(cell)) for cell in row]
        # Unquoted, these marks could be taken for the delimiter, and what follows one for a formula.
        (quoted if re.search(r"[;|\t]|\d \W*\d", "\0".join(cells)) else plain).writerow(cells)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    """Without our apostrophe, or the ="007" by which other programs keep leading zeros."""
    if text := _TEXT_FORMULA.fullmatch(cell):
        return text[1]
    return cell[1:] if cell[0] == "'" and _FORMULA.match(cell) else cell
