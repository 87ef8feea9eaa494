"""reStructuredText, with Sphinx's directives and roles. docutils gives no offsets, so it is only the tests' judge."""

import re
from collections.abc import Iterable, Sequence

from unslant.text import size_limits
from unslant.text.markup import reasons, tables
from unslant.text.markup.aligned import Cell, Title, width
from unslant.text.markup.blocks import BlockSyntax, Line, end_of_indented, next_blank, split_lines
from unslant.text.markup.guessing import reads_as_prose
from unslant.text.markup.syntax import name_key

_NAME = r"[A-Za-z0-9]++(?:[-_.+:][A-Za-z0-9]++)*+"
INLINE = rf"""
    (?::[\w.:+-]+:)?`(?P<words>[^`<]{{1,500}}?)\s+<[^`<>]{{1,1000}}>`(?P<underscores>_{{0,2}})
  | :(?:emphasis|strong|dfn|abbr):`(?P<phrase>[^`]{{1,500}})`
  | (?=_`|`[^`]{{1,500}}`_)_?`(?P<name>[^`]{{1,500}})`_{{0,2}}
  | (?P<code>``(?s:.{{1,2000}}?)``(?!`) | (?::[\w.:+-]+:)?`[^`]{{1,1000}}`(?::[\w.:+-]+:)?
      | (?<![^\s(\["'])\|(?=\S)[^|]{{1,200}}(?<=\S)\|_{{0,2}} | (?<![A-Za-z0-9_./-]){_NAME}__?(?![\w/]))
  | \ ?\[(?:\#?[\w.-]*|\*)\]_ | \\\s | \\(?P<escaped>.)
  | (?<![\s*])\*{{1,2}}(?![\w*]) | (?<![\w*])\*{{1,2}}(?=[^\s*])
"""
CODE_DIRECTIVES = (
    "code|code-block|sourcecode|parsed-literal|literalinclude|include|highlight|raw|math|doctest|test(?:code|output"
    "|setup|cleanup)|ipython|jupyter-execute|plot|graphviz|(?:di)?graph|uml|mermaid|productionlist|toctree|autosummary"
    "|index|meta|role|tabularcolumns|prompt|code-tab|program-output|command-output"
)
RULE = re.compile(r"([!-/:-@\[-`{-~])\1+")

_DIRECTIVE = re.compile(r"\.\.\s+(?:\|[^|]+\|\s+)?([\w.:+-]+?) ?::(?!\S)")
_CODE_DIRECTIVE = re.compile(CODE_DIRECTIVES)
# The text after these is prose. After any other directive it is a name, a path or a signature.
_PROSE_FOLLOWS = re.compile(
    "attention|caution|danger|error|hint|important|note|tip|warning|admonition|seealso|todo|topic|sidebar|rubric"
    "|replace|centered|(?:list-)?table|epigraph|highlights|pull-quote|impl-detail|dropdown|tab|tab-item|card"
)
_PROSE_BODY = re.compile(
    r"(?:\w+:)?(?:auto)?(?:function|method|class|exception|attribute|data|module|property|decorator|option|cmdoption"
    r"|envvar|describe|object|member|macro|type|var|struct|setting|confval|classmethod|staticmethod)"
    r"|version\w+|deprecated[\w-]*|figure|image|only|ifconfig|container|compound|glossary|hlist|tabs|tab-set|grid[\w-]*"
)
_QUOTING = ("epigraph", "highlights", "pull-quote")
_FOOTNOTE = re.compile(r"\.\.\s+\[[^\]\s]+\](?!\S)")
_BULLET = re.compile(r"[-*+•](?!\S)")
_ITEM = re.compile(r"[-*+•|](?!\S)|\(?(?:\d{1,3}|#|[a-z]|[ivx]{1,4})[.)](?= )")
_FIELD = re.compile(
    r":[^:`\s][^:`]{0,100}:(?!\S)|--?\w[\w-]*(?:[ =][\w<>-]+)?(?:, --?\w[\w-]*(?:[ =][\w<>-]+)?)*(?=  )"
)
_NAMING_FIELD = re.compile(r":(?:r?type|vartype|meta)\b")
_REFERENCE = re.compile(
    rf"`([^`<]{{1,500}})`_|<([^<>`]{{1,200}})_>`|:ref:`(?:[^`<]*<)?([^`]+)`|(?<![\w.-])({_NAME})_\b"
)


