"""reStructuredText."""

import re
from collections.abc import Iterable, Iterator

from unslant.blind.markup.source import Mark, Source
from unslant.text.markup.aligned import width
from unslant.text.view import Change

_RULE = r"(?P<sign>[=~^*#+\"-])(?P=sign){2,}"
_TOKEN = re.compile(
    rf"(?m)(?P<rule>^{_RULE}(?=[ \t]*\r?$))|(?P<field>^[ \t]*:(?=[^:\n]+:\s))"
    r"|(?P<end>(?: <[^<>\n]*>)?`__?)|\*\*?(?=\S)|(?<=\S)\*\*?|``?"
)
_EMPTY_EMPHASIS = re.compile(r"(?<!\S)(?:\*{4}|\*\*|`{4})(?:[ \t]+|(?=\s))")


class Rst(Source):
    link = re.compile(r"`(?P<text>[^`<>]*)<(?P<target>[^`<>]+)>`__?")
    picture = re.compile(r"(?m)^\.\. (?:image|figure)::.*\n?(?:[ \t]+\S.*\n?)*")

    def marks(self) -> Iterator[Mark]:
        return (Mark(*token.span(), "", is_text=bool(token["field"])) for token in _TOKEN.finditer(self.source))

    def personal_parts(self) -> Iterator[Change]:
        return (Change(*found.span(), "") for found in re.finditer(r"(?m)^:Authors?:.*\n?", self.source))

    def stated_names(self) -> list[str]:
        return re.findall(r"(?m)^:Author: *(\S[^\r\n]*)", self.source)

    def tidied(self, places: Iterable[int]) -> Iterator[Change]:
        for start, end in self.lines_at(places):
            line = self.source[start:end]
            if line.strip() and not line.strip(" \t\r\n*`:") and len(line.strip()) < 5:
                yield Change(start, end, "")
                continue
            yield from (Change(*found.span(), "") for found in _EMPTY_EMPHASIS.finditer(self.source, start, end))
            yield from self._longer_rules(start, end)

    def _longer_rules(self, start: int, end: int) -> Iterator[Change]:
        """A title's lines may not be shorter than it is."""
        below, needed = (
            re.compile(rf"(?m){_RULE}(?=\r?$)").match(self.source, end),
            width(self.source[start:end].rstrip()),
        )
        if below and len(below[0]) < needed:
            yield Change(*below.span(), below["sign"] * needed)
            if above := re.compile(rf"(?m)^{re.escape(below[0])}(?=\r?\n\Z)").search(
                self.source, max(start - needed - 2, 0), start
            ):
                yield Change(*above.span(), below["sign"] * needed)
