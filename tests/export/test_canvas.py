from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from export.quizzes import bank, export, with_data
from export.systems import visible
from qti_package_maker.common.package_integrity import check_package
from statsheets import limits
from statsheets.export.slots import find_tag
from statsheets.spec.banks import bank_paths


def violations(content, folder):
    (folder / "canvas.zip").write_bytes(content)
    return check_package(str(folder / "canvas.zip"))


@pytest.mark.parametrize("system", ["canvas", "ranges"])
@pytest.mark.parametrize("name", bank_paths())
def test_packages_pass_an_independent_integrity_check(name, system, tmp_path):
    for content in bank(name, system).files.values():
        assert violations(content, tmp_path) == []


def test_that_check_sees_our_pictures(tmp_path):
    whole, output = ZipFile(BytesIO(bank("exam", "canvas").files["canvas.zip"])), BytesIO()
    with ZipFile(output, "w") as without:
        for name in whole.namelist():
            if not name.endswith(".png"):
                without.writestr(name, whole.read(name))
    assert any("<img" in violation for violation in violations(output.getvalue(), tmp_path))


@pytest.mark.parametrize(
    ("x", "part", "right", "wrong"),
    [
        (
            [-1, 0, 1, 2],
            "mean_x",
            ["0.5", ".5", "0.50", ".50", "+0.5", "0,5", "1/2", " 0.500 "],
            ["2", "0.67"],
        ),
        ([-2, -1, 0, 1], "mean_x", ["-0.5", "-.5", "−0.5", "−.50", "-1/2"], ["0.5"]),
        ([0, 1, 3], "mean_x", ["1.33", "1.333", "1.3333", "1.333333333", "4/3"], ["1.3", "1.34", "1,333"]),
        ([1000, 1200, 1501, 1503], "mean_x", ["1301", "1301.00", "1,301.00"], ["1,301"]),
        ([1, 2, 3, 4], "r_squared", ["0.64", ".64", "64%"], ["64", "0.8"]),
    ],
)
def test_ordinary_spellings(x, part, right, wrong):
    [question] = export(with_data(x, [1, 3, 2, 4][: len(x)], [part]), "canvas", 1).questions
    assert [typed for typed in right + wrong if question.fields[0].score(typed)[0]] == right


def test_groups_are_worth_their_problems_points():
    made = bank("exam", "canvas")
    points = {question.group: sum(field.weight for field in question.fields) for question in made.questions}
    assert points == pytest.approx({"line": 20, "sums": 10, "error": 3, "unusual": 6})
    assert made.told("sums share its points equally")
    assert not made.told("line share")


def test_ranges_give_each_version_a_quiz_with_each_parts_points():
    made = bank("exam", "ranges")
    for question in made.questions:
        assert question.group.endswith(find_tag(visible(question.text))[0])
    assert len({question.group for question in made.questions}) == 2
    assert all(field.weight == pytest.approx(slot.points) for _, slot, field in made.fields())


@pytest.mark.parametrize("system", ["canvas", "ranges"])
@pytest.mark.parametrize("limit", ["CANVAS_PACKAGE_QUESTIONS", "CANVAS_PACKAGE_ANSWERS"])
def test_a_large_package_is_split_into_whole_ones(system, limit, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, limit, 4)
    made = export("exam", system, 3)
    assert list(made.files) == ["canvas.zip", "canvas-2.zip", "canvas-3.zip"]
    assert made.told("3 packages")
    assert {find_tag(visible(question.text)) for question in made.questions} == set(made.problems)
    idents = []
    for content in made.files.values():
        assert violations(content, tmp_path) == []
        archive = ZipFile(BytesIO(content))
        for name in archive.namelist():
            if name.endswith(".xml"):
                nodes = ElementTree.fromstring(archive.read(name)).iter()
                idents += [node.get("ident") for node in nodes if node.tag.endswith(("}item", "}assessment"))]
    assert len(set(idents)) == len(idents)


def test_a_question_too_long_for_canvas_is_named():
    rows = list(range(150))
    made = export(with_data(rows, [row * 7 % 13 for row in rows], ["deviation_table"]), "canvas", 1)
    assert not made.files
    assert made.told("p is left out", "longer than Canvas keeps")
