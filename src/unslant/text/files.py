"""Reading and writing text files, keeping their encoding."""

import codecs
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from unslant.results import InputError
from unslant.text.encodings import detect_encoding
from unslant.text.faults import WordedError
from unslant.text.json_values import json_lines
from unslant.text.messages import Message

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word, Excel or other zipped file",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file",
    b"{\\rtf": "an RTF file",
}
_BINARY = Message("a binary file, not text", "这不是文本文件。请使用 Word、PDF、Excel 或纯文本文件。")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")


@dataclass(frozen=True, slots=True)
class TextFile:
    """A file's text, with its line ends as they were, and what it takes to save it the same way."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    def encode(self, text: str, name: str) -> bytes:
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            cause = Message(
                f"{self.encoding} cannot hold {character!r}; save the file as UTF-8",
                f"{self.encoding} 编码无法保存 {character!r}。请把文件另存为 UTF-8。",
            )
            raise WordedError(cause, name) from None


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise file_error(path, error) from None


def file_error(path: Path | str, error: OSError) -> InputError:
    return InputError(f"{path}: {(error.strerror or str(error)).lower()}")


def read_text(path: Path, *, encoding: str | None = None) -> TextFile:
    return decode(read_bytes(path), str(path), encoding=encoding)


def decode(data: bytes, name: str, *, encoding: str | None = None) -> TextFile:
    """Decode `data` by its mark, else as `encoding`, else as UTF-8, else as detected."""
    refuse_other_format(data, name)
    mark, marked = next(((mark, codec) for mark, codec in _MARKS if data.startswith(mark)), (b"", None))
    body = data[len(mark) :]
    if marked or encoding:
        file = TextFile(_decode_as(body, name, marked or str(encoding)), marked or str(encoding), mark)
    else:
        file = _decode_unmarked(body, name)
    if (
        _has_many_nulls(file.text.count("\0"), len(file.text))
        or len(_CONTROLS.findall(file.text)) > 8 + len(file.text) // 20
    ):
        raise WordedError(_BINARY, name)
    return file


def refuse_other_format(data: bytes, name: str) -> None:
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            cause = Message(
                f"{kind}, not text; give it its proper suffix, or save it as .docx, .xlsx or .txt",
                "文件的实际格式与扩展名不符。请改用正确的扩展名，或另存为 .docx、.xlsx 或 .txt。",
            )
            raise WordedError(cause, name)


def marked_encoding(data: bytes) -> str | None:
    return next((codec for mark, codec in _MARKS if data.startswith(mark)), None)


def _has_many_nulls(nulls: int, length: int) -> bool:
    """A database export can hold a stray one."""
    return nulls > length // 40


def _decode_as(body: bytes, name: str, encoding: str) -> str:
    try:
        return body.decode(encoding)
    except LookupError:
        raise InputError(f"{name}: unknown encoding {encoding!r}") from None
    except UnicodeError as error:
        byte = getattr(error, "start", 0)
        cause = Message(
            f"not valid {encoding} (at byte {byte})", f"第 {byte} 字节起不是有效的 {encoding} 编码。请另存为 UTF-8。"
        )
        raise WordedError(cause, name) from None


def _decode_unmarked(body: bytes, name: str) -> TextFile:
    if not _has_many_nulls(body.count(0), len(body)):
        with suppress(UnicodeDecodeError):
            return TextFile(body.decode("utf-8"))
    if encoding := detect_encoding(body):
        with suppress(UnicodeDecodeError):
            return TextFile(body.decode(encoding), encoding)
    raise unclear_encoding(body, name)


def unclear_encoding(data: bytes, name: str) -> InputError:
    if b"\0" in data:
        return WordedError(_BINARY, name)
    unclear = "not valid UTF-8, and its encoding is unclear"
    cause = Message(f"{unclear}; save it as UTF-8", "无法确定文件的编码。请另存为 UTF-8。")
    return WordedError(cause, name, in_a_terminal=f"{unclear}; name it with --encoding or save as UTF-8")


def read_json_lines(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object in the file, after its place as `path:line`."""
    yield from json_lines(read_text(path).text, str(path))


def write_json_lines(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    write_atomically(path, lines.encode("utf-8", "backslashreplace"))


def replace_unchanged(path: Path, old: bytes, new: bytes) -> None:
    """Save over a file, unless someone has changed it since it was read."""
    if read_bytes(path) != old:
        raise InputError(f"{path}: not written, as it changed meanwhile")
    try:
        save = _write_through_links if path.stat().st_nlink > 1 else write_atomically
        save(path, new)
    except OSError as error:
        raise file_error(path, error) from None


def free_copy_name(path: Path) -> Path:
    """`report.unslant.docx`, or a numbered one: an earlier copy may hold an editor's work."""
    names = (path.with_name(f"{path.stem}.unslant{f'-{number}' * (number > 1)}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all, keeping its permissions and any symbolic link to it."""
    target = path.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _write_draft(target, data)
        try:
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(path, error) from None


def _write_through_links(path: Path, data: bytes) -> None:
    """Replacing a file would leave its other names with the old text. The draft stays until the file is whole."""
    draft = _write_draft(path.resolve(), data)
    try:
        _write_to_disk(path, data)
    except OSError as error:
        raise InputError(f"{file_error(path, error)}; it may be cut short, and its whole text is in {draft}") from None
    draft.unlink()


def _write_draft(target: Path, data: bytes) -> Path:
    """Beside the target, and not by `tempfile`, whose files and folders only their owner may read."""
    draft = target.with_name(f".unslant-{secrets.token_hex(8)}.tmp")
    draft.touch(exist_ok=False)
    try:
        if target.exists():
            _copy_permissions(target, draft)
        _write_to_disk(draft, data)
    except BaseException:
        draft.unlink()
        raise
    return draft


def _write_to_disk(path: Path, data: bytes) -> None:
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _copy_permissions(original: Path, draft: Path) -> None:
    if not os.access(original, os.W_OK):
        raise PermissionError("the file is read-only")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        status = original.stat()
        os.chown(draft, status.st_uid, status.st_gid)
    shutil.copymode(original, draft)
