"""What each value of one blank earns, as ordered bands. The first band that an entry meets decides.

The marker reads these, and so does every export, which therefore needs no statistics of its own.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..formula.evaluate import Undefined
from ..problem import Blank
from ..working.steps import Mistake, Step
from .bounds import Bounds
from .entries import Entry
from .routes import Routes
from .spans import Spans, meets
from .verdicts import CORRECT, Mark, imprecise


@dataclass(slots=True)  # not frozen, which would triple the cost of making one
class Band:
    mark: Mark
    spans: Spans  # unrounded values; an entry meets the band if one of them rounds to it
    coarse: bool = False  # met only by an entry with too few decimals, at its own precision

    def holds(self, entry: Entry) -> bool:
        cell = entry.coarse_cell if self.coarse else entry.cell
        return cell is not None and meets(self.spans, cell)


def first_mark(bands: Iterable[Band], entry: Entry) -> Mark | None:
    return next((band.mark for band in bands if band.holds(entry)), None)


def correct_band(blank: Blank, sound: Routes) -> Band:
    if blank.tolerance:
        value = sound.floats[blank.step]
        return Band(CORRECT, [(value - blank.tolerance, value + blank.tolerance)])
    return Band(CORRECT, sound.reach(blank.step))


def other_bands(blank: Blank, sound: Routes | Bounds, rough: Bounds) -> Iterator[Band]:
    """What follows the correct band. A mistake's exact value is surer evidence than a near miss."""
    step = sound.solution.plan[blank.step]
    if blank.tolerance:
        return
    rounded_on_the_way = []
    for mistake in step.mistakes:
        band = Band(_mark_of(mistake), rough.of(mistake.formula))
        if band.spans and band.spans[0][0] == band.spans[0][1]:
            yield band
            continue
        if band.spans:
            rounded_on_the_way.append(band)
        try:
            value = rough.floats.of(mistake.formula)
        except Undefined:
            continue
        yield Band(band.mark, [(value, value)])
    yield Band(imprecise(blank.places), sound.reach(blank.step), coarse=True)
    yield from rounded_on_the_way
    if step.out_of_bounds:
        yield impossible_band(step, blank.places)


def mistake_bands(step: Step, routes: Routes | Bounds) -> Iterator[Band]:
    for mistake in step.mistakes:
        if spans := routes.of(mistake.formula):
            yield Band(_mark_of(mistake), spans)


@lru_cache(maxsize=4096)
def _mark_of(mistake: Mistake) -> Mark:
    return Mark("wrong", mistake.id, mistake.hint)


@lru_cache(maxsize=4096)
def impossible_band(step: Step, places: int) -> Band:
    low, high = step.bounds
    margin = 0.6 * 10.0**-places  # so that the bound itself does not round into the band
    outside = [(-math.inf, low - margin), (high + margin, math.inf)]
    spans = [(start, end) for start, end in outside if start < end]
    return Band(Mark("wrong", "impossible_value", step.out_of_bounds), spans)
