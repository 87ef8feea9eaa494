"""From changes in a sentence to edits in the source, around its markup."""

import re
from collections.abc import Iterable
from dataclasses import replace

from unslant.lang.zh.script import HAN, is_traditional, to_traditional
from unslant.results import Edit
from unslant.text.prose import Sentence
from unslant.text.view import OPAQUE, Change
from unslant.text.wrapping import LIST_MARKER

_REACH = 200
_OPENING = re.compile(r"(?:(?P<mark>\*{1,3}|_{1,3}|~~)|<(?P<tag>b|i|u|em|strong|span|mark|li|p)(?: [^<>]*)?>\s*)\Z")
_MARKER = re.compile(rf"(?:(?:^|(?<=[\s;；:：。])){LIST_MARKER}|(?<![^\r\n])#{{1,6}})[ \t]*\Z")
_INDENT = re.compile(r"(?<![^\r\n])[ \t\u3000]*\Z")
_SPACE = re.compile(r"[ \t]*")
_LINE_END = re.compile(r"\r\n|\r|\n|\Z")
_BLANK_LINE_ABOVE = re.compile(r"(?:\A|\n\r?\n|\r\r)\Z")


class Draft:
    """The edits accepted so far. Those that mend one finding go in together or not at all."""

    def __init__(self) -> None:
        self._edits: dict[tuple[int, int, str], Edit] = {}
        self._covered: set[int] = set()

    @property
    def edits(self) -> list[Edit]:
        return [edit for _, edit in sorted(self._edits.items())]

    def add(self, edits: Iterable[Edit]) -> None:
        """Edits that clash with earlier ones are left out."""
        new = {key: edit for edit in edits if (key := (edit.start, edit.end, edit.new)) not in self._edits}
        covered = {index for edit in new.values() for index in range(edit.start, max(edit.end, edit.start + 1))}
        if self._covered.isdisjoint(covered):
            self._edits |= new
            self._covered |= covered


def place(sentence: Sentence, changes: Iterable[Change], reason: str) -> list[Edit] | None:
    """The changes as edits, or None if one of them would break markup or touch code or an address."""
    edits = []
    for change in changes:
        # The verbs of a list lie past the end of the sentence that holds their subject.
        reaching = replace(
            sentence, text=sentence.prose.text[sentence.start : max(sentence.end, sentence.start + change.end)]
        )
        placed = _place(reaching, change) or _place(reaching, _trimmed(reaching.text, change))
        if placed is None:
            return None
        old = sentence.prose.source[placed.start : placed.end]
        edits.append(Edit(placed.start, placed.end, old, in_source_style(placed.new, sentence), reason))
    return [replace(edit, group=edits[0].start) for edit in edits if edit.old != edit.new]


def _place(sentence: Sentence, change: Change) -> Change | None:
    old = sentence.text[change.start : change.end]
    if OPAQUE in old + change.new:
        return None
    if old.strip() and not change.new:
        return _deletion(sentence, change)
    if not old and change.start == 0:
        start = end = sentence.source_span(0, 1)[0]
    else:
        start, end = sentence.source_span(change.start, change.end)
    return None if old and sentence.prose.has_markup(start, end) else Change(start, end, change.new)


def _trimmed(text: str, change: Change) -> Change:
    """Without what the old and the new words share at either end."""
    start, end, new = change
    while start < end and new and text[start] == new[0]:
        start, new = start + 1, new[1:]
    while start < end and new and text[end - 1] == new[-1]:
        end, new = end - 1, new[:-1]
    return Change(start, end, new)


def _deletion(sentence: Sentence, change: Change) -> Change | None:
    """A deletion takes with it the emphasis, list item or line that it would leave empty."""
    prose, old = sentence.prose, sentence.text[change.start : change.end]
    source = prose.source
    start, end = sentence.source_span(change.end - len(old.lstrip()), change.start + len(old.rstrip()))
    if prose.has_markup(start, end):
        return None
    while prose.markup != "plain" and (opening := _OPENING.search(source, max(start - _REACH, 0), start)):
        closing = re.escape(opening["mark"]) if opening["mark"] else rf"\s*</{opening['tag']}>"
        if not (closed := re.compile(closing).match(source, end)):
            break
        start, end = opening.start(), closed.end()
    if prose.markup != "plain" and source.startswith(("](", "][", "</a>"), end):
        return None
    if old == sentence.text:
        return _whole_sentence(source, start, end)
    outer_start, outer_end = sentence.source_span(change.start, change.end)
    if outer_end > end and source[end:outer_end].strip():
        outer_end = end + (source[end : end + 1] == " ")
    if outer_start < start and source[outer_start:start].strip():
        outer_start = start - (source[start - 1 : start] == " ")
    return Change(min(start, outer_start), max(end, outer_end), "")


def _whole_sentence(source: str, start: int, end: int) -> Change:
    after = _skip_space(source, end)
    line_end = _LINE_END.match(source, after)
    marker = _MARKER.search(source, max(start - 12, 0), start)
    if marker and (line_end or re.compile(LIST_MARKER).match(source, after)):
        start = marker.start()
    if not line_end:
        return Change(start, after, "")
    if not (indent := _INDENT.search(source, max(start - _REACH, 0), start)):
        return Change(start - (source[start - 1] == " "), end, "")
    start, end = indent.start(), line_end.end()
    blank_below = _LINE_END.match(source, end)
    if blank_below and _BLANK_LINE_ABOVE.search(source, max(start - 3, 0), start):
        end = blank_below.end()
    return Change(start, end, "")


def _skip_space(source: str, offset: int) -> int:
    space = _SPACE.match(source, offset)
    return space.end() if space else offset


def in_source_style(words: str, sentence: Sentence) -> str:
    """New words in the script and with the apostrophe that the source uses."""
    if "'" not in words and not HAN.search(words):
        return words
    start, end = sentence.source_span(0, len(sentence.text))
    source = sentence.prose.source
    if re.search("[A-Za-z]’[a-z]", source[start:end]):
        words = words.replace("'", "’")
    # A short sentence may hold only characters that both scripts share, so its neighbours get a say.
    own, around = source[start:end], source[max(start - 200, 0) : end + 200]
    if is_traditional(own) or (is_traditional(around) and to_traditional(own) == own):
        return to_traditional(words)
    return words
