"""Bounds that allow for a total being one value wherever it is used.

With small data, rounded cells leave each total very uncertain. A slope worked from r and the standard
deviations uses one total twice, and the two errors cancel, which plain interval arithmetic cannot see.
"""

from functools import lru_cache
from itertools import pairwise, product

from ..working.steps import Plan
from .bounds import Bounds
from .spans import Span, Spans, merged

_UNCERTAIN = 0.08  # of a total's value
_PIECES = 4
_MOST_TOTALS = 3
_MOST_ROWS = 40  # longer data are not worked by hand, and would take too long


class _Piece(Bounds):
    """The routes on which some totals lie in given intervals. The exact route need not be among them."""

    def __init__(self, whole: Bounds, totals: dict[str, Span]) -> None:
        super().__init__(whole.solution)
        self.floats = whole.floats
        self._reach = {name: [span] for name, span in totals.items()}

    def reach(self, name: str) -> Spans:
        if name not in self._reach:
            if self._plan.is_given(name):
                return super().reach(name)
            spans = merged(span for formula in self._plan.formulas(name) for span in self.of(formula))
            self._reach[name] = spans and [(spans[0][0], spans[-1][1])]
        return self._reach[name]


class SharedTotals:
    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._plan = bounds, bounds.solution.plan
        self._pieces: dict[tuple[str, ...], list[_Piece]] = {}

    def limits(self, name: str) -> Spans | None:
        """Intervals around every route to a step, or None where they would add nothing."""
        totals = tuple(filter(self._is_uncertain, _totals_behind(self._plan, name)))
        if not totals or any(len(self._bounds.floats[column]) > _MOST_ROWS for column in self._given_columns):
            return None
        if totals not in self._pieces:
            boxes = product(*map(self._cut, totals))
            self._pieces[totals] = [
                _Piece(self._bounds, dict(zip(totals, box, strict=True))) for box in boxes
            ]
        return merged(span for piece in self._pieces[totals] for span in piece.reach(name))

    @property
    def _given_columns(self) -> set[str]:
        return self._plan.columns & self._plan.given

    def _is_uncertain(self, name: str) -> bool:
        spans = self._bounds.reach(name)
        return bool(spans) and spans[0][1] - spans[0][0] > _UNCERTAIN * abs(self._bounds.floats[name])

    def _cut(self, name: str) -> Spans:
        ((low, high),) = self._bounds.reach(name)
        return list(pairwise([*(low + (high - low) * place / _PIECES for place in range(_PIECES)), high]))


@lru_cache(maxsize=4096)
def _totals_behind(plan: Plan, name: str) -> list[str]:
    """The first totals that a step rests on which can be worked in more than one way."""
    behind, waiting = set(), list(plan.inputs(name))
    while waiting:
        if (used := waiting.pop()) not in behind and not plan.is_given(used):
            behind.add(used)
            waiting += plan.inputs(used)
    totals = [used for used in behind if plan.is_total(used) and len(plan[used].methods) > 1]
    return sorted(totals, key=plan.order)[:_MOST_TOTALS]
