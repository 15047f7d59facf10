"""A formula over every combination of its inputs' intervals."""

import math
from contextlib import suppress
from itertools import product

from ..formula.evaluate import Undefined, evaluate
from ..formula.tree import Tree
from .intervals import INTERVAL
from .spans import Spans, merged, thinned


def combined(formula: Tree, inputs: dict[str, Spans], most: int) -> Spans:
    """Inputs are thinned to make at most `most` combinations. Those with no value are left out."""
    boxes = list(product(*within_budget(list(inputs.values()), most)))
    if not boxes:
        return []
    try:
        # A single value serves every row, which saves working it again for each.
        columns = {
            name: spans[0] if len(spans) == 1 else list(column)
            for (name, spans), column in zip(inputs.items(), zip(*boxes, strict=True), strict=True)
        }
        spans = evaluate(formula, columns.__getitem__, INTERVAL)
    except Undefined:
        spans = []
        for box in boxes:
            with suppress(Undefined):
                spans.append(evaluate(formula, dict(zip(inputs, box, strict=True)).__getitem__, INTERVAL))
    return merged(spans if isinstance(spans, list) else [spans])


def within_budget(inputs: list[Spans], most: int) -> list[Spans]:
    """The inputs, thinned until they make at most `most` combinations."""
    sizes = list(map(len, inputs))
    if math.prod(sizes) <= most:
        return inputs
    while math.prod(sizes) > most:
        largest = max(sizes)
        sizes[sizes.index(largest)] = largest * 3 // 4
    return list(map(thinned, inputs, sizes))
