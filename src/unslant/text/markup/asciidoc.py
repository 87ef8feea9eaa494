"""AsciiDoc, as Asciidoctor reads it, with the underlined titles of its older form."""

import re
from collections.abc import Sequence
from html import unescape

from unslant.text.markup import html, reasons
from unslant.text.markup.aligned import Title
from unslant.text.markup.blocks import BlockSyntax, Line, next_blank, split_lines
from unslant.text.markup.syntax import name_key
from unslant.text.view import OPAQUE

_INLINE = rf"""
    (?P<code>``(?s:.{{1,1000}}?)`` | `(?!['"])[^`]{{1,1000}}` | \+\+\+?(?s:.{{1,1000}}?)\+\+\+? | \$\$[^$]{{1,1000}}\$\$
      | (?<![\w+])\+(?=\S)[^+]{{1,500}}(?<=\S)\+(?!\w) | \{{[\w:-]+\}} | <<[^<>,]{{1,200}}>>
      | (?:pass|stem|latexmath|asciimath|kbd|btn|menu|icon|link[a-z]+|man):[^\s\[]{{0,200}}\[[^\]]{{0,1000}}\])
  | (?:(?:link|xref|mailto|image|footnote):|(?:https?|ftp|irc)://)[^\s\[]{{0,1000}}\[(?P<words>[^\]]{{0,2000}})\]
  | <<[^<>,]{{1,200}},\s*(?P<caption>[^<>]{{1,500}})>>
  | \[\[\[?[^\[\]]{{1,200}}\]\]\]? | (?:anchor|indexterm):[^\s\[]*\[[^\]]*\] | \(\(\([^()]{{1,200}}\)\)\)
  | \[[\w.\#\ -]{{1,100}}\](?=[\#*_`]) | \ \+(?![^\r\n]) | \\(?P<escaped>[*_`\#+{{\[<])
  | (?P<entity>{html.ENTITY}) | (?<=")` | `(?=")
  | \*\* | __ | \#\# | (?<![^\W_])[*_\#](?=\S) | (?<=\S)[*_\#](?![^\W_])
"""
_VERBATIM = re.compile(r"-{4,}|\.{4,}|\+{4,}|/{4,}|```")
_COMPOUND = re.compile(r"={4,}|\*{4,}|_{4,}|--|[|!,:]={3,}")
_ATTRIBUTES = re.compile(r"\[.*\]")
_CODE_STYLE = re.compile(
    r"\[(?:source|listing|literal|pass|stem|latexmath|asciimath|comment|synopsis|plantuml|ditaa|graphviz|mermaid)\b|\[,"
)
_QUOTE_STYLE = re.compile(r"\[(?:quote|verse)\b")
_NOT_PROSE = re.compile(r"//.*|[a-z]+::\S*\[.*\]|\+|'{3,}|<<<")
_ENTRY = re.compile(r":!?[\w-]+!?:(?!\S)")
_BULLET = re.compile(r"(?:\*{1,5}|-)(?= )(?: \[[ x*]\])?")
_MARKER = re.compile(
    r"(?:={1,6}|#{1,6}|\.{1,5}|\d+\.|<[\d.]+>|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):|>)(?= )|\.(?=[^\s.])"
)
_TERM = re.compile(r"(.{1,200}?)(?::{2,4}|;;)(?!\S)")
_UNDERLINE = re.compile(r"([=~^+-])\1+")
_CELL_START = re.compile(r"(?:(?<!\S)[\d.*+<^>]*(?P<style>[adehlms])?)?(?<!\\)\|")
_REFERENCE = re.compile(r"<<([^<>,]{1,200})|xref:([^\s\[]{1,200})\[")


