"""Sets of numbers as sorted, separate intervals. Most intervals here are single points."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

Span = tuple[float, float]
Spans = list[Span]

FIRST_CARRIED_PLACES = 2
_LISTED_LEVELS = 3  # roundings kept as points; finer ones lie close enough to share one interval
_TIE = 1e-7  # in units of the last place: float error must not decide which side of a tie we are on


def merged(spans: Iterable[Span]) -> Spans:
    result: Spans = []
    low = high = reach = -math.inf
    for start, end in sorted(spans):
        if start > reach:
            result.append((low, high))
            low, high = start, end
            reach = end + abs(end) * 1e-13
        elif end > reach:
            high = end
            reach = end + abs(end) * 1e-13
    result.append((low, high))
    return result[1:] if result[0][1] == -math.inf else result


def thinned(spans: Spans, most: int) -> Spans:
    """At most this many intervals holding all the same numbers, by closing the narrowest gaps."""
    if len(spans) <= most:
        return spans
    if most == 1:
        return [(spans[0][0], spans[-1][1])]
    gaps = [before[1] - after[0] for before, after in pairwise(spans)]
    cuts = sorted(sorted(range(len(gaps)), key=gaps.__getitem__)[: most - 1])
    starts, ends = [0, *(cut + 1 for cut in cuts)], [*cuts, len(spans) - 1]
    return [(spans[start][0], spans[end][1]) for start, end in zip(starts, ends, strict=True)]


def within_budget(inputs: dict[str, Spans], combinations: int) -> dict[str, Spans]:
    sizes = {name: len(spans) for name, spans in inputs.items()}
    if math.prod(sizes.values()) <= combinations:
        return inputs
    while math.prod(sizes.values()) > combinations:
        largest = max(sizes, key=sizes.__getitem__)
        sizes[largest] = sizes[largest] * 3 // 4
    return {name: thinned(spans, sizes[name]) for name, spans in inputs.items()}


def first_places(size: float) -> int:
    """The fewest decimals at which a value of this size can be carried without becoming zero."""
    places = FIRST_CARRIED_PLACES
    while 0 < size * 10**places < 0.5 - _TIE and places < 40:
        places += 1
    return places


def carried(spans: Spans) -> Spans:
    """The numbers, and what they become when carried at two or more decimals, either side of a tie."""
    if not spans:
        return spans
    floor, ceil = math.floor, math.ceil
    found = list(spans)
    first = first_places(max(abs(spans[0][0]), abs(spans[-1][1])))
    for places in range(first, first + _LISTED_LEVELS):
        scale = 10.0**places
        units = {ceil(low * scale - 0.5 - _TIE) for low, _ in spans}
        units.update([floor(high * scale + 0.5 + _TIE) for _, high in spans])
        found += [(unit / scale, unit / scale) for unit in units]
    scale = 10.0 ** (first + _LISTED_LEVELS)
    half = 0.5 / scale
    found += [
        (low - half, high + half)
        for low, high in spans
        if high > low or abs(low * scale - round(low * scale)) > _TIE + abs(low) * scale * 1e-15
    ]
    return merged(found)


def rounding_cell(value: float, places: int) -> Span:
    """The numbers that round to this value, with both ties."""
    half = 10.0**-places * (0.5 + _TIE) + abs(value) * 1e-14
    return value - half, value + half


def meets(spans: Spans, other: Span) -> bool:
    index = bisect_left(spans, (other[1], math.inf))
    return index > 0 and spans[index - 1][1] >= other[0]
