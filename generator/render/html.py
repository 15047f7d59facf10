"""A document as one offline web page, and blocks as fragments for other pages.

Those pages get the styles with {% include "document/document.css" %}.
"""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal

from markupsafe import Markup

from ..document.blocks import Block, Document, Text
from ..document.figure import Chart
from . import html_text, mathjax_text
from .characters import printable
from .environment import environment, fill
from .qr import qr_code

MathsAs = Literal["mathml", "latex"]


def files(document: Document, stem: str, templates: Path | None = None) -> dict[str, bytes]:
    page = fill(
        "document/document.html.j2",
        "html",
        templates,
        document=document,
        qr_code=qr_code,
        css_string=css_string,
    )
    return {f"{stem}.html": page.encode()}


def fragment(
    blocks: Iterable[Block], maths: MathsAs = "mathml", image: Callable[[Chart], str] | None = None
) -> Markup:
    """The blocks alone. `image` gives the address of a chart's picture, to use in place of inline SVG."""
    return Markup(_macros(maths).blocks(blocks, image))


def inline(text: Text, maths: MathsAs = "mathml") -> Markup:
    return Markup((html_text if maths == "mathml" else mathjax_text).printed(text))


@cache
def _macros(maths: MathsAs) -> Any:
    return (
        environment("html" if maths == "mathml" else "mathjax").get_template("document/blocks.html.j2").module
    )


def css_string(text: str) -> Markup:
    escaped = (one if one.isalnum() or one in " -" else f"\\{ord(one):06x}" for one in printable(text))
    return Markup(f'"{"".join(escaped)}"')
