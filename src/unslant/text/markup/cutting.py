"""Deleting a sentence so that no empty item, line or doubled blank line stays behind."""

import re

from unslant.text.markup.spans import Span
from unslant.text.wrapping import LIST_MARKER

_REACH = 200
_MARKER = re.compile(rf"(?:(?:^|(?<=[\s;；:：。\ufeff])){LIST_MARKER}|(?<![^\r\n\ufeff])#{{1,6}})[ \t]*\Z")
_INDENT = re.compile(r"(?<![^\r\n\ufeff])[ \t\u3000]*\Z")
_SPACE = re.compile(r"[ \t]*")
_LINE_END = re.compile(r"\r\n|\r|\n|\Z")
_BLANK_LINE_ABOVE = re.compile(r"(?:\A|\n\r?\n|\r\r)\Z")
_NEXT_INDENT = re.compile(r"(?:[ \t]*+[\r\n])*+([ \t]*+)\S")


def with_its_line(source: str, start: int, end: int) -> Span:
    after = skip_space(source, end)
    line_end = _LINE_END.match(source, after)
    marker = _MARKER.search(source, max(start - 12, 0), start)
    if marker and (line_end or re.compile(LIST_MARKER).match(source, after)):
        start = marker.start()
    if not line_end:
        return with_a_space(source, start, end)
    if not (indent := _INDENT.search(source, max(start - _REACH, 0), start)):
        return start - (source[start - 1] == " "), end
    start, end = indent.start(), line_end.end()
    blank_below = _LINE_END.match(source, end)
    if blank_below and _BLANK_LINE_ABOVE.search(source, max(start - 3, 0), start):
        end = blank_below.end()
    return start, end


def with_a_space(source: str, start: int, end: int) -> Span:
    """The space after the words or, as a closing mark cannot follow a space, the one after the sentence before."""
    after = skip_space(source, end)
    follows_a_sentence = source.endswith((". ", "! ", "? "), 0, start) and not source[end : end + 1].isalnum()
    return (start - 1, end) if after == end and follows_a_sentence else (start, after)


def is_followed_by_deeper_lines(source: str, start: int, end: int) -> bool:
    """Whether whole lines are cut, and what was nested under them would be left with no parent."""
    if not source.endswith(("\n", "\r"), 0, end):
        return False
    own, following = _NEXT_INDENT.match(source, start), _NEXT_INDENT.match(source, end)
    return bool(own and following and len(following[1]) > len(own[1]))


def skip_space(source: str, offset: int) -> int:
    space = _SPACE.match(source, offset)
    return space.end() if space else offset
