"""Generic pronouns and gendered titles in statutes, rule books and manuals: mended, noted, or left in silence."""

import argparse
import random
import re
import time
from collections import Counter
from pathlib import Path

import unslant
from unslant.lang.en.grammar.gender import PRONOUN
from unslant.lang.en.terms.term_list import terms
from unslant.lang.lists import any_of
from unslant.lang.zh.grammar.gender import personal_pronouns
from unslant.text.files import read_json_lines
from unslant.training.tagger.referent_data import is_for_development

ABOUT_ONE_PERSON = ("zh/corgi/test.jsonl", "zh/grammar/coref_cluewsc.jsonl", "zh/speakers.jsonl")
TITLE = any_of(form for form, senses in terms().items() if all(sense.is_person and not sense.when for sense in senses))
GENDERED = re.compile(rf"{PRONOUN}|\b(?i:{TITLE})\b")
PARAGRAPHS = {
    "en": "Each user must keep his key, and he signs for it. ",
    "zh": "每个医生都应该对他的病人负责，他要尽力。",
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="the root of the public sets")
parser.add_argument("--development", action="store_true", help="the sources that guided the rules, not the others")
parser.add_argument("--sample", type=int, default=0, help="also print so many edited English sections, to be labelled")
arguments = parser.parse_args()


def rows(name):
    return [row for _, row in read_json_lines(arguments.data / name)]


def sections(code):
    for row in rows(f"{code}/rules.jsonl"):
        source = row["source"]
        if is_for_development(source) == arguments.development:
            yield source.partition(":")[0][:40], row["text"]


def covers(spans, offset):
    return any(span.start <= offset < span.end for span in spans)


def report(name, counts):
    shares = ", ".join(f"{key} {count / counts.total():.1%}" for key, count in sorted(counts.items()))
    print(f"{name}: {shares}, of {counts.total()}")


def english():
    by_source, edited = {}, []
    for source, text in sections("en"):
        revision = unslant.fix(text)
        edited += [(text, revision.edits)] if revision.edits else []
        by_source.setdefault(source, Counter()).update(
            "mended" if covers(revision.edits, at) else "noted" if covers(revision.notes, at) else "silent"
            for at in (word.start() for word in GENDERED.finditer(text))
        )
    for source, counts in by_source.items():
        report(f"  {source}", counts)
    report("English pronouns and titles", sum(by_source.values(), Counter()))
    for text, edits in random.Random(0).sample(edited, min(arguments.sample, len(edited))):
        for edit in reversed(edits):
            text = f"{text[: edit.start]}[{edit.old}→{edit.new}]{text[edit.end :]}"
        print("#", " ".join(text.split()))


def chinese(name, texts):
    checker, counts = unslant.Checker(settings=unslant.Settings(rules=("generic-pronoun",))), Counter()
    for text in texts:
        findings = checker.check(text)
        counts.update("found" if covers(findings, at) else "left" for at in personal_pronouns(text))
    report(name, counts)


def seconds(text):
    started = time.process_time()
    unslant.fix(text)
    return time.process_time() - started


english()
chinese("他 and 她 in rules and manuals", (text for _, text in sections("zh")))
for name in ABOUT_ONE_PERSON:
    chinese(f"他 and 她 in {name}", (row["text"] for row in rows(name)))
for code, sentence in PARAGRAPHS.items():
    ratio = seconds(sentence * 1000) / min(seconds(sentence * 100) for _ in range(3))
    print(f"A paragraph in {code} with ten times the pronouns takes {ratio:.1f} times as long")
