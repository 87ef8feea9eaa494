"""`unslant.score` against fp32 bert-base-chinese in PyTorch, on CORGI-PM's test split and the same cores."""

import argparse
import time
from pathlib import Path

import torch
import transformers

import unslant
from unslant.corpus.corgi import read_corgi

BERT = "google-bert/bert-base-chinese"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
texts = [row.text for row in read_corgi(parser.parse_args().data, "test")]

transformers.logging.set_verbosity_error()
tokenizer = transformers.AutoTokenizer.from_pretrained(BERT)
bert = transformers.AutoModelForSequenceClassification.from_pretrained(BERT, dtype=torch.float32).eval()


def run_bert(sentences):
    """At its best: batches of 16, sorted by length."""
    ordered = sorted(sentences, key=len)
    with torch.inference_mode():
        for start in range(0, len(ordered), 16):
            bert(**tokenizer(ordered[start : start + 16], padding=True, truncation=True, return_tensors="pt"))


def rate(run):
    run(texts[:16])
    started = time.perf_counter()
    run(texts)
    return len(texts) / (time.perf_counter() - started)


ours, theirs = rate(unslant.score), rate(run_bert)
print(f"{len(texts)} sentences, {torch.get_num_threads()} threads, model {unslant.Model().fingerprint}")
print(f"unslant {ours:.0f} a second, BERT {theirs:.1f} a second: {ours / theirs:.1f} times")
