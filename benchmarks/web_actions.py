"""Times each action of the local app over loopback HTTP. Run: python benchmarks/web_actions.py"""

import csv
import io
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from random import Random
from statistics import median
from typing import Any
from urllib.parse import quote, urlsplit

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

# Students in the class, problems on the worksheet, and rows of pasted data.
SIZES = {"small": (1, 1, 5), "usual": (30, 2, 20), "ten times": (300, 20, 200)}
_REPEATS = 5
_SECONDS_TO_START = 3  # about as long as a browser takes to open, which the server spends warming up

Action = Callable[[int], object]  # given a number that makes its input new, so that no cache answers


class _App:
    def __init__(self, address: str) -> None:
        self._host = urlsplit(address).netloc

    def get(self, path: str) -> bytes:
        return self._send("GET", path, None, {})

    def post(self, path: str, **fields: str | bytes) -> Any:
        """The reply, or the finished job that it starts. Bytes go as files."""
        values = {
            name: FileStorage(io.BytesIO(value), name) if isinstance(value, bytes) else value
            for name, value in fields.items()
        }
        boundary, body = encode_multipart(values)
        headers = {
            "Content-Type": f'multipart/form-data; boundary="{boundary}"',
            "Origin": f"http://{self._host}",
        }
        reply = json.loads(self._send("POST", path, body, headers))
        while reply.get("state") == "running":
            reply = json.loads(self.get(f"/jobs/{reply['job']}"))
        if "faults" in reply:
            raise RuntimeError(f"{path}: {reply['faults']}")
        return reply

    def download(self, job: Any, name: str = "") -> bytes:
        return self.get(f"/jobs/{job['job']}/{quote(name or job['links'][0]['name'])}")

    def _send(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> bytes:
        connection = HTTPConnection(self._host)
        try:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            if reply.status != 200:
                raise RuntimeError(f"{path}: {reply.read().decode()}")
            return reply.read()
        finally:
            connection.close()


def timings() -> list[tuple[str, str, float]]:
    """Each action, its size, and its median seconds. One that takes over a second is run once."""
    command = [sys.executable, "-m", "statsheets", "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            app = _App(server.stdout.readline().strip())
            time.sleep(_SECONDS_TO_START)
            found = [("open the page", "usual", _seconds(lambda _: app.get("/")))]
            for size, (students, problems, rows) in SIZES.items():
                for actions in (_editing(app, problems), _class(app, students), _solving(app, rows)):
                    found += [(name, f"{size}: {amount}", _seconds(run)) for name, amount, run in actions]
            return found
        finally:
            server.terminate()


def _seconds(action: Action) -> float:
    taken: list[float] = []
    while len(taken) < _REPEATS and max(taken, default=0) < 1:
        start = time.perf_counter()
        action(len(taken))
        taken.append(time.perf_counter() - start)
    return median(taken)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _editing(app: _App, count: int) -> Iterator[tuple[str, str, Action]]:
    bank = app.post("/make/open", bank="regression")["written"]
    problems = [bank["problems"][place % 2] | {"id": f"p{place}"} for place in range(count)]
    spec, amount = json.dumps(bank | {"problems": problems}), _counted(count, "problem")
    yield "open a spec", amount, lambda _: app.post("/make/open", spec_file=spec.encode())
    yield "preview", amount, lambda n: app.post("/make/preview", spec=spec, seed=str(n), versions="30")
    yield "save the spec", amount, lambda n: app.post("/make/spec", spec=spec, seed=str(n))


def _class(app: _App, count: int) -> Iterator[tuple[str, str, Action]]:
    spec, amount = (
        json.dumps(app.post("/make/open", bank="regression")["written"]),
        _counted(count, "student"),
    )

    def build(seed: int, formats: str) -> Any:
        return app.post("/make/build", spec=spec, seed=str(seed), versions=str(count), formats=formats)

    yield "class PDF", amount, lambda n: app.download(build(n, "pdf"))
    yield (
        "zip of PDF, Markdown, LaTeX",
        amount,
        lambda n: app.download(job := build(n, "pdf,md,tex"), job["zip"]),
    )
    job = build(0, "md")
    record = app.download(job, job["record"])
    files = {"assignment": record, "responses": _responses(json.loads(record)["versions"])}
    yield "match columns", amount, lambda _: app.post("/grade/columns", **files)
    yield "grade", amount, lambda _: app.download(app.post("/grade/run", **files))
    yield (
        "grade with feedback",
        amount,
        lambda _: app.download(app.post("/grade/run", feedback="on", **files)),
    )


def _responses(versions: list[Any]) -> bytes:
    """A fifth of the answers are wrong."""
    random, sheet = Random(0), io.StringIO()
    rows = [
        {"student": f"Student {number}", "code": version["code"]}
        | {
            f"{problem['id']}.{part}": answer.get("choice") or answer.get("shown", "")
            if random.random() < 0.8
            else "3.7"
            for problem in version["problems"]
            for part, answer in problem["answers"].items()
        }
        for number, version in enumerate(versions)
    ]
    csv.writer(sheet).writerows([rows[0], *(row.values() for row in rows)])
    return sheet.getvalue().encode()


def _solving(app: _App, count: int) -> Iterator[tuple[str, str, Action]]:
    def data(seed: int) -> bytes:
        random = Random(seed)
        return "".join(f"{x}\t{2 * x + random.randint(0, 30)}\n" for x in range(count)).encode()

    amount, answers = (
        f"{count} rows",
        json.dumps({"mean_x": "3.5", "ss_x": "17", "sp": "20", "slope": "1.18"}),
    )
    yield "worked solution", amount, lambda n: app.post("/solve/solution", data=data(n))
    yield (
        "solution as PDF",
        amount,
        lambda n: app.download(app.post("/solve/file", data=data(n)), "solution.pdf"),
    )
    yield "list the steps", amount, lambda n: app.post("/solve/steps", data=data(n))
    yield "check steps", amount, lambda n: app.post("/solve/check", data=data(n), answers=answers)
    yield "help with a step", amount, lambda n: app.post("/solve/help", data=data(n), part="slope")


if __name__ == "__main__":
    for action, size, seconds in timings():
        print(f"{action:30}{size:26}{seconds:8.3f} s")
