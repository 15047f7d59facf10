"""A typed answer, read as the number, cells or option that a part asks for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ..numbers.equation import read_line
from ..numbers.rounding import DEFAULT_PLACES, ends_within, plain, rounded
from ..numbers.typed import read_list, read_number
from ..problem import LETTERS, Part
from .spans import Span, rounding_cell
from .verdicts import BLANK, UNREADABLE, Mark

FINEST_EXTRA_PLACES = 4  # digits past these are not judged, since a calculator may cut them off
_LETTER = re.compile(r"\(?([A-Za-z])(?:[.):]\s*.*)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Entry:
    value: float
    cell: Span  # what rounds to it, at the asked precision or its own finer one
    coarse_cell: Span | None  # the same at its own precision, where that is coarser than asked

    @property
    def is_trivial(self) -> bool:
        """0 and ±1 make later steps too easy, and are what a student guesses."""
        return self.value in (0, 1, -1)


def read_entry(text: str, places: int, percent: bool) -> Entry | Mark:
    """The entry, or the mark of a text that is not one number."""
    if not text.strip():
        return BLANK
    readings = read_number(text)
    if len(readings) > 1:
        either = " or ".join(plain(reading.value) for reading in readings)
        return Mark("unreadable", None, f"This could mean {either}. Use a point for decimals, and no comma.")
    if not readings or abs(readings[0].value) > 10**100:
        return UNREADABLE
    exact, typed = readings[0].value, readings[0].places
    if percent and readings[0].percent:
        exact, typed = exact / 100, None if typed is None else typed + 2
    finest = places + FINEST_EXTRA_PLACES
    judged = next((count for count in range(places, finest) if ends_within(exact, count)), finest)
    value = float(exact)
    coarse = typed is not None and typed < places and value not in (0, 1, -1)
    return Entry(value, rounding_cell(value, judged), rounding_cell(value, typed or 0) if coarse else None)


def texts_by_blank(part: Part, answers: Mapping[str, str]) -> dict[str, str] | Mark:
    """Each blank's text, whether the part was answered whole or cell by cell."""
    ids = [blank.id for blank in part.blanks]
    whole = answers.get(part.id, "")
    if part.kind == "number" or not whole.strip():
        return {id: answers.get(id, "") for id in ids}
    if part.kind == "equation":
        if line := read_line(whole):
            return dict(zip(ids, (line.slope, line.intercept), strict=True))
        return Mark("unreadable", None, "This could not be read as a line. Type it like y = 0.5x + 2.")
    cells = read_list(whole)
    if cells is None or len(cells) != len(ids):
        return Mark("unreadable", None, f"Give {len(ids)} values, row by row, with semicolons between them.")
    return dict(zip(ids, cells, strict=True))


def chosen_option(part: Part, text: str) -> int | None:
    """The place of the option meant by a letter ("b", "(B)", "B. Positive") or by its own words."""
    if (letter := _LETTER.fullmatch(text.strip())) and (place := LETTERS.index(letter[1].upper())) < len(
        part.options
    ):
        return place
    readings = read_number(text) if part.value else ()
    for place, option in enumerate(part.options):
        if _words(option.text) == _words(text):
            return place
        if len(readings) == 1:
            (printed,) = read_number(option.text)
            if rounded(readings[0].value, max(printed.places or 0, DEFAULT_PLACES)) == printed.value:
                return place
    return None


def _words(text: str) -> list[str]:
    return text.replace("−", "-").casefold().rstrip(". ").split()
