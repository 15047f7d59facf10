"""The questions' HTML in a real browser, with the fields that each system would put in."""

import re

import pytest
from export.quizzes import bank


def show(page, question):
    """Pictures are served as Moodle serves SVG: as downloads, which an <img> ignores."""
    text = re.sub(r"\{#[0-9]+\}", "<input>", question.text).replace("$IMS-CC-FILEBASE$", "")
    text = text.replace("@@PLUGINFILE@@", "/questiontext")
    text += question.feedback.replace("$IMS-CC-FILEBASE$", "").replace("@@PLUGINFILE@@", "/generalfeedback")
    files = {path if isinstance(path, str) else "/".join(path): data for path, data in question.files.items()}

    def serve(route):
        path = route.request.url.removeprefix("http://localhost/")
        if path in files:
            kind = "image/svg+xml" if path.endswith(".svg") else "image/png"
            route.fulfill(body=files[path], content_type=kind, headers={"Content-Disposition": "attachment"})
        else:
            route.fulfill(body=f"<!doctype html>{text}", content_type="text/html; charset=utf-8")

    page.unroute("**/*")
    page.route("**/*", serve)
    page.goto("http://localhost/")


@pytest.mark.parametrize("system", ["moodle", "canvas"])
def test_every_picture_and_field_shows(system, browser):
    page, pictures = browser.new_page(), 0
    for question in bank("prediction_and_error", system).questions[::2]:
        show(page, question)
        assert page.inner_text("body").startswith("Version ")
        assert page.locator("input:visible").count() == len(question.fields)
        widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
        assert all(widths)
        pictures += len(widths)
    page.close()
    assert pictures > 2
