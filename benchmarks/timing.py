"""Times a whole process, with the peak memory of the largest process in it. Needs Linux or macOS."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

STATSHEETS = (sys.executable, "-m", "statsheets")
_RUNS, _ENOUGH_SECONDS = 5, 6
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost(*command: object, clear: Path | None = None) -> Cost:
    """The median of five runs, or of fewer where they are long. `clear` is removed before each."""
    runs: list[Cost] = []
    while len(runs) < _RUNS and sum(run.seconds for run in runs) < _ENOUGH_SECONDS:
        if clear:
            shutil.rmtree(clear, ignore_errors=True)
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise SystemExit(f"This failed: {' '.join(map(str, command))}")
        runs.append(Cost(time.perf_counter() - start, used.ru_maxrss * _PEAK_UNIT / 1e6))
    return Cost(median(run.seconds for run in runs), max(run.megabytes for run in runs))
