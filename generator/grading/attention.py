"""What an instructor should look at once the rows are marked, and which row counts for each student."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from ..assignment.model import Assignment
from .fitting import Fit
from .headings import POINTS
from .scoring import Result, figure
from .submissions import Attention, Concern, listed, quoted


def about(result: Result, concern: Concern, message: str) -> Attention:
    return Attention(concern, message, result.line, result.student.name, result.code)


def in_order_of_urgency(attention: Iterable[Attention]) -> list[Attention]:
    return sorted(attention, key=lambda one: (get_args(Concern).index(one.concern), one.line or 0))


def absentees(assignment: Assignment, results: Sequence[Result], possible: float) -> list[Result]:
    present = {result.student.key for result in results}
    return [
        Result(None, version.student, version.code, possible)
        for version in assignment.versions
        if version.student and version.student.key not in present
    ]


def choose_counted(results: Sequence[Result]) -> Iterator[Attention]:
    """Each student's highest score counts, as by default in Moodle and Canvas, and so in any row order."""
    by_student: dict[str | int | None, list[Result]] = {}
    for result in results:
        if result.parts:
            by_student.setdefault(result.student.key or result.line, []).append(result)
    for rows in by_student.values():
        best = max(reversed(rows), key=lambda result: result.score or 0.0)
        best.counts = True
        if len(rows) > 1:
            scores = listed([f"line {row.line} scores {figure(row.score)}" for row in rows])
            namesakes = "" if best.student.id or best.student.email else " Give namesakes different names."
            yield about(
                best,
                "repeated",
                f"There are {len(rows)} submissions: {scores}. "
                f"The gradebook uses the highest, line {best.line}. "
                f"To use another, delete the rest and grade again.{namesakes}",
            )


def about_answers(result: Result) -> Iterator[Attention]:
    if result.line is None:
        yield about(result, "no row", "This student is on the roster and has no row, so has no score.")
    blank, waiting = [], []
    for name, part in result.parts.items():
        verdict = part.mark.verdict
        if verdict == "unreadable":
            message = f"{name} holds {quoted(part.typed)}, and earns nothing until it is mended."
            yield about(result, "unreadable", f"{message} {part.mark.message}")
        elif verdict == "ungraded" and part.points is None:
            waiting.append(f"{name}.{POINTS}")
        elif verdict == "blank" and part.points is not None:
            blank.append(name)
        else:
            blank += [
                f"{name}.{id.partition('.')[2]}"
                for id, cell in part.mark.cells.items()
                if cell.verdict == "blank"
            ]
    if waiting:
        message = f"The score leaves out written work. Enter its points under {listed(waiting)}."
        yield about(result, "needs points", message)
    if blank:
        yield about(result, "blank", f"No answer to {listed(blank)}.")


def about_fit(assignment: Assignment, result: Result, fit: Fit) -> Attention:
    owner = assignment.by_code[fit.code].student
    version = f"{fit.code} ({owner.name})" if owner else fit.code
    problems = listed([quoted(problem) for problem in fit.problems])
    return about(
        result,
        "other version",
        f"In {problems}, {fit.right} of {fit.given} numbers are right for version {version}, "
        f"and {fit.own_right} for {result.code}, on which the row is graded.",
    )
