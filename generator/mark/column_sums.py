"""The values that a sum over the data can reach when its cells are rounded on the way."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product

from ..formula.evaluate import FLOAT, Lookup, Undefined, evaluate
from ..formula.tree import Tree, names
from ..working.steps import Plan, Step
from .combinations import within_budget
from .intervals import INTERVAL
from .spans import Span, Spans, coarsest_scale, is_whole, least_rounding, merged, within

_LISTED_CELLS = 1500  # past this many cells over all routes, the closest routes are taken together
_NARROW = 2e-4  # so short an interval can be treated as one route

# What a column's cells may become before later columns use them.
Rounding = Callable[[Step, Spans], Spans]


class ColumnSum:
    """`exact` gives unrounded floats, and `carried` what a single value may be when it is used."""

    def __init__(self, term: Tree, plan: Plan, exact: Lookup, carried: Callable[[str], Spans]) -> None:
        self._term, self._exact = term, exact
        self._data, self._columns, self._scalars = _inputs(term, plan)
        self._inputs = [carried(name) for name in self._scalars]

    @property
    def is_listable(self) -> bool:
        """Whether the routes to its inputs are few and distinct, so that each can be followed."""
        return math.prod(map(len, self._inputs)) <= self._most_routes and all(
            high - low < _NARROW for spans in self._inputs for low, high in spans
        )

    def hull(self) -> Spans:
        """One interval around every route, or none if the sum has no value."""
        if not all(self._inputs):
            return []
        ends = [(spans[0][0], spans[-1][1]) for spans in self._inputs]
        with suppress(Undefined):
            if self._is_exact(ends):
                return [(value := math.fsum(evaluate(self._term, self._exact, FLOAT)), value)]
            if all(high - low < _NARROW for low, high in ends):
                return [self._total(ends, _as_people_round)]
            return [self._by_corners(ends)]
        return []

    def listed(self) -> Spans:
        """Route by route. Where there are too many, neighbours are taken together."""
        hull = [] if self.is_listable else self.hull()
        boxes = product(*within_budget(self._inputs, self._most_routes))
        with suppress(Undefined):
            spans = merged(self._total(box, _as_people_round) for box in boxes)
            return within(spans, hull) if hull else spans
        return []

    @property
    def _most_routes(self) -> int:
        return max(1, _LISTED_CELLS // len(self._exact(self._data[0])))

    def _is_exact(self, ends: Spans) -> bool:
        """Whether there is nothing to round, as with clean data."""
        for name, (low, high) in zip(self._scalars, ends, strict=True):
            if not low == high == self._exact(name):
                return False
        return all(_are_short(self._exact(step.id)) for step in self._columns)

    def _by_corners(self, ends: Spans) -> Span:
        """A sum of squares is greatest at a corner of its inputs, and least at a corner or the exact fit."""
        best = (
            min(max(self._exact(name), low), high)
            for name, (low, high) in zip(self._scalars, ends, strict=True)
        )
        worst = partial(_at_worst, data_are_short=all(_are_short(self._exact(name)) for name in self._data))
        points = {*product(*ends), tuple(best)}
        totals = [self._total([(value, value) for value in point], worst) for point in points]
        return min(totals)[0], max(high for _, high in totals)

    def _total(self, box: Sequence[Span], rounding: Rounding) -> Span:
        known: dict[str, Span | Spans] = dict(zip(self._scalars, box, strict=True))
        for name in self._data:
            cells = self._exact(name)
            known[name] = list(zip(cells, cells, strict=True))
        for step in self._columns:
            known[step.id] = rounding(step, evaluate(step.formula, known.__getitem__, INTERVAL))
        span: Span = INTERVAL.operations["sum"](evaluate(self._term, known.__getitem__, INTERVAL))
        return span


def _are_short(cells: list[float]) -> bool:
    """Whether two decimals hold every cell."""
    return all(cell.is_integer() or (is_whole(100 * cell) and abs(cell) > 0.005) for cell in cells)


def _scales(cells: Spans) -> list[float]:
    """100 for two decimals. Where those would lose a typical cell, a cell that they lose takes more."""
    typical, scale = sum([abs(low) for low, _ in cells]) / len(cells), 100.0
    while 1e-14 < typical * scale < 1 and scale < 1e40:
        scale *= 10
    if scale == 100:
        return [scale] * len(cells)
    return [min(scale, coarsest_scale(max(-low, high))) for low, high in cells]


def _as_people_round(_step: Step, cells: Spans) -> Spans:
    """Each cell at any precision, whatever its neighbours have."""
    return [
        (least_rounding(low, scale), -least_rounding(-high, scale))
        for (low, high), scale in zip(cells, _scales(cells), strict=True)
    ]


def _at_worst(step: Step, cells: Spans, data_are_short: bool) -> Spans:
    """Each cell half a unit either way, for inputs that only stand in for their neighbours."""
    # Rounding a difference of short data and a rounded value adds no more than a finer rounding does.
    rounded_already = not step.carried and data_are_short and cells[0][0] != cells[0][1]
    half = 0.05 if rounded_already else 0.5
    return [
        (0.0 if 0 <= low < half / scale else low - half / scale, high + half / scale)
        for (low, high), scale in zip(cells, _scales(cells), strict=True)
    ]


@lru_cache(maxsize=4096)
def _inputs(term: Tree, plan: Plan) -> tuple[list[str], list[Step], list[str]]:
    """What a term rests on: given columns, worked columns in working order, and single values."""
    data: dict[str, None] = {}
    columns: dict[str, Step] = {}
    scalars: dict[str, None] = {}

    def visit(tree: Tree) -> None:
        for name in names(tree):
            if name not in plan.columns:
                scalars[name] = None
            elif plan.is_given(name):
                data[name] = None
            elif name not in columns:
                visit(plan[name].formula)
                columns[name] = plan[name]

    visit(term)
    return list(data), list(columns.values()), list(scalars)
