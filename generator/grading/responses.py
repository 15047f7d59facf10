"""Reads a response file: the plain sheet, a form's export, or an LMS's."""

from collections.abc import Mapping, Sequence

from ..assignment.model import Assignment
from ..errors import InputError
from ..files.headings import LINES_SEARCHED
from ..files.table import Row, Source, read_rows
from .columns import Columns, checked_mapping, how_to_map, match_columns, places_of
from .headings import Headings
from .lms import add_quiz_answers
from .lms_layouts import Quiz, find_quiz
from .outline import Question
from .submissions import Attention, Responses, Submission, listed, quoted

_SHIFTED = (
    "The row has more cells than there are headings, so its answers may be in the wrong columns. "
    "Put quotation marks round any name or number that holds a comma."
)


def read_responses(
    source: Source, assignment: Assignment, questions: Sequence[Question], mapping: Mapping[str, str]
) -> Responses:
    rows = read_rows(source)
    if not rows:
        raise InputError(f"{source.name} is empty. Fill in answer_keys/responses.csv, and give that.")
    columns, quiz = find_columns(source, rows, questions, mapping)
    header = columns.header
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    _check_headings(source, columns, mapping)
    if not (quiz or columns.answers):
        raise _nothing_matches(source, columns, questions)
    if not body:
        raise InputError(f"{source.name} has headings and no responses. Add a row for each student.")
    responses = Responses([_submission(row, columns) for row in body])
    if quiz:
        add_quiz_answers(source, responses, quiz, body, assignment, questions)
    else:
        responses.attention += _missing(columns, questions)
    responses.attention += _unused(columns, body, questions)
    if columns.guessed:
        pairs = [f"{quoted(header.cells[at], 40)} as {columns.answers[at]}" for at in columns.guessed]
        responses.notes.append(f"Read by the words in their headings: {listed(pairs, 60)}.")
    return responses


def find_columns(
    source: Source, rows: Sequence[Row], questions: Sequence[Question], mapping: Mapping[str, str]
) -> tuple[Columns, Quiz | None]:
    """The header is an LMS's own, or else the opening row with the most known headings."""
    headings = Headings(questions)
    checked = checked_mapping(mapping, headings)
    if quiz := find_quiz(source, rows):
        return match_columns(quiz.header, headings, checked, quiz.columns), quiz
    tried = (match_columns(row, headings, checked) for row in rows[:LINES_SEARCHED])
    return max(tried, key=lambda columns: columns.known), None


def _check_headings(source: Source, columns: Columns, mapping: Mapping[str, str]) -> None:
    header = columns.header
    for heading in mapping:
        if not places_of(heading, header):
            there = listed([quoted(cell) for cell in header.cells if cell], 30)
            raise source.fault(header.line, f"no one column is headed {quoted(heading)}. It has {there}.")
    if columns.clash:
        raise source.fault(header.line, columns.clash)


def _nothing_matches(source: Source, columns: Columns, questions: Sequence[Question]) -> InputError:
    example = next(filter(None, map(columns.header.cell, columns.unused)), "HEADING")
    return source.fault(
        columns.header.line,
        "no heading names a part of this assignment. Check that it is the right file, saved with the right "
        "sheet showing, or say what each column holds, as in "
        f"{how_to_map(example, questions[0].name)} (or list the pairs in a file, for "
        f"--map-file). The parts are {listed([question.name for question in questions], 30)}.",
    )


def _submission(row: Row, columns: Columns) -> Submission:
    code = "" if columns.code is None else row.cell(columns.code)
    fault = _SHIFTED if any(row.cells[len(columns.header.cells) :]) else ""
    return Submission(row.line, columns.student(row), code, columns.answers_in(row), fault=fault)


def _without_column(columns: Columns, questions: Sequence[Question]) -> list[str]:
    present = {(problem, key.partition(".")[0]) for problem, key in columns.answers.values()}
    return [one.name for one in questions if (one.problem, one.part) not in present and one.kind != "written"]


def _missing(columns: Columns, questions: Sequence[Question]) -> list[Attention]:
    if not (names := _without_column(columns, questions)):
        return []
    message = (
        f"No column holds {listed(names, 60)}, so nobody has those points. "
        f"Add the column, or name it with {how_to_map('HEADING', names[0])}."
    )
    return [Attention("missing column", message)]


def _unused(columns: Columns, body: Sequence[Row], questions: Sequence[Question]) -> list[Attention]:
    name = next(iter(_without_column(columns, questions)), "PROBLEM.PART")
    found = []
    for at in sorted(columns.unused):
        if any(row.cell(at) for row in body):
            heading = columns.header.cells[at]
            message = (
                f"The column {quoted(heading)} matches no part, and is left out. "
                f"If it holds answers, say which, as in {how_to_map(heading, name)}."
                if heading
                else f"Column {at + 1} has no heading, and is left out."
            )
            found.append(Attention("unused column", message))
    return found
