"""How a value prints in Typst: always as an expression of its code mode."""

from ..document.blocks import Strong, Working
from ..document.figure import Chart
from ..document.maths import Brackets, Maths, Number, Row, Sign
from .characters import right_to_left, signed
from .drawing import draw
from .maths_plain import is_tall, plain
from .maths_typst import quoted, typst
from .shapes import EM, Drawing
from .svg import svg


def printed(value: object) -> str:
    match value:
        case tuple():
            return _joined([printed(inline) for inline in value])
        case str():
            # Isolated, so that the digits and brackets around it keep their places.
            return (
                f'"\u2067{quoted(value)[1:-1]}\u2069"'
                if not value.isascii() and right_to_left(value)
                else quoted(value)
            )
        case Number():
            return f'"{signed(value.text)}"'
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value:g}"
        case Working():
            pieces = [_stage(value.start)]
            for sign, stage in value.stages:
                pieces += [f'" {sign}\u00a0"', _stage(stage)]
            return _joined(pieces)
        case Strong():
            return f"strong({printed(value.text)})"
        case Drawing():
            source = svg(value).replace("\\", "\\\\").replace('"', "'")
            return f'image(bytes("{source}"),format:"svg",width:{value.width / EM:g}em)'
        case None:
            return "none"
    if isinstance(value, Maths):
        return f"${typst(value)}$"
    return printed(draw(value) if isinstance(value, Chart) else str(value))


def _joined(pieces: list[str]) -> str:
    return pieces[0] if len(pieces) == 1 else f"[{''.join([f'#{piece};' for piece in pieces])}]"


def _stage(maths: Maths) -> str:
    """Arithmetic on one line is set as text, which looks the same as an equation and costs less."""
    source = (
        quoted(plain(maths))
        if _is_arithmetic(maths)
        else f"$display({typst(maths)})$"
        if is_tall(maths)
        else f"${typst(maths)}$"
    )
    return f"box({source})" if isinstance(maths, Row | Brackets) else source


def _is_arithmetic(maths: Maths) -> bool:
    if isinstance(maths, Row):
        return all(map(_is_arithmetic, maths.items))
    return _is_arithmetic(maths.body) if isinstance(maths, Brackets) else isinstance(maths, Number | Sign)
