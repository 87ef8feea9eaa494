"""`fix` on real files, judged by each format's own parser: how many stop parsing, or change outside their prose.

Few real files need an edit. So `--everyday-words` makes terms of words such as "name" and "file", which stand in code
as often as in prose, and takes files with those.
"""

import argparse
import difflib
import os
import random
import re
import sys
import warnings
from collections import Counter, defaultdict
from itertools import chain, islice, zip_longest
from pathlib import Path

from unslant import Checker, Fixer, Settings
from unslant.text.markup.suffixes import MARKUP_BY_SUFFIX, source_language

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from markup_parsers import parse

MARKUPS = ("markdown", "mdx", "html", "rst", "asciidoc", "latex", "gettext", "python", "javascript")
GENDERED = (
    r"(?i)\b(?:s?he|his|him|hers?|(?:him|her)self|guys?|(?:wo|chair|sales|middle|spokes)?m[ae]n)\b|[她男女]|(?<!其)他"
)
EVERYDAY = {"name": "label", "file": "document", "value": "amount", "default": "preset", "example": "case"}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folders", type=Path, nargs="+", help="Where packages are installed.")
parser.add_argument("--files", type=int, default=1000)
parser.add_argument("--largest", type=int, default=30_000, help="In bytes.")
parser.add_argument("--everyday-words", action="store_true")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--show-edits", action="store_true")
arguments = parser.parse_args()
warnings.simplefilter("ignore")

paths = defaultdict(list)
for folder in arguments.folders:
    for parent, _, names in os.walk(folder):
        for name in names:
            if (markup := source_language(name) or MARKUP_BY_SUFFIX.get(Path(name).suffix)) in MARKUPS:
                paths[markup].append(Path(parent, name))
wanted = re.compile(rf"\b(?:{'|'.join(EVERYDAY)})\b" if arguments.everyday_words else GENDERED)


def candidates(markup):
    seen = set()
    for path in random.Random(arguments.seed).sample(sorted(paths[markup]), len(paths[markup])):
        if path.is_file() and path.stat().st_size <= arguments.largest:
            text = path.read_bytes().decode(errors="replace")
            if "\ufffd" not in text and text not in seen and wanted.search(text):
                seen.add(text)
                yield markup, path, text


terms = {word: (other,) for word, other in EVERYDAY.items()}
settings = Settings(terms=terms, rules=("marked-term",)) if arguments.everyday_words else Settings()
fixer = Fixer(Checker(settings=settings), suggesting=False)
counts = defaultdict(Counter)
# The formats take turns, so the rare ones are all there.
in_turn = filter(None, chain.from_iterable(zip_longest(*map(candidates, MARKUPS))))
for markup, path, text in islice(in_turn, arguments.files):
    revision = fixer.fix(text, markup=markup, pronouns="all")
    counts[markup].update(files=1, edited=bool(revision.edits), edits=len(revision.edits))
    for edit in revision.edits if arguments.show_edits else ():
        print(f"{path.name}: {text[max(edit.start - 40, 0) : edit.end + 30]!r} -> {edit.new!r}")
    if revision.edits:
        before, after = parse(text, markup), parse(revision.text, markup)
        counts[markup].update(unparsed=before == ([], [], 1))
        if after.faults > before.faults or after[:2] != before[:2]:
            counts[markup].update(damaged=1)
            old, new = (" ".join(map(str, parsed.structure + parsed.code)).split() for parsed in (before, after))
            changed = list(difflib.unified_diff(old, new, n=3, lineterm=""))[3:15]
            print(f"damaged: {path}: {before.faults} faults, then {after.faults}: {' '.join(changed)[:200]}")

columns = ("files", "edited", "edits", "unparsed", "damaged")
print(f"{'':12}" + "".join(f"{column:>10}" for column in columns))
for markup, count in (*counts.items(), ("all", sum(counts.values(), Counter()))):
    print(f"{markup:12}" + "".join(f"{count[column]:>10}" for column in columns))
print("unparsed: edited files that their parser rejects even as they were, and so cannot judge")
