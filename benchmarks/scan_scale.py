"""How `unslant scan` scales with rows, cores and Ray, and what a billion rows need. Linux only.

No sentence occurs twice. The public sets hold too few for a run of minutes, so a row is the first half of one real
sentence joined to the second half of another in the same language. As in a crawl, few are about gender.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from unslant.lang import read_prose
from unslant.text.files import read_json_lines

SETS = {"zh": ("zh/job_ads.jsonl", "zh/luxun.jsonl"), "en": ("en/job_ads.jsonl", "en/bios/extra.jsonl")}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output_bytes: int


def sentences(data, code):
    texts = [row["text"].strip("`") for name in SETS[code] for _, row in read_json_lines(data / name)]
    found = {sentence.text for text in texts for sentence in read_prose(text).sentences()}
    return sorted(text for text in found if 20 <= len(text) <= 200)


def write_rows(path, pools, count):
    generator, seen = random.Random(0), set()
    with path.open("w", encoding="utf-8") as file:
        while len(seen) < count:
            code = generator.choice(sorted(pools))
            gap = " " * (code == "en")
            first, second = (text.split() if gap else list(text) for text in generator.sample(pools[code], 2))
            text = gap.join(first[: len(first) // 2] + second[len(second) // 2 :])
            if text not in seen:
                seen.add(text)
                file.write(json.dumps({"id": len(seen), "text": text}, ensure_ascii=False) + "\n")
    return path


def scan(path, cores, *options):
    """Memory is the peak of the resident memory of all its processes together."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "unslant", "scan", path, "--out", out, *options]
        started, peak = time.perf_counter(), 0
        process = psutil.Popen(["taskset", "-c", ",".join(map(str, cores)), *command], stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
            with suppress(psutil.TimeoutExpired):
                process.wait(0.5)
        seconds = time.perf_counter() - started
        if not Path(out, "report.json").exists():
            sys.exit("the scan failed")
        return Run(seconds, peak / 1e6, sum(file.stat().st_size for file in Path(out).rglob("*") if file.is_file()))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
parser.add_argument("--rows", type=int, default=200_000, help="of the large input; the small one has a tenth")
parser.add_argument("--skip", nargs="*", default=(), choices=("rows", "cores", "ray", "scores"))
arguments = parser.parse_args()
rows, cores = arguments.rows, sorted(os.sched_getaffinity(0))[:2]
pools = {code: sentences(arguments.data, code) for code in SETS}

with tempfile.TemporaryDirectory() as folder:
    large, small = (write_rows(Path(folder, f"{count}.jsonl"), pools, count) for count in (rows, rows // 10))
    base, size = scan(large, cores), large.stat().st_size
    print(f"{rows:,} rows, {len(cores)} cores: {base.seconds:.1f} s, {rows / base.seconds:,.0f} rows a second")
    print(
        f"a billion rows: {1e9 / rows * base.seconds * len(cores) / 3600:,.0f} core-hours, "
        f"{size / rows:,.0f} GB of input, {base.output_bytes / rows:,.0f} GB of output",
        flush=True,
    )
    if "rows" not in arguments.skip:
        tenth = scan(small, cores)
        print(
            f"ten times the rows: {base.seconds / tenth.seconds:.1f} times the time, "
            f"{base.megabytes:.0f} MB against {tenth.megabytes:.0f} MB",
            flush=True,
        )
    if "cores" not in arguments.skip:
        print(f"{len(cores)} cores against one: {scan(large, cores[:1]).seconds / base.seconds:.2f} times", flush=True)
    if "ray" not in arguments.skip:
        ray = scan(large, cores, "--engine", "ray")
        print(f"Ray against local: {base.seconds / ray.seconds:.2f} of the rate, in {ray.seconds:.0f} s", flush=True)
    if "scores" not in arguments.skip:
        scored = write_rows(Path(folder, "scored.jsonl"), pools, rows // 40)
        print(f"with --scores: {rows // 40 / scan(scored, cores, '--scores').seconds:,.0f} rows a second")
