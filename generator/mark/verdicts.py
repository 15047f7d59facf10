"""What the marker says of an answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

# "ungraded" is a written answer, which a person marks.
Verdict = Literal["correct", "follow_through", "imprecise", "wrong", "unreadable", "blank", "ungraded"]


@dataclass(frozen=True, slots=True)
class Mark:
    verdict: Verdict
    mistake: str | None = None
    message: str = ""
    cells: Mapping[str, "Mark"] = field(default_factory=dict)  # by blank, for a table or an equation

    def credit(self, by_verdict: Mapping[str, float]) -> float:
        """The share of the part's points. A table or an equation earns the mean of its cells."""
        if self.cells:
            return sum(cell.credit(by_verdict) for cell in self.cells.values()) / len(self.cells)
        return by_verdict.get(self.verdict, 0.0)

    def as_json(self) -> dict[str, Any]:
        cells = {"cells": {id: cell.as_json() for id, cell in self.cells.items()}} if self.cells else {}
        return {"verdict": self.verdict, "mistake": self.mistake, "message": self.message, **cells}


CORRECT = Mark("correct", None, "Correct.")
BLANK = Mark("blank", None, "No answer.")
WRONG = Mark("wrong", None, "Not right. Check the formula, then the arithmetic.")
FOLLOW_THROUGH = Mark("follow_through", None, "The method is right; it starts from your own earlier value.")
UNGRADED = Mark("ungraded", None, "A written answer, to be marked against the model answer.")
UNREADABLE = Mark("unreadable", None, "This could not be read as one number. Type it like 0.44, -3 or 7/16.")


@cache
def imprecise(places: int) -> Mark:
    return Mark("imprecise", None, f"Right, but rounded too far. Give {places} decimal places.")
