"""Splitting Chinese into words."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from unslant.lang.zh.script import HAN

_EMPTY = re.compile(
    "[的地得了着过是在和与也都就吧吗呢啊呀嘛把被这那个一我你他她它们总还又才再很对从给让向于而但或之其所们些]{1,2}"
)
_REACH = 120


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


def in_context(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, list[re.Match[str]], list[Word]]]:
    """The pattern's matches, in groups that share a stretch of the text: its offset, the matches in it, and its words.

    An ordinary sentence is one stretch. Reading all of a very long one for each match would take quadratic time.
    """
    for block, group in groupby(pattern.finditer(text), key=lambda found: found.start() // _REACH):
        offset = max(block - 1, 0) * _REACH
        stretch = text[offset : (block + 2) * _REACH]
        again = (pattern.match(stretch, found.start() - offset) for found in group)
        yield offset, [found for found in again if found], segment(stretch)


def content_words(text: str) -> Iterator[tuple[int, int]]:
    for word in segment(text):
        if HAN.match(word.text) and not _EMPTY.fullmatch(word.text):
            yield word.start, word.end
