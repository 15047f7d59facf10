import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


def program(*names):
    """The path of an outside program. Without it a test skips, except in CI, which installs them all."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"{names[0]} is not installed"
    return pytest.fail(reason) if os.environ.get("STATSHEETS_REQUIRE_TOOLS") else pytest.skip(reason)


@pytest.fixture(scope="session")
def pdflatex():
    return program("pdflatex")


@pytest.fixture(scope="session")
def chromium():
    return program("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser(chromium):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def shared():
    """Published cases that the project may not hold, from a folder beside it."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the published cases in ../shared are absent")
    return folder
