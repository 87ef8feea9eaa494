"""A CV as lines of items, such as "Female | Married | Leeds". Unlike prose, it keeps every line break and wide gap."""

import re
from collections.abc import Iterable, Iterator

from unslant.blind.cutting import cut
from unslant.lang.zh.script import simplify
from unslant.results import Markup
from unslant.text.markup import read_syntax
from unslant.text.view import Change, View
from unslant.text.wrapping import LIST_MARKER

SPACE = " \t\u3000\xa0"
SEPARATORS = ",，、;；|｜/·•–—"
_GAP = re.compile(rf"[{SPACE}{SEPARATORS}-]*")
_GAP_BEFORE = re.compile(rf"[{SPACE}{SEPARATORS}-]*\Z")
_WRAPS = re.compile(rf"(?m)^[^|\n][^\n]*?(?P<bar>[{SPACE}]*[|｜·•])[{SPACE}]*\r?\n[{SPACE}]*\Z")
_NO_CONTENT = re.compile(rf"[{SPACE}]*(?:{LIST_MARKER}|[^\w\s(（]{{1,2}})?[{SPACE}]*")


class Layout:
    """`text` is the source without its markup, and with traditional characters simplified."""

    def __init__(self, source: str, markup: Markup) -> None:
        self.source, self.markup = source, markup
        self._view = View(source, self._hidden())
        self.text = re.sub("(?<=[A-Za-z])’(?=[A-Za-z])", "'", simplify(self._view.text))

    def _hidden(self) -> Iterable[Change]:
        if self.markup == "markdown":
            spans = read_syntax(self.source, "markdown").hidden
            return (
                span._replace(new="\n") if span.new == " " and "\n" in self.source[span.start : span.end] else span
                for span in spans
            )
        return read_syntax(self.source, "html").hidden if self.markup == "html" else ()

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        return self._view.source_span(start, end)

    def line_around(self, start: int, end: int) -> tuple[str, str]:
        """What stands before and after a span on its line."""
        before = self.text[max(start - 300, 0) : start].rpartition("\n")[2]
        return before, self.text[end : end + 300].partition("\n")[0].rstrip("\r")

    def ends_an_item(self, start: int, end: int) -> bool:
        return bool(re.match(rf"[{SPACE}]*(?:$|[|｜·•)）])", self.line_around(start, end)[1]))

    def without(self, spans: Iterable[tuple[int, int]]) -> Iterator[Change]:
        """Deletions of these items from the source, with their separators and brackets."""
        merged: list[tuple[int, int]] = []
        for start, end in sorted(spans):
            if merged and (start <= merged[-1][1] or _GAP.fullmatch(self.text, merged[-1][1], start)):
                merged[-1] = merged[-1][0], max(end, merged[-1][1])
            else:
                merged.append((start, end))
        for start, end in merged:
            start, end = self._widened(start, end)
            yield cut(self.source, *self.source_span(start, end), self.markup)
            # A line of items may wrap after a bar, which has nothing to part once the next line is gone.
            wrapped = _WRAPS.search(self.text, max(start - 300, 0), start)
            if wrapped and not self.line_around(start, end)[1].strip():
                yield Change(*self.source_span(*wrapped.span("bar")), "")

    def _widened(self, start: int, end: int) -> tuple[int, int]:
        before, after = self.line_around(start, end)
        if before.endswith(("(", "（")) and after.startswith((")", "）")):
            return start - 1 - before[:-1].endswith(" "), end + 1
        gap_before, gap_after = _GAP_BEFORE.search(before), _GAP.match(after)
        following = gap_after.end() if gap_after else 0
        if _NO_CONTENT.fullmatch(before):
            if before.strip() == "|":
                return start, end
            alone = not after[following:].strip(".。 ")
            return (
                (start - len(before), end + len(after.rstrip()))
                if alone and before.strip()
                else (start, end + (len(after.rstrip()) if alone else following))
            )
        if before.endswith(", ") and re.match(r", (?:is|was|has|had)\b", after) and before.count(",") == 1:
            return start - 2, end + 1
        if before.rstrip().endswith(("(", "（", ":", "：", "。", ".")) and after[following:].strip():
            return start, end + following + (before.rstrip()[-1] in "。." and after[:1] in "。.")
        dangling = re.fullmatch(rf"[{SPACE}]*[|｜·•][{SPACE}]*", after) and not before.lstrip().startswith("|")
        return start - (len(gap_before[0]) if gap_before else 0), end + (len(after) if dangling else 0)
