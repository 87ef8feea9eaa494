"""Cutting a span out of the source so that its markup stays valid."""

import re
from collections.abc import Iterable

from unslant.results import Edit, Markup
from unslant.text.view import Change
from unslant.text.wrapping import LIST_MARKER

_REACH = 300
_TAG = r"<(?P<closes>/)?(?!(?:br|img|hr|wbr|meta|link|input)\b)(?P<tag>[A-Za-z][\w-]*)(?:\s[^<>]*)?(?<!/)>"
_MARKS = {
    "html": re.compile(_TAG),
    "markdown": re.compile(rf"{_TAG}|\*{{1,3}}|(?<!\w)_{{1,3}}|_{{1,3}}(?!\w)|\[(?=[^\[\]]*\][(\[])|\]\([^()]*\)"),
}
_WRAPPER = re.compile(r"(?:(?P<mark>\*{1,3}|_{1,3})|<(?P<tag>(?!t[dh]\b|body|html)[a-z]\w*)(?:\s[^<>]*)?>\s*)\Z")
_LINE_START = re.compile(rf"(?<![^\r\n])[ \t\u3000>]*(?:(?:{LIST_MARKER}|#{{1,6}})[ \t]*)?\Z")
_LINE_END = re.compile(r"[ \t\u3000]*(?:(?:<br ?/?>|\\)[ \t]*)?(?:\r\n?|\n|\Z)")
_BREAK = re.compile(r"\s*<br ?/?>")


def replace_across(source: str, start: int, end: int, new: str, markup: Markup) -> Change:
    """A mark inside the span goes with its partner if that stands right beside the span, and otherwise stays."""
    opened: list[re.Match[str]] = []
    kept = ""
    for mark in _MARKS[markup].finditer(source, start, end) if markup != "plain" else ():
        if not _closes(mark, source):
            opened.append(mark)
        elif opened:
            opened.pop()
        elif partner := re.compile(_opener(mark) + r"\Z").search(source, max(start - _REACH, 0), start):
            start = partner.start()
        else:
            kept += mark[0]
    reopened = ""
    for mark in reversed(opened):
        if partner := re.compile(_closer(mark)).match(source, end):
            end = partner.end()
        else:
            reopened = mark[0] + reopened
    return Change(start, end, kept + reopened + new if reopened else new + kept)


def _closes(mark: re.Match[str], source: str) -> bool:
    if mark["tag"] or mark[0][0] in "[]":
        return bool(mark["closes"]) or mark[0][0] == "]"
    line = source[source.rfind("\n", 0, mark.start()) + 1 : mark.start()]
    return line.lstrip().removeprefix("* ").count(mark[0]) % 2 == 1


def _opener(mark: re.Match[str]) -> str:
    return rf"<{mark['tag']}(?:\s[^<>]*)?>\s*" if mark["tag"] else r"\[" if mark[0][0] == "]" else re.escape(mark[0])


def _closer(mark: re.Match[str]) -> str:
    return rf"\s*</{mark['tag']}>" if mark["tag"] else r"\]\([^()]*\)" if mark[0] == "[" else re.escape(mark[0])


def cut(source: str, start: int, end: int, markup: Markup) -> Change:
    """A deletion that takes with it the emphasis, element, bullet or line that it would leave empty."""
    start, end, kept = replace_across(source, start, end, "", markup)
    if kept:
        return Change(start, end, kept)
    while markup != "plain" and (opening := _WRAPPER.search(source, max(start - _REACH, 0), start)):
        closing = re.escape(opening["mark"]) if opening["mark"] else rf"\s*</{opening['tag']}>"
        if not (closed := re.compile(closing).match(source, end)):
            break
        start, end = opening.start(), closed.end()
    head, tail = _LINE_START.search(source, max(start - 40, 0), start), _LINE_END.match(source, end)
    if head and tail:
        return Change(head.start(), tail.end(), "")
    line_break = _BREAK.match(source, end) if source.endswith(">", 0, start) else None
    return Change(start, line_break.end() if line_break else end, "")


def as_edits(source: str, changes: Iterable[Change], reason: str) -> list[Edit]:
    """Deletions that meet become one, which leaves no second blank line behind."""
    merged: list[Change] = []
    for change in sorted(changes):
        if merged and change.start <= merged[-1].end:
            last = merged.pop()
            is_inside = change.start < last.end and change.end <= last.end and not last.new
            change = Change(last.start, max(last.end, change.end), "" if is_inside else last.new + change.new)
        merged.append(change)
    edits: list[Edit] = []
    for start, end, new in merged:
        after_a_gap = not new and re.search(r"\A\Z|\n\r?\n\Z", source[max(start - 3, 0) : start])
        blank = re.compile(r"\r?\n").match(source, end) if after_a_gap and source[end - 1] == "\n" else None
        stop = blank.end() if blank else end
        edits.append(Edit(start, stop, source[start:stop], new, reason, group=start))
    return edits
