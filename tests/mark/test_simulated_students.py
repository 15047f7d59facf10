"""A slice of benchmarks/marking.py, whose students know nothing of how the marker works."""

from decimal import Decimal
from random import Random

import pytest
import statsheets
from marking import MEASURES
from statsheets.mark.marker import Marker
from student_mistakes import IN_ONE_STEP
from student_search import Reach
from student_trials import run
from students import Data, Student, kept, rounded

LECTURE = Data(("0", "10", "4", "8", "8"), ("2", "6", "2", "4", "6"), "10")


@pytest.fixture(scope="module")
def tallies():
    return run(300, "1")


# Three hundred answers cannot tell 0.8% from 1.2%, so only the full run judges the far-off answers' target.
@pytest.mark.parametrize("name", [name for name, each in MEASURES.items() if each.target and name != "far"])
def test_the_marker_meets_its_target(tallies, name):
    tally = tallies[name]
    assert tally.cases >= 15
    assert MEASURES[name].is_met(tally), "\n\n".join(tally.failures[:3])


def test_no_far_off_answer_passes_on_a_sampled_paper(tallies):
    assert tallies["far sampled"].cases >= 100
    assert not tallies["far sampled"].failures


def test_no_more_far_off_answers_pass_than_with_a_fixed_tolerance(tallies):
    assert len(tallies["far"].failures) <= tallies["far"].tolerance_failures


def test_the_search_lands_on_one_answer_among_dense_routes():
    data = Data(("658", "1289", "1215", "609", "1164"), ("5.7", "8.1", "7.3", "4.9", "6.7"), "1369")
    student = Reach(data).route_to("f", Decimal("22.26"), 2)
    assert rounded(student.value("f"), 2) == Decimal("22.26")


def test_the_search_finds_no_route_where_there_is_none():
    assert Reach(LECTURE).route_to("intercept", Decimal("1.30"), 2) is None


@pytest.mark.parametrize(("typed", "is_correct"), [("1.72", True), ("-1.72", False), ("0.20", False)])
def test_a_divisor_that_can_round_to_nearly_zero_does_not_let_every_t_pass(typed, is_correct):
    data = (["0.39", "0.41", "0.06", "0.56", "0.37"], ["0.935", "1.305", "0.745", "1.162", "1.302"])
    mark = Marker(statsheets.solve(data).problem).mark({"t": typed})["t"]
    assert (mark.verdict == "correct") == is_correct


def test_the_lecture_student_writes_what_the_lecture_prints():
    student = Student(LECTURE, Random(0), "lecture")
    printed = {
        "r": "0.875",
        "slope": "0.44",
        "slope_times_mean": "2.64",
        "intercept": "1.36",
        "prediction": "5.76",
        "r_squared": "0.766",
        "ss_residual": "3.744",
        "ms_residual": "1.25",
        "standard_error": "1.12",
    }
    assert {step: student(step) for step in printed} == {
        step: Decimal(text) for step, text in printed.items()
    }


def test_the_mistakes_give_the_known_wrong_values():
    known = {
        "ss_x": "720 195.2 80 244 64 64",
        "sp": "480 28",
        "sd_x": "3.578",
        "r": "0.027 0.935 0.7 0.766 0.875",
        "slope": "1.75 1.75 0.571 2.286 0.875",
        "intercept": "6.625 4.25",
        "prediction": "14.188",
        "ss_residual": "4 2 12.25",
        "standard_error": "0.968 0.866 1.25",
    }
    for step, values in known.items():
        found = [rounded(slip.formula(LECTURE.exact), 3) for slip in IN_ONE_STEP if slip.step == step]
        assert found == list(map(Decimal, values.split())), step


def test_a_small_value_is_never_carried_as_zero():
    assert kept(Decimal("0.0042"), 2) == Decimal("0.004")
