"""Source code, in which only comments and docstrings are prose. Nor are the examples, names and tags inside those."""

import re
from collections.abc import Sequence

from unslant.text.addresses import QUOTED_AS_IN_GNU
from unslant.text.markup import html, reasons, rst, tables
from unslant.text.markup.blocks import BlockSyntax, Line, end_of_indented, next_blank, split_lines
from unslant.text.markup.comments import Piece, pieces
from unslant.text.markup.cutting import with_a_space, with_its_line
from unslant.text.markup.guessing import looks_like_code, reads_as_prose
from unslant.text.markup.spans import Span, Spans
from unslant.text.view import OPAQUE, Change

_INLINE = rf"""
    (?P<symbol>\{{@[^{{}}]{{1,500}}\}} | [@\\](?:[pac]|ref|see)\ \S+ | \\[A-Za-z]\w* | [CLF]<[^<>]{{1,200}}>
      | {QUOTED_AS_IN_GNU} | \[[\w.:]+\](?![(_]) | <(?!(?:{html.INLINE_TAGS}|code|tt|p|br|li|[ou]l)>)[a-z_-]+>
      | (?<![\w.$@/-])(?:[$@&]?[A-Za-z_]\w++(?:(?:\.|->|::|\#)[a-z_]\w++)++|[A-Za-z_]\w*+(?==\S|\((?!e?s\))|\[)))
  | \[(?=[^\[\]]{{1,300}}\]\() | \]\([^()\s]*\) | {html.MARKS} | {rst.INLINE}
"""
_BLOCK_COMMENT = re.compile(r"/\*+!?<?|\{-\|?|\(\*+|<\#|--\[=*\[|#=(?!=)|<!--")
_BLOCK_END = re.compile(r"(?:\*+/|-\}|\*+\)|\#>|\]=*\]|=#|-->)$")
_LINE_MARKER = re.compile(r"//[/!]*<?|#+[:']?|--+[|^]?|;+|%+|!")
_DECORATION = re.compile(r"\*+(?!\S)")
_POD = re.compile(r"=[a-z]+\d?")
_FOR_A_TOOL = re.compile(
    r"(?:type|pylint|ruff|mypy|pyright|flake8|isort|fmt|pragma|vim?|go|nolint|rubocop|unslant|SPDX-[\w-]+):"
    r"|noqa|eslint|prettier-|istanbul |@ts-|NOLINT|shellcheck |clang-format|-\*-|\+build|(?:end ?)?namespace \w+$"
    r"|(?:end)?region\b|global \w+(?:, \w+)*$"
)
_OPENS_CODE = re.compile(r"```|~~~(?!~)|<pre\b|[@\\](?:code|verbatim)\b|<(?:code|example)>$")
_CLOSES_CODE = re.compile(r"```|~~~|</pre>|[@\\]end(?:code|verbatim)|</(?:code|example)>$")
_BEFORE_CODE = re.compile(rf"\.\. (?:{rst.CODE_DIRECTIVES})::|(?!\.\. ).*::$")
# What comes before the prose of a list item, a tag, a field or a parameter.
_LABEL = re.compile(
    r"""[-*+•](?=\ ) | \d{1,2}[.)](?=\ ) | \.\.\ [\w:-]+::
      | [@\\](?:t?param|arg|prop(?:erty)?|throws|exception|var|template|typedef|retval)(?:\[[\w,]+\])?
            (?:\ +\{.*?\}+|\ +[\w|?\\]+(?=\ +\$))?\ +\S+
      | [@\\](?:returns?|brief|note|warning|deprecated|todo|details|desc(?:ription)?|summary|remarks?)\b(?:\ +\{.*?\}+)?
      | @\w+:(?=\ ) | (?:@\w+|:r?type\b|[a-z_]\w*(?:,\ \w+)*\ :\ ).* | :[a-z]+(?:\ [^:`]+)?:(?!`)
      | \*{0,2}[a-z_]\w*(?:\ \(.*?\))?(?::|\ --?)(?=\ |$)""",
    re.VERBOSE | re.ASCII,
)
_ONE_NAME = re.compile(r"[a-z_]\w*=?", re.ASCII)
_DEFINITION = re.compile(
    r"\b(?:class|def|func|function|type|struct|interface|enum|trait)\s+(?:\([^()]*\)\s*)?([A-Z]\w+)"
)
_CAPITALISED = re.compile(r"\b[A-Z]\w+")


