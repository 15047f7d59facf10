"""Marks a student's answers to one problem."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import chain

from ..problem import LETTERS, Blank, Part, Problem
from ..working.solution import Solution
from ..working.steps import Mixup
from .answer_table import Band, correct_band, first_mark, impossible_band, mistake_bands, other_bands
from .bounds import Bounds
from .entries import Entry, chosen_option, read_entry, texts_by_blank
from .keying import MISKEYED, miskeyed
from .routes import OwnRoutes, Routes
from .spans import Span, Spans, meets, merged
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
        right = {
            blank.step: entry.cell for blank, entry in entries if blank.id in marks and not blank.tolerance
        }
        found = self._in_turn(others, right, {})
        # A mixup is believed only where it explains more than separate mistakes do.
        wrong = [mark for mark in found.values() if mark.verdict == "wrong"]
        if len(others) > 1 and (len(wrong) > 1 or not all(mark.mistake for mark in wrong)):
            mixed_up = self._mixed_up(others, right, several=len(wrong) > 1)
            instead = self._in_turn(others, right, mixed_up) if mixed_up else found
            if sum(mark.verdict == "wrong" for mark in instead.values()) < len(wrong) + (
                not wrong[0].mistake
            ):
                found = instead
        return marks | found

    def _in_turn(self, others: Entries, right: dict[str, Span], known: dict[str, Mark]) -> dict[str, Mark]:
        """Marks the answers that are not correct, each in the light of those before it."""
        marks: dict[str, Mark] = {}
        own: dict[str, Spans] = {}
        slips: set[str] = set()
        for blank, entry in others:
            routes = OwnRoutes(self._rough, own, right) if own and not blank.tolerance else None
            # Several slips that come to 0 or 1, as when SP and both SS are typed alike, are a dodge.
            if entry.is_trivial and len(self._plan.inputs(blank.step) & slips) > 1:
                routes = None
            mark = marks[blank.id] = known.get(blank.id) or self._not_correct(
                blank, entry, routes, own.get(blank.step, [])
            )
            unexplained = mark.verdict == "wrong" and mark.mistake in (None, "impossible_value")
            if not (blank.tolerance or (unexplained and entry.is_trivial)):
                own[blank.step] = sorted([*own.get(blank.step, []), entry.cell])
            if mark.verdict == "wrong":
                slips.add(blank.step)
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

    def _not_correct(self, blank: Blank, entry: Entry, routes: OwnRoutes | None, repeated: Spans) -> Mark:
        """`repeated` holds the student's earlier wrong answers for this same step."""
        step = self._plan[blank.step]
        followed = routes.worked(step.id) if routes else []
        if meets(merged(followed + repeated), entry.cell):
            impossible = step.out_of_bounds and impossible_band(step, blank.places).holds(entry)
            warning = f" {step.out_of_bounds}" if impossible else ""
            return replace(FOLLOW_THROUGH, message=FOLLOW_THROUGH.message + warning)
        nearly = entry.coarse_cell and meets(self._rough.reach(step.id), entry.coarse_cell)
        mark = first_mark(other_bands(blank, self._sound if nearly else self._rough, self._rough), entry)
        if routes and routes.follows(step.id) and (mark is None or mark.mistake == "impossible_value"):
            coarse = Band(imprecise(blank.places), followed, coarse=True)
            mark = first_mark(chain([coarse], mistake_bands(step, routes)), entry) or mark
        return mark or WRONG

    def _mixed_up(self, others: Entries, right: dict[str, Span], several: bool) -> dict[str, Mark]:
        """The mixup that explains the first wrong answer and most others, and fits the earlier ones."""
        first, entry = others[0]
        earlier = {
            step: cell
            for step, cell in right.items()
            if self._plan.order(step) < self._plan.order(first.step)
        }
        # A lone wrong mean is as likely to be a slip in adding, and costs one mark already.
        slipped = miskeyed(self.problem.solution, first.step, entry.value) if several else ()
        best: dict[str, Mark] = {}
        suspects: Iterable[tuple[Mixup, Routes | Bounds]] = chain(
            self._mixups, ((MISKEYED, Bounds(each)) for each in slipped)
        )
        for mixup, routes in suspects:
            if all(
                meets(routes.reach(step), cell) for step, cell in ({first.step: entry.cell} | earlier).items()
            ):
                ids = [blank.id for blank, other in others if meets(routes.reach(blank.step), other.cell)]
                if len(ids) > max(len(best), 1):
                    mark = Mark("wrong", mixup.id, mixup.hint)
                    best = dict.fromkeys(ids, FOLLOW_THROUGH) | {first.id: mark}
                if len(best) == len(others):
                    break
        return best

    @cached_property
    def _mixups(self) -> list[tuple[Mixup, Routes]]:
        solution = self.problem.solution
        found: list[tuple[Mixup, Routes]] = []
        for mixup in self.problem.mixups:
            pairs = [(one, other) for one, other in mixup.pairs if one in self._plan and other in self._plan]
            swap = dict(pairs) | {other: one for one, other in pairs}
            if given := {name: solution.givens[swap[name]] for name in swap if name in solution.givens}:
                swapped = Solution(self._plan, {**solution.givens, **given}, solution.precision)
                found.append((mixup, Routes(Bounds(swapped))))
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
    if part.fits and verdicts <= {"imprecise", "correct"}:
        typed = [entry for blank in part.blanks for other, entry in entries if other is blank]
        if any(entry.coarse_cell for entry in typed) and not part.fits(*(entry.value for entry in typed)):
            return _MISSES_THE_DATA
    worst = min(cells.values(), key=lambda mark: _WORST_FIRST.index(mark.verdict))
    if worst.verdict == "blank":
        worst = Mark("wrong", None, "Some of the values are missing.")
    return replace(worst, cells=cells)
