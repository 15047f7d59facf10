"""The values that a sum over the data can reach when its cells are rounded on the way."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product

from ..formula.evaluate import FLOAT, Lookup, Undefined, evaluate
from ..formula.tree import Tree, names
from ..working.steps import Plan, Step
from .intervals import INTERVAL
from .spans import Span, Spans, half_even, half_outward, is_whole, merged

_LISTED_CELLS = 1500  # past this many cells over all routes, bounds take the place of a list
_NARROW = 2e-4  # so short an interval can be treated as one route

# What a column's cells may become before later columns use them.
Rounding = Callable[[Step, Spans], Spans]


def sum_reach(term: Tree, plan: Plan, exact: Lookup, carried: Callable[[str], Spans], listing: bool) -> Spans:
    """`exact` gives unrounded floats. Without `listing` the result is one interval, found sooner."""
    data, columns, scalars = _inputs(term, plan)
    inputs = [carried(name) for name in scalars]
    if not all(inputs):
        return []
    cells = {name: [(cell, cell) for cell in exact(name)] for name in data}

    def total(box: tuple[Span, ...], rounding: Rounding) -> Span:
        known: dict[str, Span | Spans] = {**cells, **dict(zip(scalars, box, strict=True))}
        for step in columns:
            known[step.id] = rounding(step, evaluate(step.formula, known.__getitem__, INTERVAL))
        span: Span = INTERVAL.operations["sum"](evaluate(term, known.__getitem__, INTERVAL))
        return span

    with suppress(Undefined):
        if _is_exact(inputs, scalars, columns, exact):
            return [(value := math.fsum(evaluate(term, exact, FLOAT)), value)]
        routes = math.prod(map(len, inputs))
        narrow = all(high - low < _NARROW for spans in inputs for low, high in spans)
        if narrow and (routes == 1 or (listing and routes * len(cells[data[0]]) <= _LISTED_CELLS)):
            return merged(total(box, _as_people_round) for box in product(*inputs))
        # A sum of squares is greatest at a corner of its inputs, and least at a corner or at the exact fit.
        ends = [(spans[0][0], spans[-1][1]) for spans in inputs]
        best = [min(max(exact(name), low), high) for name, (low, high) in zip(scalars, ends, strict=True)]
        points = {*product(*ends), tuple(best)}
        short = all(is_whole(100 * cell) for name in data for cell in exact(name))
        worst = partial(_at_worst, data_are_short=short)
        totals = [total(tuple(zip(point, point, strict=True)), worst) for point in points]
        return [(min(low for low, _ in totals), max(high for _, high in totals))]
    return []


def _is_exact(inputs: list[Spans], scalars: list[str], columns: list[Step], exact: Lookup) -> bool:
    """Whether there is nothing to round, as with clean data."""
    if any(spans != [(exact(name), exact(name))] for name, spans in zip(scalars, inputs, strict=True)):
        return False
    return all(
        is_whole(100 * cell) and not 0 < abs(cell) < 0.005 for step in columns for cell in exact(step.id)
    )


def _coarsest_scale(cells: Spans) -> float:
    """100 for two decimals, or more where two would lose a typical cell."""
    typical, scale = sum(abs(low) for low, _ in cells) / len(cells), 100.0
    while 1e-14 < typical * scale < 1 and scale < 1e40:
        scale *= 10
    return scale


def _as_people_round(_step: Step, cells: Spans) -> Spans:
    """Each cell at any precision, whatever its neighbours have."""
    scale = _coarsest_scale(cells)
    return [_rounded_hull(low, high, scale) for low, high in cells]


def _rounded_hull(low: float, high: float, scale: float) -> Span:
    if low == high and is_whole(low * scale):
        return low, high
    finer = 0.0 if low == high and is_whole(low * scale * 10) else 0.05 / scale
    least, most = low * scale, high * scale
    down, up = min(half_outward(least), half_even(least)), max(half_outward(most), half_even(most))
    return min(down / scale, low - finer), max(up / scale, high + finer)


def _at_worst(step: Step, cells: Spans, data_are_short: bool) -> Spans:
    """Each cell half a unit either way, for inputs that only stand in for their neighbours."""
    scale = _coarsest_scale(cells)
    # Rounding a difference of short data and a rounded value adds no more than a finer rounding does.
    rounded_already = not step.carried and data_are_short and cells[0][0] != cells[0][1]
    half = (0.05 if rounded_already else 0.5) / scale
    return [(max(low - half, 0.0) if low >= 0 else low - half, high + half) for low, high in cells]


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
