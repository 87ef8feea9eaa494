"""Whether gender is part of what a passage says, so that dropping it from a word would change a fact."""

import re
from functools import cache

from unslant.lang.lists import any_of, read_words
from unslant.text.prose import Sentence

_NEAR = 60


@cache
def _topics() -> re.Pattern[str]:
    return re.compile(any_of(read_words("zh", "gender_topics.txt")))


def is_on_topic(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the words around a span, in its paragraph, are about courtship, looks or violence."""
    before = (sentence.before[-_NEAR:] + sentence.text[:start])[-_NEAR:]
    after = (sentence.text[end : end + _NEAR] + sentence.after[:_NEAR])[:_NEAR]
    return _topics().search(f"{before} {after}") is not None
