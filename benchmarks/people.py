"""Mends and letters on real text: a sample of changes to judge, facts lost or added, and findings under a gender swap.

The texts are split by hash. The cases and patterns were written from the development half, so judge the other.

    python benchmarks/people.py --bios speakers.jsonl extra.jsonl --letters letters.jsonl
"""

import argparse
import hashlib
import json
import random
import re
from collections import Counter
from pathlib import Path

import unslant
from unslant.lang.zh.grammar.names import names
from unslant.lang.zh.grammar.words import segment

RULES = ("doubt-raiser", "effort-without-ability", "personality-remark", "personal-aside", "unequal-titles")
# Not the guard's own count: a run of digits, or a word with a capital that does not open its sentence.
FACT = re.compile(r"\d+|(?<=[\w,;(] )[A-Z][\w-]+")
AROUND = 60


def texts_in(path: Path, half: str, most: int | None) -> list[str]:
    texts = [json.loads(line)["text"] for line in path.read_text("utf-8").splitlines() if line.strip()]
    parity = {"development": (0,), "held-out": (1,), "both": (0, 1)}[half]
    chosen = [text for text in texts if hashlib.sha256(text.encode()).digest()[0] % 2 in parity]
    return random.Random(0).sample(chosen, min(most or len(chosen), len(chosen)))


def changed_facts(before: str, after: str) -> set[str]:
    facts = {fact for text in (before, after) for fact in FACT.findall(text)}
    facts |= {name.text for text in (before, after) for name in names(text, segment(text))}
    return {fact for fact in facts if before.count(fact) != after.count(fact)}


def in_context(text: str, start: int, end: int, new: str) -> str:
    before, after = text[max(start - AROUND, 0) : start], text[end : end + AROUND]
    return " ".join(f"{before}[{text[start:end]} → {new}]{after}".split())


def measure_biographies(texts: list[str], sample: int) -> None:
    writer, changes, counts = unslant.GenWriter(), [], Counter[str]()
    for text in texts:
        revision = writer.rewrite(text)
        counts["changed"] += bool(revision.edits)
        counts["with a note on some words"] += any(note.end for note in revision.notes)
        if revision.edits:
            facts = changed_facts(text, revision.text)
            counts["with a name or number lost or added"] += bool(facts)
            counts["changed again by a second rewrite"] += bool(writer.rewrite(revision.text).edits)
            if facts:
                print(f"  lost or added: {sorted(facts)}")
        changes += (f"applied: {in_context(text, edit.start, edit.end, edit.new)}" for edit in revision.edits)
        offers = (note for note in revision.notes if note.suggestions)
        changes += (f"offered: {in_context(text, note.start, note.end, note.suggestions[0])}" for note in offers)
    print(f"{len(texts)} texts, {len(changes)} changes; {dict(counts)}")
    for change in random.Random(0).sample(changes, min(sample, len(changes))):
        print(f"  {change}")


def measure_letters(texts: list[str]) -> None:
    checker, counts = unslant.Checker(), Counter[str]()
    for text in texts:
        found, swapped = (
            Counter(finding.rule for finding in checker.check(version, profile="letter"))
            for version in (text, unslant.swap(text).text)
        )
        differing = set(found - swapped) | set(swapped - found)
        counts["with a finding"] += bool(found)
        counts["with more than one"] += found.total() > 1
        counts["changed by a swap"] += bool(differing)
        counts["changed by a swap, in the letter rules"] += not differing.isdisjoint(RULES)
        counts.update(f"changed: {rule}" for rule in differing)
    print(f"{len(texts)} letters; {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bios", type=Path, nargs="*", default=[], help="JSON Lines with a text key")
    parser.add_argument("--letters", type=Path, nargs="*", default=[])
    parser.add_argument("--half", choices=("held-out", "development", "both"), default="held-out")
    parser.add_argument("--sample", type=int, default=100, help="how many changes to print for each file")
    parser.add_argument("--most", type=int, help="how many texts to read from each file")
    arguments = parser.parse_args()
    for path in arguments.bios:
        print(path.name)
        measure_biographies(texts_in(path, arguments.half, arguments.most), arguments.sample)
    for path in arguments.letters:
        print(path.name)
        measure_letters(texts_in(path, arguments.half, arguments.most))


if __name__ == "__main__":
    main()
