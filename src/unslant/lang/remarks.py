"""What a letter, review or biography says of its subject, by the patterns in each language's `remarks.tsv`."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from unslant.lang.lists import read_table
from unslant.lang.match import Match
from unslant.lang.phrase_slots import compiled, expand

_NEGATION_REACH = 40


@cache
def _patterns(code: str, kind: str) -> list[re.Pattern[str]]:
    rows = (row for row in read_table(code, "remarks.tsv") if row["kind"] == kind)
    return [re.compile(expand(code, f"<word_start>(?:{row['pattern']})<word_end>"), re.IGNORECASE) for row in rows]


def find_remarks(code: str, text: str, kinds: Collection[str]) -> list[Match]:
    """Each has its kind as its variant. Where two overlap, the kind that is named first stays."""
    found: list[Match] = []
    for kind in kinds:
        for start, end in _spans(code, text, kind):
            if all(end <= other.start or other.end <= start for other in found):
                found.append(Match(start, end, variant=kind))
    return sorted(found, key=lambda match: match.start)


def is_denied(code: str, text: str, start: int) -> bool:
    """Whether the words at `start` are denied or only wished for: "is not hardworking", "needs to be thorough"."""
    return compiled(code, "<denial>$").search(text, max(start - _NEGATION_REACH, 0), start) is not None


def tells_a_story(code: str, text: str) -> bool:
    """The people in a plot, or in a part that someone played, are not the text's subject."""
    return compiled(code, "<story>").search(text) is not None


def _spans(code: str, text: str, kind: str) -> Iterator[tuple[int, int]]:
    for pattern in _patterns(code, kind):
        for match in pattern.finditer(text):
            # Several words with capitals are a name or a title.
            if not (" " in match[0] and match[0].istitle()):
                yield match.span(match.lastindex or 0)
