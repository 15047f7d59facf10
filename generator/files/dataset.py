"""A user's own X and Y values, from a file as they saved it."""

import re
from dataclasses import dataclass

from ..errors import InputError, suggestion
from .foot import ends_in_summary
from .layout import find_columns, pasted_pairs
from .table import Source, read_table
from .values import Column, plain_values

_IDENTIFIER = re.compile(
    r"(?:.*[ _.-])?(?:id|#)|(?-i:[A-Za-z]*[a-z]I[Dd])|(?:no|nr|obs)\.?|index|row|unnamed: 0"
    r"|(?:student|subject|participant|person|child|case|patient|pair|observation)(?:[ _]?(?:no\.?|number))?",
    re.IGNORECASE,
)
_PAIR_START = re.compile(rb"\([^()a-zA-Z]*[,;][^()a-zA-Z]*\)")


@dataclass(frozen=True)
class Dataset:
    """Values as ASCII decimals that keep their typed places. `notes` tell the user what was assumed."""

    x_name: str
    y_name: str
    x: tuple[str, ...]
    y: tuple[str, ...]
    labels: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def read_dataset(source: Source, x: str | None = None, y: str | None = None) -> Dataset:
    """The pairs in a file. `x` and `y` pick columns by heading or by number, from 1."""
    table = read_table(source)
    if not table.rows:
        raise InputError(f"{source.name} is empty. It needs two columns of numbers, one for X, one for Y.")
    pairs = pasted_pairs(source) if table.delimiter and _PAIR_START.search(source.content) else []
    delimiter = " " if pairs else table.delimiter
    notes: list[str] = []
    columns = find_columns(source, pairs or table.rows, [name for name in (x, y) if name], notes)
    chosen = _choose(source, columns, x, y, notes)
    xs, ys = (plain_values(source, column, columns, delimiter, notes) for column in chosen)
    others = [column for column in columns if column not in chosen]
    labelled = [each for each in others if not _is_numeric(each)] + list(filter(_is_identifier, others))
    labels = next((tuple(each.cells) for each in labelled if 2 * each.cells.count("") < len(xs)), ())
    if ends_in_summary(source, chosen[0].lines, xs, ys, labels):
        notes.append(f"The last pair ({xs[-1]}, {ys[-1]}) holds totals or means, and is left out.")
        xs, ys, labels = xs[:-1], ys[:-1], labels[:-1]
    return Dataset(chosen[0].name or "X", chosen[1].name or "Y", xs, ys, labels, tuple(notes))


def _is_numeric(column: Column) -> bool:
    return column.numbers > 0 and 2 * column.numbers >= len(column.cells) - column.cells.count("")


def _is_identifier(column: Column) -> bool:
    if column.name:
        return bool(_IDENTIFIER.fullmatch(column.name))
    return any(all(cell == str(n) for n, cell in enumerate(column.cells, first)) for first in (0, 1))


def _choose(
    source: Source, columns: list[Column], x: str | None, y: str | None, notes: list[str]
) -> tuple[Column, Column]:
    chosen = {axis: _picked(source, columns, name) for axis, name in (("x", x), ("y", y)) if name}
    if len(chosen) == 2 and chosen["x"] is chosen["y"]:
        raise InputError(f"--x and --y both name {chosen['x'].title}. Choose two different columns.")
    if len(chosen) == 2:
        return chosen["x"], chosen["y"]
    for axis in "xy":
        headed = [each for each in columns if _axis(each) == axis and each not in chosen.values()]
        if axis not in chosen and len(headed) == 1:
            chosen[axis] = headed[0]
    wanted = [axis for axis in "xy" if axis not in chosen]
    rest = [column for column in columns if column not in chosen.values()]
    free = [column for column in rest if _is_numeric(column)]
    if len(free) > len(wanted):
        aside = [each for each in free if _is_identifier(each) and (each.name or each is columns[0])]
        free = [column for column in free if column not in aside]
    elif len(rest) == len(wanted):
        free = rest  # Reading them names the first cell that is not a number.
    elif len(free := [each for each in free if not (each.name and _is_identifier(each))]) < len(wanted):
        free = [each for each in rest if each in free or (each.numbers and not _is_identifier(each))]
    if wanted and len(free) != len(wanted):
        problem = "more than two columns" if len(free) > len(wanted) else "no two clear columns"
        raise InputError(
            f"{source.name} has {problem} of numbers. Choose with --x and --y from: {_listed(columns)}."
            if len(columns) > 1
            else f"{source.name} has only one column. Put X and Y side by side, a pair on each line."
        )
    chosen.update(zip(wanted, free, strict=False))
    first, second = chosen["x"], chosen["y"]
    if len(columns) > 2 and any(_is_numeric(each) for each in columns if each not in (first, second)):
        notes.append(f"X is {first.title} and Y is {second.title}; the other columns are set aside.")
    elif first.number > second.number and not (x or y):
        notes.append(f"The columns go by their names: X is {first.title}, although it comes second.")
    return first, second


def _axis(column: Column) -> str:
    """x for a column headed x, X (hours) or Hours (x)."""
    named = re.fullmatch(
        r"([xy])(?: \(.*\)| ?[:=].*| values?)?|.* \(([xy])\)|.*, ([xy])", column.name.lower()
    )
    return named[named.lastindex or 0] if named else ""


def _picked(source: Source, columns: list[Column], name: str) -> Column:
    wanted = " ".join(name.split())
    found = (
        [column for column in columns if column.name == wanted]
        or [column for column in columns if column.name.casefold() == wanted.casefold()]
        or [column for column in columns if str(column.number) == wanted]
    )
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"{source.name} has several columns '{name}'. Give a number: {_listed(columns)}.")
    names = [column.name or str(column.number) for column in columns]
    raise InputError(f"{source.name} has no column '{name}'. {suggestion(name, names)}")


def _listed(columns: list[Column]) -> str:
    return ", ".join(f"{each.number} ({each.name or each.cells[0]})" for each in columns)
