"""Marks a student's answers to one problem."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import chain

from ..problem import LETTERS, Blank, Part, Problem
from ..working.solution import Solution
from ..working.steps import Mixup
from .answer_table import Band, correct_band, first_mark, impossible_band, mistake_bands, other_bands
from .bounds import Bounds
from .entries import Entry, chosen_option, read_entry, texts_by_blank
from .routes import OwnRoutes, Routes
from .spans import Spans, meets
from .verdicts import BLANK, CORRECT, FOLLOW_THROUGH, UNGRADED, WRONG, Mark, Verdict, imprecise

_WORST_FIRST: tuple[Verdict, ...] = ("unreadable", "wrong", "blank", "imprecise", "follow_through", "correct")
_MISSES_THE_DATA = Mark(
    "wrong",
    "line_misses_data",
    "Each number is near, but together they put the line well away from the points. Keep more decimals.",
)

_ON_THE_EDGE = 1e-5  # of a rounding's width

Entries = list[tuple[Blank, Entry]]


class Marker:
    """Make one for each problem and reuse it: it remembers the routes that it has worked out."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self._plan = problem, problem.solution.plan
        self._rough = Bounds(problem.solution)
        self._sound = Routes(self._rough)

    def answer_table(self, blank: Blank) -> list[Band]:
        """How `mark` treats this blank when the student's other answers are unknown."""
        return [correct_band(blank, self._sound), *other_bands(blank, self._sound, self._rough)]

    def mark(self, answers: Mapping[str, str]) -> dict[str, Mark]:
        """Every part's mark. `answers` holds typed text by part, or by blank for single cells."""
        marks: dict[str, Mark] = {}
        entries: Entries = []
        for part in self.problem.parts:
            texts = (
                texts_by_blank(part, answers) if part.blanks else _unnumbered(part, answers.get(part.id, ""))
            )
            if isinstance(texts, Mark):
                marks[part.id] = texts
                continue
            for blank in part.blanks:
                entry = read_entry(texts[blank.id], blank.places, self._plan[blank.step].percent)
                if isinstance(entry, Mark):
                    marks[blank.id] = entry
                else:
                    entries.append((blank, entry))
        entries.sort(key=lambda pair: self._plan.order(pair[0].step))
        marks |= self._numbers(entries)
        return {part.id: marks.get(part.id) or _together(part, marks, entries) for part in self.problem.parts}

    def _numbers(self, entries: Entries) -> dict[str, Mark]:
        marks = {blank.id: CORRECT for blank, entry in entries if self._is_correct(blank, entry)}
        if len(marks) < len(entries):
            marks |= self._after_ties(entries, marks)
        others = [(blank, entry) for blank, entry in entries if blank.id not in marks]
        right = {blank.step for blank, _ in entries if blank.id in marks and not blank.tolerance}
        mixed_up = self._mixed_up(others) if len(others) > 1 else {}
        own: dict[str, Spans] = {}
        for blank, entry in others:
            mark = marks[blank.id] = mixed_up.get(blank.id) or self._not_correct(blank, entry, own, right)
            unexplained = mark.verdict == "wrong" and mark.mistake in (None, "impossible_value")
            if not (blank.tolerance or (unexplained and entry.is_trivial)):
                own[blank.step] = sorted([*own.get(blank.step, []), entry.cell])
        return marks

    def _after_ties(self, entries: Entries, marks: dict[str, Mark]) -> dict[str, Mark]:
        """Either side of a tie is correct, so whatever follows soundly from the unusual side is too."""
        ties: dict[str, Spans] = {}
        found = {}
        for blank, entry in entries:
            if blank.id not in marks:
                if ties and meets(OwnRoutes(self._rough, ties).worked(blank.step), entry.cell):
                    found[blank.id], ties[blank.step] = CORRECT, [(entry.value, entry.value)]
            elif any(
                abs(end - self._rough.floats[blank.step]) < _ON_THE_EDGE * (entry.cell[1] - entry.cell[0])
                for end in entry.cell
            ):
                ties[blank.step] = [(entry.value, entry.value)]
        return found

    def _is_correct(self, blank: Blank, entry: Entry) -> bool:
        low, high = entry.cell
        if low <= self._sound.floats[blank.step] <= high:
            return True
        # Most wrong answers lie outside the one rough interval, which spares listing the routes.
        possible = blank.tolerance or meets(self._rough.reach(blank.step), entry.cell)
        return bool(possible) and correct_band(blank, self._sound).holds(entry)

    def _not_correct(self, blank: Blank, entry: Entry, own: dict[str, Spans], right: set[str]) -> Mark:
        step = self._plan[blank.step]
        sound = (
            self._sound
            if entry.coarse_cell and meets(self._rough.reach(step.id), entry.coarse_cell)
            else self._rough
        )
        bands = other_bands(blank, sound, self._rough)
        routes = OwnRoutes(self._rough, own, right) if own and not blank.tolerance else None
        if routes and (step.id in own or routes.follows(step.id)):
            followed = sorted(routes.worked(step.id) + own.get(step.id, []))
            # Several wrong values that come to 0 or 1, as when SP and both SS are typed alike, are no slip.
            gamed = entry.is_trivial and len(self._plan.inputs(step.id) & own.keys()) > 1
            if not gamed and any(meets([span], entry.cell) for span in followed):
                impossible = step.out_of_bounds and impossible_band(step, blank.places).holds(entry)
                warning = f" {step.out_of_bounds}" if impossible else ""
                return replace(FOLLOW_THROUGH, message=FOLLOW_THROUGH.message + warning)
            coarse = Band(imprecise(blank.places), routes.worked(step.id), coarse=True)
            if (mark := first_mark(bands, entry)) and mark.mistake != "impossible_value":
                return mark
            return first_mark(chain([coarse], mistake_bands(step, routes)), entry) or mark or WRONG
        return first_mark(bands, entry) or WRONG

    def _mixed_up(self, others: Entries) -> dict[str, Mark]:
        """A mixup that explains the first wrong answer and at least one more is one mistake."""
        for mixup, routes in self._mixups:
            explained = (blank.id for blank, entry in others if meets(routes.reach(blank.step), entry.cell))
            first, entry = others[0]
            if meets(routes.reach(first.step), entry.cell) and len(ids := list(explained)) > 1:
                return dict.fromkeys(ids, FOLLOW_THROUGH) | {first.id: Mark("wrong", mixup.id, mixup.hint)}
        return {}

    @cached_property
    def _mixups(self) -> list[tuple[Mixup, Routes | Bounds]]:
        solution = self.problem.solution
        found: list[tuple[Mixup, Routes | Bounds]] = []
        for mixup in self.problem.mixups:
            pairs = [(one, other) for one, other in mixup.pairs if one in self._plan and other in self._plan]
            swap = dict(pairs) | {other: one for one, other in pairs}
            if given := {name: solution.givens[swap[name]] for name in swap if name in solution.givens}:
                swapped = Solution(self._plan, {**solution.givens, **given}, solution.precision)
                found.append((mixup, Bounds(swapped)))
            elif swap and not swap.keys() & self._plan.columns:
                own = {name: self._rough.reach(other) for name, other in swap.items()}
                found.append((mixup, OwnRoutes(self._rough, own)))
        return found


