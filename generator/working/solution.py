"""One problem's values: exact, by hand, and as its key prints them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import starmap
from typing import Any

from ..formula.evaluate import RATIONAL, ROOT_DIGITS, Undefined, evaluate
from ..numbers.rounding import DEFAULT_PLACES, ends_within, places_needed, plain, rounded, scaled, significant
from .steps import Plan, Step
from .values import Givens, Values

STORED_DIGITS = 20
_ROOT_NOISE = 10 ** (ROOT_DIGITS - 15)
_MOST_EXTRA_PLACES = 6
_MOST_COPIED_PLACES = 3  # a given value this much finer than asked is still shown whole


@dataclass(frozen=True)
class Precision:
    stepwise: bool = False
    decimals: int = DEFAULT_PLACES
    least: Mapping[str, int] = field(default_factory=dict)  # for steps that need more to stay exact


class Solution:
    """`exact` holds SymPy's values, from which the key is printed.

    `close` holds the same formulas in fractions, with roots to many digits. It is far quicker, so
    screening and marking, which look at thousands of datasets and print none, use it.
    """

    def __init__(self, plan: Plan, givens: Givens, precision: Precision) -> None:
        self.plan, self.givens, self.precision = plan, givens, precision
        self.close = _Close(plan, givens, RATIONAL, _without_root_noise)
        self._places: dict[str, int] = {}
        self._exact_fractions: dict[str, Any] = {}

    @cached_property
    def exact(self) -> Values:
        return _Exact(self.plan, self.givens, self.close)

    @cached_property
    def by_hand(self) -> "ByHand":
        return ByHand(self)

    @cached_property
    def _by_hand_as_shown(self) -> "ByHand":
        return ByHand(self, self.by_hand)

    def defines(self, name: str) -> bool:
        try:
            # The steps that a key would print on the way must have values too.
            return name in self.plan and all(
                self.close[step] is not None for step in self.plan.leading_to((name,))
            )
        except Undefined:
            return False

    def places(self, name: str) -> int:
        """The decimals that a question asks for. The cells of a column share theirs."""
        name = name.partition("@")[0]
        if name not in self._places:
            step, value = self.plan[name], self.close[name]
            least = max(self.precision.decimals, self.precision.least.get(name, 0))
            if self.precision.stepwise:
                least = max(least, step.stepwise_places)
            size = max(map(abs, value)) if step.column else value
            self._places[name] = step.fixed_places or places_needed(size, least)
        return self._places[name]

    def carried(self, name: str) -> Any:
        """The value, or column of values, that the key's later steps use."""
        return self.by_hand[name] if self.precision.stepwise else self._exact_fraction(name)

    def result(self, name: str) -> Fraction:
        """What the key's line for this step comes to, before it is rounded."""
        value: Fraction = self.by_hand.unrounded(name) if self.precision.stepwise else self.carried(name)
        return value

    def shown(self, name: str) -> str:
        value, places = self.result(name), self.places(name)
        copied = self.plan.is_given(name) and ends_within(value, places + _MOST_COPIED_PLACES)
        return plain(value) if copied else plain(value, places)

    def others_by_hand(self, *names: str) -> list[list[str]]:
        """What carrying rounded values gives for these steps, each time it is not what the key shows."""
        if self.precision.stepwise:
            return []
        found: dict[tuple[int, ...], list[str]] = {}
        for lookup in (self.result, self.by_hand.unrounded, self._by_hand_as_shown.unrounded):
            with suppress(Undefined):
                values = [(lookup(name), self.places(name)) for name in names]
                if (key := tuple(starmap(scaled, values))) not in found:
                    found[key] = list(starmap(plain, values)) if found else []
        return list(found.values())[1:]

    def stored(self, name: str) -> dict[str, str]:
        from ..formula.symbolic import exact_text

        return {
            "exact": exact_text(self.exact[name]),
            "decimal": significant(self._exact_fraction(name), STORED_DIGITS),
            "shown": self.shown(name),
        }

    def _exact_fraction(self, name: str) -> Any:
        if name not in self._exact_fractions:
            exact = None if name in self.givens or name in self.plan.columns else self.exact[name]
            rational = exact is not None and exact.is_Rational
            self._exact_fractions[name] = Fraction(exact.p, exact.q) if rational else self.close[name]  # type: ignore[union-attr]
        return self._exact_fractions[name]


