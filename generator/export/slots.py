"""The answer fields of a quiz question, and the tag that names the question in a response export.

What regrading can rely on:

- A Moodle question holds every slot in order, so "part 3: ..." is the third. A choice reads
  "B. Its words", which the marker takes as it stands; the words may hold "; ".
- A Canvas multi-blank question holds every slot in order, as [s01], [s02], ... Canvas lists responses in
  the order of the blanks' answers, which is the same. A choice is a typed letter: "b", "B." or "(B)".
- With --canvas-ranges, and in Blackboard, a question holds one slot, and its tag says which: `find_slot`.
  A choice reads "B. Its words". A text-only question with a plain tag may come first; it has no response.
  An answer with over four decimals is asked in a multi-blank question with one blank.
- Each problem is drawn on its own, so one attempt may hold a different version for each problem.
- A problem with only written parts has no question.
"""

import re
from dataclasses import dataclass

from ..problem import Blank, Part, Problem

# Conversion to text may change the case, wrap lines, or join the next paragraph on without a space.
_TAG = re.compile(
    r"version\s+([a-z][a-z0-9]{5}),\s+problem\s+([\w-]+)(?:,\s+answer\s+([0-9]{1,6}))?\.", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Slot:
    id: str  # the key to give `Marker.mark`
    part: Part
    blank: Blank | None  # None for a choice

    @property
    def points(self) -> float:
        """A part's points are shared equally among its blanks."""
        return self.part.points / (len(self.part.blanks) or 1)


def slots(problem: Problem) -> list[Slot]:
    """The fields in the order that a question shows them. A written part has none."""
    found = []
    for part in problem.parts:
        if part.kind == "choice":
            found.append(Slot(part.id, part, None))
        elif part.kind != "written":
            found += [Slot(blank.id, part, blank) for blank in part.blanks]
    return found


def tag(version_code: str, problem_id: str, slot: int | None = None) -> str:
    """The words that open a question. `slot` is an index into `slots`, for a question that holds only one."""
    answer = "" if slot is None else f", answer {slot + 1}"
    return f"Version {version_code}, problem {problem_id}{answer}."


def find_tag(text: str) -> tuple[str, str] | None:
    """The version code and problem id of a question's text."""
    found = _TAG.search(text)
    return (found[1].upper(), found[2]) if found else None


def find_slot(text: str) -> int | None:
    """The index into `slots` of a question that holds one slot, or None where it holds them all."""
    found = _TAG.search(text)
    return int(found[3]) - 1 if found and found[3] else None
