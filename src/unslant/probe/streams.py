"""Opening a vector file, whatever it is compressed with."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any

from unslant.results import InputError
from unslant.text.files import file_error

BUFFER = 1 << 20

_COMPRESSIONS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError, gzip.BadGzipFile)
_SUFFIXES = (".vec", ".txt", ".bin")


def find_file(name: str) -> tuple[Path, str] | None:
    """The file that a source names, and what follows it, as in `glove.6B.zip/glove.6B.50d.txt`."""
    path = Path(name).expanduser()
    if path.is_file():
        return path, ""
    archive = next((parent for parent in path.parents if parent.suffix.lower() == ".zip" and parent.is_file()), None)
    return (archive, path.relative_to(archive).as_posix()) if archive else None


@contextmanager
def open_vectors(path: Path, member: str = "") -> Iterator[io.BufferedReader]:
    """The first bytes tell the compression, as downloads are often renamed."""
    try:
        with ExitStack() as stack:
            stream: IO[bytes] = stack.enter_context(path.open("rb"))
            start = stream.read(6)
            stream.seek(0)
            if start.startswith(b"PK\x03\x04"):
                stream = stack.enter_context(_member(stack.enter_context(zipfile.ZipFile(stream)), member, path))
            elif opener := next((one for mark, one in _COMPRESSIONS.items() if start.startswith(mark)), None):
                stream = stack.enter_context(opener(stream))
            buffered = io.BufferedReader(stream, BUFFER)  # type: ignore[type-var]
            if buffered.peek(262)[257:262] == b"ustar":
                raise InputError(f"{path}: a tar archive; unpack it, and give the vector file")
            yield buffered  # type: ignore[misc]
    except _DAMAGE as error:
        raise InputError(f"{path}: damaged or cut short ({error}); download it again") from None
    except OSError as error:
        raise file_error(path, error) from None


def _member(archive: zipfile.ZipFile, member: str, path: Path) -> IO[bytes]:
    names = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith("__MACOSX/")]
    if member and member not in names:
        raise InputError(f"{path}: no {member} in it; it holds {', '.join(names[:8])}")
    try:
        return archive.open(member or _only_vectors(names, path))
    except RuntimeError as error:
        raise InputError(f"{path}: cannot be unpacked here ({error})") from None


def _only_vectors(names: Sequence[str], path: Path) -> str:
    likely = [
        name
        for name in names
        if name.lower().endswith(_SUFFIXES) and PurePosixPath(name).stem.lower() not in ("readme", "license")
    ] or names
    if not likely:
        raise InputError(f"{path}: an empty archive")
    if len(likely) > 1:
        raise InputError(f"{path}: holds {', '.join(likely[:8])}; name one, as in {path}/{likely[0]}")
    return likely[0]
