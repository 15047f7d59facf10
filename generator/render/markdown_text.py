"""How a value prints in Markdown."""

import re

from ..document.blocks import Strong, Working
from ..document.maths import Maths, Number, Sign
from .characters import printable, signed
from .maths_latex import latex

_MARKS = re.compile(r"[\\`*_\[\]<>|$&#~]|^[-+=](?=[-= ]|$)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def printed(value: object) -> str:
    match value:
        case tuple():
            return "".join(map(_inline, value)).strip()
        case Working():
            stages = (f"{latex(Sign(sign))} {latex(stage)}" for sign, stage in value.stages)
            return rf"$\displaystyle {' '.join((latex(value.start), *stages)).strip()}$"
    return _inline(value)


def _inline(value: object) -> str:
    match value:
        case Number():
            return signed(value.text)
        case Strong():
            # Emphasis cannot begin or end with a space.
            return re.sub(r"\S(.*\S)?", r"**\g<0>**", _inline(value.text))
    if isinstance(value, Maths):
        return f"${latex(value).strip()}$"
    text = printable(str(value))
    words = text.lstrip()
    return text[: len(text) - len(words)] + _LIST_NUMBER.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", words))
