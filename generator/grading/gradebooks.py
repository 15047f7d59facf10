"""The scores as files that Canvas and Moodle import."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..files.headings import bare, roles
from ..files.roster import Student
from ..files.table import Row, write_csv
from .attention import about
from .scoring import Result, figure
from .submissions import Attention

CANVAS, MOODLE = "gradebook-canvas.csv", "gradebook-moodle.csv"


@dataclass(frozen=True, slots=True)
class _Identity:
    canvas_id: str
    number: str  # the institution's own
    login: str
    email: str
    section: str


def gradebooks(
    title: str, results: Sequence[Result], possible: float
) -> tuple[dict[str, bytes], list[Attention], list[str]]:
    """The files, the students whom they cannot match, and notes. A student with no score is left out,
    since importing an empty cell would wipe a grade."""
    rows = [
        (result, _identity(result.student)) for result in results if result.counts and result.student.name
    ]
    if not rows:
        return {}, [], ["No scored row has a name, so there are no gradebook files."]
    files = {CANVAS: _canvas(title, rows, possible)}
    choices = {
        "Email address": [identity.email for _, identity in rows],
        "Username": [identity.login for _, identity in rows],
        "ID number": [identity.number for _, identity in rows],
    }
    heading = max(choices, key=lambda heading: sum(map(bool, choices[heading])))
    if not any(choices[heading]):
        by_name = "" if all(identity.canvas_id for _, identity in rows) else ", and Canvas must match by name"
        note = (
            f"No student has an email address, username or ID number, so there is no {MOODLE}{by_name}. "
            "To mend that, add an Email or ID column to the responses."
        )
        return files, [], [note]
    pairs = [(result, value) for (result, _), value in zip(rows, choices[heading], strict=True)]
    # One user whom Moodle cannot find stops its whole import.
    known = ([result.student.name, value, figure(result.score)] for result, value in pairs if value)
    files[MOODLE] = write_csv([["Full name", heading, title], *known])
    message = (
        f"There is no {heading} to match by, so {MOODLE} leaves this student out. Enter the score by hand."
    )
    return files, [about(result, "gradebook", message) for result, value in pairs if not value], []


def _canvas(title: str, rows: Sequence[tuple[Result, _Identity]], possible: float) -> bytes:
    # Canvas skips a column that is named like one of its totals, and takes "(12)" for an assignment's number.
    title = re.sub(r"(Current|Final) (Score|Points|Grade)", r"\1-\2", re.sub(r"\((\d+)\)", r"\1", title))
    return write_csv(
        [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
            ["    Points Possible", "", "", "", "", figure(possible)],
            *(
                [
                    result.student.name,
                    who.canvas_id,
                    who.number,
                    who.login or who.email,
                    who.section,
                    figure(result.score),
                ]
                for result, who in rows
            ),
        ]
    )


def _identity(student: Student) -> _Identity:
    places = _places(tuple(heading for heading, _ in student.fields))
    value = {
        kind: next(filter(None, (student.fields[at][1] for at in found)), "")
        for kind, found in places.items()
    }
    number = value["number"].removeprefix("#") or ("" if value["canvas_id"] or value["login"] else student.id)
    return _Identity(
        value["canvas_id"], number, value["login"], student.email or value["email"], value["section"]
    )


@lru_cache
def _places(headings: tuple[str, ...]) -> dict[str, list[int]]:
    found = roles(Row(0, headings))
    words = list(map(bare, headings))
    sections = [at for at, word in enumerate(words) if word == "section"]
    # Beside Section, a bare ID is Canvas's own number for the user, which no other system knows.
    canvas_ids = [at for at in found["id"] if words[at] == "id" and sections]
    numbers = [at for at in found["id"] if at not in canvas_ids]
    return {
        "canvas_id": canvas_ids,
        "number": numbers,
        "login": found["login"],
        "email": found["email"],
        "section": sections,
    }
