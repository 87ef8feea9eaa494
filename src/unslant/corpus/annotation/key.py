"""`key.json`: what the organiser keeps and the annotators do not see."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from unslant.reporting.json_format import dump
from unslant.results import InputError
from unslant.text.files import read_text

FORMAT = 1
NAME = "key.json"

Items = dict[str, dict[str, Any]]
"""By id. Each has `text` and `annotators`, and either its `candidate` record or the `systems` that wrote it."""


def encode_key(kind: str, items: Mapping[str, Mapping[str, Any]]) -> bytes:
    return dump({"format": FORMAT, "kind": kind, "items": items}).encode()


def read_key(path: Path, kind: str) -> Items:
    text = read_text(path).text
    try:
        stored = json.loads(text)
        if (version := stored["format"]) == FORMAT:
            same_kind, items = stored["kind"] == kind, dict(stored["items"])
            if not all(isinstance(item["text"], str) and list(item["annotators"]) for item in items.values()):
                raise ValueError
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path}: not a key written by unslant annotate") from None
    if version != FORMAT:
        raise InputError(f"{path}: key format {version!r} is not {FORMAT}; upgrade unslant to read it")
    if not same_kind:
        raise InputError(f"{path}: this is the key to {stored['kind']!r} sheets, not to {kind!r} sheets")
    return items


def keys_beside(files: Iterable[Path]) -> list[Path]:
    """The keys in the files' folders, or else one folder up, as for `round/returned/ana.xlsx`."""
    nearest = (
        next((folder / NAME for folder in file.resolve().parents[:2] if _is_key(folder / NAME)), None) for file in files
    )
    return list(dict.fromkeys(filter(None, nearest)))


def _is_key(path: Path) -> bool:
    """Other programs keep files of this name too."""
    try:
        with path.open("rb") as stream:
            return b'"format"' in stream.read(100)
    except OSError:
        return False
