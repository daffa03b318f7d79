"""Runs a command and says what it cost. Linux and macOS only."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from time import perf_counter


@dataclass(frozen=True)
class Cost:
    output: str
    wall: float
    processor: float
    # Of the largest process, workers included.
    megabytes: float


def measure(command, **popen):
    with tempfile.TemporaryFile("w+") as output:
        began = perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, **popen)
        _, status, usage = os.wait4(process.pid, 0)
        wall = perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"Exit code {process.returncode} from: {' '.join(process.args)}")
        output.seek(0)
        peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(output.read(), wall, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def print_table(headers, rows):
    for row in (headers, ["---"] * len(headers), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def verdict(met):
    return "met" if met else "MISSED"
