"""Sets of numbers as sorted, separate intervals, and what rounding makes of them."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

Span = tuple[float, float]
Spans = list[Span]

_LISTED_LEVELS = 3  # roundings that are tried in turn; finer ones move a value by almost nothing
_TIE = 1e-7  # in units of the last place: float error must not decide whether a value is a tie


def merged(spans: Iterable[Span]) -> Spans:
    ordered = sorted(spans)
    if len(ordered) < 2:
        return ordered
    result: Spans = []
    low, high = ordered[0]
    touching = 1e-13 * max(-low, ordered[-1][1])
    for start, end in ordered:
        if end > high + touching:
            if start > high + touching:
                result.append((low, high))
                low = start
            high = end
    result.append((low, high))
    return result


def thinned(spans: Spans, most: int) -> Spans:
    """At most this many intervals holding all the same numbers, by closing the narrowest gaps."""
    if len(spans) <= most:
        return spans
    gaps = [before[1] - after[0] for before, after in pairwise(spans)]
    cuts = sorted(sorted(range(len(gaps)), key=gaps.__getitem__)[: most - 1])
    return [(spans[start + 1][0], spans[end][1]) for start, end in pairwise([-1, *cuts, len(spans) - 1])]


def cut(spans: Spans, pieces: int) -> Spans:
    """The same numbers in short intervals, none of which rounds two ways if a few cuts can prevent it."""
    if not spans:
        return spans
    start, end = spans[0][0], spans[-1][1]
    cuts = {start + (end - start) * place / pieces for place in range(1, pieces)}
    scale = coarsest_scale(max(-start, end))
    ties = range(math.ceil(start * scale - 0.5), math.floor(end * scale - 0.5) + 1)
    cuts.update((tie + 0.5) / scale for tie in (ties if len(ties) <= pieces else ()))
    gap = 10 * _TIE / scale
    found: Spans = []
    for low, high in spans:
        inside = sorted(place for place in cuts if low + gap < place < high - gap)
        found += zip(
            [low, *(place + gap for place in inside)], [*(place - gap for place in inside), high], strict=True
        )
    return found


def is_whole(units: float) -> bool:
    return abs(units - round(units)) < _TIE + abs(units) * 1e-15


def half_outward(units: float) -> int:
    return math.floor(units + 0.5 + _TIE) if units > 0 else math.ceil(units - 0.5 - _TIE)


def half_even(units: float) -> int:
    return round(round(units, 6))


def coarsest_scale(size: float) -> float:
    """100 for two decimals, or more where two would turn a value of this size into zero."""
    scale = 100.0
    while 0 < size * scale < 0.5 - _TIE and scale < 1e40:
        scale *= 10
    return scale


def carried(spans: Spans) -> Spans:
    """The numbers, and what they become at two or more decimals. A tie goes outward, or to even."""
    if not spans or (len(spans) == 1 and _is_exact(*spans[0])):
        return spans
    coarsest = coarsest_scale(max(-spans[0][0], spans[-1][1]))
    points, ends = set(), {end for span in spans for end in span}
    for scale in (coarsest, coarsest * 10, coarsest * 100):  # finer roundings share one interval
        for end in ends:
            raised = end * scale + 0.5
            if _TIE < (part := raised % 1) < 1 - _TIE:
                points.add((raised - part) / scale)
            else:
                points.update((half_outward(end * scale) / scale, half_even(end * scale) / scale))
    scale = coarsest * 1000
    half = 0.5 / scale
    # Rounding never changes a sign, and a divisor that crossed zero would let any quotient pass.
    found = [
        (low, high)
        if low == high and is_whole(low * scale)
        else (0.0 if 0 <= low < half else low - half, 0.0 if -half < high <= 0 else high + half)
        for low, high in spans
    ]
    found += zip(points, points, strict=True)
    return merged(found)


def carried_hull(span: Span) -> Span:
    """One interval around `carried([span])`."""
    low, high = span
    if low == high and _is_exact(low, high):
        return span
    size = high if high > -low else -low
    scale = 100.0 if size > 0.005 else coarsest_scale(size)
    return least_rounding(low, scale), -least_rounding(-high, scale)


def least_rounding(value: float, scale: float) -> float:
    """The least that a value becomes at the precision of `scale` or any finer one.

    The first rounding that goes down goes furthest, since a finer one has nearer places to stop at.
    """
    for _ in range(_LISTED_LEVELS):
        units = value * scale
        down = math.ceil(units - 0.5 - _TIE)
        if units - down > 0.5 - _TIE and down >= 0 and down % 2:
            down += 1  # a tie goes outward or to even, and both of those are up
        if down < units + _TIE:
            return down / scale if down < units else value
        scale *= 10
    return value - 0.5 / scale


def _is_exact(low: float, high: float) -> bool:
    return low == high and (not low % 1 or (is_whole(low * 100) and abs(low) > 0.005))


def clamped(spans: Spans, bounds: Span) -> Spans:
    """With what lies past a bound moved onto it, as an r of 1.003 is written 1.00."""
    least, most = bounds
    if least <= spans[0][0] and spans[-1][1] <= most:
        return spans
    return merged((min(max(low, least), most), min(max(high, least), most)) for low, high in spans)


def within(spans: Spans, bounds: Spans) -> Spans:
    """The numbers that are in both."""
    return [
        (max(low, start), min(high, end))
        for start, end in bounds
        for low, high in spans
        if low <= end and start <= high
    ]


def rounding_cell(value: float, places: int) -> Span:
    """The numbers that round to this value, with both ties."""
    half = 10.0**-places * (0.5 + _TIE) + abs(value) * 1e-14
    return value - half, value + half


def meets(spans: Spans, other: Span) -> bool:
    index = bisect_left(spans, (other[1], math.inf))
    return index > 0 and spans[index - 1][1] >= other[0]
