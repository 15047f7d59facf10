"""One student's points, from the marker's verdicts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..files.roster import Student
from ..mark.marker import Marker
from ..mark.verdicts import UNGRADED, Mark
from ..numbers.typed import read_number
from ..problem import Part, Problem
from .headings import POINTS
from .submissions import Answers

_MONTH = (
    r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
    r"(?:r?uary?|ch|il|[eiytz]|ust|(?:t?em|o)ber)?\.?"
)
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T].*)?"
    rf"|\d{{1,2}}[-/. ]+{_MONTH}(?:[-/ ]+\d{{2,4}})?|{_MONTH}[-/ ]\d[\d, ]*",
    re.IGNORECASE,
)
_DAY_NUMBER = re.compile(r"4[5-9]\d{3}")  # how a spreadsheet stores the dates of 2023 to 2036
_UNREADABLE_TEXT = "?"
_A_DATE = Mark("unreadable", None, "A spreadsheet seems to have turned this answer into a date.")
NOT_COLLECTED = Mark("blank", None, "This answer was not in the file.")


class PartResult(NamedTuple):
    typed: str
    mark: Mark
    points: float | None  # None until a written part is given points, or where the file lacks the part


@dataclass
class Result:
    """A row of scores.csv. `parts` is empty, and `score` is None, where nothing could be graded."""

    line: int | None  # None for a student on the roster who has no row
    student: Student
    code: str
    possible: float
    parts: dict[str, PartResult] = field(default_factory=dict)  # by "<problem>.<part>"
    counts: bool = False  # whether the gradebooks and the report use this row
    feedback: str = ""  # the sheet's path, without .html or .pdf

    @property
    def score(self) -> float | None:
        return total(self.parts) if self.parts else None


def total(parts: Mapping[str, PartResult]) -> float:
    return sum(part.points or 0.0 for part in parts.values())


def figure(points: float | None) -> str:
    return "" if points is None else f"{points:.2f}".rstrip("0").removesuffix(".")


def scored(
    problems: Sequence[Problem], answers: Answers, credit: Mapping[str, float]
) -> dict[str, PartResult]:
    results = {}
    for problem in problems:
        texts = answers.get(problem.id, {})
        marks = marks_of(problem, texts)
        for part in problem.parts:
            results[f"{problem.id}.{part.id}"] = _part_result(part, texts, marks[part.id], credit)
    return results


def marks_of(problem: Problem, texts: Mapping[str, str]) -> dict[str, Mark]:
    """The marker's verdicts, except that a date is never read as a number."""
    dates = [key for key, text in texts.items() if _DATE.fullmatch(text)]
    marks = Marker(problem).mark({**texts, **dict.fromkeys(dates, _UNREADABLE_TEXT)})
    for key, mark in marks.items():
        unexplained = mark.verdict == "wrong" and mark.mistake in (None, "impossible_value")
        if key in dates or (unexplained and _is_day_number(problem, key, texts.get(key, ""))):
            marks[key] = _A_DATE
    return marks


def _is_day_number(problem: Problem, part: str, text: str) -> bool:
    step = problem.part(part).value if _DAY_NUMBER.fullmatch(text) else ""
    return bool(step) and abs(problem.solution.close[step]) < 100


def _part_result(part: Part, texts: Mapping[str, str], mark: Mark, credit: Mapping[str, float]) -> PartResult:
    if part.kind == "written":
        return _written(part, texts)
    typed = texts.get(part.id)
    if not typed and part.kind in ("table", "equation"):
        cells = [texts.get(blank.id) for blank in part.blanks]
        if any(cell is not None for cell in cells):
            typed = "; ".join(cell or "_" for cell in cells) if any(cells) else ""
    if typed is None:
        return PartResult("", NOT_COLLECTED, None)
    return PartResult(typed, mark, part.points * mark.credit(credit))


def _written(part: Part, texts: Mapping[str, str]) -> PartResult:
    given = texts.get(f"{part.id}.{POINTS}", "")
    if not given:
        return PartResult(texts.get(part.id, ""), UNGRADED, None)
    # 2/3 may mean two points out of three, and 50% half of them.
    readings = [] if re.search("[/%]", given) or _DATE.fullmatch(given) else read_number(given)
    if len(readings) != 1 or not 0 <= readings[0].value <= part.points:
        advice = f"Give its points as a number from 0 to {figure(part.points)}."
        return PartResult(given, Mark("unreadable", None, advice), None)
    return PartResult(texts.get(part.id, ""), UNGRADED, float(readings[0].value))
