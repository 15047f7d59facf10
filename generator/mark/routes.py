"""Every value that a sound route reaches: any method, with earlier values carried at two or more decimals.

Routes multiply, so each step keeps a bounded number of intervals. Where routes crowd closer than
that, the narrowest gaps between them are closed. No sound value is ever left out.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import Any

from ..formula.evaluate import FLOAT, Undefined, evaluate
from ..formula.tree import Apply, Name, Tree, lifted, names, renamed
from ..working.solution import Solution
from ..working.steps import cell
from .column_sums import sum_reach
from .spans import Span, Spans, carried, merged, thinned, within_budget

COMBINATIONS = 64  # of input intervals, for one formula
_OWN_COMBINATIONS = 16


class _Floats(dict[str, Any]):
    def __init__(self, solution: Solution) -> None:
        self._close = solution.close

    def __missing__(self, name: str) -> Any:
        value = self._close[name]
        self[name] = result = list(map(float, value)) if isinstance(value, list) else float(value)
        return result


class Routes:
    """With `combinations=1` each step has one interval around all its routes, which is far quicker."""

    def __init__(self, solution: Solution, combinations: int = COMBINATIONS) -> None:
        self.solution, self._plan, self._combinations = solution, solution.plan, combinations
        self._reach: dict[str, Spans] = {}
        self._carried: dict[str, Spans] = {}
        self.floats = _Floats(solution)

    def reach(self, name: str) -> Spans:
        if name not in self._reach:
            found = self._exactly(name)
            for formula in () if self._plan.is_given(name) else self._plan[name].methods.values():
                spans = self.of(formula)
                # A lone point is the exact route, which is known without the error of floats.
                if len(spans) != 1 or spans[0][0] != spans[0][1]:
                    found += spans
            self._reach[name] = merged(found)
        return self._reach[name]

    def of(self, formula: Tree) -> Spans:
        """What a formula, right or mistaken, gives from the values carried so far."""
        outer, inner = lifted(formula, "sum", "noted")
        inputs = {
            name: self._inner(inner[name]) if name in inner else self.carried(name) for name in names(outer)
        }
        if isinstance(outer, Name):
            return inputs[outer.id]
        return _combined(outer, within_budget(inputs, self._combinations))

    def carried(self, name: str) -> Spans:
        if name not in self._carried:
            step = self._plan.steps.get(name.partition("@")[0])
            self._carried[name] = self._carry(self.reach(name)) if step and step.carried else self.reach(name)
        return self._carried[name]

    def _carry(self, spans: Spans) -> Spans:
        return thinned(carried(thinned(spans, self._combinations // 4 or 1)), self._combinations)

    def _exactly(self, name: str) -> Spans:
        try:
            return [(self.floats[name], self.floats[name])]
        except Undefined:
            return []

    def _inner(self, call: Apply) -> Spans:
        if call.operation == "sum":
            return self._sum(call.arguments[0])
        spans = self.of(call.arguments[0])
        with suppress(Undefined):
            if (0.0, 0.0) in spans and len(spans) > 1 and abs(self.exactly_of(call)) > 1e-12:
                spans = [span for span in spans if span != (0.0, 0.0)]  # as when r² = 1.00 loses 1 − r²
        return self._carry(spans)

    def exactly_of(self, formula: Tree) -> float:
        """What a formula gives from unrounded values."""
        value: float = evaluate(formula, self.floats.__getitem__, FLOAT)
        return value

    def _sum(self, term: Tree) -> Spans:
        return sum_reach(term, self._plan, self.floats.__getitem__, self.carried, self._combinations)


class OwnRoutes(Routes):
    """Where sound routes lead from a student's own values.

    `own` holds those that are wrong, and `right` names those that are not. A step in neither was left
    blank, and is worked from what came before it.
    """

    def __init__(self, sound: Routes, own: Mapping[str, Spans], right: Collection[str] = ()) -> None:
        super().__init__(sound.solution, _OWN_COMBINATIONS)
        self._sound, self._own, self._right = sound, dict(own), right
        self._own_columns = {name.partition("@")[0] for name in own if "@" in name}
        self.floats = sound.floats
        self._follows: dict[str, bool] = {}

    def follows(self, name: str) -> bool:
        """Whether a step can be worked from a wrong value."""
        if name not in self._follows:
            self._follows[name] = any(
                used in self._own
                or used in self._own_columns
                or (used not in self._right and self.follows(used))
                for used in self._plan.inputs(name)
            )
        return self._follows[name]

    def reach(self, name: str) -> Spans:
        if name in self._own:
            return self._own[name]
        return (
            self.worked(name) if name not in self._right and self.follows(name) else self._sound.reach(name)
        )

    def worked(self, name: str) -> Spans:
        """What the step's methods give from the student's earlier values."""
        if name not in self._reach:
            formulas = self._plan[name].methods.values() if self.follows(name) else ()
            self._reach[name] = merged(span for formula in formulas for span in self.of(formula))
        return self._reach[name]

    def _sum(self, term: Tree) -> Spans:
        if not self._own_columns:
            return super()._sum(term)
        rows = len(self.floats[next(name for name in names(term) if name in self._plan.columns)])
        cells = [self.of(_in_row(term, row, frozenset(self._plan.columns))) for row in range(1, rows + 1)]
        if not all(cells):
            return super()._sum(term)
        total = (sum(spans[0][0] for spans in cells), sum(spans[-1][1] for spans in cells))
        return merged([*super()._sum(term), total])


def _combined(formula: Tree, inputs: dict[str, Spans]) -> Spans:
    """The formula over every combination of its inputs' intervals.

    Over a range as short as a rounding, a formula only rises or only falls with each input, so two
    corners of each box give its ends.
    """
    boxes = list(product(*inputs.values()))
    if not boxes:
        return []
    wide = [name for name, spans in inputs.items() if any(low != high for low, high in spans)]
    falling = _falling(formula, inputs, wide) if len(wide) > 1 else ()

    def corner(end: int) -> list[float | None]:
        sides = {name: (place, end ^ (name in falling)) for place, name in enumerate(inputs)}
        columns = {name: [box[place][side] for box in boxes] for name, (place, side) in sides.items()}
        return _each(formula, columns, len(boxes))

    lows = corner(0)
    highs = corner(1) if wide else lows
    return merged(
        _ordered(low, high) for low, high in zip(lows, highs, strict=True) if (low, high) != (None, None)
    )


def _ordered(one: float | None, other: float | None) -> Span:
    if one is None or other is None:
        one = other = one or other or 0.0
    return (one, other) if one <= other else (other, one)


def _falling(formula: Tree, inputs: dict[str, Spans], wide: list[str]) -> set[str]:
    """The inputs with which the formula falls, judged across their ranges from the middle of the rest."""
    columns = {name: [(spans[0][0] + spans[-1][1]) / 2] * (2 * len(wide)) for name, spans in inputs.items()}
    for place, name in enumerate(wide):
        columns[name][2 * place : 2 * place + 2] = inputs[name][0][0], inputs[name][-1][1]
    ends = _each(formula, columns, 2 * len(wide))
    return {name for place, name in enumerate(wide) if (ends[2 * place] or 0) > (ends[2 * place + 1] or 0)}


def _each(formula: Tree, columns: dict[str, list[float]], count: int) -> list[float | None]:
    """The formula along columns of inputs, with None where it is undefined."""

    def attempt(lookup: Callable[[str], Any]) -> Any:
        try:
            return evaluate(formula, lookup, FLOAT)
        except Undefined:
            return None

    values = attempt(columns.__getitem__)
    if values is None:
        values = [
            attempt({name: column[row] for name, column in columns.items()}.get) for row in range(count)
        ]
    values = values if isinstance(values, list) else [values]
    return [value if value is not None and abs(value) < 1e100 else None for value in values]


@lru_cache(maxsize=4096)
def _in_row(term: Tree, row: int, columns: frozenset[str]) -> Tree:
    return renamed(term, lambda name: cell(name, row) if name in columns else name)
