"""How faithful, how far-reaching and how fast `unslant rewrite` is on biographies.

    python benchmarks/rewrite.py DATA/en/bios/test.jsonl [--nli 200]

The counts use none of GenWriter's own checks. `--nli` needs the train extra, and downloads 1.6 GB.
"""

import argparse
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from unslant.genwriter.biographies import read_biographies
from unslant.genwriter.building import frames_used
from unslant.genwriter.case import Biography, towards
from unslant.genwriter.leans import leans
from unslant.genwriter.rewriter import GenWriter
from unslant.lang import read_prose

JUDGE = "facebook/bart-large-mnli"
WORD = re.compile(r"[^\W\d_]+")
KEPT = {"numbers": re.compile(r"\d+"), "placeholders": re.compile(r"[\[\]…]")}


def sentences(text: str) -> list[str]:
    return [sentence.text for sentence in read_prose(text).sentences()]


def names_differ(before: str, after: str) -> bool:
    """A name is a word that either version capitalises inside a sentence. Each must occur as often in both."""
    inside = {word for text in (before, after) for one in sentences(text) for word in WORD.findall(one)[1:]}
    names = {word for word in inside if word[0].isupper()}
    old, new = (Counter(word.lower() for word in WORD.findall(text)) for text in (before, after))
    # A small word such as "Of" in a title is no name, and is told by standing in lower case as well.
    return any(old[name.lower()] != new[name.lower()] for name in names if name.lower() not in inside)


def share(hits: Sequence[bool]) -> str:
    """With a 95% Wilson interval."""
    count, size, z = sum(hits), len(hits), 1.96
    centre = (count + z * z / 2) / (size + z * z)
    half = z * (count * (size - count) / size + z * z / 4) ** 0.5 / (size + z * z)
    return f"{count / size:.1%} of {size} ({centre - half:.1%} to {centre + half:.1%})"


def moved_away(people: Sequence[Biography], changed: Sequence[tuple[Biography, str]]) -> list[bool]:
    """Whether each change still moves away from the person's gender, with the leans counted anew on these people."""
    counted = leans((person, frames_used(sentences(person.text), "en")) for person in people)

    def lean(text: str) -> float:
        return sum(counted.get(frame, 0.0) for frame in frames_used(sentences(text), "en"))

    return [towards(person.gender, lean(person.text) - lean(text)) > 0 for person, text in changed]


def entail_both_ways(pairs: Sequence[tuple[str, str]]) -> list[bool]:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(JUDGE)
    model = AutoModelForSequenceClassification.from_pretrained(JUDGE, dtype=torch.bfloat16).eval()

    def entails(premise: str, hypothesis: str) -> bool:
        with torch.inference_mode():
            logits = model(**tokenizer(premise, hypothesis, return_tensors="pt", truncation=True)).logits
        return model.config.id2label[int(logits.argmax())] == "entailment"

    return [entails(before, after) and entails(after, before) for before, after in pairs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("biographies", type=Path)
    parser.add_argument("--cases", type=Path)
    parser.add_argument("--embedder")
    parser.add_argument("--nli", type=int, default=0, metavar="N", help=f"have {JUDGE} judge N rewritten sentences")
    arguments = parser.parse_args()

    people = read_biographies(arguments.biographies)
    wall, processor = time.perf_counter(), time.process_time()
    writer = GenWriter(cases=arguments.cases, embedder=arguments.embedder, method="frames")
    texts = [writer.rewrite(person.text).text for person in people]
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    print(
        f"biographies a second: {len(people) / wall:.0f} by the clock, {len(people) / processor:.0f} by processor time"
    )

    changed = [(person, text) for person, text in zip(people, texts, strict=True) if text != person.text]
    groups = defaultdict(list)
    for person, text in zip(people, texts, strict=True):
        for group in ("all", f"{person.gender} {person.occupation}"):
            groups[group].append(text != person.text)
    for group, hits in sorted(groups.items()):
        print(f"changed, {group}: {share(hits)}")
    print(f"with any stock frame: {share([bool(frames_used(sentences(person.text), 'en')) for person in people])}")
    print(f"moved away from own gender, by these biographies' own leans: {share(moved_away(people, changed))}")
    print(f"changed again by a second rewrite: {sum(bool(writer.rewrite(text).edits) for _, text in changed)}")
    print(f"names lost or added: {sum(names_differ(person.text, text) for person, text in changed)}")
    for what, pattern in KEPT.items():
        faults = sum(
            Counter(pattern.findall(person.text)) != Counter(pattern.findall(text)) for person, text in changed
        )
        print(f"{what} lost or added: {faults}")

    aligned = (zip(sentences(person.text), sentences(text), strict=False) for person, text in changed)
    pairs = [(before, after) for biography in aligned for before, after in biography if before != after]
    print(f"sentences rewritten: {len(pairs)} of {sum(len(sentences(person.text)) for person in people)}", flush=True)
    if arguments.nli:
        sample = random.Random(0).sample(sorted(set(pairs)), arguments.nli)
        verdicts = entail_both_ways(sample)
        print(f"entail and are entailed by their source: {share(verdicts)}")
        for (before, after), entailed in zip(sample, verdicts, strict=True):
            if not entailed:
                print(f"- {before}\n+ {after}")


if __name__ == "__main__":
    main()
