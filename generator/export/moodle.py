"""Moodle XML: a category for each problem, holding one cloze question for each version."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from ..assignment.model import Assignment, Version
from ..document.figure import Chart
from ..mark.marker import Marker
from ..options import Options
from ..problem import Problem
from ..render.characters import printable
from ..render.drawing import draw
from ..render.svg import svg
from ..spec.model import Spec
from . import cloze, notes, question
from .answers import answers
from .markup import html
from .slots import slots, tag

_HOW_TO_TYPE = "Type numbers alone, with no fractions, units or thousands separators."
_TITLE_CHARACTERS = 100


@dataclass(frozen=True)
class Piece:
    questions: dict[str, bytes]  # by problem
    notes: list[str]


def piece(assignment: Assignment, version: Version, problems: Sequence[Problem], options: Options) -> Piece:
    made = Piece({}, [])
    for problem in problems:
        made.notes.extend(notes.written_parts(problem))
        if fields := _fields(assignment.spec, problem, made.notes):
            made.questions[problem.id] = _question(assignment.spec, version, problem, fields).encode()
    return made


def assemble(
    assignment: Assignment, pieces: Sequence[Piece], options: Options
) -> tuple[dict[str, bytes], list[str]]:
    body = []
    for problem in assignment.spec.problems:
        if questions := [each.questions[problem.id] for each in pieces if problem.id in each.questions]:
            body += [_category(assignment, problem.id), *questions]
    told = notes.summary("Moodle", assignment, [each.notes for each in pieces])
    if not body:
        return {}, [*told, "Moodle: no question is left, so there is no moodle.xml."]
    return {
        "moodle.xml": b"".join([b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n', *body, b"</quiz>\n"])
    }, told


def _fields(spec: Spec, problem: Problem, told: list[str]) -> list[str]:
    if not (found := slots(problem)):
        return []
    weights, exact = cloze.weights(found)
    points = sum(slot.points for slot in found)
    if not exact:
        told.append(f"the weights within {problem.id} are rounded to whole numbers.")
    if abs(sum(weights) - points) > 1e-6:
        told.append(
            f"weights must be whole, so those of {problem.id} are scaled. "
            f"Set its mark to {points:g} in the quiz."
        )
    marker, fields = Marker(problem), []
    for slot, weight in zip(found, weights, strict=True):
        if slot.blank is None:
            fields.append(cloze.choice(weight, slot.part))
            continue
        accepted = answers(marker, slot.blank)
        if accepted.widened:
            told.append(notes.widened(problem, slot.part))
        fields.append(cloze.numerical(weight, accepted, round(100 * spec.credit.imprecise)))
    return fields


class _Files:
    """The plots of one text, which Moodle keeps with that text."""

    def __init__(self) -> None:
        self.xml: list[str] = []

    def address(self, chart: Chart) -> str:
        name, content = f"plot{len(self.xml) + 1}.svg", b64encode(svg(draw(chart)).encode()).decode()
        self.xml.append(f'<file name="{name}" path="/" encoding="base64">{content}</file>')
        return f"@@PLUGINFILE@@/{name}"

    def with_text(self, element: str, text: str) -> str:
        return f'<{element} format="html"><text><![CDATA[{text}]]></text>{"".join(self.xml)}</{element}>\n'


def _question(spec: Spec, version: Version, problem: Problem, fields: list[str]) -> str:
    asked, worked = _Files(), _Files()
    how_to_type = _HOW_TO_TYPE if any(part.blanks for part in problem.parts) else ""
    opening = question.opening(spec, problem, tag(version.code, problem.id), how_to_type)
    text = cloze.as_text(html([*opening, *question.all_parts(spec, problem)], asked.address))
    solution = cloze.as_text(question.worked_solution(spec, problem, worked.address))
    return (
        f'<question type="cloze">\n<name><text>{problem.id} {version.code}</text></name>\n'
        f"{asked.with_text('questiontext', question.with_fields(text, fields))}"
        f"{worked.with_text('generalfeedback', solution)}"
        f"<idnumber>{version.code}</idnumber>\n</question>\n"
    )


def _category(assignment: Assignment, problem_id: str) -> bytes:
    """The seed keeps two builds of one spec apart. Moodle strips tags from a name, and reads // as /."""
    title = printable(f"{assignment.spec.title[:_TITLE_CHARACTERS]} (seed {assignment.seed})")
    name = title.lstrip("/ ").replace("/", "//").replace("<", "‹").replace(">", "›")
    path = escape(f"$course$/top/{name}/{problem_id}")
    return f'<question type="category"><category><text>{path}</text></category></question>\n'.encode()
