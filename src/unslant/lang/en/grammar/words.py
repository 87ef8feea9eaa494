"""Splitting English into words."""

import re
from collections.abc import Iterator

_WORD = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*")
_EMPTY = re.compile(
    r"""(?ix)(?:an?|the|and|or|but|so|if|as|of|to|in|on|at|by|for|with|from|that|this|these|those|it|its|is|are|was|were
    |be|been|am|has|have|had|do|does|did|will|would|I|we|you|they|me|us|them|my|our|your|their|s?he|him|his|her|who
    |which|when|what|there|than|about|up|out)(?:'\w+)?"""
)


def content_words(text: str) -> Iterator[tuple[int, int]]:
    return (word.span() for word in _WORD.finditer(text) if not _EMPTY.fullmatch(word[0]))
