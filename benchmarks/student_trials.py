"""Sits simulated students at papers, and tallies how the marker and a ±0.01 grader treat them."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from random import Random

from student_mistakes import IN_ONE_STEP, THROUGHOUT, Mistake
from student_papers import Answers, Paper, own_papers, sampled_papers
from students import HABITS, LECTURE_DECIMALS, Data, Student, rounded

STUDENTS_PER_PAPER = 20


@dataclass
class Tally:
    cases: int = 0
    tolerance_failures: int = 0
    failures: list[str] = field(default_factory=list)

    def add(self, failure: str | None, tolerance_fails: bool) -> None:
        self.cases += 1
        self.tolerance_failures += tolerance_fails
        self.failures += [failure] if failure else []


Tallies = defaultdict[str, Tally]


def run(students: int, seed: str, jobs: int = 1) -> Tallies:
    """So many sound students, mistaken students and wrong answers, and two more students for each paper."""
    share = partial(_share_of_papers, students, seed, jobs)
    if jobs == 1:
        return share(0)
    tallies: Tallies = defaultdict(Tally)
    with ProcessPoolExecutor(jobs) as pool:
        for part in pool.map(share, range(jobs)):
            for name, tally in part.items():
                tallies[name].cases += tally.cases
                tallies[name].tolerance_failures += tally.tolerance_failures
                tallies[name].failures += tally.failures
    return tallies


def _share_of_papers(students: int, seed: str, jobs: int, job: int) -> Tallies:
    tallies: Tallies = defaultdict(Tally)
    sampled, own = sampled_papers(seed), own_papers(seed)
    for number, first in enumerate(range(0, students, STUDENTS_PER_PAPER)):
        random = Random(f"{seed}/{number}")
        screened = next(sampled)
        paper = next(own) if number % 2 else screened
        if number // 2 % jobs != job:
            continue
        _sound(tallies["lecture"], paper, random, "lecture")
        _extreme(tallies["extreme"], paper, random)
        for index in range(min(STUDENTS_PER_PAPER, students - first)):
            inside = index % 5 == 4
            _sound(tallies["inside" if inside else "sound"], paper, random, random.choice(HABITS), inside)
            _mistaken(tallies, screened, random)
            _far_off(tallies, paper, random, paper is screened)
            if index % 4 == 0:
                _near_miss(tallies["near"], paper, random)
    return tallies


def _case(what: object, paper: Paper, answers: Answers, route: str = "") -> str:
    data = paper.data
    return (
        f"{what} on {paper.kind}\n  x={','.join(data.x)} y={','.join(data.y)} at={data.at}\n"
        f"  typed {' '.join(f'{id}={text}' for id, text in answers.items())}\n  {route}"
    ).rstrip()


def _sound(tally: Tally, paper: Paper, random: Random, habit: str, inside: bool = False) -> None:
    share = 1 if habit == "lecture" else random.choice((0.15, 0.5, 1))
    parts = [part for part in paper.parts if random.random() < share] or [random.choice(paper.parts)]
    if habit == "lecture":
        parts = [part for part in parts if part.id not in ("se_slope", "ss_regression", "t", "f")]
    student = Student(paper.data, random, habit, rounds_inside=inside)
    answers: Answers = {}
    for part in parts:
        lecture_finer = max(0, LECTURE_DECIMALS.get(part.id, 2) - part.blanks[0].places)
        finer = lecture_finer if habit == "lecture" else random.choice((0, 0, 0, 1, 2))
        with suppress(ArithmeticError):  # the route is not sound from here on
            answers |= paper.filled(student, part, finer)
    if answers:
        lost = paper.lost(answers)
        failure = _case(lost, paper, answers, student.route()) if lost else None
        tally.add(failure, bool(paper.lost_by_tolerance(answers)))


def _extreme(tally: Tally, paper: Paper, random: Random) -> None:
    """The sound student whose every choice pushes one answer the same way."""
    step, places = random.choice(list(paper.numbers.items()))
    student = paper.reach.furthest(step, random.choice((1, -1)), thorough=False)
    answers = {step: student.written(student.value(step), places + random.choice((0, 0, 1, 2)))}
    lost = paper.lost(answers)
    failure = _case(lost, paper, answers, student.route()) if lost else None
    tally.add(failure, bool(paper.lost_by_tolerance(answers)))


def _worked(paper: Paper, student: Student) -> Answers:
    """Every part, less those that an earlier mistake leaves with no value, such as a negative's root."""
    answers: Answers = {}
    for part in paper.parts:
        with suppress(ArithmeticError):
            answers |= paper.filled(student, part)
    return answers


