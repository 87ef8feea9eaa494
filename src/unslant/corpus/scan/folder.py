"""A scan's output folder, which belongs to one input and one set of settings."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from unslant.corpus.scan.job import Job
from unslant.corpus.sources.listing import SCAN_MARK
from unslant.corpus.sources.source import Source
from unslant.models.manifest import sha256
from unslant.models.model import Model, shipped_model
from unslant.results import InputError
from unslant.settings import default_severity
from unslant.text.files import write_atomically

FORMAT = 1
SAMPLE = "sample"

_NOT_FOR_SCANS = ("path", "fail_on", "exclude", "model")


class Maker(NamedTuple):
    """What gives a scan's verdicts. The shipped model answers for the heads that another lacks.

    The first release did not record `shipped_model`.
    """

    unslant: str | None
    model: str | None
    shipped_model: str | None

    @classmethod
    def of(cls, stored: dict[str, Any]) -> "Maker":
        return cls(*map(stored.get, cls._fields))

    def unlike(self, now: "Maker") -> str:
        """How this one differs, in words that follow "made"."""
        if self.unslant != now.unslant:
            return f"by unslant {self.unslant} (this is {now.unslant})"
        if self.model != now.model:
            return f"with another model ({self.model}, and this is {now.model})"
        return "by another build of unslant"


def describe(job: Job, sources: Sequence[Source], *, sample: int | None) -> dict[str, Any]:
    """All that the output depends on. A sample is never resumed, so its input is not hashed."""
    files = {s.file.relative: "" if sample or not s.file.path.is_file() else _digest(s.file.path) for s in sources}
    maker = Maker(version("unslant"), Model(job.settings.model).fingerprint, shipped_model().fingerprint)
    return {
        "format": FORMAT,
        **maker._asdict(),
        "data": None if sample else hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12],
        "settings": _settings(job, sources, sample),
    }


def _settings(job: Job, sources: Sequence[Source], sample: int | None) -> dict[str, Any]:
    settings = {name: value for name, value in asdict(job.settings).items() if name not in _NOT_FOR_SCANS}
    profile = job.settings.profile or "general"
    settings |= {"profile": profile, "min_severity": job.settings.min_severity or default_severity(profile)}
    settings |= {**asdict(job.reading), "scores": job.scores, "group_by": job.group_by, "sample": sample}
    settings["columns"] = job.reading.columns or sorted({name for source in sources for name in source.columns})
    return dict(json.loads(json.dumps(settings)))


def _digest(path: Path) -> str:
    try:
        return sha256(path)
    except PermissionError:
        return ""


@contextmanager
def claim(out: Path, description: dict[str, Any], sources: Sequence[Source], *, afresh: bool) -> Iterator[Maker]:
    """Make the folder, or make sure that it has this input and these settings, and keep other runs out.

    Gives the maker of what it holds. `afresh` empties a scan's folder.
    """
    own, resolved = out / SCAN_MARK, out.resolve()
    if inside := next((s for s in sources if s.file.path.resolve().is_relative_to(resolved)), None):
        raise InputError(f"{out}: it holds the input {inside.file.name}; name a new folder with --out")
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: it is a file; name a folder with --out")
    if out.exists() and not own.exists() and not all((entry / SCAN_MARK).exists() for entry in out.iterdir()):
        raise InputError(f"{out}: it holds files that no scan wrote; name a new or empty folder with --out")
    own.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(own / "lock", timeout=0):
            if afresh:
                for entry in (*own.iterdir(), *out.iterdir()):
                    if entry not in (own, own / "lock"):
                        remove(entry)
            if (stored := read_stored(own / "scan.json")) is None:
                _write_description(out, description)
            elif difference := _difference(stored, description):
                raise InputError(f"{out}: it holds a scan {difference}; name another folder with --out, or delete it")
            yield Maker.of(stored or description)
    except Timeout:
        raise InputError(f"{out}: another scan is writing to it now") from None


def start_again(out: Path, description: dict[str, Any]) -> None:
    """Forget a claimed folder's checkpoints and drafts. What the user sees stays until a finished pass replaces it."""
    own = out / SCAN_MARK
    for entry in list(own.iterdir()):
        if entry.name not in ("lock", "scan.json"):
            remove(entry)
    # Last, so that a run which is stopped here leaves no old checkpoint under the new maker's name.
    _write_description(out, description)


def _write_description(out: Path, description: dict[str, Any]) -> None:
    write_atomically(out / SCAN_MARK / "scan.json", json.dumps(description, indent=2).encode())


def read_stored(path: Path) -> dict[str, Any] | None:
    try:
        stored: dict[str, Any] = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise InputError(f"{path}: format {stored['format']!r} is not {FORMAT}; upgrade unslant to read it")
    except FileNotFoundError:
        return None
    except (json.JSONDecodeError, UnicodeError, KeyError, TypeError):
        raise InputError(f"{path}: damaged; delete the scan's folder, or name another with --out") from None
    return stored


def _difference(stored: dict[str, Any], wanted: dict[str, Any]) -> str:
    if stored.get("data") != wanted["data"]:
        return "of other input"
    # A setting that is newer than the scan counts as having had its default.
    settings = _settings(Job(), (), None) | stored.get("settings", {})
    for name, value in wanted["settings"].items():
        if (old := settings.get(name)) != value:
            shown = (json.dumps(each, ensure_ascii=False) for each in (old, value))
            return f"with other settings ({name.replace('_', '-')} was {' and is now '.join(shown)})"
    return ""


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
