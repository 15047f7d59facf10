"""One interval around all the routes to each step, by interval arithmetic.

It is several times quicker than listing the routes. Screening uses it, and the marker uses it to name
mistakes and to see at once that most wrong answers are wrong.
"""

from typing import Any

from ..formula.evaluate import FLOAT, Undefined, evaluate
from ..formula.tree import Tree, lifted
from ..working.solution import Solution
from .column_sums import sum_reach
from .intervals import INTERVAL
from .spans import Span, Spans, carried_hull


class Floats(dict[str, Any]):
    """A solution's unrounded values as floats."""

    def __init__(self, solution: Solution) -> None:
        self._close = solution.close

    def __missing__(self, name: str) -> Any:
        value = self._close[name]
        self[name] = result = list(map(float, value)) if isinstance(value, list) else float(value)
        return result

    def of(self, formula: Tree) -> float:
        value: float = evaluate(formula, self.__getitem__, FLOAT)
        return value


class Bounds:
    def __init__(self, solution: Solution) -> None:
        self.solution, self._plan = solution, solution.plan
        self.floats = Floats(solution)
        self._reach: dict[str, Spans] = {}
        self._carried: dict[str, Span] = {}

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
        try:
            for name, call in sums.items():
                spans = sum_reach(
                    call.arguments[0], self._plan, self.floats.__getitem__, self.carried, listing=False
                )
                if not spans:
                    return []
                total = spans[0][0], spans[-1][1]
                self._carried[name] = total if call is formula else carried_hull(total)
            return [evaluate(outer, self._input, INTERVAL)]
        except Undefined:
            return []

    def carried(self, name: str) -> Spans:
        return [self._input(name)] if self.reach(name) else []

    def _input(self, name: str) -> Span:
        if name not in self._carried:
            if not (spans := self.reach(name)):
                raise Undefined
            self._carried[name] = carried_hull(spans[0]) if self._plan.is_carried(name) else spans[0]
        return self._carried[name]
