"""The word lists in each language's `data` folder. A line that starts with `#` is a comment."""

import re
from collections.abc import Iterable
from pathlib import Path

_Trie = dict[str, "_Trie"]


def read_lines(code: str, name: str) -> list[str]:
    lines = (Path(__file__).parent / code / "data" / name).read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def read_words(code: str, name: str) -> frozenset[str]:
    """Entries separated by commas or line ends."""
    return frozenset(filter(None, (word.strip() for line in read_lines(code, name) for word in line.split(","))))


def read_table(code: str, name: str) -> list[dict[str, str]]:
    """Tab-separated rows under a header. Cells left off the end of a row are empty."""
    header, *rows = (line.split("\t") for line in read_lines(code, name))
    return [dict.fromkeys(header, "") | dict(zip(header, row, strict=False)) for row in rows]


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these literal words. It is a trie, as `re` tries plain alternatives one by one."""
    trie: _Trie = {}
    for word in filter(None, words):
        node = trie
        for character in (*word, ""):
            node = node.setdefault(character, {})
    return f"(?:{_pattern(trie)})" if trie else "(?!)"


def _pattern(node: _Trie) -> str:
    branches = [re.escape(character) + _pattern(rest) for character, rest in sorted(node.items()) if character]
    if not branches or (len(branches) == 1 and "" not in node):
        return "".join(branches)
    return f"(?:{'|'.join(branches)}){'?' if '' in node else ''}"
