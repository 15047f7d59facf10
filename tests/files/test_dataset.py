import contextlib
import io
import re
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsheets.errors import InputError
from statsheets.files.dataset import Dataset, read_dataset
from statsheets.files.table import Source

X, Y = ("0", "10", "4", "8"), ("2", "6.0", "-2.5", "4")
BODY = "0,2\n10,6.0\n4,-2.5\n8,4\n"
LABELLED = "Child,Hours,Fights\nAnn,0,2\nBo,10,6.0\nCy,4,-2.5\nMax,8,4\n"


def read(text, **columns):
    return read_dataset(Source("d.csv", text.encode()), **columns)


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        "x,y\n" + BODY,
        "Games, spring 2024\n\nHours,Fights\n\n" + BODY + ",\n",
        "Course,Statistics\nYear,2024\nHours,Fights\n" + BODY,
        "Games\n" + BODY,
        "Hours,Fights\n(h),(count)\n" + BODY,
        "Hours,Fights\nh,-\n" + BODY,
        "2019,2020\n" + BODY,
        "x;y\n0;2\n10;6,0\n4;−2,5\n8;4\n",
        "Study hours   Exam score\n0   2\n10  6.0\n4   -2.5\n8   4\n",
        "Study hours Exam score\n0 2\n10 6.0\n4 -2.5\n8 4\n",
        "Games, spring\nx 0 10 4 8\ny 2 6,0 -2,5 4\n",
        "Games, spring\nx;0;10;4;8\ny;2;6,0;-2,5;4\n",
        "x y\n0\t2\n10 6.0\n4 -2.5\n8\t4\n",
        ",,\n,x,y,\n,0,2,\n,10,6.0,\n,4,-2.5,\n,8,4,\n",
        "y,x\n2,0\n6.0,10\n-2.5,4\n4,8\n",
        "x,y,xy\n0,2,0\n10,6.0,60\n4,-2.5,-10\n8,4,32\n",
        "Student ID,a,b\n17,0,2\n12,10,6.0\n40,4,-2.5\n3,8,4\n",
        "1,0,2\n2,10,6.0\n3,4,-2.5\n4,8,4\n",
        '"","a","b"\n"1",0,2\n"2",10,6.0\n"3",4,-2.5\n"4",8,4\n',
        '"a" "b"\n"1" 0 2\n"2" 10 6.0\n"3" 4 -2.5\n"4" 8 4\n',
        "a,b\n0%,$2\n10%,$6.0\n4 %,($2.5)\n8%,4 €\n",
        "a,b\n-0,+2\n1e1,6.0\n004,-25E-1\n8.,4\n",
        LABELLED,
        LABELLED + "Total,22,9.5\nMean,5.5,2.38\nMax,10,6\n\nSource: a survey\n",
        LABELLED + ",22,9.5\n",
        LABELLED + "Total for term,22,9.5\nClass average,5.5,2.38\n",
        LABELLED + "n,4,4\nM,5.5,2.38\nSD,4.4,3.6\n",
        LABELLED + "M,5.5,2.38\n",
        LABELLED + ",22,9.5\nMean,5.5,2.38\n",
        "x,y\n" + BODY + "Σx = 22,Σy = 9.5\n",
        "x,y\n" + BODY + "22,9.5,Total\n",
        "x,y\n" + BODY + "Total,9.5\n",
        "x,y\n" + BODY + "\n22,9.5\n",
        "Hours,0,10,4,8\nFights,2,6.0,-2.5,4\n",
        "0,10,4,8\n2,6.0,-2.5,4\n",
        "Table 1\nChild,A,B,C,D,Total\nHours,0,10,4,8,22\nFights,2,6.0,-2.5,4,9.5\n",
        "Student,1,2,3,4\nHours,0,10,4,8\nFights,2,6.0,-2.5,4\n",
        "x: 0, 10, 4, 8\ny: 2, 6.0, -2.5, 4\n",
        "x = 0 10 4 8\ny = 2 6.0 -2.5 4\n",
        "x = [0, 10, 4, 8]\ny = [2, 6.0, -2.5, 4]\n",
        "Hours played 0 10 4 8\nFights 2 6.0 -2.5 4\n",
        "(0, 2), (10, 6.0), (4, −2.5) and (8, 4).",
        "(x, y)\n(0,2)\n(10,6.0)\n(4,-2.5)\n(8,4)\n",
        "Data: {(0; 2) (10; 6,0) (4; -2,5) (8; 4)}",
    ],
)
def test_every_layout_gives_the_same_pairs(text):
    data = read(text)
    assert (data.x, data.y) == (X, Y)


