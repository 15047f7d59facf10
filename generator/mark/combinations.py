"""A formula over every combination of its inputs' intervals."""

import math
from itertools import product
from typing import Any

from ..formula.evaluate import FLOAT, Undefined, evaluate
from ..formula.tree import Tree
from .spans import Spans, merged, thinned

_LARGEST = 1e100


def combined(formula: Tree, inputs: dict[str, Spans], most: int) -> Spans:
    """Over a range as short as a rounding, a formula only rises or only falls with each input.

    So two corners of each box of inputs give its ends. Inputs are thinned to make at most `most` boxes.
    """
    if not all(inputs.values()):
        return []
    inputs = _within_budget(inputs, most)
    ends = {name: tuple(zip(*spans, strict=True)) for name, spans in inputs.items()}
    wide = [name for name, (lows, highs) in ends.items() if lows != highs]
    falling = _falling(formula, inputs, wide) if len(wide) > 1 else ()

    def corner(end: int) -> list[float]:
        boxes = product(*[sides[end ^ (name in falling)] for name, sides in ends.items()])
        return _each(formula, dict(zip(inputs, map(list, zip(*boxes, strict=True)), strict=True)))

    lows = corner(0)
    spans = [
        (low, high)
        if low <= high
        else (high, low)
        if high < low
        else (low, low)
        if low == low
        else (high, high)
        for low, high in zip(lows, corner(1) if wide else lows, strict=True)
    ]
    return merged([span for span in spans if span[0] > -_LARGEST and span[1] < _LARGEST])


def _within_budget(inputs: dict[str, Spans], most: int) -> dict[str, Spans]:
    sizes = list(map(len, inputs.values()))
    if math.prod(sizes) <= most:
        return inputs
    while math.prod(sizes) > most:
        largest = max(sizes)
        sizes[sizes.index(largest)] = largest * 3 // 4
    return {name: thinned(spans, size) for (name, spans), size in zip(inputs.items(), sizes, strict=True)}


def _falling(formula: Tree, inputs: dict[str, Spans], wide: list[str]) -> set[str]:
    """The inputs with which the formula falls, judged across their ranges from the middle of the rest."""
    columns = {name: [(spans[0][0] + spans[-1][1]) / 2] * (2 * len(wide)) for name, spans in inputs.items()}
    for place, name in enumerate(wide):
        columns[name][2 * place : 2 * place + 2] = inputs[name][0][0], inputs[name][-1][1]
    ends = _each(formula, columns)
    return {name for place, name in enumerate(wide) if ends[2 * place] > ends[2 * place + 1]}


def _each(formula: Tree, columns: dict[str, Any]) -> list[float]:
    """The formula along columns of inputs, with NaN where it is undefined."""
    try:
        values = evaluate(formula, columns.__getitem__, FLOAT)
    except Undefined:
        rows = list(zip(*columns.values(), strict=True))
        if len(rows) <= 1:
            return [math.nan]
        return [
            _each(formula, {name: [cell] for name, cell in zip(columns, row, strict=True)})[0] for row in rows
        ]
    return values if isinstance(values, list) else [values]
