"""One interval around all the routes to each step, by interval arithmetic.

It is several times quicker than listing the routes. Screening uses it, and the marker uses it to name
mistakes and to see at once that most wrong answers are wrong.
"""

import math
from collections.abc import Callable
from typing import Any

from ..formula.evaluate import FLOAT, Arithmetic, Undefined, evaluate
from ..formula.tree import Tree, lifted
from ..working.solution import Solution
from .column_sums import sum_reach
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
                spans = sum_reach(call.arguments[0], self._plan, self.floats.__getitem__, self.carried, 1)
                if not spans:
                    return []
                total = spans[0][0], spans[-1][1]
                self._carried[name] = total if call is formula else carried_hull(total)
            return [evaluate(outer, self._input, _INTERVAL)]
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


def _times(one: Span, other: Span) -> Span:
    (a, b), (c, d) = one, other
    if a >= 0 and c >= 0:
        return a * c, b * d
    ends = (a * c, a * d, b * c, b * d)
    return min(ends), max(ends)


def _over(top: Span, bottom: Span) -> Span:
    (a, b), (c, d) = top, bottom
    if c <= 0 <= d:
        if c == d:
            raise ZeroDivisionError
        # Routes that divide by zero do not count, and the others may give anything this large.
        c, d = (d * 1e-9, d) if c == 0 else (c, c * 1e-9) if d == 0 else (-1e-30, 1e-30)
    ends = (a / c, a / d, b / c, b / d)
    return min(ends), max(ends)


def _size(span: Span) -> Span:
    low, high = span
    return span if low >= 0 else (-high, -low) if high <= 0 else (0.0, max(-low, high))


def _power(span: Span, power: int) -> Span:
    low, high = span if power % 2 else _size(span)
    return low**power, high**power


def _rising(function: Callable[[float], float]) -> Callable[[Span], Span]:
    return lambda span: (function(span[0]), function(span[1]))


def _t_tail(t: Span, df: Span) -> Span:
    tail, (least, most) = FLOAT.operations["t_tail"], _size(t)
    return tail(most, df[0]), tail(least, df[0])


_INTERVAL = Arithmetic(
    lambda value: (float(value), float(value)),
    {
        "+": lambda one, other: (one[0] + other[0], one[1] + other[1]),
        "-": lambda one, other: (one[0] - other[1], one[1] - other[0]),
        "*": _times,
        "/": _over,
        "**": _power,
        "neg": lambda span: (-span[1], -span[0]),
        "abs": _size,
        "sqrt": lambda span: (math.sqrt(max(span[0], 0.0)), math.sqrt(span[1])),
        "round": _rising(FLOAT.operations["round"]),
        "noted": carried_hull,
        "t_tail": _t_tail,
    },
)
