"""The words that make a sentence a stereotype, found by leaving each one out in turn.

That takes a dozen readings, so the small first stage does them. Where it sees no stereotype, it marks nothing.
"""

import math
import re

from unslant.detect.page import Page
from unslant.lang import LANGUAGES
from unslant.text.prose import Sentence

Span = tuple[int, int]

_CLAUSE = re.compile(r"[^，,；;：:]+")
_MOST_TRIALS = 10
_MOST_CUES = 3
_LEAST_PROBABILITY = 0.25
_LEAST_FALL = 0.7
"""In log-odds: a cue at least doubles the odds."""


def find_cues(page: Page, sentence: Sentence, head: str) -> tuple[Span, ...]:
    """The gendered word that matters most, and the few others whose absence clearly lowers the verdict."""
    head = "screen" if page.model_for(head).second_stage else head
    text, languages = sentence.text, [LANGUAGES[code] for code in page.sentences[sentence]]
    gendered = [found.span() for language in languages for found in language.gender.WORDS.finditer(text)]
    probability, (start, end) = _deciding_part(page, text, gendered, head)
    if probability < _LEAST_PROBABILITY:
        return ()
    words = [(a, b) for language in languages for a, b in language.words.content_words(text) if start <= a and b <= end]
    # In a long clause, the claim lies near the word that names the gender.
    words = sorted(words, key=lambda word: min(abs(word[0] - a) for a, _ in gendered))[:_MOST_TRIALS]
    trials = [" ".join((text[start:a] + text[b:end]).split()) for a, b in words]
    answers = zip(words, page.predict(head, trials), strict=True)
    falls = {word: _logit(probability) - _logit(answer[head]) for word, answer in answers}
    ranked = sorted(words, key=lambda word: -falls[word])
    naming = [word for word in ranked if any(a < word[1] and word[0] < b for a, b in gendered)]
    telling = [word for word in ranked if word not in naming and falls[word] >= _LEAST_FALL]
    return _joined(text, naming[:1] + telling[:_MOST_CUES])


def _deciding_part(page: Page, text: str, gendered: list[Span], head: str) -> tuple[float, Span]:
    """The clause that is enough for the verdict. Where two clauses each are, no word of the whole would matter."""
    clauses = [found.span() for found in _CLAUSE.finditer(text)]
    clauses = [(a, b) for a, b in clauses if any(a <= start < b for start, _ in gendered)][:_MOST_TRIALS]
    whole, *parts = (answer[head] for answer in page.predict(head, [text, *(text[a:b] for a, b in clauses)]))
    best, clause = max(zip(parts, clauses, strict=True))
    return (best, clause) if best >= min(whole, 0.5) else (whole, (0, len(text)))


def _logit(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))


def _joined(text: str, words: list[Span]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for start, end in sorted(words):
        if spans and not text[spans[-1][1] : start].strip():
            start = spans.pop()[0]
        spans.append((start, end))
    return tuple(spans)