def test_names_labels_and_notes():
    assert read(BODY) == Dataset("X", "Y", X, Y, (), ())
    assert read(LABELLED) == Dataset("Hours", "Fights", X, Y, ("Ann", "Bo", "Cy", "Max"), ())
    assert read("Hours,Fights\n(h),(count)\n" + BODY).x_name == "Hours (h)"
    assert "'Ann' above it" in read("Ann,,\nBo,2,3\nCy,4,5").notes[0]
    assert "2019 and 2020 are taken as headings" in read("2019,2020\n" + BODY).notes[0]
    assert "by their names" in read("y,x\n" + BODY).notes[0]
    assert "Line 6 ('Total')" in read(LABELLED + "Total,22,9.5").notes[0]


def test_picked_columns():
    text = "a,B,c\n1,2,3\n4,5,7\n"
    assert read(text, x="C", y="b") == read(text, x="3", y="2") == Dataset("c", "B", ("3", "7"), ("2", "5"))
    assert read(LABELLED, y="hours").x_name == "Fights"
    for columns, message in [
        ({"x": "hors"}, "Did you mean 'Hours'"),
        ({"x": "2", "y": "hours"}, "both name"),
    ]:
        with pytest.raises(InputError, match=message):
            read(LABELLED, **columns)


@pytest.mark.parametrize(
    ("text", "y"),
    [
        ("1\t1,375\n2\t2,100.5", ("1375", "2100.5")),
        ("1\t1,375\n2\t2,5", ("1.375", "2.5")),
        ("1.5\t1,375\n2\t2,125", ("1375", "2125")),
        ("1,5;1.375\n2;2.125", ("1375", "2125")),
        ("1\t950\n2\t1,200", ("950", "1200")),
        ("1;950\n2;1.200", ("950", "1200")),
        ("1\t1200\n2\t1,375", ("1200", "1.375")),
        ("1\t1.375\n2\t2.125", ("1.375", "2.125")),
        ('1,"32,000"\n2,"45,500"', ("32000", "45500")),
        ("1\t$1,375\n2\t$2,125", ("1375", "2125")),
        ("1;24 319,3\n2;1.234,5", ("24319.3", "1234.5")),
    ],
)
def test_decimal_marks_follow_the_evidence(text, y):
    assert read(text).y == y


