"""Finding an accepted sentence again in the source, however the checker has come to read, split or mark it."""

import hashlib
import re
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from unslant.reporting.located import Located

# These patterns are part of the stored format. Space, and the marks that wrapping repeats on each line, do not count.
_COUNTED = re.compile(r"[^\s>#*/]")
_RUNS_ON_BEFORE = re.compile(r"([^\W_]|[,，、;；:：])[ \t]*\Z")
_RUNS_ON_AFTER = re.compile(r"(?<=[^\W_])[ \t]*([^\W_]|[,，、;；:：])")
_MOST_SPACES = 8
_OPENING_LENGTH = 8


class Anchor(NamedTuple):
    """The hash of a sentence's source, its length, and the finding's place in it, all in characters that count.

    `opening` is twelve bits of a checksum of its first characters: enough to rule out most places, too few to give
    those characters away.
    """

    rule: str
    digest: str
    length: int
    start: int
    end: int
    opening: int

    @classmethod
    def parse(cls, stored: str) -> "Anchor":
        rule, digest, length, start, end, opening = stored.split()
        anchor = cls(rule, digest, int(length), int(start), int(end), int(opening))
        if not 0 <= anchor.start < anchor.end <= anchor.length:
            raise ValueError(stored)
        return anchor

    def __str__(self) -> str:
        return " ".join(map(str, self))


class AnchoredText:
    """One passage's source."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._offsets = array("I", (found.start() for found in _COUNTED.finditer(source)))
        self._counted = "".join(source[offset] for offset in self._offsets)
        self._openings: dict[int, defaultdict[int, list[int]]] = {}

    def anchor(self, located: Located) -> Anchor | None:
        """None for a finding that is made of nothing but characters that do not count."""
        start, end = self._counted_span(located.finding.start, located.finding.end)
        if start == end:
            return None
        first, last = self._counted_span(*located.sentence_span)
        first, last = min(first, start), max(last, end)
        digest, opening = self._digest(first, last), self._opening(first, min(last - first, _OPENING_LENGTH))
        return Anchor(located.finding.rule, digest, last - first, start - first, end - first, opening)

    def find(self, anchor: Anchor, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The source spans where the anchored finding stands, of those that overlap this one."""
        start, end = self._counted_span(start, end)
        earliest = max(start - anchor.end + 1, 0)
        latest = min(end - anchor.start - 1, len(self._counted) - anchor.length)
        places = self._places_by_opening(min(anchor.length, _OPENING_LENGTH))[anchor.opening]
        for first in places[bisect_left(places, earliest) : bisect_right(places, latest)]:
            if self._digest(first, first + anchor.length) == anchor.digest:
                yield self._offsets[first + anchor.start], self._offsets[first + anchor.end - 1] + 1

    def _places_by_opening(self, length: int) -> defaultdict[int, list[int]]:
        if length not in self._openings:
            places = self._openings[length] = defaultdict(list)
            for first in range(len(self._counted) - length + 1):
                places[self._opening(first, length)].append(first)
        return self._openings[length]

    def _opening(self, first: int, length: int) -> int:
        return zlib.crc32(self._counted[first : first + length].encode("utf-8", "replace")) & 0xFFF

    def _counted_span(self, start: int, end: int) -> tuple[int, int]:
        return bisect_left(self._offsets, start), bisect_left(self._offsets, end)

    def _digest(self, first: int, last: int) -> str:
        """A word or comma that touches the sentence is hashed too, so that a clause added to it makes it another."""
        start, end = self._offsets[first], self._offsets[last - 1] + 1
        before = _RUNS_ON_BEFORE.search(self._source, max(start - _MOST_SPACES, 0), start)
        after = _RUNS_ON_AFTER.match(self._source, end)
        parts = (before[1] if before else "", self._counted[first:last], after[1] if after else "")
        return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:16]
