"""Reading candidates and labelled corpora, in whichever form the user has them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from unslant.corpus.corgi import SPLITS, Row, corgi_folder, parse_row, read_corgi
from unslant.formats import load
from unslant.formats.document import ReadOptions
from unslant.formats.records import normalise, read_objects, read_records
from unslant.results import InputError
from unslant.text.files import read_bytes, read_text
from unslant.text.lines import LINE_END

MERGED = "corpus.jsonl"
UNSPLIT = "all"

Paths = str | Path | Iterable[str | Path]
Record = dict[str, Any]

_SPLIT_NAMES = {**{name: name for name in SPLITS}, "dev": "valid", "val": "valid", "validation": "valid"}


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]


def records(path: Path, columns: Sequence[str], *, encoding: str | None = None) -> Iterator[tuple[str, Record]]:
    """Each record after its place. A `.txt` file gives one a line, under the first of the `columns`."""
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        yield from read_objects(read_bytes(path), str(path), ReadOptions(encoding=encoding))
    elif suffix == ".txt":
        lines = enumerate(LINE_END.split(read_text(path, encoding=encoding).text), 1)
        yield from ((f"{path}:{number}", {columns[0]: line}) for number, line in lines if line.strip())
    else:
        asked = {normalise(column): column for column in columns}
        options = ReadOptions(encoding=encoding, columns=tuple(columns))
        for place, record in read_records(load(path, str(path)), str(path), options):
            yield place, {asked.get(name, name): value for name, value in record.items()}


def labelled_rows(path: Path) -> Iterator[tuple[str, Row, Record]]:
    """Each labelled sentence after its split, and before its other keys.

    `path` is a file, a folder of splits or of CORGI-PM's `.npy` files, or the folder that `merge` wrote.
    """
    folder = corgi_folder(path)
    if folder.is_dir():
        named = [file for name in _SPLIT_NAMES if (file := folder / f"{name}.jsonl").is_file()]
        files = named or ([folder / MERGED] if (folder / MERGED).is_file() else sorted(folder.glob("*.npy")))
    else:
        files = [folder]
    rows = [row for file in files for row in _labelled(file)]
    if not rows:
        raise InputError(
            f"{path}: no labelled sentences; expected JSON Lines with text and biased, or a folder of splits"
        )
    yield from rows


def _labelled(file: Path) -> Iterator[tuple[str, Row, Record]]:
    if file.suffix == ".npy":
        yield from ((split, row, {}) for split in SPLITS for row in read_corgi(file, split, missing_ok=True))
        return
    for place, record in records(file, ("text", "biased")):
        own = str(record.get("split") or "").strip().lower()
        split = _SPLIT_NAMES.get(own, own) or _SPLIT_NAMES.get(file.stem.lower(), UNSPLIT)
        rest = {name: value for name, value in record.items() if name not in ("split", *Row.__slots__)}
        yield split, parse_row(record, place), rest
