"""Blocks as HTML for a page whose stylesheet is not ours."""

import re
from collections.abc import Callable, Iterable

from ..document.blocks import Block, Paragraph, Section, Working
from ..document.figure import Chart
from ..render.html import fragment
from ..render.mathjax_text import printed

Image = Callable[[Chart], str]

# A system's own stylesheet gives names such as "table" other meanings.
_PAGE_ONLY = re.compile(r' (?:class|tabindex)="[^"]*"')
_SCREEN = re.compile(r"<pre>.*?</pre>", re.DOTALL)


def html(blocks: Iterable[Block], image: Image | None = None) -> str:
    """On one line, since Blackboard's rows end at a line break and its tables break on stray spaces."""
    lines = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(f"<p>{printed(block.text)}</p>")
        elif isinstance(block, Working):
            lines.append(f"<p>{printed(block)}</p>")
        elif isinstance(block, Section):
            lines.append(html(block.lead, image))
            for item in block.items:
                lines.append(f"<p><strong>({item.label})</strong> {printed(item.prompt)}</p>")
                lines.append(f'<div style="margin-left:2em">{html(item.body, image)}</div>')
        else:
            lines.append(_as_on_our_pages(block, image))
    return "".join(lines)


def _as_on_our_pages(block: Block, image: Image | None) -> str:
    text = _PAGE_ONLY.sub("", fragment([block], "latex", image))
    if "<pre>" in text:
        text = _SCREEN.sub(lambda screen: screen[0].replace("\n", "<br>"), text)
    return text.replace("\n", "")
