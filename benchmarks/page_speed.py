"""The whole process of `unslant check` on one page, against alex 11 (`npm install alex@11`)."""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 9

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--alex", default="alex", help="the alex command")
parser.add_argument("--page", type=Path, default=Path(__file__).with_name("page.md"))
arguments = parser.parse_args()


def measure(command):
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) > 1:
        sys.exit(f"{command[0]} failed")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


commands = {
    "unslant": [sys.executable, "-m", "unslant", "check", arguments.page],
    "alex": [arguments.alex, arguments.page],
}
rounds = [{name: measure(command) for name, command in commands.items()} for _ in range(RUNS)]
print(f"{len(arguments.page.read_text('utf-8').split())} words, median of {RUNS} alternating runs")
for name in commands:
    seconds, megabytes = zip(*(each[name] for each in rounds), strict=True)
    print(f"{name}: {statistics.median(seconds):.2f} s, at most {max(megabytes):.0f} MB")