class SourceCode(BlockSyntax):
    marks = re.compile(_INLINE, re.VERBOSE)
    wrappers = ((r"(?<![/*])(\*{1,2})", "{}(?!/)"),)
    link_ends = ("`", "](")
    special = '\\"*'
    guesses_wraps = True

    def read_blocks(self) -> None:
        self._tags = html.Tags(self)
        self._defined = set(_DEFINITION.findall(self.source))
        self._single_quotes: Spans[bool] = Spans()
        run: list[Line] = []
        cursor = 0
        for piece in pieces(self.source, self.markup):
            between = self.source[cursor : piece.start]
            lines = self._line_comments(piece)
            # Comments on lines that follow each other are one text, unless there is code on the later line.
            line_breaks = (self.source[cursor - 1 : cursor] + between).count("\n")
            if not lines or between.strip() or line_breaks > 1:
                self._text(run)
                run = []
            if between.strip():
                self.code(cursor, piece.start)
            run += lines
            if not lines:
                self._whole_piece(piece)
            cursor = piece.end
        self._text(run)
        if self.source[cursor:].strip():
            self.code(cursor, len(self.source))

    def _line_comments(self, piece: Piece) -> list[Line]:
        if piece.kind != "comment" or _BLOCK_COMMENT.match(self.source, piece.start):
            return []
        lines = [line for line in split_lines(self.source, piece.start, piece.end) if line.text]
        markers = [_LINE_MARKER.match(line.text) for line in lines]
        if not all(markers):
            return []
        return [line._replace(indent=0).after(m.end()) for line, m in zip(lines, markers, strict=True) if m]

    def _whole_piece(self, piece: Piece) -> None:
        start, end, kind = piece
        lines = split_lines(self.source, start, end)
        if kind == "unreadable":
            self.unchecked.append((start, end, reasons.UNREADABLE))
        elif kind == "other":
            self.show(start, end)
            self._tags.read(start, end)
            self.held.add(start, end, reasons.MAYBE_CODE)
        elif kind == "value" and reads_as_prose(self.source[start:end].strip("\"' ")):
            self.paragraph(lines)
            self.held.add(start, end, reasons.MAYBE_CODE)
        elif kind == "docstring":
            if self.source.startswith("'", end):
                self._single_quotes.add(start, end, True)
            margin = min((line.indent for line in lines[1:] if line.text), default=0)
            self._text([lines[0]._replace(indent=margin), *lines[1:]])
        elif kind == "comment" and _BLOCK_COMMENT.match(self.source, start):
            self._text(_without_block_marks(lines))
        elif kind == "comment" and _POD.match(self.source, start):
            self._text([line.after(len(line.text)) if _POD.match(line.text) else line for line in lines])
        else:
            # Such as what C leaves out with `#if 0`.
            self.code(start, end)

    def _text(self, lines: Sequence[Line]) -> None:
        """The lines of one comment or docstring."""
        paragraph: list[Line] = []
        index, is_in_table = 0, False
        while index < len(lines):
            line = lines[index]
            code_end = _end_of_code(lines, index, starts_a_block=not paragraph)
            label = _LABEL.match(line.text)
            is_rule = not re.search(r"[^\W_]", line.text) and (len(line.text) > 2 or not line.text)
            if code_end or label or is_rule:
                self._paragraph(paragraph)
                paragraph = []
            if code_end:
                if not _FOR_A_TOOL.match(line.text):
                    self.code_lines(lines[index:code_end])
                index = code_end
                continue
            is_in_table = bool(line.text and (is_in_table or tables.SIMPLE_BORDER.fullmatch(line.text)))
            if is_in_table or line.text.startswith(("|", "┃", "│")):
                self.held.add(line.start, line.end, reasons.ALIGNED)
            if not is_rule:
                paragraph.append(line.after(label.end()) if label else line)
            index += 1
            if line.text and _BEFORE_CODE.match(line.text):
                self._paragraph(paragraph)
                paragraph, end = [], end_of_indented(lines, index, line.indent)
                self.code_lines(lines[index:end])
                index = end
        self._paragraph(paragraph)

    def _paragraph(self, lines: Sequence[Line]) -> None:
        lines = [line for line in lines if line.text]
        if not lines:
            return
        self.paragraph(lines)
        self.wraps.update(line.end for line in lines[:-1])
        for word in _CAPITALISED.finditer(self.source, lines[0].start, lines[-1].end) if self._defined else ():
            if word[0] in self._defined:
                self.held.add(*word.span(), reasons.NAME_IN_CODE)

    def take_mark(self, mark: re.Match[str]) -> int | None:
        if mark["html"]:
            return self._tags.take(mark, is_inline=True)
        if mark["symbol"] or mark["words"] or mark["phrase"]:
            self.hide(*mark.span(), OPAQUE)
            return None
        return super().take_mark(mark)

    def cut_sentence(self, start: int, end: int) -> Span | None:
        """A comment's own marks stay, and so does a line that holds them."""
        if self.source[end : end + 1] not in "\r\n":
            return with_a_space(self.source, start, end)
        if not self.source[self.source.rfind("\n", 0, start) + 1 : start].strip():
            return with_its_line(self.source, start, end)
        return start - (self.source[start - 1] == " "), end

    def escaped(self, change: Change) -> str | None:
        before, after = self.source[max(change.start - 1, 0) : change.start], self.source[change.end : change.end + 1]
        joined = before + change.new + after
        closes_the_text = "*/" in joined or (not change.new and before in "\"'\\" and after in "\"'")
        is_new_quote = "'" in change.new and self._single_quotes.find(change.start, change.end)
        return None if closes_the_text or is_new_quote else super().escaped(change)


