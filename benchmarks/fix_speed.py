"""`fix` against `check` on the same ordinary text: the public sets' news, job ads and biographies."""

import argparse
import multiprocessing
import time
from pathlib import Path

import unslant
from unslant.text.files import read_json_lines

SOURCES = ("en/job_ads", "zh/job_ads", "en/bios/extra", "en/bios/test", "zh/luxun")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
parser.add_argument("--megabytes", type=float, default=10)
arguments = parser.parse_args()

passages = (arguments.data / "zh/news.txt").read_text("utf-8").splitlines()
passages += [row["text"] for name in SOURCES for _, row in read_json_lines(arguments.data / f"{name}.jsonl")]
text = "\n\n".join(passages).encode()[: int(arguments.megabytes * 1e6)].decode(errors="ignore")


def seconds(run):
    run("Each fireman signs his name. 女人就该相夫教子。")
    started = time.perf_counter()
    run(text)
    return time.perf_counter() - started


# A process each, so that the second gains nothing from what the first remembered.
with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
    check, fix = pool.map(seconds, (unslant.check, unslant.fix), chunksize=1)
print(f"{len(text.encode()) / 1e6:.1f} MB: check {check:.1f} s, fix {fix:.1f} s, {fix / check:.2f} times")
