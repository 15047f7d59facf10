"""Finds data on which a known mistake would pass for the right answer, or for another mistake."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from ..working.solution import Solution
from .bounds import Bounds

HIDDEN, CONFUSED = 10, 1  # how much each kind of clash counts


def clashes(solution: Solution, steps: Iterable[str]) -> Iterator[int]:
    """The weight of each clash in turn, so that a caller can stop once it has seen enough."""
    routes = Bounds(solution)
    for name in steps:
        mistakes = [mistake for mistake in solution.plan[name].mistakes if mistake.screened]
        if not solution.defines(name):
            yield HIDDEN
            continue
        if not mistakes:
            continue
        unit = 1.01 * 10.0 ** -solution.places(name)
        low, high = routes.reach(name)[0][0], routes.reach(name)[-1][1]
        reached = [(m.id, spans[0][0], spans[-1][1]) for m in mistakes if (spans := routes.of(m.formula))]
        for _, start, end in reached:
            if start - unit <= high and low <= end + unit:
                yield HIDDEN
        for (one, start, end), (other, other_start, other_end) in combinations(reached, 2):
            if one != other and start - unit <= other_end and other_start <= end + unit:
                yield CONFUSED
