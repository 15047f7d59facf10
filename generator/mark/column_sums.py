"""The values that a sum over the data can reach when its columns are rounded on the way."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import Any

from ..formula.evaluate import FLOAT, Lookup, Undefined, evaluate
from ..formula.tree import Tree, names
from ..working.steps import Plan, Step
from .spans import Spans, half_even, half_outward, is_whole, merged

_LISTED_CELLS = 1500  # past this many cells over all routes, bounds take the place of a list
_LISTED_LEVELS = 2

# Given a column's name and cells, the cells that later columns use.
Adjust = Callable[[str, list[float]], list[float]]


def sum_reach(
    term: Tree, plan: Plan, given: Lookup, carried: Callable[[str], Spans], combinations: int
) -> Spans:
    columns, scalars = _inputs(term, plan)
    inputs = {name: carried(name) for name in scalars}
    if not all(inputs.values()):
        return []

    def terms(point: dict[str, float], adjust: Adjust) -> list[float]:
        known: dict[str, Any] = dict(point)

        def lookup(name: str) -> Any:
            return known[name] if name in known else given(name)

        for step in columns:
            cells = evaluate(step.formula, lookup, FLOAT)
            known[step.id] = adjust(step.id, cells) if step.carried else cells
        result: list[float] = evaluate(term, lookup, FLOAT)
        return result

    with suppress(Undefined):
        rounded = [step.id for step in columns if step.carried]
        if all(low == high for spans in inputs.values() for low, high in spans):
            points = _points(inputs, lambda spans: [low for low, _ in spans])
            if len(points) == 1 and (cells := _never_rounded(terms, points[0])) is not None:
                return [(total := math.fsum(cells), total)]
            routes = len(points) * (_LISTED_LEVELS + 1) ** len(rounded)
            if combinations > 1 and routes * len(terms(points[0], _unchanged)) <= _LISTED_CELLS:
                return _listed(terms, points, rounded)
        return _bounded(terms, inputs, rounded)
    return []


Terms = Callable[[dict[str, float], Adjust], list[float]]


def _unchanged(_: str, cells: list[float]) -> list[float]:
    return cells


def _points(inputs: dict[str, Spans], values: Callable[[Spans], Iterable[float]]) -> list[dict[str, float]]:
    return [dict(zip(inputs, point, strict=True)) for point in product(*map(values, inputs.values()))]


def _never_rounded(terms: Terms, point: dict[str, float]) -> list[float] | None:
    """The terms, if every cell is exact at two decimals, as with clean data."""
    inexact: list[float] = []

    def watch(_: str, cells: list[float]) -> list[float]:
        inexact.extend(cell for cell in cells if not is_whole(cell * 100))
        return cells

    cells = terms(point, watch)
    return None if inexact else cells


def _coarsest_scale(cells: list[float]) -> float:
    """100 for two decimals, or more where two would lose a typical cell."""
    typical, scale = math.fsum(map(abs, cells)) / len(cells), 100.0
    while 0 < typical * scale < 1 and scale < 1e40:
        scale *= 10
    return scale


def _listed(terms: Terms, points: list[dict[str, float]], rounded: list[str]) -> Spans:
    """Each route in turn, with ties taken outward and to even. Finer roundings share an interval."""
    found: Spans = []
    for point in points:
        total, slack = _total_and_slack(terms, point, rounded, finer=_LISTED_LEVELS)
        for levels in product([*range(_LISTED_LEVELS), None], repeat=len(rounded)):
            chosen = dict(zip(rounded, levels, strict=True))
            for nearest in (half_outward, half_even):

                def adjust(name: str, cells: list[float]) -> list[float]:
                    if (level := chosen[name]) is None:  # noqa: B023
                        return cells
                    scale = _coarsest_scale(cells) * 10**level
                    return [nearest(cell * scale) / scale for cell in cells]  # noqa: B023

                total = math.fsum(terms(point, adjust))
                spread = slack if None in levels else 0.0
                found.append((total - spread, total + spread))
    return merged(found)


def _bounded(terms: Terms, inputs: dict[str, Spans], rounded: list[str]) -> Spans:
    """One interval: the sum at the inputs' extremes, widened by the most that rounding cells can add."""
    middle = {name: (spans[0][0] + spans[-1][1]) / 2 for name, spans in inputs.items()}
    corners = _points(inputs, lambda spans: {spans[0][0], spans[-1][1]})
    totals = [math.fsum(terms(point, _unchanged)) for point in corners]
    centre, slack = _total_and_slack(terms, middle, rounded, finer=0, exact_inputs=len(corners) == 1)
    # A sum of squares is least somewhere inside the box, and by no more than it rises at the corners.
    sag = max(0.0, math.fsum(totals) / len(totals) - centre)
    least = min(*totals, centre) - sag - slack
    never_negative = min(terms(middle, _unchanged)) >= 0
    return [(max(least, 0.0) if never_negative else least, max(*totals, centre) + slack)]


def _total_and_slack(
    terms: Terms, point: dict[str, float], rounded: list[str], finer: int, exact_inputs: bool = True
) -> tuple[float, float]:
    """The unrounded sum, and how far it can move if each cell moves by half a unit of its last place."""
    unrounded = terms(point, _unchanged)
    slack = 0.0
    for moved in rounded:

        def nudge(name: str, cells: list[float]) -> list[float]:
            if name != moved:  # noqa: B023
                return cells
            scale = _coarsest_scale(cells) * 10**finer
            return [cell if exact_inputs and is_whole(cell * scale) else cell + 0.5 / scale for cell in cells]

        slack += math.fsum(abs(a - b) for a, b in zip(terms(point, nudge), unrounded, strict=True))
    return math.fsum(unrounded), slack


@lru_cache(maxsize=4096)
def _inputs(term: Tree, plan: Plan) -> tuple[list[Step], list[str]]:
    """The worked columns behind a term, in working order, and the single values that they use."""
    columns: dict[str, Step] = {}
    scalars: dict[str, None] = {}

    def visit(tree: Tree) -> None:
        for name in names(tree):
            if name not in plan.columns:
                scalars[name] = None
            elif not plan.is_given(name) and name not in columns:
                visit(plan[name].formula)
                columns[name] = plan[name]

    visit(term)
    return list(columns.values()), list(scalars)
