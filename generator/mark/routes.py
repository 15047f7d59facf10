"""Every value that a sound route reaches: any method, with earlier values carried at two or more decimals.

Routes multiply, so each step keeps a bounded number of intervals. Where routes crowd closer than
that, the narrowest gaps between them are closed. No sound value is ever left out.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, lru_cache

from ..formula.evaluate import Undefined
from ..formula.tree import Apply, Name, Tree, lifted, names, renamed
from ..working.steps import cell
from .bounds import Bounds
from .column_sums import ColumnSum
from .combinations import combined
from .spans import Span, Spans, carried, clamped, cut, merged, thinned, within

_COMBINATIONS = 40  # of input intervals, for one formula
_OWN_COMBINATIONS = 16
_VERY_LOOSE, _FINER = 0.25, 8  # a reach this wide has gaps worth this many times the combinations
_LOOSE = 0.03  # a reach wider than this share of its value is worth working out route by route
_LOOSE_SUM = 0.025  # a sum over the data is costly even to trim, so a narrower one is left as it is
_TIGHT_ENOUGH = 8  # units of the last place, across which routes leave no gaps worth finding
_BRANCHES, _QUICK_BRANCHES = 12, 4


class Routes:
    def __init__(self, bounds: Bounds, combinations: int = _COMBINATIONS) -> None:
        self.solution, self.floats = bounds.solution, bounds.floats
        self._bounds, self._plan, self._combinations = bounds, bounds.solution.plan, combinations
        self._reach: dict[str, Spans] = {}
        self._carried: dict[str, Spans] = {}

    def reach(self, name: str) -> Spans:
        if name not in self._reach:
            found = self._bounds.reach(name)
            width = found[0][1] - found[0][0] if found else 0
            if width and self._combinations == _COMBINATIONS and width > _VERY_LOOSE * abs(self.floats[name]):
                found = self._finer.reach(name)
            elif width:
                found = [(self.floats[name], self.floats[name])]
                for formula in self._plan.formulas(name):
                    spans = self.of(formula)
                    if len(spans) != 1 or spans[0][0] != spans[0][1]:  # else it is the exact route again
                        found += spans
                found = clamped(clamped(merged(found), self._bounds.reach(name)[0]), self._plan[name].bounds)
            self._reach[name] = found
        return self._reach[name]

    @cached_property
    def _finer(self) -> "Routes":
        return Routes(self._bounds, _FINER * _COMBINATIONS)

    def of(self, formula: Tree) -> Spans:
        """What a formula, right or mistaken, gives from the values carried so far."""
        spans = self._with_any_mix(formula)
        tied = self._plan.tied_pair(formula)
        if not (tied and spans and self._is_worked_out(tied[1])):
            return spans
        # Far from X = 0, one student's slope with another's intercept would make a line that nobody drew.
        (low, _), (_, high) = spans[0], spans[-1]
        size, is_sum = min(abs(low), abs(high)), bool(lifted(formula, "sum")[1])
        if high - low > _LOOSE * size and high - low > _TIGHT_ENOUGH * min(0.01, size / 10):
            return self._route_by_route(formula, *tied) or spans
        if is_sum and high - low < _LOOSE_SUM * size:
            return spans
        return self._trimmed(spans, formula, *tied)

    def _route_by_route(self, formula: Tree, earlier: str, later: str) -> Spans:
        """Keeps each value of one input with the values of another that were worked from it."""
        pieces = cut(thinned(self.reach(earlier), _BRANCHES), _BRANCHES)
        return merged(span for piece in pieces for span in _Branch(self, earlier, piece, later).of(formula))

    def _trimmed(self, spans: Spans, formula: Tree, earlier: str, later: str) -> Spans:
        """The same idea at a small part of the cost: one interval for each of a few branches."""
        pieces = thinned(self.reach(earlier), _QUICK_BRANCHES)
        hulls = [self._bounds.of_branch(formula, earlier, piece, later) for piece in pieces]
        return within(spans, merged(hull[0] for hull in hulls)) if all(hulls) else spans

    def _is_worked_out(self, name: str) -> bool:
        return not self._plan.is_given(name)

    def _with_any_mix(self, formula: Tree) -> Spans:
        outer, inner = lifted(formula, "sum", "noted")
        if isinstance(outer, Name):
            return self._inner(inner[outer.id]) if inner else self.carried(outer.id)
        inputs = {
            name: self._carry(self._inner(inner[name])) if name in inner else self.carried(name)
            for name in names(outer)
        }
        return combined(outer, inputs, self._combinations)

    def carried(self, name: str) -> Spans:
        if name not in self._carried:
            spans = self.reach(name)
            self._carried[name] = self._carry(spans) if self._plan.is_carried(name) else spans
        return self._carried[name]

    def _carry(self, spans: Spans) -> Spans:
        return carried(thinned(spans, self._combinations // 4))

    def _inner(self, call: Apply) -> Spans:
        if call.operation == "sum":
            return self._sum(call.arguments[0])
        spans = self._with_any_mix(call.arguments[0])
        if len(spans) > 1 and (0.0, 0.0) in spans:
            with suppress(Undefined):
                if abs(self.floats.of(call)) > 1e-12:  # a small value was lost, as 1 − r² is by r² = 1.00
                    return [span for span in spans if span != (0.0, 0.0)]
        return spans

    def _sum(self, term: Tree) -> Spans:
        hull = self._bounds.total(term)
        if not hull or hull[0][0] == hull[0][1]:
            return hull
        total = self._column_sum(term)
        return total.listed() if total.is_listable else hull

    def _branch_sum(self, total: ColumnSum) -> Spans:
        return total.listed()

    def _column_sum(self, term: Tree) -> ColumnSum:
        return ColumnSum(term, self._plan, self.floats.__getitem__, self.carried)


class _Branch(Routes):
    """The routes on which one step has one of its values."""

    def __init__(self, trunk: Routes, earlier: str, value: Span, later: str) -> None:
        super().__init__(trunk._bounds, _OWN_COMBINATIONS)
        self._trunk, self._earlier, self._later = trunk, earlier, later
        self._reach[earlier] = [value]

    def reach(self, name: str) -> Spans:
        if name == self._later:
            return merged(span for formula in self._plan.formulas(name) for span in self.of(formula))
        return self._reach[name]

    def carried(self, name: str) -> Spans:
        return super().carried(name) if name in (self._earlier, self._later) else self._trunk.carried(name)

    def of(self, formula: Tree) -> Spans:
        return self._with_any_mix(formula)

    def _sum(self, term: Tree) -> Spans:
        return self._trunk._branch_sum(self._column_sum(term))


class OwnRoutes(Routes):
    """Where sound routes lead from a student's own values.

    `own` holds the values to follow, and `right` what was typed for steps answered soundly. A step in
    neither was left blank, and is worked from what came before it.
    """

    def __init__(
        self, bounds: Bounds, own: Mapping[str, Spans], right: Mapping[str, Span] | None = None
    ) -> None:
        super().__init__(bounds, _OWN_COMBINATIONS)
        self._own, self._right = dict(own), right or {}
        self._own_columns = {name.partition("@")[0] for name in own if "@" in name}
        self._follows: dict[str, bool] = {}

    def follows(self, name: str) -> bool:
        """Whether a step can be worked from one of the student's own values."""
        if name not in self._follows:
            self._follows[name] = any(
                used in self._own or used in self._own_columns or self.follows(used)
                for used in self._plan.inputs(name)
            )
        return self._follows[name]

    def reach(self, name: str) -> Spans:
        if name in self._own:
            return self._own[name]
        if name in self._right:  # it may be right by chance, and carried unrounded
            return [self._right[name]]
        return self.worked(name) if self.follows(name) else self._bounds.reach(name)

    def _is_worked_out(self, name: str) -> bool:
        return (
            name not in self._own
            and name not in self._right
            and not self._own_columns
            and super()._is_worked_out(name)
        )

    def worked(self, name: str) -> Spans:
        """What the step's methods give from the student's earlier values."""
        if name not in self._reach:
            formulas = self._plan.formulas(name) if self.follows(name) else ()
            self._reach[name] = merged(span for formula in formulas for span in self.of(formula))
        return self._reach[name]

    def _trimmed(self, spans: Spans, formula: Tree, earlier: str, later: str) -> Spans:
        return spans  # the quick bounds know nothing of the student's own values

    def _branch_sum(self, total: ColumnSum) -> Spans:
        return total.listed() if total.is_listable else total.hull()

    def _sum(self, term: Tree) -> Spans:
        whole = self._branch_sum(self._column_sum(term))
        if not self._own_columns:
            return whole
        rows = len(self.floats[next(name for name in names(term) if name in self._plan.columns)])
        cells = [self.of(_in_row(term, row, frozenset(self._plan.columns))) for row in range(1, rows + 1)]
        if not all(cells):
            return whole
        total = (sum(spans[0][0] for spans in cells), sum(spans[-1][1] for spans in cells))
        return merged([*whole, total])


@lru_cache(maxsize=4096)
def _in_row(term: Tree, row: int, columns: frozenset[str]) -> Tree:
    return renamed(term, lambda name: cell(name, row) if name in columns else name)
