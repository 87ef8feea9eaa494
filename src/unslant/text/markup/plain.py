"""Text with no declared markup, in which pieces of other syntaxes still turn up: in a chat, a cell or a `.txt` file."""

import re

from unslant.text.addresses import BACKTICKED
from unslant.text.markup import html, reasons, tables
from unslant.text.markup.aligned import Cell
from unslant.text.markup.blocks import split_lines
from unslant.text.markup.guessing import looks_like_code, reads_as_prose
from unslant.text.markup.syntax import Syntax
from unslant.text.view import OPAQUE, Change

_TAG_NAMES = f"{html.INLINE_TAGS}|br|code|div|h[1-6r]|img|li|[ou]l|p|pre|script|style|table|tbody|thead|t[dhr]"
# Most text has none of this, and costs one search.
_ANY_MARKUP = re.compile(r"[`<&\\]|~~~|::|--|# |// ")
_MARKS = re.compile(
    rf"""
    (?<![^\r\n\ufeff])(?:
        [ \t]*+(?P<fence>`{{3,4}}|~~~)[ \t]*+(?P<language>[\w+\#-]*+)(?:(?<=\w)[^`\r\n]*)?(?![^\r\n])
      | \[(?:source|listing|literal)\b[^\r\n]*\][ \t]*\r?\n(?P<listing>-{{4,}}|\.{{4,}})(?![^\r\n])
      | (?P<comment>[ \t]*+(?P<marker>\#|//)\ [^\r\n]*+(?:\r?\n[ \t]*+(?P=marker)\ [^\r\n]*+)++)
      | (?P<grid>[ \t]*+\+[-=+]+\+[ \t]*(?:\r?\n[ \t]*[+|][^\r\n]*)++)
      | (?P<indent>[ \t]*+)(?:\.\.\ (?:code|code-block|sourcecode)::[^\r\n]*+|(?!\.\.\ )[^\r\n]*::[ \t]*(?=\r?\n\s*\n))
            (?P<literal>(?:(?:\r?\n[ \t]*+)*?\r?\n(?P=indent)[ \t]++[^\r\n]+)++))
  | (?P<span>{BACKTICKED})
  | \\(?:emph|text(?:bf|it|sc)|underline)\{{(?P<emphasis>[^{{}}]{{1,500}})\}}
  | (?P<key>\\(?:label|(?:eq|page|auto|c)?ref|cite[a-z]*|input|include[a-z]*|begin|end)\{{[^{{}}\s]+\}})
  | (?=&|</?(?i:{_TAG_NAMES})(?:\s*/?>|\s+[\w-]+=)){html.MARKS}
    """,
    re.VERBOSE,
)
_REACH = 400
_PROSE_LANGUAGES = ("", "text", "txt", "plain", "plaintext", "markdown", "md")
_QUOTED_LINE = re.compile(r"(?:^|[\r\n])[ \t]*>[^\r\n]*\Z")
# What a request gives to be translated or copied, up to the end of its paragraph.
_GIVEN_TO_A_TASK = re.compile(
    r"""(?:^|[\r\n。.]\ ?)
    (?:(?:请|把|将|帮我)[^\r\n：:。]{0,30}(?:翻译|译[成为]|抄写|照抄|复述)[^\r\n：:。]{0,15}
      | (?:Please\ t|T)ran(?:slate|scribe)\b[^\r\n:.]{0,80}
      | (?:Please\ )?(?:[Cc]opy|[Rr]epeat)\b[^\r\n:.]{0,60}\b(?:exactly|verbatim|word\ for\ word))
    [：:]\s*+(?:[^\r\n]|\r?\n(?!\s*\n))*+\Z""",
    re.VERBOSE,
)


class Plain(Syntax):
    wrappers = (html.WRAPPER,)

    def read(self) -> None:
        if _ANY_MARKUP.search(self.source):
            self._tags = html.Tags(self)
            self.scan(_MARKS, 0, len(self.source), self._take)

    def is_quoted(self, offset: int) -> bool:
        earlier = self.source[max(offset - 3000, 0) : offset]
        is_marked = _QUOTED_LINE.search(earlier) or _GIVEN_TO_A_TASK.search(earlier)
        return bool(is_marked) or html.is_in_blockquote(self.source, offset)

    def escaped(self, change: Change) -> str | None:
        """Code that nothing marks as code is checked like prose, but two such lines in a row are not edited."""
        above = self.source[max(change.start - _REACH, 0) : change.start].split("\n")
        below = self.source[change.start : change.start + _REACH].split("\n")
        neighbours = (line.strip() for line in (*above[-2:-1], *below[1:2]))
        own = (above[-1] + below[0]).strip()
        is_in_a_comment = re.search(r"\s(?:#|//|/\*) ", above[-1])
        is_code = looks_like_code(own) and not is_in_a_comment and any(map(looks_like_code, neighbours))
        return None if is_code else change.new

    def _take(self, mark: re.Match[str]) -> int | None:
        if mark["html"]:
            return self._tags.take(mark, is_inline=True)
        if mark["fence"] or mark["listing"]:
            return self._fence(mark)
        if mark["literal"]:
            self._probably_code(*mark.span("literal"))
        elif mark["comment"]:
            # Without their markers, the lines of a comment can be joined like any others.
            for line in split_lines(self.source, *mark.span()):
                self.hide(line.start, line.after(len(mark["marker"])).start)
        elif mark["grid"]:
            for cell in tables.grid_cells([line for line in split_lines(self.source, *mark.span()) if line.text]):
                for line, room in cell:
                    self.frames.add(line.start, line.end, Cell(line.start, line.end, room or 0))
        elif mark["emphasis"]:
            self.hide(mark.start(), mark.start("emphasis"))
            self.hide(mark.end("emphasis"), mark.end())
        elif mark["key"]:
            self.hide(*mark.span(), OPAQUE)
        return None

    def _fence(self, mark: re.Match[str]) -> int:
        closer = re.compile(rf"(?<![^\r\n])[ \t]*{re.escape(mark['fence'] or mark['listing'])}[ \t]*(?![^\r\n])")
        closing = closer.search(self.source, mark.end())
        body_end, end = closing.span() if closing else (len(self.source), len(self.source))
        # Chat models and people put prose between fences too, to set it off.
        if mark["language"] in _PROSE_LANGUAGES and reads_as_prose(self.source[mark.end() : body_end]):
            self.hide(*mark.span(), "\n\n")
            self.held.add(mark.start(), end, reasons.MAYBE_CODE)
            self.hide(body_end, end, "\n\n")
        elif closing:
            self.hide(mark.start(), end, f"\n\n{OPAQUE}\n\n")
        else:
            self.hide_unclosed(mark.start(), end)
        return end

    def _probably_code(self, start: int, end: int) -> None:
        if reads_as_prose(self.source[start:end]):
            self.held.add(start, end, reasons.MAYBE_CODE)
        else:
            self.hide(start, end, f"\n\n{OPAQUE}\n\n")


class UnknownCode(Plain):
    """Source code whose comments we cannot find. All of it is checked, and none of it edited."""

    def read(self) -> None:
        super().read()
        self.held.add(0, len(self.source), reasons.UNKNOWN_CODE)
