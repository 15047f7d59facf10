"""Charts, described in the data's own units. `render.drawing` lays them out for every format."""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Line:
    """A straight line, drawn across the plot. A label puts it in the legend."""

    slope: float
    intercept: float
    dashed: bool = False
    label: str = ""


@dataclass(frozen=True, slots=True)
class Plot:
    """A scatter plot. Its axes fit `points` and `frame`, never the lines, so they give nothing away."""

    x_label: str
    y_label: str
    alt: str
    points: tuple[Point, ...] = ()
    frame: tuple[Point, ...] = ()  # not drawn: a blank grid has these and no points
    lines: tuple[Line, ...] = ()
    residuals: bool = False  # a segment from each point to the first line
    guide: Point | None = None  # dotted lines from both axes to a prediction
    ringed: Point | None = None  # the point that a question is about
    title: str = ""
    size: Literal["panel", "normal", "large"] = "normal"  # four panels, or two normal plots, fill a row


@dataclass(frozen=True, slots=True)
class Bars:
    """Labelled horizontal bars, each with its value printed as `(label, length, printed value)`."""

    alt: str
    bars: tuple[tuple[str, float, str], ...]
    longest: float
    title: str = ""


Chart = Plot | Bars
