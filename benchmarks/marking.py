"""Measures the marker on simulated students, beside a grader that allows ±0.01.

Prints a Markdown table. The exit status is 1 when a target is missed.
"""

import argparse
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass

from student_trials import Tally, run


@dataclass(frozen=True)
class Measure:
    label: str
    target: str = ""
    allows: Callable[[float], bool] = lambda share: True
    compared: bool = True
    listed: bool = True  # not if another row has the same cases

    def is_met(self, tally: Tally) -> bool:
        return self.allows(len(tally.failures) / max(tally.cases, 1))


_NONE = ("none", lambda share: share == 0)
MEASURES = {
    "sound": Measure("Sound students who lose a mark", *_NONE),
    "inside": Measure("The same, when they also round inside a formula", *_NONE),
    "lecture": Measure("Students following the lecture's method who lose a mark", *_NONE),
    "extreme": Measure("Sound routes searched for the furthest answer that lose a mark", *_NONE),
    "invisible": Measure("Single mistakes that cannot show on the data", compared=False),
    "ambiguous": Measure("Single mistakes with the value of another mistake", compared=False),
    "named": Measure("Other single mistakes not named rightly", "at most 1%", lambda share: share <= 0.01),
    "one mark": Measure("Single mistakes that show and do not cost exactly one mark"),
    "far": Measure(
        "Answers 10% or more off, with no route found, that pass", "under 1%", lambda share: share < 0.01
    ),
    "beyond": Measure("Of those answers, the ones beyond all routes", listed=False),
    "between": Measure("Of those answers, the ones in a gap between routes", listed=False),
    "far sampled": Measure("Of those answers, the ones on sampled papers", listed=False),
    "near": Measure("Answers 1 to 3 last-place units beyond the routes that pass"),
}


def _share(count: int, cases: int) -> str:
    return f"{count:,} ({count / max(cases, 1):.2%})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=10_000, metavar="N")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--show", action="store_true", help="print the failing cases")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes; the figures are the same"
    )
    options = parser.parse_args()
    if options.students < 1:
        parser.error("--students is at least 1")
    tallies = run(options.students, options.seed, max(options.jobs, 1))
    print("| Measure | Cases | statsheets | ±0.01 grader | Target |\n|---|--:|--:|--:|---|")
    for name, measure in MEASURES.items():
        tally = tallies[name]
        ours = _share(len(tally.failures), tally.cases)
        theirs = _share(tally.tolerance_failures, tally.cases) if measure.compared else ""
        target = measure.target + ("" if measure.is_met(tally) else ": **missed**")
        print(f"| {measure.label} | {tally.cases:,} | {ours} | {theirs} | {target} |")
    for name, measure in MEASURES.items():
        if options.show and measure.compared and measure.listed:
            for failure in tallies[name].failures:
                print(f"\n[{name}] {failure}")
    return 0 if all(measure.is_met(tallies[name]) for name, measure in MEASURES.items()) else 1


if __name__ == "__main__":
    sys.exit(main())
