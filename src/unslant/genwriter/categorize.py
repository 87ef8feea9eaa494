"""Which of a biography's four parts a sentence belongs to: a linear model over its words.

It does not use the encoder, so a case base stays valid whichever model or embedder is chosen.
"""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from unslant.genwriter.case import Category
from unslant.lang.en.grammar.words import content_words
from unslant.text.letters import HAN_RANGES

WEIGHTS = Path(__file__).with_name("data") / "categories.json"
CATEGORIES: tuple[Category, ...] = get_args(Category)

Weights = dict[str, list[float]]
"""For each feature, a weight for each of `CATEGORIES`."""

_STEM = 6
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")
_PAIR = re.compile(f"(?=([{HAN_RANGES}]{{2}}))")


def features(sentence: str) -> set[str]:
    """English word stems, pairs of Chinese characters, and the empty feature, which carries the bias."""
    plain = re.sub(r"(?<=\b\w)\.|(?<=\bph)\.|'s\b", "", sentence.lower().replace("她", "他"))
    # Pronouns are no features: the same sentence must seek the same category for a woman and a man.
    stems = (_ENDING.sub("", plain[start:end])[:_STEM] for start, end in content_words(plain))
    return {"", *stems, *_PAIR.findall(plain)}


def predict(sentence: str, weights: Weights) -> Category:
    rows = [weights[feature] for feature in sorted(features(sentence)) if feature in weights]
    scores = [sum(column) for column in zip(*rows, strict=True)]
    return CATEGORIES[scores.index(max(scores))]


@lru_cache(maxsize=1024)
def categorize(sentence: str) -> Category:
    return predict(sentence, _shipped_weights())


@cache
def _shipped_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS.read_text("utf-8"))
    return weights