def _mistaken(tallies: Tallies, paper: Paper, random: Random) -> None:
    habit = random.choice(("steady", "mixed", "lecture", "exact"))
    known: list[Mistake | str] = [*IN_ONE_STEP, *THROUGHOUT]
    mistake = random.choice(known)
    if isinstance(mistake, Mistake):
        id, student = mistake.id, Student(paper.data, random, habit, slips={mistake.step: mistake.formula})
        answers = _worked(paper, student)
        hidden = _why_hidden(paper, mistake, answers)
    else:
        id, (student, answers) = mistake, _throughout(paper, mistake, random, habit)
        hidden = None if paper.lost_by_tolerance(answers) else "invisible"
    for reason in ("invisible", "ambiguous"):
        tallies[reason].add(_case(id, paper, answers) if hidden == reason else None, False)
    if hidden == "invisible":
        return
    lost = paper.lost(answers)
    case = _case(f"{id} lost {lost}", paper, answers, student.route())
    if not hidden:
        tallies["named"].add(None if next(iter(lost.values()), None) == id else case, True)
    tallies["one mark"].add(None if len(lost) == 1 else case, len(paper.lost_by_tolerance(answers)) != 1)


def _why_hidden(paper: Paper, mistake: Mistake, answers: Answers) -> str | None:
    """Whether the mistake gives no value or a sound one, or else the same value as another mistake."""
    if mistake.step not in answers:
        return "invisible"
    typed = Decimal(answers[mistake.step])
    places = len(answers[mistake.step].partition(".")[2])
    if _is_reached(paper, mistake.step, typed, places):
        return "invisible"
    for other in IN_ONE_STEP:
        if other.step == mistake.step and other.id != mistake.id:
            with suppress(ArithmeticError):
                if rounded(other.formula(paper.data.exact), places) == typed:
                    return "ambiguous"
    return None


def _throughout(paper: Paper, id: str, random: Random, habit: str) -> tuple[Student, Answers]:
    data = paper.data
    student = Student(Data(data.y, data.x, data.at) if id == "xy_swapped" else data, random, habit)
    if id == "calculator_a_b_swapped":
        # A calculator gives the line and r unrounded, and the student misreads its labels.
        slope, intercept = data.exact.value("slope"), data.exact.value("intercept")
        student = Student(
            data, random, habit, slips={"slope": lambda _: intercept, "intercept": lambda _: slope}
        )
    if id == "residual_reversed":
        student.columns["residual"] = [-cell for cell in student.cells("residual")]
    return student, _worked(paper, student)


def _passes(paper: Paper, step: str, value: Decimal) -> bool:
    return bool(paper.marker.mark({step: f"{value:f}"})[step].verdict == "correct")


def _is_reached(paper: Paper, step: str, value: Decimal, places: int) -> bool:
    """Whether an actual route gives the value. The search is slow, so it is kept for those that pass."""
    return value in paper.reach.answers(step, places) or (
        _passes(paper, step, value) and paper.reach.route_to(step, value, places) is not None
    )


def _record_wrong(tally: Tally, paper: Paper, step: str, value: Decimal, passes: bool) -> None:
    answers, places, failure = {step: f"{value:f}"}, paper.numbers[step], None
    if passes:
        reached, exact = paper.reach.answers(step, places), rounded(paper.data.exact.value(step), places)
        failure = _case(step, paper, answers, f"exact {exact}; routes reach {min(reached)} to {max(reached)}")
    tally.add(failure, not paper.lost_by_tolerance(answers))


def _far_off(tallies: Tallies, paper: Paper, random: Random, sampled: bool) -> None:
    """An answer 10% to 50% off, most often near 10%."""
    step, places = random.choice(list(paper.numbers.items()))
    exact = paper.data.exact.value(step)
    error = Decimal(random.choice((1, -1)) * (0.1 + 0.4 * random.random() ** 2))
    value = rounded(exact * (1 + error), places)
    if abs(value - exact) < abs(exact) / 10:
        return
    if not _is_reached(paper, step, value, places):
        reached = paper.reach.answers(step, places)
        rows = ["far", "between" if min(reached) < value < max(reached) else "beyond"]
        passes = _passes(paper, step, value)
        for row in [*rows, "far sampled"] if sampled else rows:
            _record_wrong(tallies[row], paper, step, value, passes)


def _near_miss(tally: Tally, paper: Paper, random: Random) -> None:
    """An answer one to three units of the last place beyond all that sound routes reach."""
    step, places = random.choice(list(paper.numbers.items()))
    units = random.choice((-3, -2, -1, 1, 2, 3))

    def beyond() -> Decimal:
        edge = (max if units > 0 else min)(paper.reach.answers(step, places))
        return edge + Decimal(units).scaleb(-places)

    # Each longer search may move the edge, and is needed only while the answer beyond it passes.
    for thorough in (False, True):
        if _passes(paper, step, beyond()):
            paper.reach.furthest(step, 1 if units > 0 else -1, thorough)
    _record_wrong(tally, paper, step, beyond(), _passes(paper, step, beyond()))
