"""The data that a student would have had, if a wrong total or mean comes from one miscopied value."""

from collections.abc import Iterator
from fractions import Fraction

from ..formula.tree import names
from ..numbers.rounding import MOST_PLACES, ends_within, rounded
from ..working.solution import Solution
from ..working.steps import Mixup

MISKEYED = Mixup(
    "miskeyed_value", (), "Your working fits data with one value changed. Check each value that you copied."
)
_MOST_ROWS = 40  # with more, some row would fit a wrong answer by chance


def miskeyed(solution: Solution, name: str, typed: float) -> Iterator[Solution]:
    """One solution for each row, changed by just enough to give the typed value."""
    plan = solution.plan
    used = {each for step in plan.leading_to([name]) for each in names(plan[step].formula)}
    columns = [each for each in used if each in plan.columns]
    cells = solution.givens.get(columns[0]) if len(columns) == 1 else None
    if not isinstance(cells, list) or len(cells) > _MOST_ROWS:
        return

    def with_change(row: int, change: Fraction) -> Solution:
        changed = [cell + change * (place == row) for place, cell in enumerate(cells)]
        return Solution(plan, {**solution.givens, columns[0]: changed}, solution.precision)

    exact, nudged = solution.close[name], with_change(0, Fraction(1))
    if nudged.defines(name) and (gain := nudged.close[name] - exact):
        short = (count for count in range(MOST_PLACES) if all(ends_within(cell, count) for cell in cells))
        if change := rounded((Fraction(typed) - exact) / gain, next(short, MOST_PLACES)):
            yield from (with_change(row, change) for row in range(len(cells)))
