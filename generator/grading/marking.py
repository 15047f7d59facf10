"""Marks every row: those whose version is certain first, then the doubtful ones with the keys to hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..assignment.model import Assignment, Version
from ..document.blocks import Document, PageSetup
from ..files.folder import file_stem
from ..options import Progress
from ..parallel import in_order
from ..render.formats import render
from .feedback import feedback_sheet
from .fitting import Fit, Keys, Values, key_values, may_fit_another, typed_values
from .matching import Matcher
from .outline import posed
from .scoring import PartResult, Result, scored
from .submissions import Answers, Attention, Concern, Submission

FEEDBACK = "feedback"


@dataclass(frozen=True, slots=True)
class _Task:
    versions: tuple[Version, ...]  # each problem's; they differ only where an LMS drew them
    answers: Answers
    student: str


@dataclass(frozen=True, slots=True)
class _Done:
    parts: dict[str, PartResult]
    key: Values
    typed: Values  # only where enough is wrong for another version to fit better
    sheets: dict[str, bytes]  # by format


@dataclass
class Marked:
    results: list[Result] = field(default_factory=list)
    attention: list[Attention] = field(default_factory=list)
    fits: list[tuple[Result, Fit]] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)


class Marking:
    def __init__(
        self, assignment: Assignment, formats: Sequence[str], workers: int, progress: Progress
    ) -> None:
        self._assignment, self._formats = assignment, formats
        self._workers, self._progress = workers, progress
        self._marked = Marked()
        self._key_values: dict[str, Values] = {}
        self._to_compare: list[tuple[Result, Submission, Values]] = []
        self._stems: set[str] = set()

    def run(self, submissions: Sequence[Submission], possible: float) -> Marked:
        matcher = Matcher(self._assignment, submissions)
        certain, doubtful = [], []

        def entered(
            submission: Submission, version: Version | None, concern: Concern, message: str
        ) -> Result:
            student, doubt = matcher.student(submission, None if submission.drawn else version)
            code = _codes(self._versions(submission, version)) if version else submission.code
            result = Result(submission.line, student, code, possible)
            self._marked.results.append(result)
            self._flag(result, concern, message)
            self._flag(result, "student", "" if submission.is_untouched else doubt)
            return result

        for one in submissions:
            version = matcher.certain(one)
            if one.fault:
                entered(one, version, "not graded", one.fault)
            elif one.is_untouched:
                entered(one, version, "no answers", "The row has no answers, so its score is left empty.")
            elif version:
                certain.append((entered(one, version, "code", ""), one, version))
            else:
                doubtful.append(one)
        self._score(certain)
        if doubtful or self._to_compare:
            keys = self._keys()
            any_paper = self._assignment.problems(self._assignment.versions[0])
            recovered = []
            for one in doubtful:
                version, how = matcher.likeliest(one, keys, typed_values(any_paper, one.answers))
                result = entered(one, version, "code" if version else "not graded", how)
                if version:
                    recovered.append((result, one, version))
            self._score(recovered)
            for result, one, typed in self._to_compare:
                if fit := keys.better_fit(typed, result.code, one.answers, result.parts):
                    self._marked.fits.append((result, fit))
        self._marked.results.sort(key=lambda result: result.line or 0)
        return self._marked

    def _flag(self, result: Result, concern: Concern, message: str) -> None:
        if message:
            self._marked.attention.append(
                Attention(concern, message, result.line, result.student.name, result.code)
            )

    def _versions(self, submission: Submission, version: Version) -> tuple[Version, ...]:
        codes = (submission.drawn.get(problem.id, version.code) for problem in self._assignment.spec.problems)
        return tuple(self._assignment.by_code[code] for code in codes)

    def _score(self, rows: Sequence[tuple[Result, Submission, Version]]) -> None:
        tasks = (
            _Task(self._versions(one, version), one.answers, result.student.name)
            for result, one, version in rows
        )
        size = len(rows) * len(self._assignment.spec.problems) * (10 if "pdf" in self._formats else 1)
        finished = in_order(_marked, tasks, (self._assignment, self._formats), self._workers, size)
        for count, (done, (result, one, version)) in enumerate(zip(finished, rows, strict=True), 1):
            result.parts = done.parts
            if done.key:
                self._key_values[version.code] = done.key
            if done.typed:
                self._to_compare.append((result, one, done.typed))
            if done.sheets:
                result.feedback = self._stem(result)
                self._marked.files |= {f"{result.feedback}.{end}": made for end, made in done.sheets.items()}
            self._progress("Marking", count, len(rows))

    def _stem(self, result: Result) -> str:
        """Only letters and digits of the name, and different even where file names ignore case."""
        stem = file_stem(result.student.name, result.code.partition(" ")[0])
        if stem.casefold() in self._stems:
            stem += f"-line-{result.line}"
        self._stems.add(stem.casefold())
        return f"{FEEDBACK}/{stem}"

    def _keys(self) -> Keys:
        assignment = self._assignment
        unseen = [version for version in assignment.versions if version.code not in self._key_values]
        size = len(unseen) * len(assignment.spec.problems)
        values: Iterator[Values] = in_order(_key, unseen, (assignment,), self._workers, size)
        self._key_values |= {version.code: key for key, version in zip(values, unseen, strict=True)}
        return Keys(assignment, self._key_values)


def _codes(versions: Sequence[Version]) -> str:
    """The paper's code, or each problem's where they differ."""
    codes = [version.code for version in versions]
    return codes[0] if len(set(codes)) == 1 else " ".join(codes)


def _key(version: Version, assignment: Assignment) -> Values:
    return key_values(assignment.problems(version))


def _marked(task: _Task, assignment: Assignment, formats: Sequence[str]) -> _Done:
    spec, code = assignment.spec, _codes(task.versions)
    problems = [posed(assignment, version, place) for place, version in enumerate(task.versions)]
    parts = scored(problems, task.answers, spec.credit.model_dump())
    sheets = {}
    if formats:
        sheet = feedback_sheet(spec, problems, parts, task.student, code)
        document = Document(sheet.title, (sheet,), PageSetup(spec.paper, spec.large_print))
        sheets = {format: render(document, format, "sheet")[f"sheet.{format}"] for format in formats}
    is_whole = code == task.versions[0].code
    key = key_values(problems) if is_whole else ()
    typed = typed_values(problems, task.answers) if is_whole and may_fit_another(parts) else ()
    return _Done(parts, key, typed, sheets)
