"""How many gender requirements `rewrite --kind job-ad` removes, of those that it finds.

A file has a line with a requirement on each line, or is JSON Lines of `text` and `requirement`.
"""

import argparse
from collections import Counter
from pathlib import Path

from unslant import Checker, Settings
from unslant.genwriter.job_ads import rewrite_job_ad
from unslant.text.files import read_json_lines

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("files", type=Path, nargs="+")
parser.add_argument("--show", action="store_true", help="print each line, and what became of it")
arguments = parser.parse_args()

checker = Checker(settings=Settings(rules=("gender-requirement", "marked-term")))


def lines_of(path):
    if path.suffix == ".jsonl":
        return [row["text"] for _, row in read_json_lines(path) if row["requirement"]]
    return path.read_text("utf-8").splitlines()


def variants(text):
    verdicts = checker.verdicts(checker.page(text, profile="job-ad"), "error")
    return {verdict.hit.match.variant for verdict in verdicts}


def outcome(text):
    found = variants(text)
    if not found or "lawful" in found:
        return "lawful" if found else "missed", text
    revised = rewrite_job_ad(text, checker=checker).text
    return "stays" if variants(revised) else "removed", revised


for path in arguments.files:
    counts = Counter()
    for text in lines_of(path):
        kind, revised = outcome(text)
        counts[kind] += 1
        if arguments.show:
            print(kind, text, *([f"→ {revised}"] if revised != text else []), sep="\t")
    found = counts["removed"] + counts["stays"]
    print(f"{path}: {found + counts['missed']} with a requirement, {found} found, {counts['removed']} removed")
