"""All that the page shows and knows of one version of a problem. Text is HTML unless a comment says not."""

from collections.abc import Sequence
from typing import Any

from ..compose.key import answer_line, part_working
from ..compose.questions import formulas, letter, precision
from ..document.blocks import Paragraph
from ..problem import Blocks, Part, Problem
from ..render import terminal
from ..render.html import fragment, inline
from .marking import Marking
from .plot import live_plot, statement_and_plot


def problem_content(problem: Problem) -> dict[str, Any]:
    parts = _with_work_table(problem)
    marking = Marking(problem, parts)
    letters = {part.id: letter(place) for place, part in enumerate(problem.parts)}
    statement, plot = statement_and_plot(problem)
    return {
        "statement": fragment([*statement, *(Paragraph((note,), note=True) for note in problem.notes)]),
        "plot": plot and live_plot(problem, plot),
        "parts": [
            {
                "id": part.id,
                "kind": part.kind,
                "letter": letters.get(part.id, ""),  # the work table has none
                "title": inline((part.title,)),
                "prompt": inline(part.prompt),
                "precision": precision(part),
                "shows": fragment(part.shows()),
                "labels": [inline(blank.label) for blank in part.blanks],
                "spoken": [terminal.inline(blank.label) for blank in part.blanks],  # plain text
                "help": _help(problem, part, parts[:place]),
                **marking.of(part),
            }
            for place, part in enumerate(parts)
        ],
        "marks": marking.marks(),
    }


def _with_work_table(problem: Problem) -> list[Part]:
    """The parts, with the work table just before the first that draws on it."""
    parts, plan = list(problem.parts), problem.solution.plan
    if table := problem.work_table():
        columns = set(table.steps)
        needing = (at for at, part in enumerate(parts) if columns.intersection(plan.leading_to(part.steps)))
        parts.insert(next(needing, 0), table)
    return parts


def _help(problem: Problem, part: Part, earlier: Sequence[Part]) -> list[tuple[str, str]]:
    """Each rung that the part has, from the least telling to the most."""
    working = part_working(problem, part, {step for other in earlier for step in other.steps})
    answer: Blocks = (Paragraph(answer_line(part)),) if part.answer() else ()
    rungs: dict[str, Blocks] = {
        "hint": (Paragraph((part.hint,)),) if part.hint else (),
        "formula": tuple(formulas(problem, part.steps)),
    }
    if part.kind == "written":
        rungs["model"] = (Paragraph(part.answer()), *working)
    else:
        rungs["answer" if part.options and not part.value else "worked"] = (*working, *answer)
    return [(name, fragment(blocks)) for name, blocks in rungs.items() if blocks]