class _Close(Values):
    def _worked(self, step: Step) -> Any:
        return evaluate(self._plan.rootless.get(step.id, step.formula), self.__getitem__, RATIONAL)


class _Exact(Values):
    """SymPy works every formula. It is only spared adding up columns that are plain fractions."""

    def __init__(self, plan: Plan, givens: Givens, close: Values) -> None:
        from ..formula.symbolic import SYMBOLIC

        super().__init__(plan, givens, SYMBOLIC)
        self._close = close

    def _worked(self, step: Step) -> Any:
        if step.id in self._plan.rootless and self._plan.is_total(step.id):
            return self._arithmetic.number(self._close[step.id])
        return super()._worked(step)


class ByHand(Values):
    """Each result rounded before the next step uses it, keeping a step's `stepwise_places`.

    Given such a `careful` worker, this one keeps only the places that are asked, and copies the rest.
    A step that rounding breaks, as when r comes to 1.001, is `Undefined`.
    """

    def __init__(self, solution: Solution, careful: "ByHand | None" = None) -> None:
        super().__init__(solution.plan, solution.givens, RATIONAL, self._round)
        self._solution, self._careful = solution, careful
        self._unrounded: dict[str, Any] = {}

    def __missing__(self, name: str) -> Any:
        if self._careful is not None and not _has_stepwise_places(self._plan, name):
            return self._careful[name]
        return super().__missing__(name)

    def unrounded(self, name: str) -> Any:
        if self._careful is not None and not _has_stepwise_places(self._plan, name):
            return self._careful.unrounded(name)
        value = self[name]
        column, _, row = name.partition("@")
        if column not in self._unrounded:
            return value
        return self._unrounded[column][int(row) - 1] if row else self._unrounded[name]

    def _round(self, step: Step, value: Any) -> Any:
        if not step.carried:
            return value
        places = max(self._solution.places(step.id), step.stepwise_places if self._careful is None else 0)
        value = self._unrounded[step.id] = _without_root_noise(step, value)
        if step.column:
            return [rounded(cell, places) for cell in value]
        result = rounded(value, places)
        lost = not result and step.out_of_bounds and not step.fixed_places and self._solution.close[step.id]
        if lost or (step.out_of_bounds and not step.bounds[0] <= float(result) <= step.bounds[1]):
            raise Undefined
        return result


@lru_cache(maxsize=4096)
def _has_stepwise_places(plan: Plan, name: str) -> bool:
    return any(plan[step].stepwise_places for step in plan.leading_to((name,)))


def solved(plan: Plan, givens: Givens, precision: Precision) -> Solution:
    """The solution. Where stepwise rounding would break a step, it carries more decimals, or all."""
    for extra in range(_MOST_EXTRA_PLACES if precision.stepwise else 0):
        solution = Solution(plan, givens, replace(precision, decimals=precision.decimals + extra))
        with suppress(Undefined):
            for name in filter(solution.defines, plan.steps):
                solution.by_hand[name]
            return solution
    return Solution(plan, givens, replace(precision, stepwise=False))


def _without_root_noise(step: Step, value: Any) -> Any:
    """Roots that cancel, as in r * s_y / s_x, leave an error in the last digits. This removes it."""
    if step.column or value.denominator < _ROOT_NOISE:
        return value
    near = Fraction(round(value * 10**12), 10**12)
    return near if abs(value - near) * _ROOT_NOISE < 1 else value
