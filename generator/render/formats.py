"""The formats that a document prints in. Each one's module loads on first use."""

from importlib import import_module
from pathlib import Path

from ..document.blocks import Document
from ..errors import InputError, suggestion

_MODULES = {"pdf": "pdf", "md": "markdown", "tex": "latex", "html": "html", "docx": "docx"}
DOCUMENT_FORMATS = tuple(_MODULES)


def render(document: Document, format: str, stem: str, templates: Path | None = None) -> dict[str, bytes]:
    """The bytes of each file by its relative name: `<stem>.<format>`, and the figures of Markdown."""
    if format not in _MODULES:
        raise InputError(f"There is no format '{format}'. {suggestion(format, DOCUMENT_FORMATS)}")
    files: dict[str, bytes] = import_module(f".{_MODULES[format]}", __package__).files(
        document, stem, templates
    )
    return files
