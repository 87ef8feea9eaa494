"""Precision among the top candidates, with CORGI-PM's biased sentences mixed into news."""

import argparse
import random
import tempfile
import time
from pathlib import Path

from unslant.corpus.mine import mine
from unslant.corpus.mine.recall import split
from unslant.metrics.bootstrap import mean_estimate
from unslant.text.files import read_json_lines, read_text, write_json_lines

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the root of the public sets")
parser.add_argument("--split", default="test", help="CORGI-PM's split to plant")
parser.add_argument("--background", type=Path, help="one passage a line; by default zh/news.txt")
parser.add_argument("--share", type=float, default=0.02, help="the planted rows' share of all rows")
parser.add_argument("--size", type=int, help="take only this many lines of the background")
parser.add_argument("--top", type=int, default=100)
parser.add_argument("--embeddings", nargs="*", default=["shipped"], metavar="SOURCE", help="for the paper's method")
parser.add_argument("--no-model", action="store_true", help="leave out --rank model")
arguments = parser.parse_args()

generator = random.Random(0)
lines = read_text(arguments.background or arguments.data / "zh/news.txt").text.split("\n")
background = [line for line in lines if line.strip()][: arguments.size]
labelled = (row for _, row in read_json_lines(arguments.data / f"zh/corgi/{arguments.split}.jsonl"))
seen = {row["text"] for _, row in read_json_lines(arguments.data / "zh/corgi/train.jsonl")}
biased = sorted({row["text"] for row in labelled if row["biased"]} - seen)
planted = set(generator.sample(biased, round(len(background) * arguments.share / (1 - arguments.share))))
rows = [*background, *sorted(planted)]
generator.shuffle(rows)

sentences = [row in planted for row in rows for _ in split(row, "plain")[1]]
print(f"{len(planted)} planted rows among {len(rows):,}; {sum(sentences)} of {len(sentences):,} sentences")
print(f"| order | precision in the top {arguments.top} | distinct planted rows | processor time |\n" + "|---" * 4 + "|")
print(f"| random, expected | {sum(sentences) / len(sentences):.2f} | | |")
runs = {f"projection, {Path(name).name}": {"embeddings": name} for name in arguments.embeddings}
if not arguments.no_model:
    runs["`--rank model`"] = {"rank": "model"}
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "mixed.jsonl")
    write_json_lines(path, ({"text": row} for row in rows))
    for name, options in runs.items():
        started = time.process_time()
        mined = mine(path, top=arguments.top, **options)
        seconds = time.process_time() - started
        origins = [rows[candidate.row - 1] for candidate in mined.candidates]
        found = mean_estimate([row in planted for row in origins] + [False] * (arguments.top - len(origins)))
        precision = f"{found.value:.2f} [{found.low:.2f}, {found.high:.2f}]"
        print(f"| {name} | {precision} | {len(planted.intersection(origins))} | {seconds:.0f} s |", flush=True)
