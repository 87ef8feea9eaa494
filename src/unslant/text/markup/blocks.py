"""Syntaxes that are read block by block, in which only what is named a paragraph is prose."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple

from unslant.text.markup import reasons
from unslant.text.markup.guessing import is_chinese, reads_as_prose
from unslant.text.markup.spans import Span
from unslant.text.markup.syntax import Syntax
from unslant.text.view import OPAQUE
from unslant.text.wrapping import joint

_LINE = re.compile(r"\ufeff?([^\S\r\n]*+)([^\r\n]*)(?:\r\n?|\n|\Z)")
_ENDS_A_SENTENCE = re.compile(r"""[.!?。！？]["'”’)）*_]*$""")


class Line(NamedTuple):
    """`text` is the source from `start` to `end`, with no space around it."""

    start: int
    end: int
    indent: int
    text: str

    def after(self, length: int) -> "Line":
        """The rest of the line, after a marker of this length."""
        rest = self.text[length:].lstrip()
        skipped = len(self.text) - len(rest)
        indent = len((" " * self.indent + self.text[:skipped]).expandtabs())
        return Line(self.start + skipped, self.end, indent, rest)

    def part(self, start: int, end: int) -> "Line":
        """A stretch of the text, with no space around it."""
        text = self.text[:end].rstrip()
        return Line(self.start, self.start + len(text), self.indent, text).after(start)


def split_lines(source: str, start: int = 0, end: int | None = None) -> list[Line]:
    lines = []
    for found in _LINE.finditer(source, start, len(source) if end is None else end):
        text = found[2].rstrip()
        lines.append(Line(found.start(2), found.start(2) + len(text), len(found[1].expandtabs()), text))
    return lines


def end_of_indented(lines: Sequence[Line], index: int, indent: int) -> int:
    """Where the run from `index` of lines deeper than `indent` ends, without its last blank lines."""
    end = index
    for position in range(index, len(lines)):
        if lines[position].text:
            if lines[position].indent <= indent:
                break
            end = position + 1
    return end


def next_blank(lines: Sequence[Line], index: int) -> int:
    return next((position for position in range(index, len(lines)) if not lines[position].text), len(lines))


class BlockSyntax(Syntax):
    marks: ClassVar[re.Pattern[str]]
    """Inline markup, which vanishes. But its group `code` takes a word's place, `escaped` shows, and `name` is held."""
    guesses_wraps: ClassVar[bool] = False
    """Whether people also use a bare line break to end a sentence."""
    nests_by_indent = True

    def read(self) -> None:
        self._blocks: list[Span] = []
        self.read_blocks()
        cursor = 0
        for start, end in sorted(self._blocks):
            if start >= cursor:
                self.hide(cursor, start, "\n\n")
            cursor = max(cursor, end)
        self.hide(cursor, len(self.source))

    def read_blocks(self) -> None:
        raise NotImplementedError

    def show(self, start: int, end: int) -> None:
        self._blocks.append((start, end))

    def code(self, start: int, end: int) -> None:
        self.show(start, end)
        self.hide(start, end, OPAQUE)

    def code_lines(self, lines: Sequence[Line]) -> None:
        if filled := [line for line in lines if line.text]:
            self.code(filled[0].start, filled[-1].end)

    def indented_code(self, lines: Sequence[Line]) -> None:
        """Code by its indent alone. Chinese paragraphs are indented by custom, and English ones by mistake."""
        text = "\n".join(line.text for line in lines)
        if not reads_as_prose(text):
            self.code_lines(lines)
            return
        if not is_chinese(text):
            self.held.add(lines[0].start, lines[-1].end, reasons.MAYBE_CODE)
        index = 0
        while index < len(lines):
            end = next_blank(lines, index)
            self.paragraph(lines[index:end])
            index = end + 1

    def paragraph(self, lines: Sequence[Line], *, needed: bool = False) -> None:
        lines = [line for line in lines if line.text]
        if not lines:
            return
        start, end = lines[0].start, lines[-1].end
        self.show(start, end)
        if needed:
            self.needed.add(start, start + 1, True)
        for line, following in pairwise(lines):
            if not self.guesses_wraps:
                stand_in = joint(line.text, following.text)
            else:
                # A line that ends in no punctuation may still end a sentence, which `wrapping` decides.
                stand_in = " " if _ENDS_A_SENTENCE.search(line.text[-8:]) else "\n"
            self.hide(line.end, following.start, stand_in)
        self.scan(self.marks, start, end, self.take_mark)

    def take_mark(self, mark: re.Match[str]) -> int | None:
        groups = mark.groupdict()
        if groups.get("name"):
            self.hide(mark.start(), mark.start("name"))
            self.held.add(*mark.span("name"), reasons.LINKED)
            self.hide(mark.end("name"), mark.end())
        else:
            self.hide(*mark.span(), OPAQUE if groups.get("code") else groups.get("escaped") or "")
        return None
