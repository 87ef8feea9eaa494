"""Writing one pass so that it can be stopped at any moment.

Results are appended in order to files in a hidden folder. A checkpoint records how long those were after some batch, so
a later run cuts them back to that and goes on. Only a finished pass is moved to where the user looks.
"""

import json
import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from unslant.corpus.scan.folder import FORMAT, Maker, read_stored, remove
from unslant.corpus.scan.job import Position, Result
from unslant.corpus.scan.tally import Tally
from unslant.corpus.sources.formats.documents import Unreadable
from unslant.corpus.sources.listing import SCAN_MARK
from unslant.corpus.sources.source import Layout, Source
from unslant.results import InputError
from unslant.text.files import write_atomically

CHECKPOINT_SECONDS = 1.0

_OUTPUT = "output"


class Journal:
    """The pass that fills `out / name`. `logs` maps the files that span all inputs to where each ends up.

    What a run with other `settings` left is started again, and so is what another `maker` left unfinished.
    """

    def __init__(
        self,
        out: Path,
        name: str,
        sources: Sequence[Source],
        layout: Layout,
        logs: Mapping[str, Path],
        settings: Any,
        maker: Maker,
    ) -> None:
        self._sources, self._layout, self._settings, self._maker = sources, layout, settings, maker
        self._checkpoint, self._draft = out / SCAN_MARK / f"{name}.json", out / SCAN_MARK / name
        self._logs, self._targets = list(logs), {**logs, _OUTPUT: out / name}
        self._files: dict[str, IO[bytes]] = {}
        stored = read_stored(self._checkpoint) or {}
        if stored.get("settings") != settings or (stored.get("done") and not all(map(self._exists, self._targets))):
            stored = {}
        self.begun_by_another = bool(stored) and not stored.get("done") and Maker.of(stored) != maker
        if self.begun_by_another:
            stored = {}
        self.done: bool = stored.get("done", False)
        self.position = Position(*stored.get("position", ()))
        self.tally = Tally(stored.get("tally"))
        self._sizes: dict[str, int] = stored.get("sizes", {})
        self._due = time.monotonic() + CHECKPOINT_SECONDS

    def _exists(self, name: str) -> bool:
        return (self._draft / name).exists() or self._targets[name].exists()

    def __enter__(self) -> "Journal":
        if not self.done:
            if self.position == Position():
                remove(self._checkpoint)
                remove(self._draft)
            (self._draft / _OUTPUT).mkdir(parents=True, exist_ok=True)
            for name in self._logs:
                self._open(name, self._draft / name)
            if self.position.batch:
                self._open(_OUTPUT, self._pieces())
        return self

    def __exit__(self, *_: object) -> None:
        for file in self._files.values():
            # On a full disk the unwritten rest is past the checkpoint, and will be made again.
            with suppress(OSError):
                file.close()

    def append(self, result: Result) -> None:
        if result.position.file != self.position.file:
            self._end_file()
        source = self._sources[self.position.file]
        if not self.position.batch:
            self._open(_OUTPUT, self._pieces()).write(source.head(self._layout) if _is_written(source) else b"")
        for name, data in {**result.logs, _OUTPUT: result.output}.items():
            self._files[name].write(data)
        self.tally.add(result.tally)
        self.position = Position(self.position.file, self.position.batch + 1, self.position.overall + 1)
        if time.monotonic() >= self._due:
            self._save()

    def publish(self) -> None:
        if not self.done:
            self._end_file()
            self.done = True
            self._save()
            self.__exit__()
        for name, target in self._targets.items():
            if (self._draft / name).exists():
                remove(target)
                (self._draft / name).replace(target)
        remove(self._draft)

    def _output(self) -> Path:
        return self._draft / _OUTPUT / self._sources[self.position.file].output_name(self._layout)

    def _pieces(self) -> Path:
        source = self._sources[self.position.file]
        is_final = _is_written(source) and not source.needs_finish(self._layout)
        return self._output() if is_final else self._draft / f"pieces-{self.position.file}"

    def _open(self, name: str, path: Path) -> IO[bytes]:
        size = self._sizes.pop(name, 0)
        if size and (not path.exists() or path.stat().st_size < size):
            raise InputError(f"{path}: shorter than the scan left it; delete the scan's folder and start again")
        path.parent.mkdir(parents=True, exist_ok=True)
        file = self._files[name] = path.open("r+b" if size else "wb")
        file.truncate(size)
        file.seek(size)
        return file

    def _end_file(self) -> None:
        if not self.position.batch:
            return
        source, pieces, output = self._sources[self.position.file], self._pieces(), self._output()
        with self._files.pop(_OUTPUT) as file:
            _sync(file)
        self.position = Position(self.position.file + 1, 0, self.position.overall)
        if source.needs_finish(self._layout):
            output.parent.mkdir(parents=True, exist_ok=True)
            with pieces.open("rb") as parts, output.open("wb") as whole:
                source.finish(parts, whole)
                _sync(whole)
            self._save()
            pieces.unlink()

    def _save(self) -> None:
        started = time.monotonic()
        sizes = {name: _sync(file) for name, file in self._files.items()}
        stored = {"format": FORMAT, "settings": self._settings, "done": self.done, "position": self.position}
        stored |= self._maker._asdict()
        write_atomically(
            self._checkpoint, json.dumps({**stored, "sizes": sizes, "tally": self.tally.stored()}).encode()
        )
        # With very many files the tally grows, and saving it must stay a small share of the work.
        self._due = time.monotonic() + CHECKPOINT_SECONDS * max(1, 30 * (time.monotonic() - started))


def _is_written(source: Source) -> bool:
    return not isinstance(source, Unreadable)


def _sync(file: IO[bytes]) -> int:
    file.flush()
    os.fsync(file.fileno())
    return file.tell()
