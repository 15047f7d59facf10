"""Helpers for tests of the local app."""

import io
import json
import subprocess
import sys
from contextlib import contextmanager

from statsheets.web.app import create_app

SERVE = [sys.executable, "-m", "statsheets", "serve", "--no-open"]
SPEC = {"title": "Quiz", "problems": [{"id": "p1", "use": "free_throws", "ask": ["slope", "intercept"]}]}


def with_problem(**keys):
    return SPEC | {"problems": [SPEC["problems"][0] | keys]}


@contextmanager
def serving(*options):
    """The address that a real `statsheets serve` prints."""
    with subprocess.Popen([*SERVE, *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


class Client:
    """Sends requests as the app's own page does. A file is a pair of its name and its bytes."""

    def __init__(self):
        self.http = create_app().test_client()

    def post(self, path, **fields):
        for name, value in fields.items():
            if isinstance(value, dict):
                fields[name] = json.dumps(value)
            elif isinstance(value, tuple):
                fields[name] = (io.BytesIO(value[1]), value[0])
        return self.http.post(path, data=fields, headers={"Origin": "http://localhost"})

    def job(self, path, **fields):
        status = self.post(path, **fields).json
        while status.get("state") == "running":
            status = self.http.get(f"/jobs/{status['job']}").json
        return status

    def download(self, job, name):
        return self.http.get(f"/jobs/{job['job']}/{name}")


def faults(reply):
    """Each field's message, from a refused request or a failed job."""
    body = reply if isinstance(reply, dict) else reply.json
    return {fault["field"]: fault["message"] for fault in body["faults"]}


def tab_to(page, target):
    """Reaches a control with the Tab key alone."""
    target.wait_for()
    for _ in range(150):
        if target.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {target}")


def press(page, target, key="Enter"):
    tab_to(page, target)
    page.keyboard.press(key)


def choose_by_keyboard(page, target, path):
    tab_to(page, target)
    with page.expect_file_chooser() as chooser:
        page.keyboard.press("Space")
    chooser.value.set_files(path)


def serious_findings(page):
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], [node["html"][:200] for node in violation["nodes"][:3]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
