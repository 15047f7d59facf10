"""Searches the simulated students' choices for a route to a given answer.

An answer counts as sound only when a route has given it, so a route that is missed counts against the marker.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from itertools import islice, product
from random import Random
from typing import Any, TypeVar

from student_methods import METHODS
from students import CARRIED, HABITS, NOISE, Data, Student, kept, rounded

_PLAIN, _SCATTERED, _CONTINUED, _NEAREST = 3, 300, 40, 12  # routes to start from
_DRAWN = 30  # random students, who between them give the commonest answers
_CELL_PLACES = (2, 3, None)
_STYLES = (*_CELL_PLACES, *product((1, -1), (False, True)))  # a column's decimals, or the way that it leans
_ANY = (2, 2, 3, 3, 4, None)
_TURNING_POINTS = ("r", "slope", "ss_residual")  # where one rounding can change all that follows
_CELL_KEY = 4  # a cell's choice is (step, name, use, row)
_AS_THE_FIRST = "same"  # a value rounded once in each row follows the first row until it is changed
_CENT, _FAR = Decimal("0.01"), Decimal("1e15")
_NUDGES = (-10 * NOISE, 10 * NOISE)

# A choice belongs to a step. It is the step's method, or how one use of a value or of a cell is rounded.
Choice = tuple[Any, ...]
T = TypeVar("T")
Miss = Callable[[Decimal], Decimal]


@dataclass
class _Working:
    """What one step drew on, and the choices that it offered."""

    step: str
    rests_on: set[str]
    uses: dict[str, int] = field(default_factory=dict)
    choices: dict[Choice, tuple[Any, ...]] = field(default_factory=dict)


class Steered(Student):
    """A student whose choices can be changed one at a time. Those not yet made are drawn from `usual`."""

    def __init__(self, data: Data, random: Random, usual: tuple[int | None, ...]) -> None:
        super().__init__(data, random, "steered", rounds_inside=True)
        self._usual = usual
        self._made: dict[Choice, Any] = {}
        self._done: dict[str, _Working] = {}
        self._stack: list[_Working] = []
        self._columns_seen: dict[Choice, list[Decimal]] = {}

    def value(self, step: str) -> Decimal:
        return self._work(step, self.values, Student.value)

    def cells(self, step: str) -> list[Decimal]:
        return self._work(step, self.columns, Student.cells)

    def alternatives(self, goal: str, by_cell: bool) -> Iterator[tuple[Choice, Any]]:
        """In working order, so that an early change is judged before later roundings can hide it."""
        for choice, options in self._choices_for(goal):
            if (len(choice) == _CELL_KEY) == by_cell:
                yield from ((choice, each) for each in options if each != self._made.get(choice, ...))

    def changed(self, choice: Choice, option: Any) -> "Steered":
        """The same student with one other choice, and the work that rests on it still to do."""
        other = object.__new__(Steered)
        vars(other).update(vars(self))
        other._made, other._stack = self._made | {choice: option}, []
        other._keep({step: work for step, work in self._done.items() if choice[0] not in work.rests_on})
        return other

    def continued(self, step: str, random: Random) -> "Steered":
        """The same work as far as this step, with all later choices still to be drawn."""
        other, needed = self.changed(("",), None), self._done[step].rests_on
        other._made = {choice: option for choice, option in self._made.items() if choice[0] in needed}
        other._keep({name: work for name, work in self._done.items() if name in needed})
        other._random, other._usual = random, _ANY
        return other

    def route(self) -> str:
        made = [(key, self._made.get(key)) for work in self._done.values() for key in work.choices]
        return " ".join([self.ties, *(f"{'/'.join(map(str, key))}={to}" for key, to in made if to)])

    def _keep(self, done: dict[str, _Working]) -> None:
        self._done = done
        self.values = {step: value for step, value in self.values.items() if step in done}
        self.columns = {step: cells for step, cells in self.columns.items() if step in done}

    def _choices_for(self, goal: str) -> list[tuple[Choice, tuple[Any, ...]]]:
        needed = self._done[goal].rests_on
        return [pair for step, work in self._done.items() if step in needed for pair in work.choices.items()]

    def _work(self, step: str, known: dict[str, T], work: Callable[[Student, str], T]) -> T:
        if step not in known:
            self._stack.append(_Working(step, {step}))
            work(self, step)
            self._done[step] = self._stack.pop()
        if self._stack:
            self._stack[-1].rests_on |= self._done[step].rests_on
        return known[step]

    def _choose(self, choice: Choice, options: tuple[Any, ...], usual: tuple[Any, ...]) -> Any:
        self._stack[-1].choices[choice] = options
        if choice not in self._made:
            self._made[choice] = self._random.choice(usual)
        return self._made[choice]

    def _method(self, step: str) -> str:
        names = tuple(METHODS[step])
        # A climb that starts from raw sums would never see the many roundings that deviations allow.
        plain = self._usual != _ANY and "deviations" in names
        return str(self._choose((step,), names, ("deviations",) if plain else names))

    def _carry(self, name: str, values: list[Decimal]) -> list[Decimal]:
        work = self._stack[-1]
        work.uses[name] = count = work.uses.get(name, 0) + 1
        if len(values) == 1:
            if not values[0] % _CENT:
                return values
            use = (work.step, name, count) if count == 1 else (work.step, name, 1, count)
            usual = self._usual if count == 1 else (_AS_THE_FIRST,)
            places = self._choose(use, CARRIED if count == 1 else _CELL_PLACES, usual)
            return [
                kept(
                    values[0], self._made.get((*use[:2], 1)) if places == _AS_THE_FIRST else places, self.ties
                )
            ]
        inexact = [row for row, value in enumerate(values) if value % _CENT]
        if not inexact:
            return values
        style = self._choose(use := (work.step, name, count), _STYLES, self._usual)
        if (key := (style, *values)) not in self._columns_seen:
            self._columns_seen[key] = (
                self._leaning(values, *style)
                if isinstance(style, tuple)
                else [kept(value, style, self.ties) for value in values]
            )
        carried = self._columns_seen[key].copy()
        for row in inexact:
            work.choices[cell := (*use, row)] = _CELL_PLACES
            if cell in self._made:
                carried[row] = kept(values[row], self._made[cell], self.ties)
        return carried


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

    def finds(self, step: str, answer: Decimal, places: int) -> bool:
        """Whether the search comes on a route to this answer."""
        half = Decimal(5).scaleb(-places - 1) + NOISE

        def miss(value: Decimal) -> Decimal:
            return max(abs(value - answer) - half, Decimal(0))

        starts = self._starts(step, miss, thorough=True)
        return any(not miss(self._climb(each, step, miss).value(step)) for each in starts)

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
        usual = ((None,), (2,), (None,))[start % 3] if start < _PLAIN else _ANY
        student = Steered(self._data, Random(start), usual)
        student.ties = ROUND_HALF_EVEN if start % 3 == 2 else ROUND_HALF_UP
        with suppress(ArithmeticError):
            self._values(step).add(student.value(step))
            return student
        return None

    def _climb(self, student: Steered, step: str, miss: Miss) -> Student:
        """Keeps each single change that lessens the miss: to whole values and columns, then to cells."""
        found, least = self._values(step), miss(student.value(step))
        for by_cell in (False, False, True):
            for choice, option in list(student.alternatives(step, by_cell)):
                if not least:
                    return student
                with suppress(ArithmeticError):  # an unsound route
                    other = student.changed(choice, option)
                    found.add(value := other.value(step))
                    if miss(value) < least:
                        student, least = other, miss(value)
        return student
