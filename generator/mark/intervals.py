"""Interval arithmetic: each operation gives a span around all that its arguments' spans can give."""

import math
from collections.abc import Callable

from ..formula.evaluate import FLOAT, Arithmetic
from .spans import Span, carried_hull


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
    elif a >= 0 and c > 0:
        return a / d, b / c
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


INTERVAL = Arithmetic(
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
        "sum": lambda spans: (math.fsum(low for low, _ in spans), math.fsum(high for _, high in spans)),
        "t_tail": _t_tail,
    },
)
