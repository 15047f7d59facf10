"""Turns the replies in an LMS's export into answers to our parts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..assignment.model import Assignment
from ..export.slots import slots
from ..files.table import Row, Source
from .lms_layouts import Quiz, Reply
from .outline import Question, posed
from .submissions import Attention, Responses, Submission

_UNFINISHED = ("In progress", "Overdue", "Never submitted")


class _UnusableError(Exception):
    """Why one attempt cannot be graded."""


def add_quiz_answers(
    source: Source,
    responses: Responses,
    quiz: Quiz,
    body: Sequence[Row],
    assignment: Assignment,
    questions: Sequence[Question],
) -> None:
    """Fills in the submissions, which so far hold who each row is and any points for written parts."""
    if not any(reply.code in assignment.by_code for row in body for reply in quiz.replies(row)):
        raise source.fault(
            quiz.header.line,
            "no response is to a version of this assignment. "
            "Give the folder from which the quiz was imported.",
        )
    fields = _Fields(assignment, questions)
    automatic = dict.fromkeys(question.problem for question in questions if question.kind != "written")
    absent: Counter[str] = Counter()
    for place, (row, submission) in enumerate(zip(body, responses.submissions, strict=True)):
        try:
            filled = fields.filled(submission, quiz.replies(row))
        except _UnusableError as error:
            filled = replace(submission, fault=str(error))
        responses.submissions[place] = filled
        absent.update(problem for problem in automatic if filled.drawn and problem not in filled.drawn)
        if state := next((cell for cell in row.cells if cell in _UNFINISHED), ""):
            message = f"This attempt is '{state}'. It is graded as it stands; delete its row to leave it out."
            responses.attention.append(Attention("unfinished", message, row.line, filled.student.name))
    for problem, count in absent.items():
        message = f"Problem {problem} is not in {count:,} of the attempts, so they lack its points."
        responses.attention.append(Attention("missing column", message))


class _Fields:
    def __init__(self, assignment: Assignment, questions: Sequence[Question]) -> None:
        self._assignment = assignment
        self._problems = {problem.id.lower(): at for at, problem in enumerate(assignment.spec.problems)}
        self._with_tables = {question.problem for question in questions if question.kind == "table"}
        self._ids: dict[tuple[str, str], list[str]] = {}

    def filled(self, submission: Submission, replies: Iterable[Reply]) -> Submission:
        answers = {problem: dict(texts) for problem, texts in submission.answers.items()}
        drawn: dict[str, str] = {}
        for reply in replies:
            problem, ids = self._slots(reply)
            if drawn.setdefault(problem, reply.code) != reply.code:
                raise _UnusableError(f"The attempt holds two versions of problem {problem}. Mark it by hand.")
            if reply.slot is not None:
                ids = ids[reply.slot : reply.slot + 1]
            texts = reply.texts or [""] * len(ids)
            if len(texts) != len(ids):
                raise _UnusableError(
                    f"Problem {problem} has {len(ids)} fields and the response holds {len(texts)}, "
                    "so it is unclear "
                    "which is which. Copy this attempt's answers from the LMS into the plain response sheet."
                )
            answers.setdefault(problem, {}).update(zip(ids, texts, strict=True))
        return replace(submission, answers=answers, drawn=drawn)

    def _slots(self, reply: Reply) -> tuple[str, list[str]]:
        version, place = self._assignment.by_code.get(reply.code), self._problems.get(reply.problem.lower())
        if version is None or place is None:
            raise _UnusableError(
                f"Version {reply.code}, problem {reply.problem} is not in this assignment. "
                "It may come from another build."
            )
        problem = self._assignment.spec.problems[place].id
        key = (problem, reply.code if problem in self._with_tables else "")  # only a table's length varies
        if key not in self._ids:
            self._ids[key] = [slot.id for slot in slots(posed(self._assignment, version, place))]
        return problem, self._ids[key]
