"""Limits on a document, far above real use. Past them comes a refusal, before the memory is spent."""

from unslant.results import InputError

FILE_BYTES = 200_000_000
TEXT_BYTES = 50_000_000
"""For a file that is all text."""
UNPACKED_BYTES = 300_000_000
"""For what a Word, Excel or PDF file holds compressed."""
CHARACTERS = 20_000_000
"""For the text in one document."""
NESTING = 100


def enforce(name: str, what: str, amount: int, limit: int, remedy: str = "split it into smaller files") -> None:
    if amount > limit:
        raise InputError(f"{name}: {what} is over the limit of {limit:,}; {remedy}")
