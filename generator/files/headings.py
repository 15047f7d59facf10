"""What the columns of a class list hold, judged by their headings."""

import re
import unicodedata
from typing import Literal

from .table import Row

Role = Literal["name", "first", "last", "id", "login", "email", "other"]

# Matched without case, accents or marks. Where several columns have one role, the earlier pattern wins.
_PATTERNS: list[tuple[Role, str]] = [
    ("other", "integration id|root account|section|institution|department|groups?"),
    ("first", "(student )?(first|given) ?(names?)?|forename|vorname|prenom|nombre|nome|voornaam"),
    ("last", "(student )?(last ?(name)?|surname|family name)|nachname|nom( de famille)?|apellidos?( s)?"),
    ("last", "cognome|sobrenome|achternaam"),
    ("name", "students?|(student|full|display|sortable)? ?names?|learner|pupil|last( ?name)? first( ?name)?"),
    ("name", "nombre completo|nom complet|vollstandiger name|naam"),
    ("id", "id|(student )?id ?(number|no)|student ?(id|number|no)|org ?defined ?id"),
    ("id", "matrikelnummer|id nummer|numero d identification|numero de id|matricula"),
    ("id", "sis (user )?id|(user|campus|school|university) ?id|sid|uid"),
    ("login", "user ?name|(sis )?login( id)?|net ?id|anmeldename|nom d utilisateur|nombre de usuario"),
    ("email", "((student|school|campus|university) )?e? ?mail( ?address| adresse)?"),
    ("email", "(adresse (de )?)?courriel|(direccion de )?correo( electronico)?"),
    ("name", "(legal|preferred|student s|participant) name"),
]
_MATCHERS = [re.compile(pattern).fullmatch for _, pattern in _PATTERNS]
# These are also people's names, and head a list only beside another known heading.
_ALSO_NAMES = {"first", "last", "given", "sid", "nome", "nom"}
LINES_SEARCHED = 20  # for a header, which a title or notes may push down


def bare(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", heading.replace("#", " number ")).lower()
    return " ".join(re.findall("[a-z0-9]+", re.sub("[\u0300-\u036f]", "", letters)))


def roles(header: Row) -> dict[Role, list[int]]:
    """The places of each role's columns, the most trusted first."""
    places: dict[Role, list[int]] = {role: [] for role, _ in _PATTERNS}
    unclaimed = dict(enumerate(map(bare, header.cells)))
    for (role, _), matches in zip(_PATTERNS, _MATCHERS, strict=True):
        for at in [at for at, heading in unclaimed.items() if matches(heading)]:
            places[role].append(at)
            del unclaimed[at]
    # Beside a first name or a surname, Name is the other half.
    half = bool(places["first"]) != bool(places["last"])
    if half and [bare(header.cells[at]) for at in places["name"]] == ["name"]:
        places["last" if places["first"] else "first"], places["name"] = places["name"], []
    return places


def header_place(rows: list[Row]) -> int | None:
    """Which of the opening rows has the most known headings, if any has one."""
    counts = [_known(row) for row in rows[:LINES_SEARCHED]]
    return counts.index(max(counts)) if any(counts) else None


def _known(row: Row) -> int:
    known = [row.cells[at] for role, places in roles(row).items() if role != "other" for at in places]
    return 0 if len(known) == 1 and bare(known[0]) in _ALSO_NAMES else len(known)
