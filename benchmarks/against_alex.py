"""The whole process of `unslant check` against alex 11 (`npm install alex@11`), on one page or on 2 MB."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from unslant.text.files import read_json_lines

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--alex", default="alex", help="the alex command")
parser.add_argument("--page", type=Path, default=Path(__file__).with_name("page.md"))
parser.add_argument("--long", type=Path, help="JSON Lines whose texts make 2 MB, in place of the page")
parser.add_argument("--runs", type=int, default=9)
arguments = parser.parse_args()


def measure(command):
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) > 1:
        sys.exit(f"{command[0]} failed")
    return (
        time.perf_counter() - started,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3),
    )


def long_document(source, folder):
    texts = (row["text"] for _, row in read_json_lines(source))
    prose = "\n\n".join(dict.fromkeys(texts))[:2_000_000]
    (path := Path(folder, "long.txt")).write_text(prose, "utf-8")
    return path


with tempfile.TemporaryDirectory() as scratch:
    page = long_document(arguments.long, scratch) if arguments.long else arguments.page
    commands = {"unslant": [sys.executable, "-m", "unslant", "check", page], "alex": [arguments.alex, page]}
    rounds = [{name: measure(command) for name, command in commands.items()} for _ in range(arguments.runs)]
    print(f"{len(page.read_text('utf-8').split())} words, median of {arguments.runs} alternating runs")
for name in commands:
    seconds, busy, megabytes = zip(*(each[name] for each in rounds), strict=True)
    wall, processor = statistics.median(seconds), statistics.median(busy)
    print(f"{name}: {wall:.2f} s, {processor:.2f} s of processor time, at most {max(megabytes):.0f} MB")
