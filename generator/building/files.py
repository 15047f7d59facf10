"""Makes every file of a build, in memory."""

import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any, Protocol

from ..assignment import store
from ..assignment.drawing import Drawing
from ..assignment.model import Assignment, Version
from ..compose.grid import GridRow, grid, grid_row
from ..compose.key import key
from ..compose.response_sheet import response_sheet
from ..compose.worksheet import worksheet
from ..document.blocks import Document, PageSetup, Paper
from ..files.table import write_csv
from ..options import QUIZ_MODULES, Options, no_progress
from ..parallel import in_order
from ..problem import Problem
from ..render.formats import DOCUMENT_FORMATS, render

RESPONSES = "answer_keys/responses.csv"


class Quiz(Protocol):
    """A module that writes one format under quizzes/."""

    def piece(
        self, assignment: Assignment, version: Version, problems: Sequence[Problem], options: Options
    ) -> Any:
        """One version's share. It may run in another process, where `assignment` has no versions."""

    def assemble(
        self, assignment: Assignment, pieces: Sequence[Any], options: Options
    ) -> tuple[dict[str, bytes], list[str]]:
        """The files by name, and notes for the instructor, from every version's piece."""


@dataclass
class Made:
    assignment: Assignment
    files: dict[str, bytes] = field(default_factory=dict)  # by path within the build's folder
    notes: list[str] = field(default_factory=list)


@dataclass
class _Share:
    stored: str
    quizzes: dict[str, Any]
    pages: tuple[Paper, Paper, GridRow] | None


def make_files(drawing: Drawing, options: Options) -> Made:
    on_paper = [format for format in options.formats if format in DOCUMENT_FORMATS]
    shares: list[_Share] = []
    total = len(drawing.takers)
    size = total * len(drawing.without_versions.spec.problems)
    shared = (drawing.without_versions, replace(options, progress=no_progress))
    # Pages are trees of small objects, which cost more to pass between processes than to make.
    for share in in_order(_share, drawing, shared, 1 if on_paper else options.workers, size):
        shares.append(share)
        options.progress("Solving", len(shares), total)
    assignment = drawing.finished()
    made = Made(assignment, notes=list(assignment.notes))
    # First, so that no paper ever stands in the folder without the record that grades it.
    made.files[store.FILE] = store.assignment_json(assignment, [share.stored for share in shares])
    first = assignment.problems(assignment.versions[0])
    made.files[RESPONSES] = write_csv(response_sheet(first, assignment.versions))
    if on_paper:
        documents = _documents(
            assignment, first, [share.pages for share in shares if share.pages], options.split
        )
        made.files |= _rendered(documents, on_paper, options)
    for format in _quiz_formats(options):
        files, notes = _quiz(format).assemble(
            assignment, [share.quizzes[format] for share in shares], options
        )
        made.files |= {f"quizzes/{name}": content for name, content in files.items()}
        made.notes += notes
    return made


def _quiz_formats(options: Options) -> list[str]:
    return [format for format in options.formats if format in QUIZ_MODULES]


def _quiz(format: str) -> Quiz:
    return import_module(QUIZ_MODULES[format], __package__)


def _share(version: Version, assignment: Assignment, options: Options) -> _Share:
    problems = assignment.problems(version)
    pages = None
    if not set(options.formats).isdisjoint(DOCUMENT_FORMATS):
        pages = (
            worksheet(assignment, version, problems),
            key(assignment.spec, version, problems),
            grid_row(problems),
        )
    quizzes = {
        format: _quiz(format).piece(assignment, version, problems, options)
        for format in _quiz_formats(options)
    }
    return _Share(store.version_json(version, problems), quizzes, pages)


def _documents(
    assignment: Assignment,
    first: Sequence[Problem],
    pages: Sequence[tuple[Paper, Paper, GridRow]],
    split: bool,
) -> dict[str, Document]:
    """Each document by its path without an extension, the slowest to print first."""
    spec = assignment.spec
    setup = PageSetup(spec.paper, spec.large_print)
    sheets, keys, rows = zip(*pages, strict=True)
    documents = {"answer_keys/answer_keys": Document(keys[0].title, keys, setup)}
    if split:
        documents |= {
            f"worksheets/{_file_name(sheet)}": Document(spec.title, (sheet,), setup) for sheet in sheets
        }
    else:
        for_class = PageSetup(spec.paper, spec.large_print, spec.two_sided and len(sheets) > 1)
        documents["worksheets/worksheets"] = Document(spec.title, sheets, for_class)
    table = grid(spec, first, list(zip(assignment.versions, rows, strict=True)))
    return documents | {"answer_keys/grading_grid": Document(table.title, (table,), PageSetup(spec.paper))}


def _file_name(sheet: Paper) -> str:
    return "-".join([*re.findall(r"\w+", sheet.student[:50]), sheet.code])


def _rendered(documents: dict[str, Document], formats: Iterable[str], options: Options) -> dict[str, bytes]:
    def one(job: tuple[str, str]) -> dict[str, bytes]:
        path, format = job
        folder, _, stem = path.partition("/")
        return {
            f"{folder}/{name}": content
            for name, content in render(documents[path], format, stem, options.templates).items()
        }

    jobs = [(path, format) for format in sorted(formats, key="pdf".__ne__) for path in documents]
    files: dict[str, bytes] = {}
    with ThreadPoolExecutor(2) as threads:  # Typst lets go of the interpreter's lock while it compiles
        for done, made in enumerate(threads.map(one, jobs), 1):
            files |= made
            options.progress("Printing", done, len(jobs))
    return files
