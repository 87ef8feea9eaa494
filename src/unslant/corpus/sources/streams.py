"""Files as streams of bytes or lines, through gzip and zstd."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple, cast

from unslant import extras
from unslant.results import InputError
from unslant.text.encodings import detect_encoding
from unslant.text.files import decode, file_error, marked_encoding, refuse_other_format, unclear_encoding

COMPRESSIONS = {".gz": "gzip", ".gzip": "gzip", ".zst": "zstd", ".zstd": "zstd"}
LONGEST_LINE = 20_000_000
"""No more characters of one row are ever held."""

_MAGIC = {b"\x1f\x8b": "gzip", b"\x28\xb5\x2f\xfd": "zstd"}
_HEAD = 1 << 18
_NOT_ASCII = bytes(range(0x80, 0x100))
_BAD_BYTE = re.compile("[\udc00-\udcff]")


def _mark_bytes(error: UnicodeError) -> tuple[str, int]:
    """Like surrogateescape, which does not work for UTF-16."""
    assert isinstance(error, UnicodeDecodeError)
    return "".join(chr(0xDC00 + byte) for byte in error.object[error.start : error.end]), error.end


codecs.register_error("unslant-mark", _mark_bytes)


class Line(NamedTuple):
    """`text` has its line end. `fault` says why the line cannot be read."""

    number: int
    text: str
    fault: str = ""


@contextmanager
def open_bytes(path: Path, name: str) -> Iterator[tuple[io.BufferedIOBase, IO[bytes]]]:
    """The content, and the file under it, whose position tells the progress. Compression is known by its mark."""
    try:
        with path.open("rb") as file:
            kind = next((kind for magic, kind in _MAGIC.items() if file.peek(4).startswith(magic)), None)
            if kind == "zstd":
                extras.require("files")
                import pyarrow

                yield io.BufferedReader(pyarrow.CompressedInputStream(file, "zstd")), file
            else:
                yield gzip.GzipFile(fileobj=file) if kind else file, file
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{name}: its compressed data is damaged or cut short") from None
    except OSError as error:
        raise file_error(name, error) from None


def read_head(path: Path, name: str) -> bytes:
    """The start of the content, or as much of it as is whole."""
    head = b""
    try:
        with open_bytes(path, name) as (stream, _):
            while len(head) < _HEAD and (more := stream.read1(1 << 13)):
                head += more
    except InputError:
        if not head:
            raise
    return head


def find_encoding(head: bytes, name: str, given: str | None) -> tuple[str, bool]:
    """The encoding, and whether a byte order mark gives it. A few bad lines of UTF-8 do not change it."""
    refuse_other_format(head, name)
    if marked := marked_encoding(head):
        return marked, True
    if given:
        try:
            head.decode(given, "ignore")
        except (LookupError, UnicodeError):
            raise InputError(f"{name}: unknown encoding {given!r}") from None
        return given, False
    # The head may end inside a character.
    lines = (head.rstrip(_NOT_ASCII) if len(head) >= _HEAD else head).splitlines(keepends=True)
    sound = [line for line in lines if b"\0" not in line and "\ufffd" not in line.decode("utf-8", "replace")]
    damaged = len(lines) - len(sound)
    if b"\0" not in head[:4] and damaged <= sum(not line.isascii() for line in sound):
        return decode(b"".join(sound), name).encoding, False
    encoding = detect_encoding(head) or "utf-8"
    if encoding == "utf-8" and len(sound) < damaged:
        raise unclear_encoding(head, name)
    return encoding, False


@contextmanager
def open_text(path: Path, name: str, encoding: str) -> Iterator[tuple[IO[str], IO[bytes]]]:
    """Bytes that are not valid become lone surrogates, for `fault_in` to find."""
    with open_bytes(path, name) as (stream, file):
        yield io.TextIOWrapper(cast(IO[bytes], stream), encoding, "unslant-mark", newline=""), file


def read_lines(stream: IO[str], encoding: str) -> Iterator[Line]:
    number = 0
    while text := stream.readline(LONGEST_LINE):
        number += 1
        if len(text) < LONGEST_LINE or text[-1] in "\r\n":
            # Files that were joined end to end have a mark at the start of each.
            yield Line(number, text.removeprefix("\ufeff"), fault_in(text, encoding))
            continue
        while (rest := stream.readline(LONGEST_LINE)) and rest[-1] not in "\r\n":
            pass
        yield Line(number, text[:1000], f"over {LONGEST_LINE:,} characters long; only its start is kept here")


def fault_in(text: str, encoding: str) -> str:
    return f"not valid {encoding}" if not text.isascii() and _BAD_BYTE.search(text) else ""


def compress(data: bytes, kind: str | None) -> bytes:
    """Pieces that are compressed one by one make a valid file when joined."""
    if kind == "zstd":
        import pyarrow

        return bytes(pyarrow.compress(data, "zstd", asbytes=True))
    return gzip.compress(data, 6, mtime=0) if kind else data
