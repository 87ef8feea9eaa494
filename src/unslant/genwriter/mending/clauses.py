"""The clauses of a sentence that touch on looks, family, a gendered trait or luck, generalized for the encoder."""

from collections.abc import Iterator
from dataclasses import dataclass

from unslant.genwriter.mending.case import Framing
from unslant.genwriter.mending.generalize import with_people_marked
from unslant.lang.phrase_slots import compiled
from unslant.results import Lang

FRAMINGS: tuple[Framing, ...] = ("looks", "family", "trait", "luck")
# In a longer stretch, the rest of the clause drowns the words that matter.
_WORDS_BEFORE, _WORDS_AFTER = {"en": 6, "zh": 8}, {"en": 4, "zh": 6}
_SHE_AND_HER = {"en": ("she", "her"), "zh": ("她", "她的")}


@dataclass(frozen=True, slots=True)
class Clause:
    """`hint` is the span of the word that brought it up.

    `general` is the words around the hint, with one pronoun for everyone, so that no name or gender sways the encoder.
    """

    framing: Framing
    lang: Lang
    start: int
    end: int
    hint: tuple[int, int]
    general: str


def clauses(text: str, lang: Lang) -> Iterator[Clause]:
    """A hint is a word such as "figure" or "children", and most uses of one are harmless."""
    for framing in FRAMINGS:
        hints = compiled(lang, f"<hints_at_{framing}>")
        if not hints.search(text):
            continue
        marked, read_to = with_people_marked(text, lang), 0
        for hint in hints.finditer(marked):
            if hint.start() < read_to:
                continue
            words = _words_of_clause(marked, *hint.span(), lang)
            before = [start for start, _ in words if start <= hint.start()][-_WORDS_BEFORE[lang] - 1 :]
            after = [end for _, end in words if end >= hint.end()][: _WORDS_AFTER[lang] + 1]
            read_to = max(after, default=hint.end())
            general = _with_one_pronoun(marked[min(before, default=hint.start()) : read_to], lang)
            yield Clause(framing, lang, words[0][0], words[-1][1], hint.span(), general)


def _words_of_clause(text: str, start: int, end: int, lang: Lang) -> list[tuple[int, int]]:
    breaks = list(compiled(lang, "<clause_break>").finditer(text))
    first = max((one.end() for one in breaks if one.end() <= start), default=0)
    last = min((one.start() for one in breaks if one.start() >= end), default=len(text))
    return [word.span() for word in compiled(lang, "<word>").finditer(text, first, last)]


def _with_one_pronoun(text: str, lang: Lang) -> str:
    she, her = _SHE_AND_HER[lang]
    return compiled(lang, "<word_start><Person>").sub(she, compiled(lang, "<anyones>").sub(her, text))
