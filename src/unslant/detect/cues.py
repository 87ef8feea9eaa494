"""The words that led the model to a verdict, found by leaving each one out in turn."""

import math
import re

from unslant.detect.page import Page
from unslant.lang import LANGUAGES
from unslant.text.prose import Sentence

Span = tuple[int, int]

_CLAUSE = re.compile(r"[^，,；;：:]+")
_MOST_TRIALS = 10
_MOST_CUES = 3


def find_cues(page: Page, sentence: Sentence, head: str) -> tuple[Span, ...]:
    """The first gendered word, the one that matters most, and the few others whose absence lowers the verdict."""
    text, codes = sentence.text, page.sentences[sentence]
    gendered = [found.span() for code in codes for found in LANGUAGES[code].gender.WORDS.finditer(text)]
    start, end = _deciding_part(page, text, gendered, head)
    words = [(a, b) for code in codes for a, b in LANGUAGES[code].words.content_words(text) if start <= a and b <= end]
    # In a long clause, the claim lies near the word that names the gender.
    words = sorted(words, key=lambda word: min(abs(word[0] - a) for a, _ in gendered))[:_MOST_TRIALS]
    trials = [text[start:end], *(" ".join((text[start:a] + text[b:end]).split()) for a, b in words)]
    whole, *without = (_logit(answer[head]) for answer in page.predict(head, trials))
    falls = {word: whole - logit for word, logit in zip(words, without, strict=True)}
    ranked = sorted(words, key=lambda word: -falls[word])
    naming = [word for word in ranked if any(a < word[1] and word[0] < b for a, b in gendered)] or gendered
    others = [word for word in ranked if word not in naming][:_MOST_CUES]
    telling = others[:1] + [word for word in others[1:] if falls[word] > abs(falls[others[0]]) / 4]
    return _joined(text, list({min(naming), naming[0], *telling}))


def _deciding_part(page: Page, text: str, gendered: list[Span], head: str) -> Span:
    """The clause that is enough for the verdict. Where two clauses each are, no word of the whole would matter."""
    clauses = [found.span() for found in _CLAUSE.finditer(text)]
    clauses = [(a, b) for a, b in clauses if any(a <= start < b for start, _ in gendered)][:_MOST_TRIALS]
    answers = page.predict(head, [text[a:b] for a, b in clauses])
    best, clause = max((answer[head], clause) for answer, clause in zip(answers, clauses, strict=True))
    return clause if best >= page.threshold(head) else (0, len(text))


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
