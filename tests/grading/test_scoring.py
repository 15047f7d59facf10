import io
from datetime import datetime

import openpyxl
import pytest
from classroom import POSSIBLE, classroom, concerns, said, scores, table
from printed_pages import page_texts
from statsheets.spec.banks import bank_paths

LECTURE = """
credit: {follow_through: 0.5}
problems:
  - id: games
    story: Five children were observed.
    data: {x: [0, 10, 4, 8, 8], y: [2, 6, 2, 4, 6]}
    ask: [intercept, {part: slope, points: 2}, {part: prediction, at: 10}, prediction_table,
          {part: interpret_slope, written: true, points: 3}]
"""
RIGHT = {
    "student": "Ann",
    "games.intercept": "1.38",
    "games.slope": "7/16",
    "games.prediction": "5.75",
    "games.prediction_table": "1.38; 5.75; 3.13; 4.88; 4.88",
    "games.interpret_slope.points": "3",
}


@pytest.fixture(scope="module")
def lecture(tmp_path_factory):
    return classroom(tmp_path_factory.mktemp("lecture"), LECTURE, versions=1)


@pytest.mark.parametrize("bank", bank_paths())
def test_every_banks_key_earns_full_marks_in_its_own_blank_sheet(bank, tmp_path):
    room = classroom(tmp_path, bank, versions=2)
    headings = (room.folder / "answer_keys/responses.csv").read_text("utf-8-sig").splitlines()[0].split(",")
    written = {
        f"{problem.id}.{part.id}.points": str(part.points)
        for problem in room.assignment.problems(room.assignment.versions[0])
        for part in problem.parts
    }
    rows = [{heading: (written | key)[heading] for heading in headings} for key in room.keys]
    done = room.grade(rows)
    assert [row["score"] for row in table(done)] == [row["possible"] for row in table(done)]
    assert not done.attention
    assert (
        len(table(room.grade([dict.fromkeys(headings, "2") | {"code": room.keys[0]["code"]}], pdf=True))) == 1
    )


def test_one_slip_costs_its_own_points_and_the_specs_share_of_what_follows(lecture):
    slip = {"games.slope": "1.75", "games.intercept": "-6.5", "games.prediction": "11"}
    done = lecture.grade([RIGHT | slip], pdf=True)
    assert list(table(done)[0].values())[2:] == ["5", "8", "0.5", "0", "0.5", "1", "3"]
    sheet = " ".join(page_texts(done.files[f"{done.results[0].feedback}.pdf"]))
    assert "Score: 5 out of 8" in sheet
    assert "Where it first went wrong: (b) Slope" in sheet  # though the intercept is asked before it
    assert "1.75 0.44" in sheet


def test_a_table_may_have_a_column_for_each_cell(lecture):
    row = {name: text for name, text in RIGHT.items() if "table" not in name}
    cells = ["1.38", "5.75", "3.13", "9", ""]
    done = lecture.grade(
        [row | {f"Games prediction table fitted {n}": text for n, text in enumerate(cells, 1)}]
    )
    assert table(done)[0]["games.prediction_table"] == "0.6"
    assert "games.prediction_table.fitted_5" in said(done, "blank")


@pytest.mark.parametrize(
    ("given", "points", "concern"),
    [
        ("", "", "needs points"),
        ("4", "", "unreadable"),
        ("2/3", "", "unreadable"),
        ("0", "0", ""),
        ("2,5", "2.5", ""),
    ],
)
def test_written_parts_wait_for_points(lecture, given, points, concern):
    done = lecture.grade([RIGHT | {"games.interpret_slope.points": given}])
    assert table(done)[0]["games.interpret_slope"] == points
    assert concerns(done) == [(concern, 2)] * bool(concern)


@pytest.mark.parametrize(
    "date", ["16-Jul", "16 Jul", "Jul-16", "7/16/2027", "2027-07-16 00:00:00", "16. Juli", "46584"]
)
def test_a_date_is_flagged(lecture, date):
    done = lecture.grade([RIGHT | {"games.slope": date}])
    assert concerns(done) == [("unreadable", 2)]
    assert "date" in said(done, "unreadable")


def test_a_unit_is_no_month(lecture):
    assert scores(lecture.grade([RIGHT | {"games.prediction": "5.75 marks", "games.slope": "5 marks"}])) == [
        "6"
    ]


@pytest.mark.parametrize(("shown_as", "score"), [("d-mmm", "6"), ("mm-dd-yy", "6"), ("m/d", "8")])
def test_a_workbooks_date_is_flagged_unless_it_still_shows_the_fraction(lecture, shown_as, score):
    book = openpyxl.Workbook()
    book.active.append(list(RIGHT))
    book.active.append(
        list((RIGHT | {"games.slope": datetime(2027, 7, 16), "games.intercept": 1.375}).values())
    )
    book.active["C2"].number_format = shown_as
    book.save(content := io.BytesIO())
    done = lecture.grade(content.getvalue())
    assert scores(done) == [score]
    assert ("date" in said(done, "unreadable")) == (score == "6")


def test_processes_give_the_same_files(tmp_path):
    room = classroom(tmp_path)
    rows = [room.row(place % 6, student=f"Student {place}", p1__sp="3") for place in range(110)]
    assert room.grade(rows, workers=2).files == room.grade(rows).files
    assert table(room.grade(rows[:1]))[0]["possible"] == POSSIBLE
