"""Lands a route on an answer's last decimal place, where no single change brings it any nearer."""

import math
from bisect import bisect_left, insort
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from heapq import nsmallest
from itertools import combinations
from random import Random

from student_steering import Change, Steered
from students import NOISE

_ROUNDS, _WANDERS = 12, 600
_RINGS = 30  # distances within one part in so many are alike, or one cluster would crowd out all others
_PARENTS = 150  # how far down the list of nearest routes a wander may start
_AIMS = 25  # sets of changes that are worked out, of those that should close the gap
_PAIRED = 120  # effects that are paired before a third is looked up

Ring = tuple[int, bool]


class Landing:
    """Keeps one route for each distance from the answer, on each side. `found` gains each value reached."""

    def __init__(self, step: str, answer: Decimal, places: int, found: set[Decimal]) -> None:
        self._step, self._answer, self._found = step, answer, found
        self._half = Decimal(5).scaleb(-places - 1) + NOISE
        self._random = Random(0)
        self._routes: dict[Ring, Steered] = {}
        self._nearest: list[Ring] = []
        self._aimed_from: set[Decimal] = set()

    def miss(self, value: Decimal) -> Decimal:
        return max(abs(value - self._answer) - self._half, Decimal(0))

    def search(self, starts: list[Steered]) -> Steered | None:
        for start in starts:
            self._worked(start)
        for student in self._attempts() if starts else ():
            if (value := self._worked(student)) is not None and not self.miss(value):
                return student
        return None

    def _attempts(self) -> Iterator[Steered]:
        for _ in range(_ROUNDS):
            routes = map(self._routes.__getitem__, self._nearest)
            if start := next(
                (each for each in routes if each.value(self._step) not in self._aimed_from), None
            ):
                self._aimed_from.add(start.value(self._step))
                yield from self._aimed(start)
            yield from (self._wandered() for _ in range(_WANDERS))

    def _worked(self, student: Steered) -> Decimal | None:
        with suppress(ArithmeticError):  # an unsound route
            self._found.add(value := student.value(self._step))
            distance = abs(value - self._answer) + self._half
            ring = (round(math.log(distance) * _RINGS), value < self._answer)
            if ring not in self._routes:
                insort(self._nearest, ring)
            # The newer route is kept, so that changes which a later rounding hides can build up.
            self._routes[ring] = student
            return value
        return None

    def _wandered(self) -> Steered:
        """One of the nearer routes, with a few choices changed at random."""
        random = self._random
        rank = int(min(len(self._nearest), _PARENTS) * random.random() ** 2)
        student, by_cell = self._routes[self._nearest[rank]], random.random() < 0.2
        count = random.choice((1, 2, 3, 5, 8))
        return student.changed(dict(student.any_change(self._step, by_cell, random) for _ in range(count)))

    def _aimed(self, student: Steered) -> Iterator[Steered]:
        """Small changes nearly add up, so this measures each and tries the sets that sum to the gap."""
        start = student.value(self._step)
        effects: dict[float, Change] = {}
        for by_cell in (False, True):
            for change in list(student.alternatives(self._step, by_cell)):
                yield (other := student.changed(dict([change])))
                if self._step in other.values:
                    effects[float(other.value(self._step) - start)] = change
        for sizes in _summing_to(float(self._answer - start), sorted({0.0, *effects})):
            yield student.changed(dict(effects[size] for size in sizes if size))


def _summing_to(gap: float, sizes: list[float]) -> list[tuple[float, ...]]:
    """The threes whose sums are nearest to the gap."""
    threes = set()
    for first, second in combinations(sizes[:: len(sizes) // _PAIRED + 1], 2):
        index = bisect_left(sizes, gap - first - second)
        for third in sizes[max(index - 1, 0) : index + 1]:
            if third not in (first, second):
                threes.add(tuple(sorted((first, second, third))))
    return nsmallest(_AIMS, threes, key=lambda three: (abs(sum(three) - gap), three))
