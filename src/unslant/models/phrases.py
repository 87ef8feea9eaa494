"""The labels of the `phrase` head, and the pieces of a sentence that take one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from unslant.text.diff import differences

KEEP, DELETE, PLURAL_VERB, UNLISTED = "keep", "delete", "plural verb", "unlisted"
"""`UNLISTED` is a change to words too rare to be in the model's list."""
REPLACE, INSERT = "=", "+"
"""Before a phrase that takes the piece's place, or goes in front of it."""

_INSIDE_A_WORD = re.compile(r"(?<=[A-Za-z])(?=['’]?[A-Za-z])|(?<=[A-Za-z]['’])(?=[A-Za-z])")


class Piece(NamedTuple):
    """A whole English word, or one token of anything else. Its label stands on the token of this number."""

    start: int
    end: int
    token: int


def pieces(text: str, spans: Sequence[tuple[int, int]]) -> list[Piece]:
    found: list[Piece] = []
    for token, (start, end) in enumerate(spans):
        start = end - len(text[start:end].lstrip())
        if start == end:
            continue
        if found and start < found[-1].end:
            # The mark for the start of a word can be a token of its own, and borrows the next character's span.
            found[-1] = Piece(found[-1].start, end, token)
        elif found and start == found[-1].end and _INSIDE_A_WORD.match(text, start):
            found[-1] = found[-1]._replace(end=end)
        else:
            found.append(Piece(start, end, token))
    return found


def seam_tokens(old: str, new: str, spans: Sequence[tuple[int, int]]) -> list[int]:
    """The tokens of `new` that differ from `old`, and the one on each side, where a half-made edit shows."""
    seams: set[int] = set()
    written = [(token, span) for token, span in enumerate(spans) if span[0] < span[1]]
    for start, end, _ in differences(new, old):
        before = max((token for token, span in written if span[1] <= start), default=0)
        after = min((token for token, span in written if span[0] >= end), default=len(spans) - 1)
        seams.update(range(before, after + 1))
    return sorted(seams)
