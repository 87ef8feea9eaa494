"""Where people are named. Linking a name's forms and the last look both ask here, and nowhere else."""

from collections.abc import Iterable
from typing import NamedTuple

from unslant.detect.names import LIKELY, whole_names
from unslant.lang import LANGUAGES, scripts_in
from unslant.lang.en.grammar.names import runs
from unslant.text.prose import Sentence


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
    return [NameSpan(sentence, *name) for sentence in sentences for name in whole_names(sentence.text, threshold)]


def capitalised(sentences: Iterable[Sentence]) -> list[NameSpan]:
    """Each run of capitalised words that is no body's name. Only what it does can show it to be a person's."""
    found = ((sentence, run) for sentence in sentences for run in runs(sentence.text))
    return [NameSpan(sentence, run.spans[0][0], run.end, 0) for sentence, run in found if not run.is_body]


def halves_left(sentences: Iterable[Sentence]) -> list[NameSpan]:
    """What may be left of a name beside its stand-in. Half a name is too little for the head to go by."""
    return [
        NameSpan(sentence, start, end, 0)
        for sentence in sentences
        for code in scripts_in(sentence.text)
        for start, end in LANGUAGES[code].blind_person.halves_left(sentence.text)
    ]
