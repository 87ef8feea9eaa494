"""Finding an accepted sentence again in the source, however the checker has come to read, split or mark it."""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from unslant.reporting.located import Located

# These patterns are part of the stored format. Space, and the marks that wrapping repeats on each line, do not count.
_COUNTED = re.compile(r"[^\s>#*/]")
_RUNS_ON_BEFORE = re.compile(r"([^\W_]|[,，、;；:：])[ \t]*\Z")
_RUNS_ON_AFTER = re.compile(r"(?<=[^\W_])[ \t]*([^\W_]|[,，、;；:：])")
_MOST_SPACES = 8


class Anchor(NamedTuple):
    """The hash of a sentence's source, its length, and the finding's place in it, all in characters that count."""

    rule: str
    digest: str
    length: int
    start: int
    end: int

    @classmethod
    def parse(cls, stored: str) -> "Anchor":
        rule, digest, length, start, end = stored.split()
        anchor = cls(rule, digest, int(length), int(start), int(end))
        if not 0 <= anchor.start < anchor.end <= anchor.length:
            raise ValueError(stored)
        return anchor

    def __str__(self) -> str:
        return " ".join(map(str, self))


class AnchoredText:
    """One passage's source."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._offsets = [found.start() for found in _COUNTED.finditer(source)]
        self._counted = "".join(source[offset] for offset in self._offsets)

    def anchor(self, located: Located) -> Anchor | None:
        """None for a finding that is made of nothing but characters that do not count."""
        start, end = self._counted_span(located.finding.start, located.finding.end)
        if start == end:
            return None
        first, last = self._counted_span(*located.sentence_span)
        first, last = min(first, start), max(last, end)
        return Anchor(located.finding.rule, self._digest(first, last), last - first, start - first, end - first)

    def find(self, anchor: Anchor, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The source spans where the anchored finding stands, of those that overlap this one."""
        start, end = self._counted_span(start, end)
        earliest = max(start - anchor.end + 1, 0)
        latest = min(end - anchor.start - 1, len(self._counted) - anchor.length)
        for first in range(earliest, latest + 1):
            if self._digest(first, first + anchor.length) == anchor.digest:
                yield self._offsets[first + anchor.start], self._offsets[first + anchor.end - 1] + 1

    def _counted_span(self, start: int, end: int) -> tuple[int, int]:
        return bisect_left(self._offsets, start), bisect_left(self._offsets, end)

    def _digest(self, first: int, last: int) -> str:
        """A word or comma that touches the sentence is hashed too, so that a clause added to it makes it another."""
        start, end = self._offsets[first], self._offsets[last - 1] + 1
        before = _RUNS_ON_BEFORE.search(self._source, max(start - _MOST_SPACES, 0), start)
        after = _RUNS_ON_AFTER.match(self._source, end)
        parts = (before[1] if before else "", self._counted[first:last], after[1] if after else "")
        return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:16]