class AsciiDoc(BlockSyntax):
    marks = re.compile(_INLINE, re.VERBOSE)
    wrappers = ((r"(?:\[[\w. -]+\])?(\*{1,2}|_{1,2}|#{1,2})", "{}"),)
    link_ends = ("]", ">>")
    special = "*_`#+|{}[]"

    def read_blocks(self) -> None:
        found = _REFERENCE.findall(self.source)
        self._referenced = {name_key(name.rpartition("#")[2]) for names in found for name in names if name}
        # The delimiter of each open block, where it starts, and whether it is a quotation.
        self._open: list[tuple[str, int, bool]] = []
        lines = split_lines(self.source)
        index, style = 0, ""
        while index < len(lines):
            text = lines[index].text
            if _ATTRIBUTES.fullmatch(text):
                index, style = index + 1, style if text.startswith(("[[", "[#")) and style else text
            elif not text or (_NOT_PROSE.fullmatch(text) and not _VERBATIM.fullmatch(text)):
                self._image(lines[index])
                index += 1
            elif re.match(r"\.[^\s.]", text):
                self.paragraph([lines[index].after(1)], needed=True)
                index += 1
            else:
                index, style = self._block(lines, index, style), ""

    def _block(self, lines: Sequence[Line], index: int, style: str) -> int:
        """Read the block that starts at this line, and return where the next one may."""
        line = lines[index]
        is_code = _CODE_STYLE.match(style) is not None
        if line.text.startswith("```") or _VERBATIM.fullmatch(line.text) or (line.text == "--" and is_code):
            return self._verbatim(lines, index)
        if _COMPOUND.fullmatch(line.text):
            if line.text[0] in ",:" or re.search("format=[\"']?[cdt]sv", style):
                return self._verbatim(lines, index, is_data=True)
            self._open_or_close(line, style)
            return index + 1
        if _ENTRY.match(line.text):
            while lines[index].text.endswith(" \\") and index + 1 < len(lines):
                index += 1
            return index + 1
        if self._is_underlined(lines, index):
            self._title(line)
            below = lines[index + 1]
            self.frames.add(line.start, line.end, Title(line.start, line.end, (below.start, below.end)))
            return index + 2
        if (marker := _MARKER.match(line.text)) and line.text[0] in "=#":
            self._title(line.after(marker.end()))
            return index + 1
        end = next_blank(lines, index) if is_code else self._end_of_paragraph(lines, index)
        if is_code:
            self.code_lines(lines[index:end])
        elif self._open and self._open[-1][0][0] in "|!":
            self._cells(lines[index:end])
        else:
            follows_an_item = index > 0 and lines[index - 1].text == "+"
            self._text(lines[index:end], style, needed=bool(style or self._open) or follows_an_item)
            if end < len(lines) and lines[end].text == "+":
                self.needed.add(line.start, line.end, True)
        return end

    def _text(self, lines: Sequence[Line], style: str, *, needed: bool) -> None:
        first = lines[0]
        if _QUOTE_STYLE.match(style) or first.text.startswith("> "):
            self.quoted.add(first.start, lines[-1].end, True)
        if marker := _BULLET.match(first.text):
            first = first.after(marker.end())
        elif marker := _MARKER.match(first.text):
            first, needed = first.after(marker.end()), True
        elif term := _TERM.match(first.text):
            self.paragraph([first.part(0, term.end(1))], needed=True)
            first, needed = first.after(term.end()), True
        elif first.indent and not self._follows_a_term(first):
            self.indented_code(lines)
            return
        self.paragraph([first, *lines[1:]], needed=needed or first.indent == lines[0].indent > 0)

    def _follows_a_term(self, line: Line) -> bool:
        return self.source[max(line.start - 200, 0) : line.start].rstrip().endswith(("::", ";;"))

    def _end_of_paragraph(self, lines: Sequence[Line], index: int) -> int:
        is_list = any(kind.match(lines[index].text) for kind in (_BULLET, _MARKER, _TERM))
        for position in range(index + 1, len(lines)):
            text = lines[position].text
            is_markup = any(kind.fullmatch(text) for kind in (_VERBATIM, _COMPOUND, _ATTRIBUTES, _NOT_PROSE))
            is_item = is_list and any(kind.match(text) for kind in (_BULLET, _MARKER, _TERM))
            if not text or text.startswith("```") or is_markup or is_item:
                return position
        return len(lines)

    def _verbatim(self, lines: Sequence[Line], index: int, *, is_data: bool = False) -> int:
        closer = "```" if lines[index].text.startswith("```") else lines[index].text
        closings = (at for at in range(index + 1, len(lines)) if lines[at].text == closer and not lines[at].indent)
        last = next(closings, None)
        if last is None:
            self.show(lines[index].start, len(self.source))
            self.hide_unclosed(lines[index].start, len(self.source))
            return len(lines)
        if is_data:
            self.held.add(lines[index].start, lines[last].end, reasons.MAYBE_CODE)
            for line in lines[index + 1 : last]:
                self.paragraph([line])
        elif closer[0] != "/":
            self.code_lines(lines[index : last + 1])
        return last + 1

    def _open_or_close(self, line: Line, style: str) -> None:
        if self._open and self._open[-1][0] == line.text:
            _, start, is_quotation = self._open.pop()
            if is_quotation:
                self.quoted.add(start, line.end, True)
        else:
            self._open.append((line.text, line.start, line.text[0] == "_" or bool(_QUOTE_STYLE.match(style))))

    def _cells(self, lines: Sequence[Line]) -> None:
        cells: list[tuple[str | None, list[Line]]] = [(None, [])]
        for line in lines:
            cursor = 0
            for border in _CELL_START.finditer(line.text):
                cells[-1][1].append(line.part(cursor, border.start()))
                cells.append((border["style"], []))
                cursor = border.end()
            cells[-1][1].append(line.after(cursor))
        for style, cell in cells:
            if style in ("l", "m"):
                self.code_lines(cell)
            else:
                self.paragraph(cell, needed=True)

    def _is_underlined(self, lines: Sequence[Line], index: int) -> bool:
        if index + 1 == len(lines) or self._open or lines[index].indent or not lines[index].text[0].isalnum():
            return False
        below = lines[index + 1].text
        return bool(_UNDERLINE.fullmatch(below)) and abs(len(below) - len(lines[index].text)) <= 1

    def _title(self, line: Line) -> None:
        self.paragraph([line], needed=True)
        if name_key(line.text) in self._referenced:
            self.held.add(line.start, line.end, reasons.LINKED)

    def _image(self, line: Line) -> None:
        if alt := re.match(r"image::[^\s\[]*\[([^\],=\"]+)[\],]", line.text):
            self.paragraph([line.part(*alt.span(1))], needed=True)

    def take_mark(self, mark: re.Match[str]) -> int | None:
        if mark["entity"]:
            self.hide(*mark.span(), unescape(mark[0]))
            return None
        shown = "caption" if mark["caption"] else "words" if mark["words"] is not None else None
        if shown is None:
            return super().take_mark(mark)
        start, end = mark.span(shown)
        is_note = mark[0].startswith("footnote")
        if not is_note and (attribute := re.compile(r"(?:,\s*)?[\w-]+=").search(self.source, start, end)):
            end = attribute.start()
        self.hide(mark.start(), start, OPAQUE if start == end else " (" if is_note else "")
        self.scan(self.marks, start, end, self.take_mark)
        self.hide(end, mark.end(), ")" * is_note)
        return None
