"""The formats that a document prints in. Each one's module loads on first use."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from ..document.blocks import Document
from ..errors import InputError, suggestion

_MODULES = {"pdf": "pdf", "md": "markdown", "tex": "latex", "html": "html", "docx": "docx"}
DOCUMENT_FORMATS = tuple(_MODULES)


def render(
    document: Document,
    format: str,
    stem: str,
    templates: Path | None = None,
    advance: Callable[[], None] = lambda: None,
) -> dict[str, bytes]:
    """The bytes of each file by its relative name: `<stem>.<format>`, and the figures of Markdown.

    `advance` is called once for each paper. Only a PDF is slow enough to call it before the end.
    """
    if format not in _MODULES:
        raise InputError(f"There is no format '{format}'. {suggestion(format, DOCUMENT_FORMATS)}")
    module = import_module(f".{_MODULES[format]}", __package__)
    as_it_goes = format == "pdf" and templates is None
    files: dict[str, bytes] = module.files(document, stem, templates, *[advance] * as_it_goes)
    for _ in () if as_it_goes else document.papers:
        advance()
    return files
