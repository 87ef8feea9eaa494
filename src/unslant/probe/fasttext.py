"""fastText's own binary model, in which a word's vector is the mean of its row and its character n-grams' rows."""

import io
import struct
from collections.abc import Collection, Iterator

import numpy as np

from unslant.models.encoder import Floats
from unslant.probe.streams import BUFFER
from unslant.results import InputError

MAGIC = struct.pack("<i", 793712314)

_NEWEST = 12
_SUPERVISED = 3


def read_fasttext(stream: io.BufferedReader, name: str, wanted: Collection[bytes]) -> Iterator[tuple[bytes, Floats]]:
    """Words outside the model's vocabulary stay missing, as they are in its .vec file."""
    _, version, size, *_, kind, buckets, shortest, longest, _, _ = struct.unpack("<14id", _read(stream, 64))
    if version > _NEWEST:
        raise InputError(f"{name}: fastText format {version} is newer than we read; give its .vec file")
    if (version == 11 and kind == _SUPERVISED) or buckets <= 0:
        longest = 0
    entries, words, _, _, pruned = struct.unpack("<3i2q", _read(stream, 28))
    rows = {
        word: [index, *(words + _hash(gram) % buckets for gram in _grams(word, shortest, longest))]
        for index, word in enumerate(_vocabulary(stream, entries))
        if index < words and word in wanted
    }
    if pruned >= 0 or _read(stream, 1) != b"\0":
        raise InputError(f"{name}: a quantised fastText model; give its .bin or .vec file")
    height, width = struct.unpack("<2q", _read(stream, 16))
    if width != size or size <= 0 or height < words + buckets * bool(longest):
        raise InputError(f"{name}: a damaged fastText model")
    vectors, at = {}, 0
    for row in sorted({row for needed in rows.values() for row in needed}):
        stream.seek((row - at) * 4 * size, io.SEEK_CUR)
        vectors[row], at = np.frombuffer(_read(stream, 4 * size), "<f4"), row + 1
    for word, needed in rows.items():
        yield word, np.mean([vectors[row] for row in needed], axis=0)


def _read(stream: io.BufferedReader, size: int) -> bytes:
    if len(data := stream.read(size)) < size:
        raise EOFError("the fastText model ends early")
    return data


def _vocabulary(stream: io.BufferedReader, entries: int) -> Iterator[bytes]:
    """Each entry is a word, a zero, a count of eight bytes and a type of one."""
    data, at = b"", 0
    for left in range(entries, 0, -1):
        while (end := data.find(b"\0", at)) < 0 or end + 10 > len(data):
            # Never more than the entries that are left must take, so that the stream stops at the vocabulary's end.
            missing = (10 if end < 0 else end + 10 - len(data)) + 10 * (left - 1)
            data, at = data[at:] + _read(stream, min(missing, BUFFER)), 0
        yield data[at:end]
        at = end + 10


def _grams(word: bytes, shortest: int, longest: int) -> Iterator[bytes]:
    marked = f"<{word.decode('utf-8', 'surrogateescape')}>"
    for start in range(len(marked)):
        for end in range(start + max(shortest, 1), min(start + longest, len(marked)) + 1):
            if end - start > 1 or 0 < start < len(marked) - 1:
                yield marked[start:end].encode("utf-8", "surrogateescape")


def _hash(gram: bytes) -> int:
    """FNV-1a, over signed bytes as fastText has it."""
    value = 2166136261
    for byte in gram:
        value = (value ^ (byte | 0xFFFFFF00 if byte > 127 else byte)) * 16777619 & 0xFFFFFFFF
    return value
