r"""How a value prints in HTML that MathJax will read, with mathematics as \( LaTeX \)."""

import re
from html import escape

from ..document.blocks import Strong, Working
from ..document.maths import Maths, Number, Sign
from . import html_text
from .maths_latex import latex

# MathJax finds no delimiter that an element cuts in two.
_DELIMITER = re.compile(r"\\(?=[()\[\]a-z$]|$)|\$(?=\$)")


def printed(value: object) -> str:
    match value:
        case tuple():
            return "".join(map(printed, value))
        case str():
            return _DELIMITER.sub(r"<span>\g<0></span>", html_text.printed(value))
        case Number():
            return html_text.printed(value)
        case Working():
            stages = [f"{{}} {latex(Sign(sign))} {latex(stage)}" for sign, stage in value.stages]
            return "<wbr>".join(
                [rf"\(\displaystyle {escape(stage)}\)" for stage in (latex(value.start), *stages)]
            )
        case Strong():
            return f"<strong>{printed(value.text)}</strong>"
    return rf"\({escape(latex(value))}\)" if isinstance(value, Maths) else html_text.printed(value)
