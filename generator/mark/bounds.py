"""One interval around all the routes to each step, by interval arithmetic.

It is several times quicker than listing the routes. Screening uses it, and the marker uses it to name
mistakes and to see at once that most wrong answers are wrong.
"""

from typing import Any
from weakref import proxy

from ..formula.evaluate import FLOAT, Undefined, evaluate
from ..formula.tree import Apply, Tree, lifted
from ..working.solution import Solution
from .column_sums import ColumnSum
from .intervals import INTERVAL
from .spans import Span, Spans, carried_hull


class Floats(dict[str, Any]):
    """A solution's unrounded values as floats."""

    def __init__(self, solution: Solution) -> None:
        self._close = solution.close

    def __missing__(self, name: str) -> Any:
        value = self._close[name]
        self[name] = result = (
            [cell.numerator / cell.denominator for cell in value]
            if isinstance(value, list)
            else value.numerator / value.denominator
        )
        return result

    def of(self, formula: Tree) -> float:
        value: float = evaluate(formula, self.__getitem__, FLOAT)
        return value


class _Inputs(dict[str, Span]):
    """Around each value as later steps may use it."""

    def __init__(self, bounds: "Bounds") -> None:
        self._bounds = proxy(bounds)  # a cycle would keep every problem of a class until the next collection

    def __missing__(self, name: str) -> Span:
        if not (spans := self._bounds.reach(name)):
            raise Undefined
        span: Span = carried_hull(spans[0]) if self._bounds.solution.plan.is_carried(name) else spans[0]
        self[name] = span
        return span


class Bounds:
    def __init__(self, solution: Solution) -> None:
        self.solution, self._plan = solution, solution.plan
        self.floats = Floats(solution)
        self._reach: dict[str, Spans] = {}
        self._sums: dict[Tree, Spans] = {}
        self._inputs = _Inputs(self)

    def reach(self, name: str) -> Spans:
        if name not in self._reach:
            try:
                low = high = self.floats[name]
            except Undefined:
                return self._reach.setdefault(name, [])
            for formula in self._plan.formulas(name):
                for start, end in self.of(formula):
                    if start != end:  # a lone point is the exact route again, with the error of floats
                        low, high = min(low, start), max(high, end)
            self._reach[name] = [(low, high)]
        return self._reach[name]

    def of(self, formula: Tree) -> Spans:
        """Around what a formula, right or mistaken, gives from the values carried so far."""
        outer, sums = lifted(formula, "sum")
        for name, call in sums.items():
            spans = self.total(call.arguments[0])
            if call is formula or not spans:
                return spans
            self._inputs[name] = carried_hull(spans[0])
        try:
            return [evaluate(outer, self._inputs.__getitem__, INTERVAL)]
        except Undefined:
            return []

    def total(self, term: Tree) -> Spans:
        """Around the sum of a term over the data."""
        if term not in self._sums:
            self._sums[term] = ColumnSum(term, self._plan, self.floats.__getitem__, self.carried).hull()
        return self._sums[term]

    def carried(self, name: str) -> Spans:
        return [self._inputs[name]] if self.reach(name) else []

    def of_branch(self, formula: Tree, earlier: str, value: Span, later: str) -> Spans:
        """As `of`, on the routes where one step has this value and a later step is worked from it."""
        inputs = {earlier: carried_hull(value)}

        def lookup(name: str) -> Span:
            return inputs.get(name) or self._inputs[name]

        try:
            worked = [evaluate(method, lookup, INTERVAL) for method in self._plan.formulas(later)]
            inputs[later] = carried_hull((min(worked)[0], max(high for _, high in worked)))
            if isinstance(formula, Apply) and formula.operation == "sum":
                term, exact = formula.arguments[0], self.floats.__getitem__
                return ColumnSum(term, self._plan, exact, lambda name: [lookup(name)]).hull()
            return [] if lifted(formula, "sum")[1] else [evaluate(formula, lookup, INTERVAL)]
        except Undefined:
            return []
