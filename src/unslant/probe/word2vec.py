"""word2vec's text and binary formats. GloVe's is the text one without its header, and fastText's .vec the same with."""

import codecs
import io
import logging
import re
from collections.abc import Collection, Iterator
from itertools import chain

import numpy as np

from unslant.models.encoder import Floats
from unslant.probe.streams import BUFFER
from unslant.results import InputError

logger = logging.getLogger(__name__)

_HEADER = re.compile(rb"\s*(\d{1,12})[ \t]+([1-9]\d{0,4})\s*")
_WORD = re.compile(rb" *([^ \t\r\n]+)")
_NUMBER = re.compile(rb"(?i)[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[-+]?(?:nan|inf)")
_FORMATS = "expected word2vec, GloVe or fastText vectors: a word and its numbers on each line, or a binary model"
_LONGEST_WORD = 10_000


def read_word2vec(stream: io.BufferedReader, name: str, wanted: Collection[bytes]) -> Iterator[tuple[bytes, Floats]]:
    """Only the wanted words' numbers are parsed, so a file of millions takes seconds and no memory."""
    first = stream.readline(BUFFER).removeprefix(codecs.BOM_UTF8)
    while first.isspace():
        first = stream.readline(BUFFER)
    if not first:
        raise InputError(f"{name}: the file is empty")
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise InputError(f"{name}: UTF-16 text; save it as UTF-8")
    if first.startswith(b"\x80"):
        raise InputError(f"{name}: a Python pickle; from gensim, export it with save_word2vec_format")
    if first.startswith(b"version https://git-lfs"):
        raise InputError(f"{name}: a Git LFS pointer, not the vectors; run git lfs pull")
    if not (header := _HEADER.fullmatch(first)):
        if (size := _trailing_numbers(first)) < 2:
            raise InputError(f"{name}: {_FORMATS}")
        return _text(chain([first], stream), name, wanted, size, None)
    count, size = int(header[1]), int(header[2])
    line = stream.peek(BUFFER).lstrip().partition(b"\n")[0]
    if _trailing_numbers(line) >= min(size, 2) or not line:
        return _text(iter(stream), name, wanted, size, count)
    return _binary(stream, name, wanted, size, count)


def _trailing_numbers(line: bytes) -> int:
    fields = line.split()[1:]
    return next((count for count, field in enumerate(reversed(fields)) if not _NUMBER.fullmatch(field)), len(fields))


def _text(
    lines: Iterator[bytes], name: str, wanted: Collection[bytes], size: int, count: int | None
) -> Iterator[tuple[bytes, Floats]]:
    starts = {word.split()[0] for word in wanted}
    found, faults, read = set(), {}, 0
    for read, line in enumerate(lines, 1):
        if not (start := _WORD.match(line)) or start[1] not in starts:
            continue
        fields, place = line.split(), f"{name}:{read + (count is not None)}"
        # Some of GloVe's words hold spaces, so the numbers are counted from the right.
        word = b" ".join(fields[:-size])
        if word not in wanted:
            if fields[0] in wanted and _trailing_numbers(line) == len(fields) - 1:
                faults[fields[0]] = f"{place}: expected a word and {size} numbers, not {len(fields) - 1}"
        else:
            found.add(word)
            try:
                yield word, np.array([float(field) for field in fields[-size:]], np.float32)
            except ValueError:
                raise InputError(f"{place}: expected a word and {size} numbers, with a point for decimals") from None
    # Only now is it clear that such a line was not another word, such as "model 3".
    if fault := next((fault for word, fault in faults.items() if word not in found), None):
        raise InputError(fault)
    if count is not None and read < count:
        logger.warning("%s: only %d of its %d words are there; is it cut short?", name, read, count)


def _binary(
    stream: io.BufferedReader, name: str, wanted: Collection[bytes], size: int, count: int
) -> Iterator[tuple[bytes, Floats]]:
    data, at, width = b"", 0, 4 * size
    for done in range(count):
        if len(data) - at < width + _LONGEST_WORD:
            data, at = data[at:] + stream.read(BUFFER), 0
        space = data.find(b" ", at, at + _LONGEST_WORD)
        if space < 0 or space + 1 + width > len(data):
            raise InputError(f"{name}: damaged or cut short after {done:,} of its {count:,} words")
        # The original tool ends each vector with a line feed, and gensim does not.
        if (word := data[at:space].lstrip(b"\n")) in wanted:
            yield word, np.frombuffer(data, "<f4", size, space + 1).copy()
        at = space + 1 + width
