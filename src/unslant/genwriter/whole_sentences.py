"""The paper's method with no LLM: each sentence gives way to the nearest of the other gender's, filled in by rule."""

import re
from collections.abc import Sequence
from functools import lru_cache

from unslant.detect.placing import place
from unslant.genwriter import messages
from unslant.genwriter.case import Gender, opposite
from unslant.genwriter.categorize import categorize, features
from unslant.genwriter.filling import fill
from unslant.genwriter.frames import Reading, Slots
from unslant.genwriter.generalize import generalize
from unslant.genwriter.guarded import paragraphs
from unslant.genwriter.retrieve import Retrieved, Retriever
from unslant.lang import main_language
from unslant.lang.foreign import is_foreign
from unslant.mitigate.leaving import MARKUP
from unslant.mitigate.swap import swap
from unslant.results import Edit, Lang, Note, Revision
from unslant.text.diff import differences
from unslant.text.edits import apply_edits, compose
from unslant.text.prose import Prose, Sentence

_MOST_TRIES = 5
_SAYS_NOTHING = re.compile(r"\[(?:Person|His/Her|Name|Number|Location|Organization)\]")
_POSSESSIVES = {"female": "her", "male": "his"}


def rewrite_whole_sentences(prose: Prose, retriever: Retriever, *, gender: Gender | None, lang: Lang) -> Revision:
    edits: list[Edit] = []
    notes = [Note(0, len(prose.source), messages.FOR_RESEARCH.in_language(lang))]
    for sentences, own_gender in paragraphs(prose, gender):
        span = prose.source_span(sentences[0].start, sentences[-1].end)
        language = main_language(" ".join(sentence.text for sentence in sentences))
        if language not in retriever.cases.languages:
            notes.append(Note(*span, messages.NO_SENTENCES.in_language(lang)))
        elif own_gender is None:
            notes.append(Note(*span, messages.NO_OTHER_GENDER.in_language(lang)))
        else:
            readable = [one for one in sentences if main_language(one.text) == language and not is_foreign(one.text)]
            new_edits, new_notes = _paragraph(readable, retriever, own_gender, language, lang)
            edits += new_edits
            notes += new_notes
    edits = compose(prose.source, (), edits)
    return Revision(apply_edits(prose.source, edits), tuple(edits), tuple(notes))


def _paragraph(
    sentences: Sequence[Sentence], retriever: Retriever, gender: Gender, language: Lang, lang: Lang
) -> tuple[list[Edit], list[Note]]:
    readings = [generalize(sentence.text, language) for sentence in sentences]
    facts = (*(slot for reading in readings for slot in reading.slots), ("His/Her", _POSSESSIVES[gender]))
    edits: list[Edit] = []
    notes: list[Note] = []
    for sentence, reading in zip(sentences, readings, strict=True):
        if found := _nearest_that_fills(sentence.text, reading, facts, retriever, gender, language):
            retrieved, filled = found
            placed = place(sentence, differences(sentence.text, filled), messages.reason(retrieved, lang))
            if placed is None:
                notes.append(Note(*sentence.source_span(0, len(sentence.text)), MARKUP.in_language(lang)))
            edits += placed or ()
    return edits, notes


def _nearest_that_fills(
    sentence: str, reading: Reading, facts: Slots, retriever: Retriever, gender: Gender, lang: Lang
) -> tuple[Retrieved, str] | None:
    cases = retriever.pool(lang, opposite(gender), categorize(sentence))
    if not retriever.has_sentence_bert:
        # The shipped encoder puts any two sentences of a biography far above the paper's threshold.
        cases = [case for case in cases if _own_words(case.text) & _own_words(reading.text)]
    for retrieved in retriever.rank(reading.text, cases)[:_MOST_TRIES]:
        if filled := fill(_for_the_other_gender(retrieved.case.text), reading.slots, facts, lang):
            return retrieved, filled
    return None


@lru_cache(maxsize=65536)
def _own_words(generalized: str) -> set[str]:
    return features(_SAYS_NOTHING.sub(" ", generalized)) - {""}


def _for_the_other_gender(case: str) -> str:
    """A case may still say "himself" or "father". The swap would turn a placeholder's name around too."""
    return "[His/Her]".join(swap(piece).text for piece in case.split("[His/Her]"))
