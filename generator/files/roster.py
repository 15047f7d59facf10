"""A class list: plain names, a small table, or the export of a learning platform."""

import re
import unicodedata
from dataclasses import dataclass, field

from ..errors import InputError
from .table import Row, Source, read_table

# Headings without case, accents, spaces or marks. Within a role, the earlier one is preferred.
_HEADINGS = {
    "name": "student studentname fullname name names students studentnames displayname sortablename learner "
    "pupil lastfirst lastnamefirstname nombrecompleto nomcomplet vollstandigername naam",
    "first": "firstname first givenname givennames forename vorname prenom nombre nome voornaam",
    "last": "lastname last surname familyname nachname nom nomdefamille apellido apellidos cognome "
    "sobrenome achternaam",
    "id": "id studentid idnumber studentidnumber studentnumber studentno orgdefinedid sisuserid sisid userid "
    "sid idno matrikelnummer idnummer numerodidentification numerodeid matricula",
    "login": "username sisloginid loginid login netid anmeldename nomdutilisateur nombredeusuario",
    "email": "email emailaddress studentemail mail emailadresse adressedecourriel adressecourriel courriel "
    "direcciondecorreo correo correoelectronico",
    "other": "integrationid rootaccount section institution department group groups",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_PREFERENCE = {heading: rank for rank, heading in enumerate(_ROLES)}
_NOT_A_STUDENT = re.compile(r"points possible|student, test|test student|.*_previewuser", re.IGNORECASE)
_LIST_MARK = re.compile(r"(?:\d+[.)]|[-*•])\s+")
_EMAIL = re.compile(r"[^\s@<>,;]+@[^\s@<>,;]+\.[^\s@<>,;]+")
_ID = re.compile(r"#?[A-Za-z._-]*\d[A-Za-z\d._/-]*")
_HEADER_SEARCH = 20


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
    header = _header(rows)
    notes = []
    if header is None:
        found = [(row, _unheaded_student(row, table.delimiter)) for row in rows]
    else:
        if header:
            notes.append(
                f"The list starts on line {rows[header].line}; the text above it is taken as a title."
            )
        found = _headed_students(source, rows[header], rows[header + 1 :])
    lines: dict[str, int] = {}
    students = []
    for row, student in found:
        if student is None:
            continue
        if not student.name:
            raise source.fault(row.line, "there is no name, ID or email address. Add one, or delete the row.")
        if student.key in lines:
            raise source.fault(row.line, _repeated(student, lines[student.key]))
        lines[student.key] = row.line
        students.append(student)
    if not students:
        raise InputError(f"{source.name} lists no students. Put one name on each line.")
    return Roster(tuple(students), tuple(notes))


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


def _bare(heading: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", heading).lower())


def _header(rows: list[Row]) -> int | None:
    """The place of the row with most known headings."""
    counts = [
        sum(_ROLES.get(_bare(cell), "other") != "other" for cell in row.cells)
        for row in rows[:_HEADER_SEARCH]
    ]
    for at in sorted(range(len(counts)), key=lambda at: -counts[at]):
        filled = sum(map(bool, rows[at].cells))
        # Below the first line, one known word among others is more likely a name: Last, James.
        if counts[at] > 1 or (counts[at] and (at == 0 or filled == 1 or _bare(rows[at].cells[0]) == "name")):
            return at
    return None


def _headed_students(source: Source, header: Row, rows: list[Row]) -> list[tuple[Row, Student | None]]:
    bare = [_bare(cell) for cell in header.cells]
    known = [at for at, heading in enumerate(bare) if heading in _ROLES]
    places: dict[str, list[int]] = {role: [] for role in _HEADINGS}
    for at in sorted(known, key=lambda at: _PREFERENCE[bare[at]]):
        places[_ROLES[bare[at]]].append(at)
    # Beside a first name or a surname, Name is the other half.
    if places["name"] and bool(places["first"]) != bool(places["last"]):
        places["last" if places["first"] else "first"], places["name"] = places["name"], []
    canvas = "section" in bare and "id" in bare
    width = max(at for at, cell in enumerate(header.cells) if cell) + 1

    def student(row: Row) -> Student | None:
        if any(row.cells[len(header.cells) :]) and places["name"]:
            row = _with_name_rejoined(row, places["name"][0], width)
        value = {role: next(filter(None, map(row.cell, at)), "") for role, at in places.items()}
        name = " ".join((value["name"] or f"{value['first']} {value['last']}").split())
        if canvas and not any(map(row.cell, known)):
            return None  # Canvas's row of posting policies.
        if (
            _NOT_A_STUDENT.fullmatch(name)
            or _NOT_A_STUDENT.fullmatch(value["login"])
            or row.cells == header.cells
        ):
            return None
        identifier = (value["id"] or value["login"]).removeprefix("#")
        if re.fullmatch(r"\d[.,]\d+E\+\d+", identifier):
            raise source.fault(
                row.line, f"a spreadsheet has shortened the ID to {identifier}. Export the list again."
            )
        fields = tuple((header.cells[at], row.cell(at)) for at in known)
        return Student(name or identifier or value["email"], identifier, value["email"], fields)

    return [(row, student(row)) for row in rows]


def _with_name_rejoined(row: Row, at: int, width: int) -> Row:
    """The row with an unquoted `Lee, Ann` back in its one cell."""
    end = at + 1 + len(row.cells) - width
    return Row(row.line, (*row.cells[:at], ", ".join(filter(None, row.cells[at:end])), *row.cells[end:]))


def _unheaded_student(row: Row, delimiter: str) -> Student:
    """A student from cells that are told apart by their looks."""
    words, identifiers, email = [], [], ""
    for cell in filter(None, row.cells):
        if not email and (address := _EMAIL.search(cell)):
            email, cell = address[0], cell.replace(address[0], "").strip(" <>()")
        if _ID.fullmatch(cell):
            identifiers.append(cell.removeprefix("#"))
        elif cell:
            marked = _LIST_MARK.match(cell)
            words.append(" ".join(cell[marked.end() if marked else 0 :].split()))
    # A short number before the name only counts the rows.
    identifier = max(identifiers, key=len, default="")
    return Student((", " if delimiter == "," else " ").join(words) or identifier or email, identifier, email)
