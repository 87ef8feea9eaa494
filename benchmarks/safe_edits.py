"""A seeded sample of the texts that plain `fix` edits, printed with their edits for labelling."""

import argparse
import random
from pathlib import Path

import unslant
from unslant.text.files import read_json_lines
from unslant.training.tagger.referent_data import is_in_test_half

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("files", type=Path, nargs="+", help="JSON Lines with text")
parser.add_argument("--sample", type=int, default=100)
parser.add_argument("--min-severity", default="warning")
parser.add_argument("--half", choices=("development", "test"), help="only the half that guided the rules, or the other")
arguments = parser.parse_args()

texts = sorted({row["text"] for path in arguments.files for _, row in read_json_lines(path)})
if arguments.half:
    texts = [text for text in texts if is_in_test_half(text) == (arguments.half == "test")]
random.Random(0).shuffle(texts)
# A stereotype has no safe edit and takes most of the time, so the other rules choose the texts to fix.
screen = unslant.Checker(settings=unslant.Settings(disable=("stereotype",)))

read = edited = 0
for text in texts:
    read += 1
    if not screen.check(text, min_severity=arguments.min_severity):
        continue
    edits = unslant.fix(text, min_severity=arguments.min_severity).edits
    if not edits:
        continue
    for edit in reversed(edits):
        text = f"{text[: edit.start]}[{edit.old}→{edit.new}]{text[edit.end :]}"
    edited += 1
    print(edited, " ".join(text.split()), flush=True)
    if edited == arguments.sample:
        break
print(f"{edited} edited, of {read} read")
