"""A slice of benchmarks/marking.py, whose students know nothing of how the marker works."""

from decimal import Decimal
from random import Random

import pytest
from marking import MEASURES
from scipy.stats import binom
from student_mistakes import IN_ONE_STEP
from student_trials import run
from students import Data, Student, kept, rounded

LECTURE = Data(("0", "10", "4", "8", "8"), ("2", "6", "2", "4", "6"), "10")


@pytest.fixture(scope="module")
def tallies():
    return run(300, "1")


@pytest.mark.parametrize("name", [name for name, measure in MEASURES.items() if measure.target])
def test_the_marker_meets_its_target(tallies, name):
    tally = tallies[name]
    assert tally.cases >= 15
    # Three hundred answers cannot tell 0.8% from 1.2%, so this row may be over by what chance explains.
    by_chance = name == "far" and len(tally.failures) <= binom.ppf(0.9, tally.cases, 0.01)
    assert MEASURES[name].is_met(tally) or by_chance, "\n\n".join(tally.failures[:3])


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
