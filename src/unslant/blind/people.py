"""Where people are named. Linking a name's forms and the last look both ask here, and nowhere else."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from unslant.lang import LANGUAGES, scripts_in
from unslant.lang.en.grammar.names import runs
from unslant.lang.zh.script import HAN
from unslant.models.tagger import names as name_head
from unslant.text.prose import Sentence

FAINT, LIKELY, SURE = 0.15, 0.5, 0.75
"""The `name` head's probabilities. Below `SURE`, many are products and firms."""


class NameSpan(NamedTuple):
    """Offsets into the sentence, without any title."""

    sentence: Sentence
    start: int
    end: int
    probability: float

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]

    @property
    def before(self) -> str:
        return self.sentence.text[max(self.start - 80, 0) : self.start]

    @property
    def after(self) -> str:
        return self.sentence.text[self.end : self.end + 80]

    @property
    def acts(self) -> bool:
        """Whether what follows is said of it, as of a person."""
        text = self.sentence.text
        return any(LANGUAGES[code].blind_person.acts(text, self.end) for code in scripts_in(text))

    @property
    def shows_a_person(self) -> bool:
        """Whether it has a title, or does what no firm does."""
        text = self.sentence.text
        return any(LANGUAGES[code].blind_person.shows_a_person(text, self.end) for code in scripts_in(text))


def find_names(sentences: Iterable[Sentence], threshold: float = LIKELY) -> list[NameSpan]:
    """Anyone's name, the candidate's or not, in reading order."""
    return [NameSpan(sentence, *name) for sentence in sentences for name in _in_text(sentence.text, threshold)]


def capitalised(sentences: Iterable[Sentence]) -> list[NameSpan]:
    """Each run of capitalised words that is no body's name. Only what it does can show it to be a person's."""
    found = ((sentence, run) for sentence in sentences for run in runs(sentence.text))
    return [NameSpan(sentence, run.spans[0][0], run.end, 0) for sentence, run in found if not run.is_body]


def listed_names(sentences: Iterable[Sentence]) -> list[NameSpan]:
    """The names that the word lists know. They are right less often than the head, and miss others than it does."""
    return [
        NameSpan(sentence, start, end, 0)
        for sentence in sentences
        for code in scripts_in(sentence.text)
        for start, end in LANGUAGES[code].blind_person.spans(sentence.text)
    ]


@lru_cache(maxsize=4096)
def _in_text(text: str, threshold: float) -> list[name_head.Name]:
    """Most sentences are the same in each round."""
    names: list[name_head.Name] = []
    for name in name_head.find_names(text, threshold=threshold):
        # The head reads the O of O'Neal as a word of its own.
        if re.search(r"\b[OoDd]'$", text[max(name.start - 3, 0) : name.start]):
            name = name._replace(start=name.start - 2)
            if names and names[-1].end > name.start:
                name = name._replace(start=names.pop().start)
        # Two people are never parted by a dot alone, nor in Latin letters by a space.
        gap = text[names[-1].end : name.start] if names else ""
        if gap in ("·", "•", "・") or (gap == " " and not HAN.search(text, names[-1].start, name.end)):
            last = names.pop()
            name = name_head.Name(last.start, name.end, max(last.probability, name.probability))
        names.append(name)
    return names
