"""Where Moodle's and Canvas's response exports put each question, and how they join its answers."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..export.slots import find_slot, find_tag
from ..files.headings import LINES_SEARCHED
from ..files.table import Row, Source

_CANVAS_QUESTION = re.compile(r"\d+: ")
_NUMBERED = re.compile(r"\D+ (\d+)")
_MOODLE_RESPONSE = re.compile(r"Response \d+")
_FIRST_PART = re.compile(r"(\D{0,20})1 ?:")  # "part 1:", in the site's language
_NO_RESPONSE = ("", "-")
_NO_QUESTION_TEXT = (
    "this Moodle export lacks the questions' text, which says what version each student had. In the quiz, "
    "open Results > Responses, tick 'question text' beside 'Show the', press 'Show report', and "
    "download it again."
)


@dataclass(frozen=True, slots=True)
class Reply:
    """What one student gave to one question."""

    code: str
    problem: str
    slot: int | None  # where the question holds one field, and not all the problem's
    texts: list[str]  # empty where the question was not answered


@dataclass(frozen=True)
class Quiz:
    header: Row
    columns: set[int]  # those that hold questions, responses and the LMS's own marks
    replies: Callable[[Row], Iterator[Reply]]


def find_quiz(source: Source, rows: Sequence[Row]) -> Quiz | None:
    for place, header in enumerate(rows[:LINES_SEARCHED]):
        if quiz := _canvas(header) or _moodle(source, header, rows[place + 1 :]):
            return quiz
    return None


def _canvas(header: Row) -> Quiz | None:
    """Every question that anyone drew has a column headed by its text, then one for its points."""
    asked = [at for at, cell in enumerate(header.cells) if _CANVAS_QUESTION.match(cell)]
    tags = {at: (*tag, find_slot(header.cells[at])) for at in asked if (tag := find_tag(header.cells[at]))}
    in_pieces = {problem for _, problem, slot in tags.values() if slot is not None}
    answered = {at: tag for at, tag in tags.items() if tag[2] is not None or tag[1] not in in_pieces}

    def replies(row: Row) -> Iterator[Reply]:
        for at, (code, problem, slot) in answered.items():
            if (cell := row.cell(at)) or row.cell(at + 1):
                texts = re.split(r"(?<!\\),", cell) if slot is None else [cell]
                yield Reply(code, problem, slot, [text.replace("\\,", ",").strip() for text in texts if cell])

    return Quiz(header, {*tags, *(at + 1 for at in asked)}, replies) if tags else None


def _moodle(source: Source, header: Row, body: Sequence[Row]) -> Quiz | None:
    """Question 1, Response 1 and perhaps Right answer 1, whatever their language, then the same for 2."""
    groups: dict[str, list[int]] = {}
    for at, cell in enumerate(header.cells):
        if numbered := _NUMBERED.fullmatch(cell):
            groups.setdefault(numbered[1], []).append(at)
    ours = [
        group
        for group in groups.values()
        if len(group) > 1 and any(find_tag(row.cell(group[0])) for row in body)
    ]
    if not ours:
        responses = [
            group[0] for group in groups.values() if _MOODLE_RESPONSE.fullmatch(header.cells[group[0]])
        ]
        if any(_FIRST_PART.match(row.cell(at)) for at in responses for row in body):
            raise source.fault(header.line, _NO_QUESTION_TEXT)
        return None

    def replies(row: Row) -> Iterator[Reply]:
        for question, response, *_ in ours:
            if tag := find_tag(row.cell(question)):
                yield Reply(*tag, None, _cloze_parts(row.cell(response)))

    return Quiz(header, {at for group in ours for at in group}, replies)


def _cloze_parts(cell: str) -> list[str]:
    """The answers in "part 1: 0.8; part 2: B. Up; not down", where semicolons are not escaped."""
    first = _FIRST_PART.match(cell)
    if not first:
        return [] if cell in _NO_RESPONSE else [cell]
    texts: list[str] = []
    start = first.end()
    while found := re.compile(rf";\s*{re.escape(first[1])}{len(texts) + 2} ?:").search(cell, start):
        texts.append(cell[start : found.start()].strip())
        start = found.end()
    return [*texts, cell[start:].strip()]
