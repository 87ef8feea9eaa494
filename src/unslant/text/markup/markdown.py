"""Markdown, with the dialects of GitHub, MkDocs, MyST, Jekyll and Docusaurus.

markdown-it finds the blocks. It gives no positions inside a line, so inline markup is matched here.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, ClassVar
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.footnote import footnote_plugin

from unslant.text import size_limits
from unslant.text.lines import line_starts
from unslant.text.markup import html, reasons
from unslant.text.markup.blocks import BlockSyntax, Line, split_lines
from unslant.text.markup.guessing import is_chinese
from unslant.text.markup.syntax import name_key
from unslant.text.view import Change
from unslant.text.wrapping import WIDE

_FRONT_MATTER = re.compile(
    r"\A\ufeff?(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=(?:#.*\s+)*[\w\"'\[][^\r\n]*[:=\]])"
    r"(?s:.*?)(?<=[\r\n])(?:\1|\.\.\.)[ \t]*(?![^\r\n])"
)
_SHOWN_VALUE = re.compile(
    r"""(?<=[\r\n])(?:(?:sub)?title|description|summary|excerpt)[ \t]*[:=][ \t]*(?:[>|][+-]?\s+)?["']?
    (?P<words>[^\r\n]*[^\s"'](?:["']?[ \t]*\r?\n[ \t]+[^\r\n]*[^\s"'])*)""",
    re.VERBOSE,
)
# What stands between two prices has a run of words, and none of TeX's signs.
_IS_MATHS = rf"(?:(?=[^$]{{0,2000}}[\\^={{}}])|(?![^$]{{0,2000}}(?:[A-Za-z]\s+[A-Za-z]+\s+[A-Za-z]|[{WIDE}])))"
# Looking at the first character spares most places the trial of every branch.
INLINE = rf"""(?=[{{`<$\\:&!\[\]*_~]|http|ftp)(?:
    (?P<code>(?:\{{[\w:-]+\}})?(?<!`)(?P<ticks>`++)(?s:.{{1,2000}}?)(?<!`)(?P=ticks)(?!`)
      | <[A-Za-z][\w+.-]*(?::(?![A-Za-z][\w-]*[\s/>])|@)[^\s<>]*>
      | \$\$(?:(?=[ \t]*[\r\n])|{_IS_MATHS})[^$]{{1,2000}}\$\$
      | (?<![A-Za-z0-9$])\$(?![\s$]){_IS_MATHS}[^$]{{1,500}}(?<![\s\\])\$(?![\d$])
      | \\begin\{{(?P<environment>[a-z]+\*?)\}}(?s:.{{0,4000}}?)\\end\{{(?P=environment)\}}
      | (?:https?|ftp)://[!\#-'*-;=?-Z\\^_a-z~]*[\w/]
      | (?<![^\r\n]):::\ [\w.]+(?![^\r\n]))
  | \\(?P<escaped>[!-/:-@\[-`{{-~]) | \\(?=[\r\n])
  | \{{[:\ ]*[\#.][\w-]+[^{{}}\r\n]{{0,200}}\}} | (?<![^\r\n])(?P<fence>:{{3,}}\ ?\{{?[\w-]*\}}?)
  | {html.MARKS}
  | \[\^[^\]\s]{{1,50}}\]:? | \[[ xX]\](?=\ ) | \[![A-Z]+\] | \[\[(?P<name>[^\[\]\r\n]{{1,200}})\]\]
  | !?\[(?P<label>[^\[\]]{{1,1000}})\](?:\[\]|(?![(\[]))
  | !?\[(?=(?:[^\[\]]|\[[^\[\]]{{0,300}}\]){{0,1000}}+\][(\[])
  | \](?:\((?:[^()]|\([^()]*+\)){{0,4000}}+\)|\[[^\[\]]*+\])
  | (?<![\s*])\*++ | \*++(?!\s) | (?<![^\W_])_++(?=\S) | (?<=\S)_++(?![^\W_]) | ~~
)"""
_FRAGMENT = re.compile(r"""(?:[("'<]|\]:[ \t]*|\.mdx?)#([^\s)"'>]+)""")
_OWN_ANCHOR = re.compile(r"\{[: ]*#[\w-]+[^{}]*\}$")
_PROSE_FENCE = re.compile(
    r"\{(?:admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning|dropdown|margin|sidebar"
    r"|topic|tab-set|tab-item|card|grid|grid-item|grid-item-card)\}"
)
_FENCE_OPTIONS = re.compile(r"(?:[ \t]*:[\w-]+:[^\r\n]*(?:\r\n?|\n))*")
_CONTENT_TAB = re.compile(r'===[!+]? "')
_ALERT = re.compile(r"[\s>]*\[![A-Z]+\]")
_MODULE_LINE = re.compile(r"""import\s[^.]*?\bfrom\s+["']|import\s+["']|export\s+(?:const|let|default|function)\b""")


@cache
def _parser(*disabled: str) -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"maxNesting": 2 * size_limits.NESTING + 4})
        .enable("table")
        .use(admon_plugin)
        .use(footnote_plugin, inline=False, move_to_end=False)
        .disable(["inline", "text_join", *disabled])
    )


class Markdown(BlockSyntax):
    marks = re.compile(INLINE, re.VERBOSE)
    wrappers = ((r"(\*{1,3}|_{1,3}|~~)", "{}"), html.WRAPPER)
    link_ends = ("](", "][", "</a>")
    special = "|"
    guesses_wraps = True
    disabled_rules: ClassVar[tuple[str, ...]] = ()

    def read_blocks(self) -> None:
        self.tags = html.Tags(self)
        self._labels: set[str] = set()
        fragments = [unquote(fragment) for fragment in _FRAGMENT.findall(self.source)]
        # A second heading with the same words has a number after its anchor.
        self._anchors = {name_key(name) for each in fragments for name in (each, re.sub(r"[-_]\d+$", "", each))}
        front_matter = _FRONT_MATTER.match(self.source)
        if front_matter:
            self._front_matter(*front_matter.span())
        body = front_matter.end() if front_matter else int(self.source.startswith("\ufeff"))
        self._read(body, len(self.source), self.disabled_rules, depth=0)

    def _front_matter(self, start: int, end: int) -> None:
        """A site shows these values, but may also make the page's address of them, so they are not edited."""
        for value in _SHOWN_VALUE.finditer(self.source, start, end):
            first, last = value.span("words")
            if " " in value["words"] or is_chinese(value["words"]):
                self.code(start, first)
                self.paragraph(split_lines(self.source, first, last))
                self.held.add(first, last, reasons.FRONT_MATTER)
                start = last
        self.code(start, end)

    def _read(self, start: int, end: int, disabled: tuple[str, ...], depth: int) -> None:
        text = self.source[start:end]
        found: dict[str, Any] = {}
        tokens = _parser(*disabled).parse(text, found)
        # Past its own limit the parser drops text unannounced. A list costs it two levels.
        if depth > size_limits.NESTING or any(token.level > 2 * size_limits.NESTING for token in tokens):
            raise size_limits.too_deeply_nested("lists or quotes")
        self._labels.update(map(name_key, found.get("references", ())))
        starts = [start + offset for offset in line_starts(text)] + [end]
        cursor, previous = start, ""
        for index, token in enumerate(tokens):
            if token.map is None:
                continue
            first, last = max(starts[token.map[0]], cursor), starts[token.map[1]]
            if token.type == "blockquote_open" and not _ALERT.match(self.source, first):
                self.quoted.add(first, last, True)
            elif token.type == "inline":
                lines = list(_locate(self.source, token.content, first, last))
                if lines:
                    self.read_inline(lines, token.content, opener=tokens[index - 1])
                    cursor, previous = lines[-1].end, token.content
            elif token.type == "html_block":
                self.show(first, last)
                self.tags.read(first, last)
            elif token.type == "fence":
                self._fence(token, starts[token.map[0] : token.map[1] + 1], end, depth)
            elif token.type == "code_block" and _CONTENT_TAB.match(previous):
                self._read(first, last, (*self.disabled_rules, "code"), depth + 1)
            elif token.type == "code_block":
                self.indented_code(list(_locate(self.source, token.content, first, last, keep_blank=True)))

    def read_inline(self, lines: Sequence[Line], content: str, *, opener: Token) -> None:
        if opener.type == "paragraph_open" and _MODULE_LINE.match(content):
            self.code_lines(lines)
            return
        is_heading = opener.type == "heading_open"
        self.paragraph(lines, needed=is_heading and opener.markup in "=-")
        words = re.sub(r"\]\([^()]*\)|<[^<>]*>", "", content)
        if is_heading and name_key(words) in self._anchors and not _OWN_ANCHOR.search(content):
            self.held.add(lines[0].start, lines[-1].end, reasons.LINKED)

    def _fence(self, token: Token, line_starts: Sequence[int], text_end: int, depth: int) -> None:
        first, last = line_starts[0], line_starts[-1]
        is_closed = len(line_starts) - 2 > len(token.content.removesuffix("\n").split("\n")) - (not token.content)
        if _PROSE_FENCE.match(token.info) and is_closed:
            self.paragraph([split_lines(self.source, self.source.index("}", first) + 1, line_starts[1])[0]])
            options = _FENCE_OPTIONS.match(self.source, line_starts[1])
            body = options.end() if options else line_starts[1]
            self._read(body, line_starts[-2], (*self.disabled_rules, "code"), depth + 1)
        elif not is_closed and last == text_end:
            self.show(first, last)
            self.hide_unclosed(first, last)
        else:
            self.code(first, last)

    def take_mark(self, mark: re.Match[str]) -> int | None:
        if mark["html"]:
            return self.tags.take(mark, is_inline=True)
        if mark["fence"]:
            self.hide(*mark.span(), "\n\n")
            return None
        if not mark["label"]:
            return super().take_mark(mark)
        # `[words]` and `[words][]` are links only where the words are defined as a label.
        if name_key(mark["label"]) in self._labels:
            self.held.add(*mark.span(), reasons.LINKED)
            self.hide(mark.start(), mark.start("label"))
            self.hide(mark.end("label"), mark.end())
        self.scan(self.marks, *mark.span("label"), self.take_mark)
        return None

    def is_quoted(self, offset: int) -> bool:
        return super().is_quoted(offset) or html.is_in_blockquote(self.source, offset)

    def escaped(self, change: Change) -> str | None:
        return None if super().escaped(change) is None else self.tags.escaped(change)


def _locate(source: str, content: str, start: int, end: int, *, keep_blank: bool = False) -> Iterator[Line]:
    """Where each line of a block's content stands, past its bullet, `>` or cell border."""
    for line in map(str.strip, content.split("\n")):
        if not line:
            yield from [Line(start, start, 0, "")] * keep_blank
            continue
        for spelling in (line, line.replace("|", "\\|"), line.replace("\ufffd", "\0")):
            if (found := source.find(spelling, start, end)) >= 0:
                start = found + len(spelling)
                yield Line(found, start, 0, spelling)
                break
