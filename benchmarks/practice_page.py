"""Prints the size of a practice page of 100 versions, and how soon Chromium has a problem on screen.

Usage: python benchmarks/practice_page.py [BANK_OR_SPEC ...]
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from statsheets import build

VERSIONS = 100
LOADS = 7

# Milliseconds from the start of navigation to the frame after the first problem is drawn.
READY = """window.ready = new Promise((done) => new MutationObserver(() =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now())))
).observe(document, { subtree: true, attributeFilter: ["data-showing"] }))"""


def ready_ms(browser: Browser, page_file: Path) -> float:
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.add_init_script(READY)
        page.goto(page_file.as_uri())
        return float(page.evaluate("window.ready"))


def main(specs: list[str]) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"{VERSIONS} versions; median of {LOADS} loads in Chromium {browser.version}")
        for spec in specs:
            with tempfile.TemporaryDirectory() as folder:
                made = build(spec, versions=VERSIONS, seed=1, formats="practice", out=Path(folder, "out"))
                page_file = made.folder / "quizzes/practice.html"
                times = [ready_ms(browser, page_file) for _ in range(LOADS)]
                print(
                    f"{Path(spec).name}: {page_file.stat().st_size / 1e6:.2f} MB, "
                    f"ready in {statistics.median(times):.0f} ms (slowest {max(times):.0f} ms)"
                )


if __name__ == "__main__":
    main(sys.argv[1:] or ["quiz", "regression", "exam"])
