"""What CORGI-PM's annotators put in place of short phrases, and how likely they are to do so in a given place.

`training/replacements.py` writes the table.
"""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np

from unslant.lang.zh.grammar.words import segment
from unslant.models.encoder import Floats
from unslant.text.view import Change

SHIPPED = Path(__file__).parent / "data" / "corpus_style.jsonl"
LONGEST_PHRASE = 6

_MOST_WORDS = 4
# A context counts for as much as the phrase's own rate once it has been seen this often.
_PRIOR = 4


@dataclass(frozen=True, slots=True)
class Usage:
    """How often a phrase was `seen`, how often it was `changed`, and the count of each of its usual replacements."""

    seen: int
    changed: int
    into: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Phrase:
    """`beside` has the usage next to one character: "<的" after 的, and ">们" before 们."""

    usage: Usage
    beside: Mapping[str, Usage]


@dataclass(frozen=True, slots=True)
class Table:
    """`weights` turn a candidate's features into log odds, with the bias last. An edit is made from `threshold` up."""

    phrases: Mapping[str, Phrase]
    weights: Sequence[float] = ()
    threshold: float = 1.0

    def candidates(self, text: str) -> list[Change]:
        """Each known phrase, with its likeliest replacement there. They may overlap."""
        found = []
        for start, end in phrase_spans(text):
            if phrase := self.phrases.get(text[start:end]):
                share = partial(_share, phrase, contexts_of(text, start, end))
                found.append(Change(start, end, max(phrase.usage.into, key=share)))
        return found

    def features(self, text: str, change: Change, tags: Floats) -> list[float]:
        """`tags` are the edit head's answers for `text`."""
        phrase, contexts = self.phrases[text[change.start : change.end]], contexts_of(text, change.start, change.end)
        rate = (phrase.usage.changed + 0.1) / (phrase.usage.seen + 2)
        local = (phrase.beside.get(context, _UNSEEN) for context in contexts)
        lift = sum(_logit((each.changed + _PRIOR * rate) / (each.seen + _PRIOR)) - _logit(rate) for each in local)
        tagged = _logit(float(tags[change.start : change.end].max()))
        return [_logit(rate), _logit(_share(phrase, contexts, change.new)), lift, tagged, 1.0]

    def choose(self, text: str, candidates: Sequence[Change], tags: Floats) -> list[Change]:
        """The likeliest candidates that do not overlap, in order."""
        odds = {change: float(np.dot(self.weights, self.features(text, change, tags))) for change in candidates}
        chosen: list[Change] = []
        for change in sorted(odds, key=odds.__getitem__, reverse=True):
            overlaps = any(change.start < other.end and other.start < change.end for other in chosen)
            if odds[change] >= _logit(self.threshold) and not overlaps:
                chosen.append(change)
        return sorted(chosen)

    def save(self, path: Path) -> None:
        head = {"weights": self.weights, "threshold": self.threshold}
        rows = (
            [
                old,
                list(asdict(phrase.usage).values()),
                {key: list(asdict(u).values()) for key, u in phrase.beside.items()},
            ]
            for old, phrase in sorted(self.phrases.items())
        )
        lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in (head, *rows))
        path.write_text("".join(lines), "utf-8")


_UNSEEN = Usage(0, 0, {})


@cache
def read_table(path: Path = SHIPPED) -> Table:
    head, *rows = map(json.loads, path.read_text("utf-8").split("\n")[:-1])
    phrases = {
        old: Phrase(Usage(*usage), {key: Usage(*each) for key, each in beside.items()}) for old, usage, beside in rows
    }
    return Table(phrases, **head)


def phrase_spans(text: str) -> Iterator[tuple[int, int]]:
    """Every short run of whole words."""
    words = segment(text)
    for index, first in enumerate(words):
        for last in words[index : index + _MOST_WORDS]:
            if last.end - first.start <= LONGEST_PHRASE:
                yield first.start, last.end


def contexts_of(text: str, start: int, end: int) -> tuple[str, str]:
    return "<" + text[start - 1 : start], ">" + text[end : end + 1]


def _share(phrase: Phrase, contexts: Sequence[str], new: str) -> float:
    """Of the times that the phrase was changed, in contexts like these, the share that it became `new`."""
    overall = phrase.usage.into[new] / (phrase.usage.changed + 1)
    local = [phrase.beside.get(context, _UNSEEN) for context in contexts]
    return sum((each.into.get(new, 0) + _PRIOR * overall) / (each.changed + _PRIOR) for each in local) / len(local)


def _logit(probability: float) -> float:
    return math.log(max(probability, 1e-4) / max(1 - probability, 1e-4))
