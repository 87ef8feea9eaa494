"""A baseline: the findings that a team has accepted for now, so that only new ones are reported."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from unslant.reporting.json_format import dump
from unslant.reporting.located import Located
from unslant.results import InputError
from unslant.text.files import read_text, write_atomically

FORMAT = 1


class Baseline:
    """Counts of fingerprints by file. Paths are relative to the baseline, so it works from any folder."""

    def __init__(self, path: Path, *, missing_ok: bool = False) -> None:
        self._path = path
        self._files = {} if missing_ok and not path.exists() else _read(path)

    def new(self, path: str, findings: Iterable[Located]) -> list[Located]:
        accepted = self._files.get(self._key(path), Counter()).copy()
        new = []
        for located in findings:
            accepted[located.fingerprint] -= 1
            if accepted[located.fingerprint] < 0:
                new.append(located)
        return new

    def accept(self, path: str, findings: Iterable[Located]) -> None:
        self._files[self._key(path)] = Counter(located.fingerprint for located in findings)

    def save(self) -> None:
        """Files that were not checked this time keep their entries, unless they are gone."""
        files = {
            name: dict(sorted(counts.items()))
            for name, counts in sorted(self._files.items())
            if counts and (name == "-" or (self._path.parent / name).exists())
        }
        write_atomically(self._path, dump({"format": FORMAT, "files": files}).encode())

    def _key(self, path: str) -> str:
        return path if path == "-" else Path(os.path.relpath(path, self._path.absolute().parent)).as_posix()


def _read(path: Path) -> dict[str, Counter[str]]:
    text = read_text(path).text
    try:
        stored = json.loads(text)
        version = stored["format"]
        if version == FORMAT:
            return {
                name: Counter({key: int(n) for key, n in counts.items()}) for name, counts in stored["files"].items()
            }
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path}: not a baseline written by unslant check --write-baseline") from None
    raise InputError(f"{path}: baseline format {version!r} is not {FORMAT}; upgrade unslant to read it")
