"""The labels of the `phrase` head, and the pieces of a sentence that take one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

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
