"""Searches the simulated students' choices for a route to a given answer.

An answer counts as sound only when a route has given it, so a route that is missed counts against the marker.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from itertools import islice, product
from random import Random

from student_landing import Landing
from student_methods import METHODS
from student_steering import ANY, Steered
from students import HABITS, NOISE, Data, Student, rounded

_PLAIN, _SCATTERED, _CONTINUED, _NEAREST = 3, 300, 40, 12  # routes to start from
_DRAWN = 30  # random students, who between them give the commonest answers
_TURNING_POINTS = ("r", "slope", "ss_residual")  # where one rounding can change all that follows
_FAR = Decimal("1e15")
_NUDGES = (-10 * NOISE, 10 * NOISE)

Miss = Callable[[Decimal], Decimal]


class Reach:
    """The answers that sound routes are known to give on one dataset."""

    def __init__(self, data: Data) -> None:
        self._data = data
        self._found: dict[str, set[Decimal]] = {}
        self._furthest: dict[tuple[str, int, bool], Student] = {}
        self._students = [
            Student(data, Random(number), HABITS[number % len(HABITS)], rounds_inside=number % 5 == 0)
            for number in range(_DRAWN)
        ]

    def answers(self, step: str, places: int) -> set[Decimal]:
        """Those found so far. An answer may fall on either side of a tie."""
        return {rounded(value + nudge, places) for value in self._values(step) for nudge in _NUDGES}

    def route_to(self, step: str, answer: Decimal, places: int) -> Steered | None:
        """A student whose working gives this answer, if the search comes on one."""
        landing = Landing(step, answer, places, self._values(step))
        climbed = []
        for start in self._starts(step, landing.miss, thorough=True):
            climbed.append(student := self._climb(start, step, landing.miss))
            if not landing.miss(student.value(step)):
                return student
        return landing.search(climbed)

    def furthest(self, step: str, way: int, thorough: bool) -> Student:
        """The student found with the greatest value, or with the least if `way` is −1."""

        def miss(value: Decimal) -> Decimal:
            return _FAR - way * value

        if (key := (step, way, thorough)) not in self._furthest:
            starts = islice(self._starts(step, miss, thorough=False), _PLAIN + 3 if thorough else _PLAIN)
            climbed = [self._data.exact, *(self._climb(each, step, miss) for each in starts)]
            self._furthest[key] = min(climbed, key=lambda student: miss(student.value(step)))
        return self._furthest[key]

    def _starts(self, step: str, miss: Miss, thorough: bool) -> Iterator[Steered]:
        """A few plain routes, then the nearest of many, since routes are too uneven to climb from afar."""
        yield from filter(None, (self._drawn(step, start) for start in range(_PLAIN)))
        drawn = filter(None, (self._drawn(step, start) for start in range(_PLAIN, _SCATTERED)))
        routes = [*drawn, *self._from_earlier_extremes(step, thorough)]
        yield from sorted(routes, key=lambda student: miss(student.value(step)))[:_NEAREST]

    def _from_earlier_extremes(self, step: str, thorough: bool) -> Iterator[Steered]:
        """An r pushed just past 0.955 is carried as 0.96, a leap that no climb toward a later step finds."""
        order = list(METHODS)
        earlier = [name for name in _TURNING_POINTS if order.index(name) < order.index(step)]
        for name, way, number in product(earlier, (1, -1), range(_CONTINUED)):
            if isinstance(extreme := self.furthest(name, way, thorough), Steered):
                student = extreme.continued(name, Random(number))
                with suppress(ArithmeticError):
                    self._values(step).add(student.value(step))
                    yield student

    def _values(self, step: str) -> set[Decimal]:
        if step not in self._found:
            self._found[step] = {self._data.exact.value(step)}
            for student in self._students:
                with suppress(ArithmeticError):
                    self._found[step].add(student.value(step))
        return self._found[step]

    def _drawn(self, step: str, start: int) -> Steered | None:
        """A route to start from, if it is sound. The first few round nothing, or everything alike."""
        usual = ((None,), (2,), (None,))[start % 3] if start < _PLAIN else ANY
        student = Steered(self._data, Random(start), usual)
        student.ties = ROUND_HALF_EVEN if start % 3 == 2 else ROUND_HALF_UP
        with suppress(ArithmeticError):
            self._values(step).add(student.value(step))
            return student
        return None

    def _climb(self, student: Steered, step: str, miss: Miss) -> Steered:
        """Keeps each single change that lessens the miss: to whole values and columns, then to cells."""
        found, least = self._values(step), miss(student.value(step))
        for by_cell in (False, False, True):
            for choice, option in list(student.alternatives(step, by_cell)):
                if not least:
                    return student
                with suppress(ArithmeticError):  # an unsound route
                    other = student.changed({choice: option})
                    found.add(value := other.value(step))
                    if miss(value) < least:
                        student, least = other, miss(value)
        return student
