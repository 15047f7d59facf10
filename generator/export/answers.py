"""A blank's answer table, as the values that a quiz system can compare an answer with.

A system sees an answer's value and not its decimals. So the intervals here agree with the marker on
every value that has the asked decimals or fewer, and hold every finer value that the marker accepts.
Any other value that they hold rounds, at the asked decimals, to a right answer.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from .. import limits
from ..mark.answer_table import Band
from ..mark.entries import FINEST_EXTRA_PLACES
from ..mark.marker import Marker
from ..mark.spans import Spans, rounding_cell, thinned
from ..mark.verdicts import Mark
from ..problem import Blank

# Bounds are whole numbers of a decimal place this far past the asked one, so no float decides an edge.
EXTRA_PLACES = FINEST_EXTRA_PLACES + 1
STEP: int = 10**EXTRA_PLACES  # between two answers at the asked decimals
_FAR = 10**7  # steps, standing in for infinity
_CENTRE_DIGITS = 11

Interval = tuple[int, int]


class Run(NamedTuple):
    """Neighbouring answers, in units of their last place, and the unrounded values that give them."""

    first: int
    last: int
    low: float
    high: float


def runs(spans: Spans, places: int) -> list[Run]:
    """The answers with this many decimals that meet the spans."""
    found: list[Run] = []
    low, high = spans[0]
    first, last = _rounded(low, high, places)
    if len(spans) > 1:
        size, scale = max(-low, spans[-1][1]), 10**places
        half = rounding_cell(size, places)[1] - size
        for start, end in spans:
            if (next_first := ceil((start - half) * scale)) > last + 1:
                found.append(Run(first, last, low, high))
                first, low = next_first, start
            last, high = floor((end + half) * scale), end
    found.append(Run(first, last, low, high))
    return found


def _rounded(low: float, high: float, places: int) -> Interval:
    """The first and last answer that one span rounds to, in units of their last place."""
    below, above = rounding_cell(low, places)
    if high != low:
        above = rounding_cell(high, places)[1]
    scale = 10**places
    return ceil(below * scale), floor(above * scale)


@lru_cache(maxsize=4096)
def decimal(units: int, places: int) -> str:
    """Units of that decimal place as exact ASCII text, with no exponent and no trailing zero."""
    digits = str(abs(units)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".") if places else digits
    return f"-{text}" if units < 0 else text


@dataclass(frozen=True, slots=True)
class Answers:
    blank: Blank
    bands: list[Band]
    runs: list[Run]  # the right answers
    widened: bool  # there were too many runs, so the narrowest gaps between them are accepted too
    key: int  # the answer that the worked solution prints, in units of the asked place
    percent: bool

    def text(self, bound: int) -> str:
        return decimal(bound, self.blank.places + EXTRA_PLACES)

    def centred(self, interval: Interval) -> tuple[str, str]:
        """A value and a tolerance that cover it. The value is short, since systems store few digits."""
        return _centred(*interval, self.blank.places + EXTRA_PLACES)

    def right(self) -> list[Interval]:
        """What earns full credit, the key's own value first."""
        key = _padded(self.key * STEP, self.key * STEP)
        found = [key]
        for run in self.runs:
            if run.low == run.high and round(run.low * 10**self.blank.places * STEP) == self.key * STEP:
                continue
            low, high = self._finer(run)
            first, last = run.first * STEP, run.last * STEP
            # 0.817 and 0.82 are both right for 0.8173, and most of what lies between them is not.
            ends = [(end, end) for end in dict.fromkeys((first, last)) if not low <= end <= high]
            found += [wide for pair in ((low, high), *ends) if (wide := _padded(*pair)) != key]
        return found

    def _finer(self, run: Run) -> Interval:
        """From the least to the greatest rounding of the run's values at further decimals."""
        scale = 10 ** (self.blank.places + EXTRA_PLACES)
        low, high = run.low * scale, run.high * scale
        sizes = [10**place for place in range(1, EXTRA_PLACES)]
        slack = 1e-3 + max(-low, high) * 2e-14  # so that a tie rounds both ways
        return (
            min([ceil((low - slack) / size - 0.5) * size for size in sizes]),
            max([floor((high + slack) / size + 0.5) * size for size in sizes]),
        )

    def others(self) -> Iterator[tuple[Interval, Mark]]:
        """What follows the right answers, in order: known mistakes, and answers rounded too far."""
        places, taken = self.blank.places, [(first, last) for first, last, _, _ in self.runs]
        for band in self.bands[1:]:
            for first, last in self._rounded_too_far(band) if band.coarse else _near(band.spans, places):
                for start, end in taken:
                    if start <= first and last <= end:
                        break
                else:
                    taken.append((first, last))
                    low, high = first * STEP, last * STEP
                    yield (
                        _padded(low, high) if band.coarse else (low - STEP // 2, high + STEP // 2),
                        band.mark,
                    )

    def _rounded_too_far(self, band: Band) -> list[Interval]:
        places, found = self.blank.places, []
        own = self.runs if band.spans is self.bands[0].spans else runs(band.spans, places)
        for coarser in range(places):
            size = 10 ** (places - coarser)
            # Only the ends matter: what lies between them is right as it stands.
            for _, _, low, high in own:
                for end in _rounded(low, high, coarser):
                    if abs(end) not in (0, 10**coarser):  # a bare 0 or ±1 is a guess, and earns nothing
                        found.append((end * size, end * size))
        return found


@lru_cache(maxsize=8192)
def _centred(low: int, high: int, places: int) -> tuple[str, str]:
    centre = (low + high) // 2
    if (surplus := len(str(abs(centre))) - _CENTRE_DIGITS) > 0:
        centre = round(centre, -min(surplus, EXTRA_PLACES - 2))
    return decimal(centre, places), decimal(max(centre - low, high - centre), places)


def _near(spans: Spans, places: int) -> list[Interval]:
    """Of a very wide span, only the part nearest zero: a centre and a tolerance would lose its edge."""
    found, far = [], _FAR / 10**places
    for low, high in spans:
        if high - low > far:
            nearest = min(max(low, 0), high)
            reach = max(far, 10 * abs(nearest))
            low, high = max(low, nearest - reach), min(high, nearest + reach)
        found.append(_rounded(low, high, places))
    return found


def _padded(low: int, high: int) -> Interval:
    """With room for the digits that the marker ignores, and for a system's own floats."""
    room = 5 + max(-low, high) // 10**13
    return low - room, high + room


def answers(marker: Marker, blank: Blank) -> Answers:
    bands = marker.answer_table(blank)
    right = runs(bands[0].spans, blank.places)
    widened = len(right) > limits.QUIZ_RANGES
    if widened:
        right = runs(thinned([run[2:] for run in right], limits.QUIZ_RANGES), blank.places)
    solution = marker.problem.solution
    key = round(float(solution.shown(blank.step)) * 10**blank.places)
    if not any(run.first <= key <= run.last for run in right):
        key = right[0].first
    return Answers(blank, bands, right, widened, key, solution.plan[blank.step].percent)
