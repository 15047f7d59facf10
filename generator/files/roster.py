"""A class list: plain names, a small table, or the export of a learning platform."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import InputError
from .headings import bare, header_place, roles
from .table import Row, Source, read_table

_NOT_A_STUDENT = re.compile(
    r"points possible|totals?|(?:class |overall )?average|.*_previewuser", re.IGNORECASE
)
_CANVAS_TEST_STUDENT = ("Student, Test", "Test Student")
_LIST_MARK = re.compile(r"\A(?:\d+[.)]|[-*•])\s+")
_EMAIL = re.compile(r"[^\s@<>(),;]{1,64}@[^\s@<>(),;]+")
_CODE = re.compile(r"#?[A-Za-z._-]*\d[A-Za-z\d._/-]*")
_SHORTENED = re.compile(r"\d[.,]\d+E\+\d+")
# Without a heading, a shorter code may as well be a row number, a mark or a section.
_LEAST_ID_CHARACTERS = 4


@dataclass(frozen=True)
class Student:
    """`fields` holds the export's identity columns as (heading, value), in their order."""

    name: str
    id: str = ""
    email: str = ""
    fields: tuple[tuple[str, str], ...] = ()

    @property
    def key(self) -> str:
        """The ID, or else the email address, or else the name, without regard to case or spacing."""
        identity = unicodedata.normalize("NFKC", self.id or self.email or self.name)
        return " ".join(identity.casefold().split())


@dataclass(frozen=True)
class Roster:
    """`notes` name the lines that were taken not to be students."""

    students: tuple[Student, ...]
    notes: tuple[str, ...] = field(default=(), compare=False)


def read_roster(source: Source) -> Roster:
    table = read_table(source)
    rows = table.rows
    header = header_place(rows)
    notes = []
    if header is None:
        found = [(row, _unheaded_student(row, table.delimiter)) for row in _one_a_row(rows)]
    else:
        notes += [f"Line {row.line} is above the headings, and is left out." for row in rows[:header]]
        found = _headed_students(rows[header], rows[header + 1 :])
    lines: dict[str, int] = {}
    students = []
    for row, student in found:
        if _is_stand_in(student):
            notes.append(f"Line {row.line} ('{student.name}') is not a student, and is left out.")
            continue
        if not student.name:
            raise source.fault(row.line, "there is no name, ID or email address. Add one, or delete the row.")
        if _SHORTENED.fullmatch(student.id):
            raise source.fault(
                row.line, f"a spreadsheet has shortened the ID to {student.id}. Export it again."
            )
        if student.key in lines:
            raise source.fault(row.line, _repeated(student, lines[student.key]))
        lines[student.key] = row.line
        students.append(student)
    if not students:
        raise InputError(f"{source.name} lists no students. Put one name on each line.")
    return Roster(tuple(students), tuple(notes))


def _is_stand_in(student: Student) -> bool:
    """Whether a platform or spreadsheet added this row."""
    if student.name in _CANVAS_TEST_STUDENT and _is_canvas([heading for heading, _ in student.fields]):
        return True
    return bool(_NOT_A_STUDENT.fullmatch(student.name))


def _is_canvas(headings: Sequence[str]) -> bool:
    return {"id", "section"} <= set(map(bare, headings))


def _repeated(student: Student, earlier: int) -> str:
    if student.id or student.email:
        kind = "ID" if student.id else "email address"
        return (
            f"the {kind} {student.id or student.email} is also on line {earlier}. "
            f"Delete the repeat, or give each student their own {kind}."
        )
    return (
        f"{student.name} is also on line {earlier}. Delete the repeat or, if these are two students, "
        "tell them apart with a middle initial or with a column headed ID or Email."
    )


def _headed_students(header: Row, rows: list[Row]) -> list[tuple[Row, Student]]:
    places = roles(header)
    known = sorted(at for each in places.values() for at in each)
    if not (places["name"] or places["first"] or places["last"]):
        places["name"] = [
            at for at in range(len(header.cells)) if at not in known and _holds_names(rows, at)
        ][:1]
        known = sorted(known + places["name"])
    if _is_canvas(header.cells):
        rows = [row for row in rows if any(map(row.cell, known))]  # Its row of posting policies has no one.

    def student(row: Row) -> Student:
        if any(row.cells[len(header.cells) :]) and places["name"]:
            row = _with_name_rejoined(row, places["name"][0], len(header.cells))
        value = {role: next(filter(None, map(row.cell, at)), "") for role, at in places.items()}
        name = " ".join((value["name"] or f"{value['first']} {value['last']}").split())
        identifier = (value["id"] or value["login"]).removeprefix("#").removesuffix(".0")
        fields = tuple((header.cells[at], row.cell(at)) for at in known)
        return Student(name or identifier or value["email"], identifier, value["email"], fields)

    return [(row, student(row)) for row in rows if row.cells != header.cells]


def _holds_names(rows: list[Row], at: int) -> bool:
    cells = [row.cell(at) for row in rows]
    return 2 * len(set(cells)) > len(cells) and all(re.fullmatch(r"[^\W\d]\D+", cell) for cell in cells)


def _with_name_rejoined(row: Row, at: int, width: int) -> Row:
    """The row with an unquoted `Lee, Ann` back in its one cell."""
    end = at + 1 + len(row.cells) - width
    return Row(row.line, (*row.cells[:at], ", ".join(filter(None, row.cells[at:end])), *row.cells[end:]))


def _one_a_row(rows: list[Row]) -> list[Row]:
    """The rows, with a lone line of several full names or addresses parted into one for each."""
    cells = [cell for cell in rows[0].cells if cell] if len(rows) == 1 else []
    addresses = len(cells) > 1 and all(map(_EMAIL.search, cells))
    if addresses or (
        len(cells) > 2 and not any(_EMAIL.search(cell) or _CODE.fullmatch(cell) for cell in cells)
    ):
        return [Row(rows[0].line, (cell,)) for cell in cells]
    return rows


def _unheaded_student(row: Row, delimiter: str) -> Student:
    """A student from cells that are told apart by their looks."""
    words, codes, email = [], [], ""
    for cell in row.cells:
        if not email and (address := _EMAIL.search(cell)):
            email, cell = address[0], cell.replace(address[0], "").strip(" <>()")
        if _CODE.fullmatch(cell):
            codes.append(cell.removeprefix("#"))
        elif cell:
            words.append(" ".join(_LIST_MARK.sub("", cell).split()))
    code = max(codes, key=len, default="")
    name = (", " if delimiter == "," else " ").join(words) or code or email
    return Student(name, code if len(code) >= _LEAST_ID_CHARACTERS else "", email)
