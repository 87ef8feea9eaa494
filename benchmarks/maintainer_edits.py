"""Of the gendered words that maintainers removed from their own docs and comments, the share that `fix` removes."""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

import unslant
from unslant.metrics.wilson import wilson
from unslant.text.markup.suffixes import markup_of, source_language

GENDERED = re.compile(r"(?i)\b(?:s?he|his|him|hers?|(?:him|her)self|guys?|\w*m[ae]n(?<!human))\b")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
parser.add_argument("--markup", help="For all of them, in place of each file's own.")
parser.add_argument("--pronouns", default="generic")
parser.add_argument("--show-misses", action="store_true")
arguments = parser.parse_args()


def gendered_words(text):
    return Counter(word.lower() for word in GENDERED.findall(text))


theirs, ours = Counter(), Counter()
for line in (arguments.data / "en/maintainer_edits.jsonl").read_text("utf-8").splitlines():
    row = json.loads(line)
    # Each excerpt is read as a file of its name would be.
    markup = arguments.markup or markup_of(row["path"], row["before"])
    revision = unslant.fix(row["before"], markup=markup, pronouns=arguments.pronouns)
    removed = gendered_words(row["before"]) - gendered_words(row["after"])
    missed = removed - (gendered_words(row["before"]) - gendered_words(revision.text))
    is_comment = source_language(row["path"]) or row["before"].lstrip().startswith("#")
    for kind in ("comments" if is_comment else "docs", "all"):
        theirs[kind] += removed.total()
        ours[kind] += removed.total() - missed.total()
    if missed and arguments.show_misses:
        lines = [each.strip() for each in revision.text.splitlines() if gendered_words(each)]
        print(row["path"], dict(missed), lines, [note.message[-60:] for note in revision.notes])

for kind in ("docs", "comments", "all"):
    share = wilson(ours[kind], theirs[kind])
    print(f"{kind}: {ours[kind]} of {theirs[kind]}, {share.value:.0%} (95%: {share.low:.0%} to {share.high:.0%})")
