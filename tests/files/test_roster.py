import contextlib
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsheets.errors import InputError
from statsheets.files.roster import Student, read_roster
from statsheets.files.table import Source

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (123),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Núñez, José",101,00123,jn,Stats A,8.50,85.00
"Student, Test",999,,abc123,Stats A,,
"""
MOODLE = """First name,Last name,ID number,Institution,Department,Email address,Quiz: A (Real)
José,Núñez,00123,,,jn@example.edu,-
"""
BLACKBOARD = """"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"HW [Total Pts: 10] |12345"
"Núñez"\t"José"\t"jn"\t"00123"\t"8.5"
"Lee_PreviewUser"\t"Ann"\t"al_previewuser"\t""\t""
"""
BRIGHTSPACE = """OrgDefinedId,Username,Last Name,First Name,Email,Q Points Grade,End-of-Line Indicator
#00123,#jn,Núñez,José,jn@example.edu,8.5,#
"""


def students(text, encoding="utf-8"):
    return read_roster(Source("class.csv", text.encode(encoding))).students


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Lee\n\n  Bo  Li \n", ["Ann Lee", "Bo Li"]),
        ("Name\nAnn Lee\nBo Li", ["Ann Lee", "Bo Li"]),
        ("Stats 101\nStudent name:\nAnn Lee", ["Ann Lee"]),
        ("Lee, Ann\nKing, Bo, Jr.\nCher", ["Lee, Ann", "King, Bo, Jr.", "Cher"]),
        ("Name\nLee, Ann\nLi, Bo", ["Lee, Ann", "Li, Bo"]),
        ("Name,ID\nLee, Ann,1\nBo Li,2", ["Lee, Ann", "Bo Li"]),
        ("Last, First\nLee, Ann", ["Ann Lee"]),
        ("Last, Ann\nLi, Bo", ["Last, Ann", "Li, Bo"]),
        ("Ann Lee\nSid\nBo Li", ["Ann Lee", "Sid", "Bo Li"]),
        ("Sid\nAnn\nBo", ["Sid", "Ann", "Bo"]),
        ("Name;Vorname\nLee;Ann", ["Ann Lee"]),
        ("Prénom;Nom de famille;Adresse de courriel\nAnn;Lee;al@example.edu", ["Ann Lee"]),
        ("Legal name,Campus ID,School email\nAnn Lee,1,al@example.edu", ["Ann Lee"]),
        ("Élève,Email\nAnn Lee,al@example.edu", ["Ann Lee"]),
        ("Name,Mark\nTest Student,5\nTotal,5", ["Test Student"]),
        ("1. Ann Lee\n2. Bo Li", ["Ann Lee", "Bo Li"]),
        ("Ann\tLee\nBo\tLi", ["Ann Lee", "Bo Li"]),
        ("李明\n王芳", ["李明", "王芳"]),
        ("=1+1\n<b>Bo</b>", ["=1+1", "<b>Bo</b>"]),
        ("00123\n00456", ["00123", "00456"]),
        ("Ann Lee, Bo Li, Cy Ray, Di Fox", ["Ann Lee", "Bo Li", "Cy Ray", "Di Fox"]),
        ("Ann Lee <al@example.edu>; Bo Li <bl@example.edu>", ["Ann Lee", "Bo Li"]),
    ],
)
def test_names(text, names):
    assert [student.name for student in students(text)] == names


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CANVAS, ("Núñez, José", "101", "")),
        (MOODLE, ("José Núñez", "00123", "jn@example.edu")),
        (BLACKBOARD, ("José Núñez", "00123", "")),
        (BRIGHTSPACE, ("José Núñez", "00123", "jn@example.edu")),
        (
            "E-mail;Full Name;Student #\njn@example.edu;José Núñez;00123",
            ("José Núñez", "00123", "jn@example.edu"),
        ),
        ("1,José Núñez,00123,jn@example.edu", ("José Núñez", "00123", "jn@example.edu")),
        ("José Núñez <jn@example.edu>", ("José Núñez", "", "jn@example.edu")),
    ],
    ids=["canvas", "moodle", "blackboard", "brightspace", "table", "no header", "address"],
)
def test_exports(text, expected, encoding):
    assert [(each.name, each.id, each.email) for each in students(text, encoding)] == [expected]


def test_identity_columns_are_kept_as_exported():
    assert students(CANVAS)[0].fields == (
        ("Student", "Núñez, José"),
        ("ID", "101"),
        ("SIS User ID", "00123"),
        ("SIS Login ID", "jn"),
        ("Section", "Stats A"),
    )
    assert students(BRIGHTSPACE)[0].fields[0] == ("OrgDefinedId", "#00123")


def test_key():
    assert Student("Ann", "007", "al@example.edu").key == "007"
    assert Student("Ann", "", "AL@example.edu").key == "al@example.edu"
    assert Student("José  NÚÑEZ").key == Student(unicodedata.normalize("NFD", "José Núñez")).key
    assert students("Name,ID\nAnn,101.0")[0].key == "101"
    assert len(students("Name,ID\nAnn Lee,1\nAnn Lee,2")) == 2
    assert len(students("Ann Lee,A1\nBo Li,A1")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no students"),
        ("Name,ID\n", "no students"),
        ("Ann Lee\nBo\nann lee", "line 3: ann lee is also on line 1.*middle initial"),
        ("Name,ID\nAnn,1\nBo,1", "line 3: the ID 1 is also on line 2"),
        ("Name,ID,Mark\nAnn,1,5\n,,7", "line 3: there is no name"),
        ("Name,ID\nAnn,1.23457E+11", "line 2: a spreadsheet has shortened"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        students(text)


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*',,;\t\n\n "#1', "Name", "ID", "Last", "Ann", "a@b.c", "Section"])).map(
        "".join
    )
)
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(InputError):
        assert all(student.name and student.key for student in students(text))
