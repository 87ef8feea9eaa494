"""The rows of files, folders and globs, in a stream.

for row in read_corpus(["chats/*.jsonl.gz"], columns=["messages[].content"], roles=["assistant"]):
    if isinstance(row, Record):
        print(row.place, [each.text for each in row.texts])
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from unslant.corpus.sources.opening import open_sources
from unslant.corpus.sources.rows import Record, Reject, Text
from unslant.corpus.sources.source import Reading
from unslant.results import Markup

__all__ = ["Record", "Reject", "Text", "read_corpus"]


def read_corpus(
    inputs: Sequence[str | Path],
    *,
    columns: Sequence[str] = (),
    roles: Sequence[str] = (),
    encoding: str | None = None,
    markup: Markup | None = None,
) -> Iterator[Record | Reject]:
    """Every row in order: a `Record`, or a `Reject` for a row or a file that cannot be read.

    A missing input, an unknown column or role, and a text column that cannot be guessed raise before the first row.
    """
    reading = Reading(columns=tuple(columns), roles=tuple(roles), encoding=encoding, markup=markup)
    sources = open_sources(inputs, reading)
    return (row for source in sources for batch in source.batches() for row in source.read(batch))