@pytest.mark.parametrize(
    "text",
    [
        "rating,x,y\naverage,1,2\ngood,2,4\naverage,3,5\n",
        "State,x,y\nNY,1,2\nOH,2,4\nSD,3,5\n",
        "sex,x,y\nF,1,2\nF,3,4\nM,2,3\n",
        "Year,Price\n2019,2000\n2020,2010\n2021,2030\n",
        "Student,a,b\nAnn,1,2\nBo,3,4\nTotal Recall,5,7\n",
    ],
)
def test_rows_that_resemble_summaries_or_headers_stay(text):
    assert len(read(text).x) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("x,y\n", "no numbers"),
        ("x\n1\n2\n", "only one column"),
        ("x,y\n1,\n2,3\n4,5\n", "line 2: there is no value under 'y'"),
        ("1,\n2,3\n4,5\n", "line 1: there is no value"),
        ("1,two\n2,3\n4,5\n", "line 1: 'two'"),
        ("NA,NA\n2,3\n4,5\n", "line 1: 'NA'"),
        ("x,y\nNA,NA\n2,3\n4,5\n", "line 2: 'NA'"),
        ("x,y\n1O,2O\n2,3\n4,5\n", "line 2: '1O'"),
        ("x,y\nten,two\n2,3\n4,5\n", "line 2: 'ten'"),
        ("x,y\n2,3\n4,5\n6\n", "line 4: there is no value"),
        ("Name,x,y\nAnn,,\nBo,2,3\nCy,4,5\n", "line 2: there is no value"),
        (LABELLED + "Eve,,\n", "line 6: there is no value"),
        ("x,1,2,3,4\ny,5,,7,8\n", "line 2: there is no value"),
        ("x,1,2,3,4\ny,5,6,7\n", "line 2: there is no value"),
        ("(1, 2), (3, ), (5, 6)", "line 1: there is no value"),
        ("(1, 2)\n3, 4\n(5, 6)", "line 2: write each pair"),
        ("1, 2\n(3, 4)\n(5, 6)", "line 2"),
        ("x\ty\n1\t1,375\n2\t2,125\n", "line 2: '1,375' under 'y' could be 1375 or 1.375"),
        ("x;y\n1;1.375\n2;2.125\n", "could be 1375 or 1.375"),
        ("x,y\n1,950\n2,1,200\n", "line 3: there are more values"),
        ("1,950\n2,1,200\n3,800\n4,700\n5,600\n", "line 2: there are more values"),
        ("a,b,c\n1,2,3\n2,5,7\n3,1,1\n", "--x and --y from: 1 (a), 2 (b), 3 (c)"),
        ("ID,a,b\n1,2,?\n2,5,?\n3,1,1\n", "line 2: '?'"),
        ("x,y\n1,50%\n2,0.4\n", "line 3: 'y' mixes"),
        ("x,y\n1,(3.5)\n2,4\n", "write -3.5"),
        ("x,y\n1,1e99\n2,4\n", "more than 30 digits"),
        ("x,y\n" + BODY + "22,9.5\n", "line 6: 22 and 9.5 are the totals"),
        (LABELLED + "合计,22,9.5\n", "line 6: 22 and 9.5 are the totals"),
        (LABELLED + "Subtotal,22,9.5\nEve,1,2\n", "line 6: 'Subtotal'"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(text)


def test_workbook():
    book = openpyxl.Workbook()
    for row in [["Games"], [], ["Hours", "Fights"], [1.375, 0.1 + 0.2], [2, 4], ["=SUM(A4:A5)", "Total"]]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    data = read_dataset(Source("d.xlsx", file.getvalue()))
    assert (data.x_name, data.x, data.y) == ("Hours", ("1.375", "2"), ("0.3", "4"))
    book.active["A5"] = "2,5"
    book.save(file := io.BytesIO())
    with pytest.raises(InputError, match=r"line 4: .* could be 1375 or 1\.375"):
        read_dataset(Source("d.xlsx", file.getvalue()))


numbers = st.decimals(-99999, 99999, places=2).map(lambda value: value + Decimal(0))


@settings(max_examples=200)
@given(
    st.lists(st.tuples(numbers, numbers), min_size=3, max_size=3),
    st.sampled_from([(",", "", "."), (";", ".", ","), ("\t", ",", "."), (" ", "", ","), ("|", " ", ",")]),
    st.sampled_from(["", "A title, with a comma\n"]),
    st.booleans(),
)
def test_any_regional_spelling_keeps_the_values(pairs, marks, title, sideways):
    rows = [("x", "y")]
    rows += [[f"{value:,f}".translate({44: marks[1], 46: marks[2]}) for value in pair] for pair in pairs]
    data = read(title + "\n".join(map(marks[0].join, zip(*rows, strict=True) if sideways else rows)))
    assert list(zip(data.x, data.y, strict=True)) == [(str(x), str(y)) for x, y in pairs]


@settings(max_examples=300)
@given(
    st.integers(3, 6),
    st.integers(0, 11),
    st.sampled_from(["", "NA", "?", "abc", "1O", "<5"]),
    st.sampled_from(",;\t| "),
    st.tuples(st.booleans(), st.booleans(), st.booleans()),
)
def test_a_spoilt_value_is_never_passed_over(n, place, spoilt, delimiter, shape):
    headed, labelled, sideways = shape
    rows = [[str(7 + 3 * at), str(50 - at * at)] for at in range(n)]
    rows[place // 2 % n][place % 2] = spoilt
    rows = [[name] * labelled + row for name, row in zip("ABCDEF", rows, strict=False)]
    rows = [["Child"] * labelled + ["Hours", "Fights"]] * headed + rows
    with pytest.raises(InputError):
        read("\n".join(map(delimiter.join, zip(*rows, strict=True) if sideways else rows)))


PIECES = [*'1203,,,;\t\n\n\n .-()"%:|', "x", "y", "Total", "NA", "2020", "1,2\n", "id", "sep="]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(InputError):
        data = read(text)
        assert len(data.x) == len(data.y) > 0
        assert all(re.fullmatch(r"-?\d+(\.\d+)?", value) for value in data.x + data.y)
