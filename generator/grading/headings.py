"""Which answer a column's heading stands for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..files.headings import bare
from .outline import Question

POINTS = "points"
_PROBLEM = r"(?:\b(?:problem|question|exercise|q|p)\s*#?\s*|^\s*)(\d{1,2})"
_NUMBERED = re.compile(_PROBLEM + r"(?!\d)")
# A letter that stands free is more likely a word or a symbol, as in "Problem 1: b".
_LETTERED = re.compile(_PROBLEM + r"(?:[\s.,:-]*(?:part\s*\(?|\(|(?=[a-z]+\))))?([a-z]{1,2})\b")
_LETTER_ALONE = re.compile(r"\s*(?:part\s*\(?|\(|(?=[a-z]+\)))([a-z]{1,2})\b")
_APOSTROPHE = re.compile(r"['’](?=t\b)")


class Target(NamedTuple):
    problem: str
    key: str  # a part, one of its cells, or "<part>.points"

    def __str__(self) -> str:
        return f"{self.problem}.{self.key}"


class Headings:
    def __init__(self, questions: Sequence[Question]) -> None:
        self._words = {
            (question, f" {name} ")
            for question in questions
            for name in (bare(question.part), bare(question.part).replace(" ", ""), bare(question.title))
            if name
        }
        self._problems = {question.number: question.problem for question in questions}
        self._by_letter = {(question.number, question.letter): question for question in questions}
        self._names: dict[str, Target] = {}
        self._row_names: dict[str, Target] = {}  # a table's columns, without the row's number
        for question in questions:
            endings = (POINTS,) if question.kind == "written" else question.cells
            for key in (question.part, *(f"{question.part}.{ending}" for ending in endings)):
                for problem in (question.problem, *[""] * (len(self._problems) == 1)):
                    self._names[bare(f"{problem} {key}")] = Target(question.problem, key)
                    if row := re.fullmatch(r"(.+\..+_)\d+", key):
                        self._row_names[bare(f"{problem} {row[1]}")] = Target(question.problem, row[1])
        self._spelt = {str(target).casefold(): target for target in self._names.values()}

    @property
    def names(self) -> list[str]:
        return [str(target) for target in self._spelt.values()]

    def named(self, heading: str) -> Target | None:
        """The answer whose name this is, in any case and with any separators."""
        words = bare(heading)
        if target := self._spelt.get(heading.casefold()) or self._names.get(words):
            return target
        column, _, row = words.rpartition(" ")
        if row.isdigit() and (target := self._row_names.get(column)):
            return Target(target.problem, target.key + row)
        return None

    def lettered(self, heading: str) -> Target | None:
        """The answer that a heading such as "Problem 1 (a)" or "2c" points to."""
        question = None
        if found := _LETTERED.search(heading.lower()):
            question = self._by_letter.get((int(found[1]), found[2]))
        elif len(self._problems) == 1 and (found := _LETTER_ALONE.match(heading.lower())):
            question = self._by_letter.get((1, found[1]))
        return _target(question, heading) if question else None

    def mentioned(self, heading: str) -> Target | None:
        """The one part whose name or title the heading holds."""
        words = f" {bare(_APOSTROPHE.sub('', heading))} "  # "don't" holds no t
        found = [(question, name) for question, name in self._words if name in words]
        # "Meaning of the slope" is not also the slope.
        names = {name for _, name in found}
        longest = {name for name in names if not any(name in other for other in names - {name})}
        rest = words
        for name in longest:
            rest = rest.replace(name, " ")
        problems = {problem for problem in self._problems.values() if f" {bare(problem)} " in rest}
        number = _NUMBERED.search(heading.lower())
        # A form may number its own questions, so a number counts only where it could be a problem's.
        if number and (len(self._problems) > 1 or "problem" in number[0]):
            problems = problems or {self._problems.get(int(number[1]), "")}
        fitting = {
            question
            for question, name in found
            if name in longest and (not problems or question.problem in problems)
        }
        return _target(fitting.pop(), heading) if len(fitting) == 1 else None


def _target(question: Question, heading: str) -> Target:
    is_points = question.kind == "written" and bare(heading).endswith(POINTS) and not heading.endswith(")")
    return Target(question.problem, f"{question.part}.{POINTS}" if is_points else question.part)
