"""Finds data on which a known mistake would pass for the right answer, or for another mistake."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from ..formula.evaluate import FLOAT, Undefined, evaluate
from ..formula.tree import lifted
from ..working.solution import Solution
from ..working.steps import Mistake
from ..working.values import Values
from .bounds import Bounds

HIDDEN, CONFUSED = 10, 1  # how much each kind of clash counts


def clashes(solution: Solution, steps: Iterable[str]) -> Iterator[int]:
    """The weight of each clash in turn, so that a caller can stop once it has seen enough."""
    steps, hidden = list(steps), set()
    for name, mistake in _hidden_in_the_rows(solution, steps):
        hidden.add((name, mistake))
        yield HIDDEN
    routes = Bounds(solution)
    for name in steps:
        mistakes = [mistake for mistake in solution.plan[name].mistakes if mistake.screened]
        if not solution.defines(name):
            yield HIDDEN
            continue
        if not mistakes:
            continue
        unit = 1.01 * 10.0 ** -solution.places(name)
        ((low, high),) = routes.reach(name)
        reached = sorted(
            (*spans[0], (name, mistake) in hidden, mistake.id)
            for mistake in mistakes
            if (spans := routes.of(mistake.formula))
        )
        for place, (start, end, counted, id) in enumerate(reached, 1):
            if start - unit <= high and low <= end + unit and not counted:
                yield HIDDEN
            for other_start, _, _, other in reached[place:]:
                if other_start > end + unit:
                    break
                if other != id:
                    yield CONFUSED


def _hidden_in_the_rows(solution: Solution, steps: list[str]) -> Iterator[tuple[str, Mistake]]:
    """Mistakes that change only some rows, such as a dropped sign, and change none of these.

    Most data that fail do so here, which plain floats show before any exact value is worked out.
    """
    floats = Values(solution.plan, solution.givens, FLOAT)
    for name in steps:
        for mistake in solution.plan[name].mistakes if name in solution.plan else ():
            if mistake.screened and lifted(mistake.formula, "sum")[1]:
                with suppress(Undefined):
                    if evaluate(mistake.formula, floats.__getitem__, FLOAT) == floats[name]:
                        yield name, mistake
