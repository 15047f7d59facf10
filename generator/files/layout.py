"""Where the data stand in a file: under a title and header, above totals, or sideways."""

import re
from collections.abc import Sequence
from statistics import multimode

from ..errors import InputError
from .foot import without_foot
from .source import Source
from .table import Row
from .values import Column, spellings

_MISSING = re.compile(r"n/?a|nan|null|none|missing|#.+[!?a]|[-–—.?*]+", re.IGNORECASE)
_YEAR = re.compile(r"(?:19|20)\d\d")
_UNIT = re.compile(
    r"[(\[].*[)\]]|[-%$£€]?|°[CF]|[kcm]?[gml][²2³3]?|s|h|min|hours|years|lbs?|in|ft|USD|EUR|units?"
)
_MISTYPED = re.compile(r"\W?\d.*|zero|one|two|three|four|five|six|seven|eight|nine|ten", re.IGNORECASE)
_NAMED_FIRST = re.compile(r"([^\d:=][^:=]*?)\s*[:=]\s*[\[{]?(\S*)")
_PAIR = re.compile(r"\(([^()]*)\)")


def pasted_pairs(source: Source) -> list[Row]:
    """The rows of text such as (1, 2), (3, 4), or none if the text is something else."""
    rows: list[Row] = []
    unbracketed = False
    for number, line in enumerate(source.text().splitlines(), 1):
        pairs = [re.split(_pair_separator(inside), inside) for inside in _PAIR.findall(line)]
        cells = [tuple(cell.strip() for cell in pair) for pair in pairs]
        loose = re.search(r"\d", _PAIR.sub("", line).rpartition(":")[2])
        if not rows and not any(len(pair) == 2 and any(map(spellings, pair)) for pair in cells):
            unbracketed |= bool(re.fullmatch(r"[-\d.,; ]+", line.strip()))
            continue
        if loose and not rows:
            return []
        if loose or unbracketed or any(len(pair) != 2 for pair in cells):
            raise source.fault(number, "write each pair as (x, y), or as (x; y) with decimal commas.")
        rows += [Row(number, pair) for pair in cells]
    return rows


def _pair_separator(inside: str) -> str:
    return ";" if ";" in inside else ", " if ", " in inside else ","


def find_columns(source: Source, rows: list[Row], picked: Sequence[str], notes: list[str]) -> list[Column]:
    """The columns that hold anything, without the rows above and below the data."""
    turned = _turned(rows, picked)
    if turned:
        notes.append("The table is read sideways: each row is a variable.")
    header, body = _split_header(source, turned or rows, notes, quiet=bool(turned))
    body = without_foot(source, body, notes, "Entry" if turned else "Line")
    width = max(len(row.cells) for row in body)
    if header and len(header) == width - 1 and _is_numbered(body, width):
        header = ("", *header)  # R writes no heading over its row numbers.
    names = Row(0, header)
    lines = [row.line for row in body]
    across = [row.line for row in _variable_rows(rows)] if turned else []
    columns = []
    for at in range(width):
        if any(cells := [row.cell(at) for row in body]) or names.cell(at):
            own_lines = [across[at]] * len(body) if turned else lines
            columns.append(Column(at + 1, " ".join(names.cell(at).split()), cells, own_lines))
    if not turned:
        _check_overflow(source, body, len(header) or max(multimode(len(row.cells) for row in body)))
    return columns


def _is_numbered(body: list[Row], width: int) -> bool:
    return all(row.cells[0] == str(number) and len(row.cells) == width for number, row in enumerate(body, 1))


def _numbers_at(row: Row) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if spellings(cell)]


def _variable_rows(rows: list[Row]) -> list[Row]:
    """The rows that could run across a sideways table, with `x: 1` parted into name and value."""
    found = []
    margin = min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    for row in rows:
        cells = row.cells[margin:]
        if named := _NAMED_FIRST.fullmatch(cells[0]):
            cells = tuple(cell.rstrip("]}") for cell in (*filter(None, named.groups()), *cells[1:]))
        if sum(map(bool, cells)) >= 3:
            found.append(Row(row.line, cells))
    return found


