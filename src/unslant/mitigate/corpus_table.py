"""What CORGI-PM's annotators put in place of short phrases, and how likely they are to do so in a given place.

`training/corpus_style.py` writes the table.
"""

import json
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from unslant.lang.zh.grammar.words import segment
from unslant.text.diff import character_edits
from unslant.text.view import Change

SHIPPED = Path(__file__).parent / "data" / "corpus_style.jsonl"
LONGEST_PHRASE = 6

_MOST_WORDS = 4
# A context counts for as much as the phrase's own rate once it has been seen this often.
_PRIOR = 4
_LEAST_CHANCE = 0.01
# The corpus has few items beyond these, so a longer paragraph is scored as if it stopped there.
_MOST_CHARACTERS, _MOST_REPEATS, _MOST_RIVALRY = 300, 5, 3
_LENGTH_STEP = 60


class Place(NamedTuple):
    """A short run of whole words. Its `contexts` are the characters and the parts of speech on either side of it, as
    in "<的", ">们", "Luj" and "Rk", and whether its text is short, middling or long.
    """

    start: int
    end: int
    contexts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Usage:
    """How often a phrase was `seen`, how often it was `changed`, and the count of each of its usual replacements."""

    seen: int
    changed: int
    into: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Phrase:
    """`beside` has the usage in each context."""

    usage: Usage
    beside: Mapping[str, Usage]

    @property
    def rate(self) -> float:
        return (self.usage.changed + 0.1) / (self.usage.seen + 2)

    def share(self, new: str) -> float:
        return self.usage.into[new] / (self.usage.changed + 1)

    def features(self, new: str, contexts: Sequence[str]) -> list[float]:
        """How often it was changed and into `new`, and how far each context moves those two figures."""
        rate, share = self.rate, self.share(new)
        local = [self.beside.get(context, _UNSEEN) for context in contexts]
        return [
            *map(_logit, (rate, share, rate * share)),
            *map(math.log, (self.usage.seen, self.usage.into[new])),
            *(_lift(each.changed, each.seen, rate) for each in local),
            *(_lift(each.into.get(new, 0), each.changed, share) for each in local),
        ]


@dataclass(frozen=True, slots=True)
class Table:
    """`weights` turn a candidate's features into log odds, with the bias last. An edit is made from `threshold` up.

    `commented` are the words for a woman's looks or manner that the annotators often answer with a comment.
    """

    phrases: Mapping[str, Phrase]
    weights: Sequence[float] = ()
    threshold: float = 1.0
    commented: Sequence[str] = ()

    def candidates(self, text: str) -> dict[Change, list[float]]:
        """Each usual replacement of each known phrase, with its features. They may overlap."""
        known = [(place, old) for place in places(text) if (old := text[place.start : place.end]) in self.phrases]
        repeats = Counter(old for _, old in known)
        rates = {old: self.phrases[old].rate for old in repeats}
        rivalry = {old: _rivalry(old, rates) for old in rates}
        length = math.log(min(len(text) + 1, _MOST_CHARACTERS))
        found = {}
        for place, old in known:
            phrase = self.phrases[old]
            in_text = [length, min(repeats[old], _MOST_REPEATS), *rivalry[old]]
            for new in phrase.usage.into:
                if phrase.rate * phrase.share(new) >= _LEAST_CHANCE:
                    shape = [len(old), len(character_edits(old, new)), "男" in old or "女" in old]
                    found[Change(place.start, place.end, new)] = [
                        *phrase.features(new, place.contexts),
                        *in_text,
                        *shape,
                        1.0,
                    ]
        return found

    def choose(self, candidates: Mapping[Change, Sequence[float]]) -> list[Change]:
        """The likeliest candidates that do not overlap, in order."""
        odds = {change: float(np.dot(self.weights, features)) for change, features in candidates.items()}
        chosen: list[Change] = []
        taken: set[int] = set()
        for change in sorted(odds, key=odds.__getitem__, reverse=True):
            if odds[change] >= _logit(self.threshold) and taken.isdisjoint(range(change.start, change.end)):
                chosen.append(change)
                taken.update(range(change.start, change.end))
        return sorted(chosen)

    def save(self, path: Path) -> None:
        head = {"weights": self.weights, "threshold": self.threshold, "commented": self.commented}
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


def places(text: str) -> Iterator[Place]:
    words = segment(text)
    tags = ["", *(word.tag for word in words), ""]
    length = f"n{min(len(text) // _LENGTH_STEP, 2)}"
    for first, (start, *_) in enumerate(words):
        for last in range(first, min(first + _MOST_WORDS, len(words))):
            end = words[last].end
            if end - start <= LONGEST_PHRASE:
                before, after = text[start - 1 : start], text[end : end + 1]
                yield Place(start, end, (f"<{before}", f">{after}", f"L{tags[first]}", f"R{tags[last + 2]}", length))


def _rivalry(old: str, rates: Mapping[str, float]) -> tuple[float, float, float]:
    """An annotator mostly changes one thing, so the text's other phrases count against this one."""
    nested = [rate for other, rate in rates.items() if other != old and (other in old or old in other)]
    apart = [rate for other, rate in rates.items() if other not in old and old not in other]
    return max(nested, default=0), max(apart, default=0), math.log1p(min(sum(apart), _MOST_RIVALRY))


def _lift(count: int, total: int, overall: float) -> float:
    return _logit((count + _PRIOR * overall) / (total + _PRIOR)) - _logit(overall)


def _logit(probability: float) -> float:
    return math.log(max(probability, 1e-4) / max(1 - probability, 1e-4))
