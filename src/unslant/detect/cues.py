"""The words that led the model to a verdict, found by leaving each one out in turn."""

import math
import re

from unslant.detect.page import Page
from unslant.lang import part
from unslant.text.prose import Sentence

_MOST_TRIALS = 16
_MOST_CUES = 3


def find_cues(page: Page, sentence: Sentence, head: str) -> tuple[tuple[int, int], ...]:
    """The gendered word that matters most, and the few other words whose absence most lowers the verdict."""
    text = sentence.text
    codes = page.sentences[sentence]
    gendered = [found.span() for code in codes for found in part(code, "gender").WORDS.finditer(text)]
    words = sorted(span for code in codes for span in part(code, "words").content_words(text))
    # In a long sentence, the claim lies near the word that names the gender.
    words.sort(key=lambda word: min((abs(word[0] - start) for start, _ in gendered), default=0))
    words = words[:_MOST_TRIALS]
    whole, *without = (_logit(answer[head]) for answer in page.predict(head, [text, *(_without(text, w) for w in words)]))
    ranked = sorted(zip(without, words, strict=True))
    if not ranked:
        return tuple(gendered[:1])
    names_gender = [word for _, word in ranked if any(start < word[1] and word[0] < end for start, end in gendered)]
    others = [(whole - logit, word) for logit, word in ranked if word not in names_gender][:_MOST_CUES]
    return _joined(text, names_gender[:1] + [word for fall, word in others if fall >= min(others[0][0] / 4, others[0][0])])


def _without(text: str, word: tuple[int, int]) -> str:
    return re.sub(" {2,}", " ", text[: word[0]] + text[word[1] :]).strip()


def _logit(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))


def _joined(text: str, words: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    spans: list[tuple[int, int]] = []
    for start, end in sorted(words):
        if spans and not text[spans[-1][1] : start].strip():
            start = spans.pop()[0]
        spans.append((start, end))
    return tuple(spans)
