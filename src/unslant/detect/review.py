"""All that one check learns of a text."""

from dataclasses import dataclass, field

from unslant.detect.findings import Verdict
from unslant.detect.page import Page
from unslant.lang.foreign import is_foreign
from unslant.results import Finding, Lang, Note
from unslant.text.messages import Message

_FOREIGN = Message("Not checked: this is neither Chinese nor English.", "未检查：这段文字不是中文或英文。")


@dataclass(frozen=True, slots=True)
class Review:
    """`sentences` holds each finding's sentence, without markup or wrapping. `unchecked` could not be read.

    `sentence_spans` says where each of those sentences stands in the source, and `verdicts` are the findings' own.
    """

    findings: list[Finding]
    sentences: list[str]
    unchecked: list[Note]
    sentence_spans: list[tuple[int, int]] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list, repr=False, compare=False)


def unchecked_notes(page: Page, lang: Lang) -> list[Note]:
    """One note for each run of sentences in another language, and for each place where the syntax lost its way."""
    notes: list[Note] = []
    running = False
    for sentence, codes in page.sentences.items():
        if codes:
            running = False
        elif is_foreign(sentence.text):
            start, end = sentence.source_span(0, len(sentence.text))
            notes.append(Note(notes.pop().start if running else start, end, _FOREIGN.in_language(lang)))
            running = True
    syntax = page.prose.syntax
    notes += [Note(start, end, why.in_language(lang)) for start, end, why in syntax.unchecked + syntax.foreign]
    return sorted(notes, key=lambda note: note.start)