def _unnumbered(part: Part, text: str) -> Mark:
    if not text.strip():
        return BLANK
    if part.kind == "written":
        return UNGRADED
    place = chosen_option(part, text)
    if place is None:
        return Mark("unreadable", None, f"Give one letter from A to {LETTERS[len(part.options) - 1]}.")
    option = part.options[place]
    return (
        CORRECT if option.correct else Mark("wrong", option.mistake, option.hint or part.hint or "Not right.")
    )


def _together(part: Part, marks: Mapping[str, Mark], entries: Entries) -> Mark:
    """A table's or an equation's mark: that of its worst cell, with every cell's own."""
    cells = {blank.id: marks[blank.id] for blank in part.blanks}
    verdicts = {mark.verdict for mark in cells.values()}
    if verdicts == {"blank"}:
        return BLANK
    if part.fits and "imprecise" in verdicts and verdicts <= {"imprecise", "correct"}:
        values = {blank.id: entry.value for blank, entry in entries}
        if not part.fits(*(values[id] for id in cells)):
            return _MISSES_THE_DATA
    worst = min(cells.values(), key=lambda mark: _WORST_FIRST.index(mark.verdict))
    if worst.verdict == "blank":
        worst = Mark("wrong", None, "Some of the values are missing.")
    return replace(worst, cells=cells)
