"""MDX: Markdown with JavaScript's imports, expressions and components, and with no indented code."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from unslant.text.markup import reasons
from unslant.text.markup.blocks import Line
from unslant.text.markup.markdown import INLINE, Markdown
from unslant.text.view import OPAQUE

_SCRIPT = re.compile(r"""(?s:/\*.{0,2000}?\*/)|`[^`]{0,5000}`|"[^"\n]*"|(?<!\w)'[^'\n]*'|[{}>]|\n(?=[ \t]*\r?\n)|\Z""")
_LONGEST_SCRIPT = 20_000
_MODULE_LINE = re.compile(r"(?<![^\r\n\ufeff])(?:import|export)[ \t]")
_ALONE = re.compile(r"[ \t]*(?:[\r\n]|\Z)")


class Mdx(Markdown):
    marks = re.compile(
        rf"(?P<script>\{{(?!\#[\w-]+\}})|</?(?=[A-Z>])|<(?=[a-z][^<>]{{0,2000}}=\{{)) | {INLINE}", re.VERBOSE
    )
    special = "|{}<>"
    disabled_rules = ("code", "html_block")

    def read_blocks(self) -> None:
        self._script_until, self._reach = 0, _LONGEST_SCRIPT
        super().read_blocks()

    def read_inline(self, lines: Sequence[Line], content: str, *, opener: Token) -> None:
        start = lines[0].start
        if start >= self._script_until and _MODULE_LINE.match(self.source, start):
            self._script_until = self._end_of_script(start, ("\n", "")) or lines[-1].end
            self.code(start, self._script_until)
        else:
            super().read_inline(lines, content, opener=opener)

    def take_mark(self, mark: re.Match[str]) -> int | None:
        # Script goes on over blank lines, so a paragraph may start in the middle of some.
        if mark.start() < self._script_until:
            return self._script_until
        if not mark["script"]:
            return self.tags.take(mark) if mark["html"] else super().take_mark(mark)
        is_expression = mark[0] == "{"
        end = self._end_of_script(mark.start(), ("}",) if is_expression else (">",))
        if end is None:
            self.held.add(mark.start(), mark.endpos, reasons.MAYBE_CODE)
            return mark.endpos
        if is_expression:
            self.hide(mark.start(), end, "" if self.source.startswith("{/*", mark.start()) else OPAQUE)
        else:
            inside_a_line = OPAQUE if self.source.endswith("/>", 0, end) else ""
            self.tags.show_alt_text(mark.start(), end, "\n\n" if _ALONE.match(self.source, end) else inside_a_line)
        self._script_until = end
        return end

    def _end_of_script(self, start: int, closers: tuple[str, ...]) -> int | None:
        """Past the first of these closers that is outside all braces and strings."""
        depth = 0
        for token in _SCRIPT.finditer(self.source, start, start + self._reach):
            depth += (token[0] == "{") - (token[0] == "}")
            if depth <= 0 and token[0] in closers:
                return token.end()
        # The file is broken, and many more searches of this length would take too long.
        self._reach = max(self._reach // 2, 200)
        return None
