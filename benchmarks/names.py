"""The `name` head, on sentences and people that training never saw."""

import argparse
import random
import time
from pathlib import Path

from unslant.metrics.f1 import f_score
from unslant.models.tagger import SHIPPED
from unslant.models.tagger.names import NameTagger
from unslant.training.tagger.name_data import read_sets

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="the root of the public sets")
parser.add_argument("--tagger", type=Path, default=SHIPPED)
parser.add_argument("--threshold", type=float, default=0.5)
parser.add_argument("--most", type=int, default=None, help="sentences from each set")
parser.add_argument("--show", type=int, default=0, help="also print so many of the head's mistakes in each set")
arguments = parser.parse_args()
tagger = NameTagger(arguments.tagger)


def letters(text, spans):
    return {offset for start, end in spans for offset in range(start, end) if text[offset].isalpha()}


def measure(sentences):
    """A name is found if all its letters are. A false one has no letter of a name, nor of a word that may be one."""
    found, missed, false = 0, [], []
    for text, names, unknown, _ in sentences:
        spans = [name[:2] for name in tagger.find(text, threshold=arguments.threshold)]
        taken, allowed = letters(text, spans), letters(text, names + unknown)
        lost = [text[start:end] for start, end in names if letters(text, [(start, end)]) - taken]
        found, missed = found + len(names) - len(lost), missed + lost
        false += [text[start:end] for start, end in spans if allowed.isdisjoint(range(start, end))]
    return found, missed, false


for name, sentences in read_sets(arguments.data, held_out=True).items():
    random.Random(0).shuffle(sentences)
    started = time.process_time()
    found, missed, false = measure(sentences[: arguments.most])
    speed = len(sentences[: arguments.most]) / (time.process_time() - started)
    precision, recall, f1 = f_score(found, found + len(false), found + len(missed))
    print(
        f"{name}: precision {precision:.1%}, recall {recall:.1%}, F1 {f1:.3f}"
        f" of {found + len(missed)} names; {speed:.0f} sentences a second"
    )
    if arguments.show:
        print("  missed:", missed[: arguments.show], "\n  false:", false[: arguments.show])