def _turned(rows: list[Row], picked: Sequence[str]) -> list[Row]:
    """A sideways table set upright, or nothing if the table is upright already."""
    if len(rows) > 30:
        return []
    across = _variable_rows(rows)
    numeric = [row for row in across if len(_numbers_at(row)) >= 2]
    longest = max((len(_numbers_at(row)) for row in numeric), default=0)
    if len(numeric) < 2 or longest < 3:
        return []
    names = {row.cells[0].casefold() for row in numeric if not spellings(row.cells[0])}
    headed = len(across) > len(numeric)
    by_name = names >= {"x", "y"} or any(name.casefold() in names for name in picked)
    by_shape = (len(numeric) == 2 and bool(names or not headed)) or (
        longest > len(numeric) and names and not headed
    )
    if not (by_name or by_shape) or sum(bool(_numbers_at(row)) for row in rows) > len(across) + 2:
        return []
    width = max(len(row.cells) for row in across)
    upright = [Row(at + 1, tuple(row.cell(at) for row in across)) for at in range(width)]
    return [row for row in upright if any(row.cells)]


def _split_header(
    source: Source, rows: list[Row], notes: list[str], quiet: bool
) -> tuple[tuple[str, ...], list[Row]]:
    """The headings, if any, and the rows below them."""
    full = next((at for at, row in enumerate(rows) if len(_numbers_at(row)) >= 2), None)
    if full is None:
        full = next((at for at, row in enumerate(rows) if _numbers_at(row)), None)
    if full is None:
        raise InputError(
            f"{source.name} holds no numbers. It needs two columns of them, one for X, one for Y. "
            "If it has several sheets, save it with the right one showing."
        )
    numeric = _numbers_at(rows[full])
    headers = [at for at in range(full) if _is_header(rows[at], numeric)]
    if (
        not any(len(rows[at].cells) >= len(rows[full].cells) for at in headers)
        and full + 1 < len(rows)
        and _is_year_header(rows[full], rows[full + 1 :], numeric)
    ):
        notes.append(
            f"{' and '.join(rows[full].cell(at) for at in numeric)} are taken as headings, not data."
        )
        headers = [full]
    names: tuple[str, ...] = ()
    if headers:
        # The lowest, unless it is a row of units or of mistyped data under a better one.
        likely = [at for at in headers if not _is_units(rows[at]) and not _is_mistyped(rows[at], numeric)]
        top = (likely or headers)[-1]
        names, body = rows[top].cells, rows[top + 1 :]
        if _is_units(units := body[0]) and len(body) > 1:
            names = tuple(_with_unit(name, units.cell(at)) for at, name in enumerate(names))
            body = body[1:]
    else:
        # With no header, a row with a value missing must not pass for a title.
        top = next(
            at for at, row in enumerate(rows) if _numbers_at(row) or any(map(_MISSING.fullmatch, row.cells))
        )
        body = rows[top:]
    if top and not quiet:
        above = " ".join(filter(None, rows[top - 1].cells))[:40]
        notes.append(f"The table starts on line {rows[top].line}; '{above}' above it is taken as a title.")
    return names, body


def _is_units(row: Row) -> bool:
    return (
        all(map(_UNIT.fullmatch, row.cells))
        and any(cell.strip("-") for cell in row.cells)
        and not any(spellings(cell.strip("()")) for cell in row.cells)
    )


def _with_unit(name: str, unit: str) -> str:
    return f"{name} ({unit.strip('()[]')})" if unit.strip("-") else name


def _is_mistyped(row: Row, numeric: list[int]) -> bool:
    return all(_MISTYPED.fullmatch(row.cell(at)) for at in numeric)


def _is_header(row: Row, numeric: list[int]) -> bool:
    words = [cell for cell in row.cells if cell and not spellings(cell) and not _MISSING.fullmatch(cell)]
    over_numbers = [row.cell(at) for at in numeric]
    if any(spellings(cell) and not _YEAR.fullmatch(cell) for cell in over_numbers):
        return False
    return len(words) >= min(2, len(numeric)) and any(cell in words for cell in over_numbers)


def _is_year_header(row: Row, below: list[Row], numeric: list[int]) -> bool:
    """Whether the row heads its columns with years, as in Country, 2019, 2020."""
    return all(_YEAR.fullmatch(row.cell(at)) for at in numeric) and not any(
        re.fullmatch(r"[12]\d{3}", other.cell(at)) for other in below for at in numeric
    )


def _check_overflow(source: Source, body: list[Row], width: int) -> None:
    """A number beyond the headings is usually the far half of 1,200 or 1,5."""
    for row in body:
        if len(row.cells) > width and any(map(spellings, row.cells[width:])):
            raise source.fault(
                row.line,
                f"there are more values than the table's {width} columns. Give each column a heading, "
                'and put quotation marks round any number with a comma in it: "1,200".',
            )
