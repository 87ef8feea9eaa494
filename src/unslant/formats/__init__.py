"""Documents as people save them. Each format's module has `read(data, name, options) -> Document`."""

from contextlib import nullcontext
from importlib import import_module
from pathlib import Path, PurePath
from typing import BinaryIO

from unslant.formats.document import Document, ReadOptions
from unslant.text import size_limits
from unslant.text.faults import WordedError
from unslant.text.files import file_error
from unslant.text.markup.suffixes import MARKUP_BY_SUFFIX
from unslant.text.messages import Message

_MODULES = {
    **dict.fromkeys(MARKUP_BY_SUFFIX, "plain"),
    **dict.fromkeys((".docx", ".docm", ".dotx"), "word"),
    **dict.fromkeys((".xlsx", ".xlsm"), "excel"),
    **dict.fromkeys((".xls", ".ods"), "other_workbooks"),
    **dict.fromkeys((".csv", ".tsv"), "delimited"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json_strings"),
    ".pdf": "pdf",
}
_SAVE_AS = {
    **dict.fromkeys((".doc", ".wps", ".rtf", ".odt", ".pages"), ".docx"),
    **dict.fromkeys((".et", ".numbers"), ".xlsx"),
}

# In a repository, .json files are mostly tools' settings, so they are read only when named.
FOLDER_SUFFIXES = frozenset({*_MODULES, *_SAVE_AS} - {".json"})
WORKBOOK_SUFFIXES = tuple(suffix for suffix, module in _MODULES.items() if module in ("excel", "other_workbooks"))


def format_of(name: str) -> str:
    """The module that reads a file of this name. A suffix that is not known means plain text."""
    return _MODULES.get(PurePath(name).suffix.lower(), "plain")


def is_workbook(name: str) -> bool:
    return PurePath(name).suffix.lower() in WORKBOOK_SUFFIXES


def load(source: Path | BinaryIO, name: str) -> bytes:
    """A file's or stream's bytes, of which no more are read than the limit for its format."""
    packed = format_of(name) in ("word", "pdf") or is_workbook(name)
    limit = size_limits.FILE_BYTES if packed else size_limits.TEXT_BYTES
    data = bytearray()
    try:
        with source.open("rb") if isinstance(source, Path) else nullcontext(source) as stream:
            if isinstance(source, Path):
                size_limits.enforce(name, "its size in bytes", source.stat().st_size, limit)
            while chunk := stream.read(1 << 20):
                data += chunk
                size_limits.enforce(name, "its size in bytes", len(data), limit)
    except OSError as error:
        raise file_error(name, error) from None
    return bytes(data)


def read_document(data: bytes, name: str, options: ReadOptions) -> Document:
    suffix = PurePath(name).suffix.lower()
    if suffix in _SAVE_AS:
        cause = Message(
            f"{suffix} files cannot be read; open it and save it as {_SAVE_AS[suffix]}",
            f"无法读取 {suffix} 文件。请打开后另存为 {_SAVE_AS[suffix]}。",
        )
        raise WordedError(cause, name)
    module = "pdf" if data.startswith(b"%PDF-") else format_of(name)
    document: Document = import_module(f"{__name__}.{module}").read(data, name, options)
    characters = sum(len(passage.text) for passage in document.passages)
    size_limits.enforce(name, "the number of characters", characters, size_limits.CHARACTERS)
    return document