def _without_block_marks(lines: list[Line]) -> list[Line]:
    bare = []
    for line in lines:
        closing = _BLOCK_END.search(line.text[-20:])
        line = line.part(0, len(line.text) - len(closing[0])) if closing else line
        marker = _BLOCK_COMMENT.match(line.text) or _DECORATION.match(line.text)
        bare.append(line._replace(indent=0).after(marker.end()) if marker else line)
    return bare


def _end_of_code(lines: Sequence[Line], index: int, *, starts_a_block: bool) -> int | None:
    """Where the code that starts at this line of a comment ends. None if the line is prose."""
    line = lines[index]
    rest = range(index + 1, len(lines))
    if not line.text:
        return None
    if _OPENS_CODE.match(line.text) and not _CLOSES_CODE.search(line.text, 3):
        return next((at + 1 for at in rest if _CLOSES_CODE.search(lines[at].text)), len(lines))
    if line.text.startswith("@example"):
        return next((at for at in rest if lines[at].text.startswith("@")), len(lines))
    if line.text.startswith(">>>"):
        return next_blank(lines, index)
    if line.text.startswith(".. ") and _BEFORE_CODE.match(line.text):
        return end_of_indented(lines, index + 1, line.indent)
    if _FOR_A_TOOL.match(line.text) or looks_like_code(line.text):
        return index + 1
    is_alone = index + 1 == len(lines) or not lines[index + 1].text or lines[index + 1].indent > line.indent
    if starts_a_block and is_alone and _ONE_NAME.fullmatch(line.text):
        return index + 1
    # An indented block after a blank line is an example, in Go and Markdown, unless it is a list or sentences.
    above = lines[index - 2] if index > 1 and not lines[index - 1].text else None
    if above and above.text and line.indent > above.indent + 1 and not _LABEL.match(line.text):
        end = end_of_indented(lines, index, line.indent - 1)
        if not any(map(reads_as_prose, re.split(r"[(){}`]", " ".join(each.text for each in lines[index:end])))):
            return end
    return None
