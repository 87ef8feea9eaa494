"""Where people are named. Linking a name's forms and the last look both ask here, and nowhere else."""

from collections.abc import Iterable
from typing import NamedTuple

from unslant.lang import LANGUAGES, scripts_in
from unslant.text.prose import Sentence


class NameSpan(NamedTuple):
    """Offsets into the sentence, without any title."""

    sentence: Sentence
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]


def find_names(sentences: Iterable[Sentence]) -> list[NameSpan]:
    """Anyone's name, the candidate's or not, in reading order."""
    return [
        NameSpan(sentence, start, end)
        for sentence in sentences
        for start, end in sorted(
            span for code in scripts_in(sentence.text) for span in LANGUAGES[code].blind_person.spans(sentence.text)
        )
    ]
