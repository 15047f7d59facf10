"""Totals, means and footnotes under a table of data, known by their words or by their arithmetic."""

import re
from collections.abc import Sequence
from decimal import Decimal

from .source import Source
from .table import Row
from .values import spellings

_WORDS = (
    r"(?:sub-?)?totals?|sums?|summe|gesamt|somme|suma|means?|averages?|avg|mittelwert|moyenne|median"
    r"|variance|count|minimum|maximum|sd|ss|st(?:andar)?d?\.? ?dev(?:iation)?"
)
_SUMMARY = re.compile(
    rf"(?:(?:grand |column |class |overall )?(?:{_WORDS})|[Σ∑]\S{{0,3}}|(?-i:n))"
    r"\.?(?: (?:of .*|[xy]|scores?|values?))?(?: ?\(.*\))?(?: ?[:=].*)?|(?:m|n|ss)\w? ?=.*",
    re.IGNORECASE,
)
_HINT = re.compile(rf"\b(?:{_WORDS})\b|^M?$", re.IGNORECASE)
# Max is also a name and M a sex, so these count only below a plainer word.
_LESSER_SUMMARY = re.compile(r"[mnsr]|sp|min|max|range", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?", re.IGNORECASE)
_FOOTNOTE = re.compile(r"(?:sources?|notes?|generated|exported)\b.*|[*#†].+|(?:\S+ ){4,}\S+", re.IGNORECASE)
_MOST_ROWS = 12


def without_foot(source: Source, body: list[Row], notes: list[str], place: str) -> list[Row]:
    """The rows above those whose words mark them as summaries or footnotes."""
    end = len(body)
    for at in reversed(range(max(1, len(body) - _MOST_ROWS), len(body))):
        filled = [cell for cell in body[at].cells if cell]
        words = [cell for cell in filled if not spellings(cell)]
        if any(_SUMMARY.fullmatch(word) and not _is_category(word, body[:at]) for word in words):
            end = at
        elif len(filled) == len(words) == 1 and _FOOTNOTE.fullmatch(words[0]):
            end = at if end == at + 1 else end
        elif not (words and _LESSER_SUMMARY.fullmatch(words[0])):
            break
    for row in body[end:]:
        text = next(filter(None, row.cells))[:40]
        notes.append(f"{place} {row.line} ('{text}') is a summary or a note, and is left out of the data.")
    for row in body[:end]:
        if _TOTAL.fullmatch(row.cells[0]):
            raise source.fault(row.line, f"'{row.cells[0]}' stands among the data. Delete that row.")
    return body[:end]


def _is_category(word: str, above: list[Row]) -> bool:
    """Whether the word is data after all: average among good and poor, or SD among the states."""
    if re.fullmatch("[A-Z]{2}", word):
        return all(any(re.fullmatch("[A-Z]{2}", cell) for cell in row.cells) for row in above)
    return not _TOTAL.fullmatch(word) and any(word in row.cells for row in above)


def ends_in_summary(
    source: Source, lines: Sequence[int], xs: Sequence[str], ys: Sequence[str], labels: Sequence[str]
) -> bool:
    """Whether the last pair is the others' totals or means, and a label or a gap sets it apart.

    A true pair often lies at the means, but so seldom at both totals that those are refused otherwise.
    """
    if len(xs) < 4:
        return False
    totals = means = True
    for values in (xs, ys):
        total, last = sum(map(Decimal, values[:-1]), Decimal()), Decimal(values[-1])
        half_unit = Decimal(5).scaleb(-1 - len(values[-1].partition(".")[2]))
        totals &= total == last != 0
        means &= abs(total / (len(values) - 1) - last) <= half_unit
        if not (totals or means):
            return False
    if labels and _HINT.search(labels[-1]) and not _is_one_of(labels):
        return True
    if lines[-1] - lines[-2] > 1 and lines[-2] - lines[0] == len(lines) - 2:
        return True
    if totals:
        raise source.fault(
            lines[-1],
            f"{xs[-1]} and {ys[-1]} are the totals of the values before them. "
            "Delete the pair or, if it is data, move it to an earlier place.",
        )
    return False


def _is_one_of(labels: Sequence[str]) -> bool:
    """Whether the last label belongs with the others: M among sexes, or after L."""
    return labels[-1] in labels[:-1] or (labels[-1] == "M" and labels[-2] in ("F", "L"))
