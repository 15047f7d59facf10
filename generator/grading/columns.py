"""What each column of a response file holds: who, which version, or an answer."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ..errors import InputError, suggestion
from ..files.headings import bare, roles
from ..files.roster import Student
from ..files.table import Row, Source, read_rows
from .headings import Headings, Target
from .submissions import quoted, shortened

_OWN_HEADINGS = {"student": "Name", "id": "Student ID", "email": "Email"}
_NOT_ANSWERS = ("code", *_OWN_HEADINGS, "ignore")
_CODE = re.compile(r"\bversion\b|(?<!student )(?<!course )(?<!class )(?<!honor )\bcode\b")
_ASKED = re.compile(r"^(?:what is |what s |(?:please )?(?:enter|type) )?your |(?<=name) ?\d$")
_BOOKKEEPING = re.compile(
    r"timestamp|date|(total )?(score|points)|possible|quiz feedback|(start|completion|last modified) time"
    r"|grade posted time|state|status|started( on)?|completed|time taken|duration|grade( \d+)*"
    r"|section( sis)? id|submitted|attempt|n (in)?correct|notes?|comments?"
)
_FORM_EXTRA = re.compile(r"(Points|Feedback) - .*|.* \[(Score|Feedback)\]", re.DOTALL)


@dataclass
class Columns:
    header: Row
    answers: dict[int, Target] = field(default_factory=dict)
    guessed: list[int] = field(default_factory=list)  # answers known only by words in their headings
    code: int | None = None
    identity: Row = Row(0, ())  # noqa: RUF009  the header with only the headings that say who
    unused: list[int] = field(default_factory=list)
    clash: str = ""

    def __post_init__(self) -> None:
        self._roles = roles(self.identity)

    @property
    def known(self) -> int:
        return len(self.answers) + (self.code is not None) + sum(map(bool, self.identity.cells))

    def student(self, row: Row) -> Student:
        def cell(at: int) -> str:
            return "" if row.cell(at) == "anonymous" else row.cell(at)  # Microsoft Forms, not signed in

        value = {role: next(filter(None, map(cell, at)), "") for role, at in self._roles.items()}
        name = " ".join((value["name"] or f"{value['first']} {value['last']}").split())
        email = value["email"] or (value["login"] if "@" in value["login"] else "")
        identifier = value["id"] or value["login"]
        fields = tuple((heading, cell(at)) for at, heading in enumerate(self.identity.cells) if heading)
        return Student(name or email or identifier, identifier, email, fields)

    def answers_in(self, row: Row) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        for at, (problem, key) in self.answers.items():
            found.setdefault(problem, {})[key] = row.cell(at)
        return found


def read_mapping(source: Source) -> dict[str, str]:
    """A mapping file: a heading and what it holds on each line."""
    mapping = {}
    for row in read_rows(source):
        if any(row.cells[2:]):
            raise source.fault(row.line, 'give a heading and its part, as in "Slope, b",p1.slope')
        if bare(row.cells[0]) not in ("heading", "column"):
            mapping[row.cells[0]] = row.cell(1)
    return mapping


def checked_mapping(mapping: Mapping[str, str], headings: Headings) -> dict[str, Target | str]:
    checked: dict[str, Target | str] = {}
    for heading, name in mapping.items():
        word = name.strip().lower() or "ignore"
        target = word if word in _NOT_ANSWERS else headings.named(name) or headings.lettered(name)
        if target is None:
            advice = suggestion(name, (*_NOT_ANSWERS, *headings.names))
            raise InputError(f"{quoted(heading)} is mapped to '{name}', which is not a part. {advice}")
        checked[heading] = target
    return checked


def places_of(heading: str, header: Row) -> list[int]:
    """The columns that a mapping means: by their whole heading, or by a start that only one has."""
    wanted = " ".join(heading.casefold().split()).removesuffix("…")
    cells = [" ".join(cell.casefold().split()) for cell in header.cells]
    begun = [at for at, cell in enumerate(cells) if cell.startswith(wanted)]
    return [at for at in begun if cells[at] == wanted] or (begun if len(begun) == 1 else [])


def how_to_map(heading: str, name: str) -> str:
    start = shortened(re.split("['\"$`]", heading)[0] or heading, 60).removesuffix("…")
    return f"--map '{start}={name}'"


def match_columns(
    header: Row, headings: Headings, mapping: Mapping[str, Target | str], taken: Collection[int] = ()
) -> Columns:
    """`taken` are the columns that hold an LMS's questions."""
    mapped = {at: target for heading, target in mapping.items() for at in places_of(heading, header)}
    free = {at: cell for at, cell in enumerate(header.cells) if at not in mapped and at not in taken}
    words = {at: bare(cell) for at, cell in free.items()}
    for at in list(free):
        # Microsoft Forms numbers its responses under ID.
        is_count = words[at] == "id" and "completion time" in words.values()
        is_extra = _BOOKKEEPING.fullmatch(words[at]) or _FORM_EXTRA.fullmatch(free[at])
        if (is_count or is_extra) and not headings.named(free[at]):
            del free[at]

    asked = Row(0, tuple(_asked(free.get(at, "")) for at in range(len(header.cells))))
    who = {at: asked.cells[at] for places in roles(asked).values() for at in places}
    for word, heading in _OWN_HEADINGS.items():
        if chosen := [at for at, target in mapped.items() if target == word]:
            replaced = roles(asked)["name" if word == "student" else "id" if word == "id" else "email"]
            who = {at: text for at, text in who.items() if at not in replaced} | {chosen[0]: heading}
    free = {at: cell for at, cell in free.items() if at not in who}
    identity = Row(header.line, tuple(who.get(at, "") for at in range(len(header.cells))))
    columns = Columns(header, identity=identity)

    _claim(columns, {at: target for at, target in mapped.items() if isinstance(target, Target)})
    for find in (headings.named, headings.lettered, headings.mentioned):
        earlier = set(columns.answers.values())
        found = {at: target for at, cell in free.items() if (target := find(cell)) and target not in earlier}
        if find == headings.mentioned:
            columns.guessed = list(found)
        _claim(columns, found)
        # A heading that points to a part already taken is not then searched for words.
        columns.unused += [at for at, cell in free.items() if at not in found and find(cell)]
        free = {at: cell for at, cell in free.items() if at not in found and at not in columns.unused}
    codes = [at for at, target in mapped.items() if target == "code"]
    codes += sorted((at for at in free if _CODE.search(words[at])), key=lambda at: len(words[at]))
    columns.code = codes[0] if codes else None
    columns.unused += [at for at in free if at != columns.code]
    return columns


def _asked(heading: str) -> str:
    """A heading without the words that make it a question, as in "What is your name?"."""
    return plain if (plain := _ASKED.sub("", bare(heading))) != bare(heading) else heading


def _claim(columns: Columns, found: Mapping[int, Target]) -> None:
    first: dict[Target, int] = {}
    for at, target in found.items():
        if first.setdefault(target, at) != at and not columns.clash:
            one, other = columns.header.cells[first[target]], columns.header.cells[at]
            columns.clash = (
                f"two columns are headed {quoted(one)}. Rename or delete one."
                if one.casefold() == other.casefold()
                else f"both {quoted(one)} and {quoted(other)} look like {target}. "
                f"Say which it is, as in {how_to_map(one, str(target))}"
            )
    columns.answers |= found
