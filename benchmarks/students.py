"""Simulated students. They share no code and no arithmetic with the marker."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal
from functools import cached_property
from random import Random

from student_methods import COLUMNS, METHODS, Formula

CARRIED = (2, 3, 4, 5, 6, None)  # decimals; None is unrounded
# "steady": one precision throughout. "mixed": one for each value or column. "free": a new one at each
# use and in each cell. "leaning": as free, but a whole column errs one way, which finds the extremes.
HABITS = ("steady", "mixed", "free", "leaning")
LECTURE_DECIMALS = {"r": 3, "r_squared": 3, "unexplained": 3, "ss_residual": 3}

_WIDE = Context(prec=80)
NOISE = Decimal("1e-16")  # far above Decimal's own error here, so that thirds still add up to a tie
_UNITS = [Decimal(1).scaleb(-places) for places in range(18)]
_POSITIVE = {"ss_x", "ss_y", "unexplained", "ss_residual", "ss_regression"}


class UnsoundError(ArithmeticError):
    """Rounding has wiped out a quantity, or pushed r past ±1."""


def rounded(value: Decimal, places: int | None, ties: str = ROUND_HALF_UP) -> Decimal:
    if places is None:
        return value
    return value.quantize(NOISE, context=_WIDE).quantize(_UNITS[places], ties, _WIDE)


def kept(value: Decimal, places: int | None, ties: str = ROUND_HALF_UP) -> Decimal:
    """Rounds, taking more decimals where a small value would otherwise be lost altogether."""
    while not (result := rounded(value, places, ties)) and places is not None and abs(value) > NOISE:
        places += 1
    return result


@dataclass(frozen=True)
class Data:
    x: tuple[str, ...]
    y: tuple[str, ...]
    at: str

    @cached_property
    def exact(self) -> "Student":
        return Student(self, Random(0), "exact")


class Student:
    """Works one dataset, step by step as asked. `slips` replace the formulas of some steps."""

    def __init__(
        self,
        data: Data,
        random: Random,
        habit: str,
        *,
        rounds_inside: bool = False,
        slips: Mapping[str, Formula] | None = None,
    ) -> None:
        self.x, self.y = list(map(Decimal, data.x)), list(map(Decimal, data.y))
        self.n, self.at = len(data.x), Decimal(data.at)
        self.habit, self.rounds_inside, self.slips = habit, rounds_inside, slips or {}
        self.ties = ROUND_HALF_UP if habit == "lecture" else random.choice((ROUND_HALF_UP, ROUND_HALF_EVEN))
        self.methods: dict[str, str] = {}
        self.values: dict[str, Decimal] = {}
        self.columns: dict[str, list[Decimal]] = {}
        self._random = random
        self._choices: dict[str, int | None] = {}
        self._carried: list[tuple[str, list[Decimal], list[Decimal]]] = []

    def value(self, step: str) -> Decimal:
        """What the calculator shows at the end of a step."""
        if step not in self.values:
            method = self._method(step)
            value = self.slips.get(step, METHODS[step][method])(self)
            wiped_out = step in _POSITIVE and value < NOISE
            if not self.slips and (wiped_out or (step == "r" and abs(value) > 1)):
                raise UnsoundError(step)
            self.values[step], self.methods[step] = value, "slip" if step in self.slips else method
        return self.values[step]

    def cells(self, step: str) -> list[Decimal]:
        if step not in self.columns:
            self.columns[step] = COLUMNS[step](self)
        return self.columns[step]

    def __call__(self, step: str) -> Decimal:
        return self._carry(step, [self.value(step)])[0]

    def column(self, step: str) -> list[Decimal]:
        return self._carry(step, self.cells(step))

    def inner(self, name: str, value: Decimal) -> Decimal:
        return self._carry(name, [value])[0] if self.rounds_inside else value

    def written(self, value: Decimal, places: int) -> str:
        return f"{kept(value, places, self.ties) + 0:f}"

    def route(self) -> str:
        """Each method chosen and each rounded value carried, for a failure's report."""
        methods = [
            f"{step}:{name}"
            for step, name in self.methods.items()
            if len(METHODS[step]) > 1 or name == "slip"
        ]
        carried = [
            f"{name}={','.join(f'{rounded(value, 8).normalize():f}' for value in after)}"
            for name, before, after in self._carried
            if before != after
        ]
        return " ".join([self.habit, self.ties, *methods, "| carried", *dict.fromkeys(carried)])

    def _method(self, step: str) -> str:
        names = list(METHODS[step])
        return names[0] if self.habit in ("exact", "lecture") else self._random.choice(names)

    def _carry(self, name: str, values: list[Decimal]) -> list[Decimal]:
        if self.habit == "leaning":
            way, by_size = self._random.choice((1, -1)), self._random.random() < 0.5
            carried = self._leaning(values, way, by_size)
        else:
            carried = [kept(value, self._places(name), self.ties) for value in values]
        self._carried.append((name, values, carried))
        return carried

    def _leaning(self, values: list[Decimal], way: int, by_size: bool) -> list[Decimal]:
        return [self._leant(value, -way if by_size and value < 0 else way) for value in values]

    def _leant(self, value: Decimal, way: int) -> Decimal:
        """The coarsest rounding that does not err against `way`."""
        roundings = (kept(value, places, self.ties) for places in CARRIED)
        return next(result for result in roundings if (result - value) * way >= 0)

    def _places(self, name: str) -> int | None:
        if self.habit == "exact":
            return None
        if self.habit == "lecture":
            return LECTURE_DECIMALS.get(name, 2)
        # Two decimals are both the commonest choice and the hardest to mark.
        options = (2, 2, 3, *CARRIED)
        if self.habit == "free":
            return self._random.choice(options)
        name = "all" if self.habit == "steady" else name
        if name not in self._choices:
            self._choices[name] = self._random.choice(options)
        return self._choices[name]
