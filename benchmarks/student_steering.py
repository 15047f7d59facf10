"""A simulated student whose every choice of method and rounding can be set from outside."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import product
from random import Random
from typing import Any, TypeVar

from student_methods import METHODS
from students import CARRIED, Data, Student, kept

ANY = (2, 2, 3, 3, 4, None)
_CELL_PLACES = (2, 3, None)
_STYLES = (*_CELL_PLACES, *product((1, -1), (False, True)))  # a column's decimals, or the way that it leans
_CELL_KEY = 4  # a cell's choice is (step, name, use, row)
_AS_THE_FIRST = "same"  # a value rounded once in each row follows the first row until it is changed
_CENT = Decimal("0.01")

# A choice belongs to a step. It is the step's method, or how one use of a value or of a cell is rounded.
Choice = tuple[Any, ...]
Change = tuple[Choice, Any]
T = TypeVar("T")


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

    def alternatives(self, goal: str, by_cell: bool) -> Iterator[Change]:
        """In working order, so that an early change is judged before later roundings can hide it."""
        for choice, options in self._choices_for(goal):
            if (len(choice) == _CELL_KEY) == by_cell:
                yield from ((choice, each) for each in options if each != self._made.get(choice, ...))

    def any_change(self, goal: str, by_cell: bool, random: Random) -> Change:
        choices = [pair for pair in self._choices_for(goal) if by_cell or len(pair[0]) != _CELL_KEY]
        choice, options = random.choice(choices)
        return choice, random.choice(options)

    def changed(self, changes: dict[Choice, Any]) -> "Steered":
        """The same student with other choices, and the work that rests on them still to do."""
        other = object.__new__(Steered)
        vars(other).update(vars(self))
        other._made, other._stack = self._made | changes, []
        redone = {choice[0] for choice in changes}
        other._keep({step: work for step, work in self._done.items() if redone.isdisjoint(work.rests_on)})
        return other

    def continued(self, step: str, random: Random) -> "Steered":
        """The same work as far as this step, with all later choices still to be drawn."""
        other, needed = self.changed({}), self._done[step].rests_on
        other._made = {choice: option for choice, option in self._made.items() if choice[0] in needed}
        other._keep({name: work for name, work in self._done.items() if name in needed})
        other._random, other._usual = random, ANY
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
        plain = self._usual != ANY and "deviations" in names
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
