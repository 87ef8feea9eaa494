"""Splitting Chinese into words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from unslant.lang.zh.script import HAN

_EMPTY = re.compile(
    "[的地得了着过是在和与也都就吧吗呢啊呀嘛把被这那个一我你他她它们总还又才再很对从给让向于而但或之其所们些]{1,2}"
)


class Word(NamedTuple):
    """`tag` is jieba's part of speech."""

    start: int
    end: int
    text: str
    tag: str


def segment(text: str) -> list[Word]:
    # Importing jieba loads its dictionary, which text with nothing gendered never needs.
    import rjieba

    words, start = [], 0
    for word, tag in rjieba.tag(re.sub("[\ud800-\udfff]", "\ufffd", text)):
        words.append(Word(start, start + len(word), word, tag))
        start += len(word)
    return words


def content_words(text: str) -> Iterator[tuple[int, int]]:
    for word in segment(text):
        if HAN.match(word.text) and not _EMPTY.fullmatch(word.text):
            yield word.start, word.end
