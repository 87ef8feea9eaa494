"""AsciiDoc."""

import re
from collections.abc import Iterable, Iterator

from unslant.blind.markup.source import Mark, Source
from unslant.text.view import Change

_TOKEN = re.compile(
    r"(?m)(?P<heading>^=+ )|(?P<label>(?<=\S)::(?=\s))|^\|===|^\|[ \t]*|(?P<cell>[ \t]*\|[ \t]*(?=\S))| \+(?=\r?$)"
    r"|^:(?=[\w-]+: )|^image::.*|(?<![\w*])\*\*?(?=[^\s*])|(?<=[^\s*])\*\*?(?![\w*])|\b_(?=\w)|(?<=\w)_\b"
)
# The line below a document's title gives its author.
_AUTHOR = re.compile(r"(?m)(?:\A\s*= .*\n(?![:/])|^(?=:author: ))(?P<line>(?::author: +)?(?P<name>\w[^<;\r\n]*).*\n?)")
_EMAIL = re.compile(r"(?m)^:(?:email|authorinitials|(?:first|middle|last)name):.*\n?")
_EMPTY_EMPHASIS = re.compile(r"(?<!\S)(?:\*\*|\*{4}|__)(?:[ \t]+|(?=\s))")


class AsciiDoc(Source):
    link = re.compile(r"(?:link:)?(?P<target>(?:https?://|mailto:)[^\s\[]+)\[(?P<text>[^\]]*)\]")
    picture = re.compile(r"(?m)^image::\S+\[[^\]]*\][ \t]*\r?\n?|image:[^\s:]\S*\[[^\]]*\]")

    def marks(self) -> Iterator[Mark]:
        for token in _TOKEN.finditer(self.source):
            shown = ":" if token["label"] else "\t" if token["cell"] else ""
            yield Mark(*token.span(), shown, is_text=bool(token["label"]))

    def stated_names(self) -> list[str]:
        return [found["name"].strip() for found in _AUTHOR.finditer(self.source)]

    def personal_parts(self) -> Iterator[Change]:
        yield from (Change(*found.span("line"), "") for found in _AUTHOR.finditer(self.source))
        yield from (Change(*found.span(), "") for found in _EMAIL.finditer(self.source))

    def tidied(self, places: Iterable[int]) -> Iterator[Change]:
        for start, end in self.lines_at(places):
            line = self.source[start:end]
            if line.strip() and not line.strip(" \t\r\n*_|+:"):
                yield Change(start, end, "")
            else:
                yield from (Change(*found.span(), "") for found in _EMPTY_EMPHASIS.finditer(self.source, start, end))
