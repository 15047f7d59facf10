"""Reads back what the renderers print."""

import subprocess
from io import BytesIO

from pypdf import PdfReader
from statsheets.render.formats import render


def made(document, format, templates=None):
    return render(document, format, "paper", templates)[f"paper.{format}"]


def page_texts(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def through_latex(document, pdflatex, folder):
    """The PDF that pdflatex makes, which must have nothing running off its page."""
    (folder / "paper.tex").write_bytes(made(document, "tex"))
    command = [pdflatex, "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stdout[-2000:]
    assert "Overfull" not in result.stdout
    assert "Missing character" not in (folder / "paper.log").read_text(errors="replace")
    return (folder / "paper.pdf").read_bytes()
