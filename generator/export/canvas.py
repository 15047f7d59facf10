"""Canvas quizzes in which a student keeps one dataset through all the parts of a problem.

Canvas gives full credit to every answer that it is told of, so only right ones are listed.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from .. import limits
from ..assignment.model import Assignment, Version
from ..document.blocks import Block, Paragraph
from ..document.figure import Chart
from ..mark.marker import Marker
from ..options import Options
from ..problem import Problem
from ..render.html import inline
from ..spec.model import Spec
from . import notes, question
from .answers import Answers, answers
from .files import numbered
from .markup import html
from .qti import Group, Item, Kind, Quiz, ident, package
from .slots import Slot, slots, tag
from .spellings import letter_spellings, spellings

_AS_TEXT = "Type each number alone, with no units and no more decimals than asked."
_AS_NUMBER = "Type numbers alone, with no fractions or units."
_KEPT_PLACES = 4  # Classic Quizzes round what is typed in a numeric box to this
_LIKE_A_BLANK = re.compile(r"\[(?=s[0-9]+\])")


@dataclass(frozen=True)
class Piece:
    code: str
    items: dict[str, list[Item]]  # by problem
    notes: list[str]

    @property
    def all_items(self) -> list[Item]:
        return [item for items in self.items.values() for item in items]


def piece(assignment: Assignment, version: Version, problems: Sequence[Problem], options: Options) -> Piece:
    made = Piece(version.code, {}, [])
    for problem in problems:
        made.notes.extend(notes.written_parts(problem))
        if not slots(problem):
            continue
        writer = _Writer(assignment.spec, version, problem, made.notes)
        items = writer.one_for_each_slot() if options.canvas_ranges else [writer.all_in_one()]
        if all(len(item.text) <= limits.CANVAS_QUESTION_CHARACTERS for item in items):
            made.items[problem.id] = items
        else:
            made.notes.append(
                f"{problem.id} is left out, since its text is longer than Canvas keeps. "
                "Use fewer rows, or divide its parts between two problems."
            )
    return made


def assemble(
    assignment: Assignment, pieces: Sequence[Piece], options: Options
) -> tuple[dict[str, bytes], list[str]]:
    batches = list(_batches([each for each in pieces if each.items]))
    title, packages = assignment.spec.title, []
    for number, batch in enumerate(batches, 1):
        if options.canvas_ranges:
            quizzes = [_own_quiz(title, each) for each in batch]
        else:
            share = f" ({number} of {len(batches)})" if len(batches) > 1 else ""
            quizzes = [_random_quiz(assignment.spec, title + share, batch)]
        packages.append(package(quizzes))
    told = notes.summary("Canvas", assignment, [each.notes for each in pieces])
    if not packages:
        told.append("Canvas: no question is left, so there is no canvas.zip.")
    elif len(packages) > 1:
        use = "Import each one." if options.canvas_ranges else "Each is a whole quiz with its own versions."
        told.append(f"Canvas: large imports can hang, so there are {len(packages)} packages. {use}")
    return numbered("canvas.zip", packages), told


def _batches(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    batch: list[Piece] = []
    questions = listed = 0
    for each in pieces:
        more_questions, more_listed = len(each.all_items), sum(item.answers for item in each.all_items)
        questions, listed = questions + more_questions, listed + more_listed
        if batch and (questions > limits.CANVAS_PACKAGE_QUESTIONS or listed > limits.CANVAS_PACKAGE_ANSWERS):
            yield batch
            batch, questions, listed = [], more_questions, more_listed
        batch.append(each)
    if batch:
        yield batch


def _own_quiz(title: str, each: Piece) -> Quiz:
    name = ident(title, [item.ident for item in each.all_items])
    return Quiz(name, f"{title}, version {each.code}", items=each.all_items)


def _random_quiz(spec: Spec, title: str, batch: Sequence[Piece]) -> Quiz:
    groups = []
    for problem in spec.problems:
        if items := [item for each in batch for item in each.items.get(problem.id, ())]:
            groups.append(Group(ident("group", [item.ident for item in items]), problem.id, items))
    return Quiz(ident(title, [group.ident for group in groups]), title, groups)


class _Writer:
    """Writes the items of one version of one problem."""

    def __init__(self, spec: Spec, version: Version, problem: Problem, told: list[str]) -> None:
        self._spec, self._code, self._problem, self._told = spec, version.code, problem, told
        self._marker, self._slots = Marker(problem), slots(problem)
        self._charts: dict[str, Chart] = {}

    def all_in_one(self) -> Item:
        spec, problem = self._spec, self._problem
        if len({round(slot.points, 9) for slot in self._slots}) > 1:
            self._told.append(
                f"the blanks of {problem.id} share its points equally. --canvas-ranges keeps each part's own."
            )
        how_to_type = _AS_TEXT if any(slot.blank for slot in self._slots) else ""
        opening = question.opening(spec, problem, tag(self._code, problem.id), how_to_type)
        blanks = {f"s{number:02}": self._spellings(slot) for number, slot in enumerate(self._slots, 1)}
        blocks = [*opening, *question.all_parts(spec, problem, typed=True)]
        points = sum(slot.points for slot in self._slots)
        return self._with_solution(self._item("", "fill_in_multiple_blanks", points, blocks, blanks=blanks))

    def one_for_each_slot(self) -> list[Item]:
        problem = self._problem
        how_to_type = _AS_NUMBER if any(slot.blank for slot in self._slots) else ""
        opening = question.opening(self._spec, problem, tag(self._code, problem.id), how_to_type)
        items = [self._item("", "text_only", 0, opening)]
        items += [self._alone(place, slot) for place, slot in enumerate(self._slots)]
        return [*items[:-1], self._with_solution(items[-1])]

    def _alone(self, place: int, slot: Slot) -> Item:
        as_text = slot.blank is not None and slot.blank.places > _KEPT_PLACES
        label = Paragraph((tag(self._code, self._problem.id, place),))
        blocks = [label, *question.one_slot(self._problem, slot, as_text)]
        if slot.blank is None:
            pairs = zip(question.options(slot.part), slot.part.options, strict=True)
            options = [(str(inline((text,), "latex")), option.correct) for text, option in pairs]
            return self._item(slot.id, "multiple_choice", slot.points, blocks, options=options)
        if as_text:
            blanks = {"s01": self._spellings(slot)}
            blocks.append(question.field())
            return self._item(slot.id, "fill_in_multiple_blanks", slot.points, blocks, blanks=blanks)
        accepted = answers(self._marker, slot.blank)
        if accepted.widened:
            self._told.append(notes.widened(self._problem, slot.part))
        return self._item(slot.id, "numerical", slot.points, blocks, ranges=_ranges(accepted))

    def _spellings(self, slot: Slot) -> list[str]:
        if slot.blank is None:
            return letter_spellings(slot.part.right_letter)
        listed, complete = spellings(
            answers(self._marker, slot.blank),
            self._problem.solution.close[slot.blank.step],
            question.asked_places(slot.part, slot.blank.places),
            limits.CANVAS_SPELLINGS,
        )
        if not complete:
            self._told.append(
                f"{notes.named(self._problem, slot.part)} has too many right answers to list, so some from "
                "rounding by hand are refused. Regrade with `statsheets grade`, or use --canvas-ranges."
            )
        return listed

    def _item(self, name: str, kind: Kind, points: float, blocks: list[Block], **answer: Any) -> Item:
        self._charts = {}
        # A word joiner keeps a story's own [s01] from becoming the blank.
        text = _LIKE_A_BLANK.sub("[\u2060", html(blocks, self._address))
        text = question.with_fields(text, [f"[{blank}]" for blank in answer.get("blanks", ())])
        title = f"{self._problem.id} {self._code} {name}".rstrip()
        return Item(
            ident(title, points, text, answer), title, kind, points, text, charts=self._charts, **answer
        )

    def _with_solution(self, item: Item) -> Item:
        self._charts = dict(item.charts)
        feedback = question.worked_solution(self._spec, self._problem, self._address)
        return replace(item, feedback=feedback, charts=self._charts)

    def _address(self, chart: Chart) -> str:
        """The name says nothing, since it shows in the course's files."""
        path = f"images/{ident(chart)[1:17]}.png"
        self._charts[path] = chart
        return f"$IMS-CC-FILEBASE$/{path}"


def _ranges(accepted: Answers) -> list[tuple[str, str]]:
    """Each range also holds what Canvas's own rounding makes of the values in it."""
    found = []
    for interval in accepted.right():
        ends = [Decimal(accepted.text(end)) for end in interval]
        if accepted.blank.places < _KEPT_PLACES:
            with localcontext(prec=200):
                ends += [end.quantize(Decimal(10) ** -_KEPT_PLACES, ROUND_HALF_UP) for end in ends]
        found.append((f"{min(ends):f}", f"{max(ends):f}"))
    return found
