"""Documents as people save them. Each format's module has `read(data, name, options) -> Document`."""

from importlib import import_module
from pathlib import PurePath

from unslant.results import InputError
from unslant.text import limits
from unslant.text.formats.document import Document, ReadOptions
from unslant.text.formats.plain import MARKUP_BY_SUFFIX

_MODULES = {
    **dict.fromkeys(MARKUP_BY_SUFFIX, "plain"),
    **dict.fromkeys((".docx", ".docm", ".dotx"), "word"),
    **dict.fromkeys((".xlsx", ".xlsm"), "excel"),
    **dict.fromkeys((".csv", ".tsv"), "delimited"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json_strings"),
    ".pdf": "pdf",
}
_SAVE_AS = {
    **dict.fromkeys((".doc", ".wps", ".rtf", ".odt", ".pages"), ".docx"),
    **dict.fromkeys((".xls", ".et", ".ods", ".numbers"), ".xlsx"),
}

# In a repository, .json files are mostly tools' settings, so they are read only when named.
FOLDER_SUFFIXES = frozenset({*_MODULES, *_SAVE_AS} - {".json"})


def read_document(data: bytes, name: str, options: ReadOptions) -> Document:
    """Read by the suffix of `name`. One that is not known means plain text."""
    suffix = PurePath(name).suffix.lower()
    if suffix in _SAVE_AS:
        raise InputError(f"{name}: {suffix} files cannot be read; open it and save it as {_SAVE_AS[suffix]}")
    module = "pdf" if data.startswith(b"%PDF-") else _MODULES.get(suffix, "plain")
    document: Document = import_module(f"{__name__}.{module}").read(data, name, options)
    characters = sum(len(passage.text) for passage in document.passages)
    limits.enforce(name, "the number of characters", characters, limits.CHARACTERS)
    return document
