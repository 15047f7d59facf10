"""Blocks as HTML for a page whose stylesheet is not ours. The common ones skip the template, for speed."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from ..document.blocks import Block, Paragraph, Section, Table, Text, Working
from ..document.figure import Chart
from ..document.maths import Number
from ..render.characters import signed
from ..render.html import fragment
from ..render.mathjax_text import printed

Image = Callable[[Chart], str]

# A system's own stylesheet gives names such as "figure" other meanings.
_PAGE_ONLY = re.compile(r' class="[^"]*"')
_TABLE = '<table border="1" cellpadding="5" style="border-collapse:collapse;text-align:center;margin:.5em 0">'
_SCREEN = re.compile(r"<pre>.*?</pre>", re.DOTALL)


def html(blocks: Iterable[Block], image: Image | None = None) -> str:
    """On one line, since Blackboard's rows end at a line break and its tables break on stray spaces."""
    lines = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(f"<p>{_text(block.text)}</p>")
        elif isinstance(block, Working):
            lines.append(f"<p>{printed(block)}</p>")
        elif isinstance(block, Table):
            lines.append(_table(block))
        elif isinstance(block, Section):
            lines.append(html(block.lead, image))
            for item in block.items:
                lines.append(f"<p><strong>({item.label})</strong> {printed(item.prompt)}</p>")
                lines.append(f'<div style="margin-left:2em">{html(item.body, image)}</div>')
        else:
            lines.append(_as_on_our_pages(block, image))
    return "".join(lines)


@lru_cache(maxsize=2048)
def _text(text: Text) -> str:
    """Prompts, labels and headings repeat from version to version."""
    return printed(text)


def _table(table: Table) -> str:
    heads = "".join([f'<th scope="col">{_text(cell)}</th>' if cell else "<td></td>" for cell in table.header])
    rows = [f"<tr>{heads}</tr>"] if heads else []
    for row in (*table.rows, table.footer) if table.footer else table.rows:
        label = f'<th scope="row">{_text(row[0])}</th>' if table.labelled and row[0] else ""
        cells = [
            signed(cell[0].text) if len(cell) == 1 and isinstance(cell[0], Number) else _text(cell)
            for cell in (row[1:] if label else row)
        ]
        rows.append(f"<tr>{label}{''.join([f'<td>{cell}</td>' for cell in cells])}</tr>")
    return f'<div style="overflow-x:auto">{_TABLE}<tbody>{"".join(rows)}</tbody></table></div>'


def _as_on_our_pages(block: Block, image: Image | None) -> str:
    text = _PAGE_ONLY.sub("", fragment([block], "latex", image))
    if "<pre>" in text:
        text = _SCREEN.sub(lambda screen: screen[0].replace("\n", "<br>"), text)
    return text.replace("\n", "")
