"""Loads the slow libraries while the browser opens, so that no first click waits for them."""

from ..assignment.drawing import Drawing
from ..assignment.sources import checked_spec
from ..building.files import make_files
from ..files.table import Source
from ..options import Options
from ..spec import banks
from ..spec.load import SpecText


def warm() -> None:
    spec = checked_spec(SpecText.read(Source("regression", banks.starter("regression"))), "0")
    for format in ("html", "pdf"):
        make_files(Drawing(spec, "0", 1), Options((format,)))
