"""A passage: the paragraphs that are read as one, such as a list with the words that introduce it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from unslant.lang.en.grammar.gender import PRONOUNS
from unslant.text.prose import Prose
from unslant.text.sentences import split_sentences
from unslant.text.wrapping import LIST_MARKER

_LINE = re.compile(r"[^\n]+")
_GOES_ON = re.compile(r"(?i)\W*(?:\w+,? ){0,2}?(?:s?he|his|her)\b(?! ?/| or )")
_UNFINISHED = re.compile(r"(?:[:;,—–-]|\b(?:and|or|s?he|who))\s*\Z")
_MARKER = re.compile(rf"(?:^|(?<=\s))(?P<marker>{LIST_MARKER}|[a-z]\.|<li\b[^<>]*>)\s*\Z")
_MARKER_REACH = 24


class Part(NamedTuple):
    """A sentence's span in the prose. `level` is the same for the items of one list, and empty for other sentences."""

    start: int
    end: int
    level: str
    opens_paragraph: bool
    finishes_another: bool
    """Whether this is an item or a clause that goes on from an unfinished sentence."""


def passage_around(prose: Prose, start: int, end: int) -> tuple[int, int]:
    """The passage that holds the paragraph with this span."""
    text = prose.text
    while (previous := _line_before(text, start)) and _are_linked(prose, previous, start):
        start = previous[0]
    last = text.rfind("\n", 0, end) + 1, end
    while (line := _LINE.search(text, last[1])) and _are_linked(prose, last, line.start()):
        last = line.span()
    return start, last[1]


def parts_of(prose: Prose, start: int, end: int) -> Iterator[Part]:
    text, in_a_list, previous_end, levels = prose.text, False, start, list[str]()
    for line in _LINE.finditer(text, start, end):
        for index, (first, last) in enumerate(split_sentences(text, *line.span())):
            level = _level(prose, first, levels)
            goes_on = _UNFINISHED.search(text, max(previous_end - 8, start), previous_end) is not None
            in_a_list = goes_on or (in_a_list and bool(level))
            yield Part(first, last, level, index == 0, in_a_list)
            previous_end = last
            levels += [level] if level else []


def _line_before(text: str, start: int) -> tuple[int, int] | None:
    while start and text[start - 1].isspace():
        start -= 1
    return (text.rfind("\n", 0, start) + 1, start) if start else None


def _are_linked(prose: Prose, previous: tuple[int, int], start: int) -> bool:
    """Whether a paragraph is an item of a list, finishes the last one's sentence or carries its pronouns on."""
    text = prose.text
    if _UNFINISHED.search(text, max(previous[1] - 8, previous[0]), previous[1]):
        return True
    if re.compile(LIST_MARKER).match(text, start) or _marker(prose, start):
        return not text.endswith(".", *previous) or text[start : start + 8].lstrip("(-*• ")[:1].islower()
    return bool(_GOES_ON.match(text, start) and PRONOUNS.search(text, *previous))


def _marker(prose: Prose, start: int) -> re.Match[str] | None:
    """It is read from the source, as Markdown's bullets are no part of the prose."""
    offset = prose.source_span(start, start + 1)[0]
    return _MARKER.search(prose.source, max(offset - _MARKER_REACH, 0), offset)


def _level(prose: Prose, start: int, earlier: list[str]) -> str:
    if not (found := _marker(prose, start)):
        return ""
    label = found["marker"].strip("().")
    if label.isdigit():
        return "number"
    if label.isalpha():
        # (i) is a letter only after (h).
        after_a_letter = (
            earlier[-1:] == ["letter"] and f"({chr(ord(label[0]) - 1)})" in prose.text[max(start - 600, 0) : start]
        )
        is_roman = re.fullmatch("[ivx]+", label) and not (len(label) == 1 and after_a_letter)
        return "roman" if is_roman else "letter" if label.islower() else "capital"
    indent = prose.source[max(found.start() - 8, 0) : found.start()]
    return f"bullet {len(indent) - len(indent.rstrip(' '))}"
