"""`unslant scan` of zh/news.txt against fp32 bert-base-chinese on each of its sentences, on the same cores.

The command's time includes starting Python and loading the model. BERT's does not.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch
import transformers

from unslant.lang import read_prose

BERT = "google-bert/bert-base-chinese"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
parser.add_argument("--rows", type=int, help="take only the first lines")
parser.add_argument("--every", type=int, default=1, help="time BERT on every Nth batch only, and scale its time up")
arguments = parser.parse_args()
lines = (arguments.data / "zh" / "news.txt").read_text("utf-8").splitlines()[: arguments.rows]
sentences = [sentence.text for line in lines for sentence in read_prose(line).sentences()]

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "news.txt").write_text("\n".join(lines), "utf-8")
    started = time.perf_counter()
    command = [sys.executable, "-m", "unslant", "scan", "news.txt", "--out", "out"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    ours = time.perf_counter() - started

transformers.logging.set_verbosity_error()
tokenizer = transformers.AutoTokenizer.from_pretrained(BERT)
bert = transformers.AutoModelForSequenceClassification.from_pretrained(BERT, dtype=torch.float32).eval()
# At its best: batches of 16, sorted by length, after a first one that is not timed.
ordered = sorted(sentences, key=len)
batches = [ordered[start : start + 16] for start in range(0, len(ordered), 16)]
with torch.inference_mode():
    for timed in (batches[:1], batches[arguments.every // 2 :: arguments.every]):
        started = time.perf_counter()
        for batch in timed:
            bert(**tokenizer(batch, padding=True, truncation=True, return_tensors="pt"))
theirs = (time.perf_counter() - started) * len(batches) / len(timed)

print(f"{len(lines):,} rows, {len(sentences):,} sentences, {torch.get_num_threads()} cores")
print(f"scan {ours:.1f} s, BERT {theirs:.1f} s: {theirs / ours:.1f} times")
