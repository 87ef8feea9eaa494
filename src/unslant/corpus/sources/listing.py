"""The files that names, folders and globs stand for.

Unlike `check`, this takes no notice of .gitignore, which usually lists the very data that is wanted.
"""

import glob
import logging
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from unslant.corpus.sources.source import File
from unslant.formats import FOLDER_SUFFIXES
from unslant.results import InputError
from unslant.text.files import file_error

logger = logging.getLogger(__name__)

SCAN_MARK = ".unslant-scan"
"""A folder that holds this is a scan's output, and is not entered."""

_SUFFIXES = FOLDER_SUFFIXES | {".json", ".parquet", ".pq"}
_NOT_DATA = (".", "~$", "_SUCCESS", "_metadata", "_common_metadata")


def list_files(inputs: Sequence[str | Path]) -> list[File]:
    """Each file once, in the order given, and by name within a folder."""
    found: dict[Path, Path] = {}
    roots = []
    for name in map(str, inputs):
        for path in _matches(name):
            is_folder = path.is_dir()
            files = list(_walk(path)) if is_folder else [path]
            if not files and str(path) == str(Path(name)):
                raise InputError(f"{name}: no documents or data files in this folder")
            roots.append(_absolute(path if is_folder else path.parent))
            for file in files:
                found.setdefault(file.resolve(), file)
    if not found:
        raise InputError(f"{', '.join(map(str, inputs)) or 'input'}: no documents or data files")
    root = os.path.commonpath(roots)
    return [File(_absolute(p), str(p), _absolute(p).relative_to(root).as_posix()) for p in found.values()]


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 - a link keeps its own name and suffix.


def _matches(name: str) -> list[Path]:
    if name == "-":
        raise InputError("standard input cannot be read twice; save it to a file")
    if glob.escape(name) != name and not os.path.lexists(name):
        paths = [Path(match) for match in sorted(glob.glob(name, recursive=True))]  # noqa: PTH207
        fixed = len(Path(name[: min(name.index(mark) for mark in "*?[" if mark in name)] + "_").parts) - 1
        paths = [p for p in paths if not any((f / SCAN_MARK).exists() for f in (p, *p.parents) if len(f.parts) > fixed)]
        if not paths:
            raise InputError(f"{name}: no file matches")
        return paths
    try:
        Path(name).stat()
    except OSError as error:
        raise file_error(name, error) from None
    if not (Path(name).is_file() or Path(name).is_dir()):
        raise InputError(f"{name}: a pipe or device cannot be read twice; save it to a file")
    return [Path(name)]


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise file_error(error.filename, error)

    passed_over = []
    for current, below, names in os.walk(folder, onerror=refuse):
        below[:] = sorted(n for n in below if not n.startswith(".") and not Path(current, n, SCAN_MARK).exists())
        for path in (Path(current, name) for name in sorted(names) if not name.startswith(_NOT_DATA)):
            file = File(path, path.name, path.name)
            if (file.packing or path.suffix.lower() in _SUFFIXES) and (path.is_file() or not path.exists()):
                yield path
            else:
                passed_over.append(path)
    if passed_over:
        more = f" and {len(passed_over) - 1:,} more" * (len(passed_over) > 1)
        logger.warning("%s%s: not read, as the suffix is unknown; name a file to have it read", passed_over[0], more)