class Rst(BlockSyntax):
    marks = re.compile(INLINE, re.VERBOSE)
    wrappers = ((r"(\*{1,2})", "{}"),)
    link_ends = ("`", " <")
    special = "*`|_\\"

    def read_blocks(self) -> None:
        found = _REFERENCE.findall(self.source)
        self._referenced = {name_key(name.rpartition(":")[2]) for names in found for name in names if name}
        self._body(split_lines(self.source), depth=0, is_optional=True)

    def _body(self, lines: Sequence[Line], depth: int, *, is_optional: bool = False) -> None:
        """The blocks at the least indent of these lines. With `is_optional`, any paragraph of theirs can go."""
        if depth > size_limits.NESTING:
            raise size_limits.too_deeply_nested("blocks")
        margin = min((line.indent for line in lines if line.text), default=0)
        index = 0
        while index < len(lines):
            line = lines[index]
            if not line.text:
                index += 1
            elif line.indent > margin:
                end = end_of_indented(lines, index, margin)
                # People indent lists and fields too, and do not mean to quote them.
                if not _ITEM.match(line.text) and not line.text.startswith((":", "..")):
                    self.quoted.add(line.start, lines[end - 1].end, True)
                self._body(lines[index:end], depth + 1)
                index = end
            else:
                index = self._block(lines, index, depth, is_optional)

    def _block(self, lines: Sequence[Line], index: int, depth: int, is_optional: bool) -> int:
        """Read the block that starts at this line, and return where the next one may."""
        line = lines[index]
        if line.text.startswith(">>>"):
            end = next_blank(lines, index)
            self.code_lines(lines[index:end])
            return end
        if after := self._table(lines, index) or self._title(lines, index):
            return after
        end = end_of_indented(lines, index + 1, line.indent)
        below = lines[index + 1 : end]
        if directive := _DIRECTIVE.match(line.text):
            self._directive(directive[1].lower(), line, directive.end(), below, depth)
        elif marker := _FOOTNOTE.match(line.text) or _FIELD.match(line.text):
            if not _NAMING_FIELD.match(line.text):
                self._body(_hanging(line.after(marker.end()), below), depth + 1)
        elif marker := _ITEM.match(line.text):
            first = line.after(marker.end())
            is_shallow = any(each.text and each.indent < first.indent for each in below)
            can_go = is_optional and _BULLET.match(line.text) is not None
            self._body(_hanging(first, below) if is_shallow else [first, *below], depth + 1, is_optional=can_go)
        elif line.text != ".." and not line.text.startswith((".. ", "__ ")):
            return self._paragraph(lines, index, depth, is_optional)
        return end

    def _paragraph(self, lines: Sequence[Line], index: int, depth: int, is_optional: bool) -> int:
        indent, end = lines[index].indent, index + 1
        while end < len(lines) and lines[end].text and lines[end].indent == indent:
            end += 1
        last, after = lines[end - 1], end_of_indented(lines, end, indent)
        is_term = after > end and bool(lines[end].text)
        self.paragraph(lines[index:end], needed=not is_optional or is_term)
        if last.text.endswith("::"):
            self.hide(last.end - 2, last.end, ":" if last.text[-3:-2].strip() else "")
            if after == end < len(lines):
                return self._unindented_literal(lines, end + 1)
            self.code_lines(lines[end:after])
            return after
        if is_term:
            self._hold_if_referenced(lines[index], last)
            self._body(lines[end:after], depth + 1)
            return after
        return end

    def _unindented_literal(self, lines: Sequence[Line], index: int) -> int:
        """A literal block with a sign before each line, or one whose writer forgot to indent it."""
        end = next_blank(lines, index)
        if end > index and lines[index].text[0] in ">$%#":
            self.code_lines(lines[index:end])
            return end
        if end > index:
            self.held.add(lines[index].start, lines[end - 1].end, reasons.MAYBE_CODE)
        return index - 1

    def _directive(self, name: str, line: Line, length: int, below: Sequence[Line], depth: int) -> None:
        if _CODE_DIRECTIVE.fullmatch(name):
            self.code_lines([line, *below])
            return
        head_end = next_blank(below, 0)
        options = next((index for index in range(head_end) if _FIELD.match(below[index].text)), head_end)
        for option in below[options:head_end]:
            if option.text.startswith((":alt:", ":caption:", ":synopsis:")):
                self.paragraph([option.after(option.text.index(":", 1) + 1)], needed=True)
        body = below[head_end:]
        if _PROSE_FOLLOWS.fullmatch(name):
            body = _hanging(line.after(length), [*below[:options], *body])
        elif name.startswith(("version", "deprecated")):
            version = line.after(length)
            body = _hanging(version.after(len(version.text.partition(" ")[0])), below)
        elif not _PROSE_BODY.fullmatch(name):
            self._unknown_directive(body, depth)
            return
        if name in _QUOTING and below:
            self.quoted.add(line.start, below[-1].end, True)
        if name == "glossary":
            margin = min((each.indent for each in body if each.text), default=0)
            for term in (each for each in body if each.text and each.indent == margin):
                self.held.add(term.start, term.end, reasons.LINKED)
        self._body(body, depth + 1)

    def _unknown_directive(self, body: Sequence[Line], depth: int) -> None:
        if body:
            self.held.add(body[0].start, body[-1].end, reasons.MAYBE_CODE)
        if any(reads_as_prose(each.text) for each in body) or reads_as_prose("\n".join(each.text for each in body)):
            self._body(body, depth + 1)
        else:
            self.code_lines(body)

    def _title(self, lines: Sequence[Line], index: int) -> int | None:
        overline = lines[index] if RULE.fullmatch(lines[index].text) and lines[index].text != ".." else None
        position = index + bool(overline)
        if position + 1 >= len(lines) or not lines[position].text:
            return None
        title, underline = lines[position], lines[position + 1]
        is_long_enough = len(underline.text) >= min(width(title.text), 4)
        if not RULE.fullmatch(underline.text) or underline.indent != lines[index].indent or not is_long_enough:
            return None
        self.paragraph([title], needed=True)
        self._hold_if_referenced(title, title)
        above = (overline.start, overline.end) if overline else None
        self.frames.add(title.start, title.end, Title(title.start, title.end, (underline.start, underline.end), above))
        return position + 2

    def _table(self, lines: Sequence[Line], index: int) -> int | None:
        if tables.GRID_BORDER.fullmatch(lines[index].text):
            end = next_blank(lines, index)
            self._cells(tables.grid_cells(lines[index:end]))
            return end
        if not tables.SIMPLE_BORDER.fullmatch(lines[index].text):
            return None
        end = len(lines)
        for position in range(index + 1, len(lines)):
            is_last = position + 1 == len(lines) or not lines[position + 1].text
            if is_last and tables.SIMPLE_BORDER.fullmatch(lines[position].text):
                end = position + 1
                break
        self._cells(tables.simple_cells(lines[index:end]))
        return end

    def _cells(self, cells: Iterable[list[tables.CellLine]]) -> None:
        for cell in cells:
            is_code = False
            for line, room in cell:
                is_code = is_code or line.text.startswith((".. ", ">>>"))
                if is_code:
                    self.code_lines([line])
                    continue
                self.paragraph([line], needed=True)
                is_code = line.text.endswith("::")
                # Other cells lie between this one's lines, so no rule sees its sentences whole.
                if len(cell) > 1:
                    self.held.add(line.start, line.end, reasons.ALIGNED)
                elif room is not None:
                    self.frames.add(line.start, line.end, Cell(line.start, line.end, room))

    def _hold_if_referenced(self, first: Line, last: Line) -> None:
        if name_key(self.source[first.start : last.end]) in self._referenced:
            self.held.add(first.start, last.end, reasons.LINKED)

    def take_mark(self, mark: re.Match[str]) -> int | None:
        shown = "words" if mark["words"] else "phrase" if mark["phrase"] else None
        if shown is None:
            return super().take_mark(mark)
        self.hide(mark.start(), mark.start(shown))
        self.hide(mark.end(shown), mark.end())
        # With one underscore, a link's words become a name that other links can use.
        if mark["underscores"] == "_" and name_key(mark[shown]) in self._referenced:
            self.held.add(*mark.span(shown), reasons.LINKED)
        return None


def _hanging(first: Line, below: Sequence[Line]) -> list[Line]:
    """A block that starts after a marker, and whose other lines set its indent."""
    return [first._replace(indent=min((line.indent for line in below if line.text), default=first.indent)), *below]
