"""A scan from start to end."""

import errno
import json
import logging
import os
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from unslant.corpus.report.page import to_html
from unslant.corpus.report.summary import summarise
from unslant.corpus.scan.audit import MARKS, REJECTS
from unslant.corpus.scan.checking import ScanChecker
from unslant.corpus.scan.engines import Engine
from unslant.corpus.scan.engines.local import LocalEngine
from unslant.corpus.scan.folder import SAMPLE, Maker, claim, describe, read_stored, start_again
from unslant.corpus.scan.job import AGREEMENT_RULE, SCORE_RULE, Cleaning, Job, Tasks, is_wording
from unslant.corpus.scan.journal import Journal
from unslant.corpus.scan.tally import Tally
from unslant.corpus.sources.listing import SCAN_MARK
from unslant.corpus.sources.opening import open_sources, require_columns
from unslant.corpus.sources.source import Source
from unslant.reporting.json_format import dump
from unslant.results import InputError, SettingsError
from unslant.settings import at_least
from unslant.text.files import file_error, write_atomically

logger = logging.getLogger(__name__)

_AUDIT = "findings"
_ROW_BYTES = 100
_KEPT = "%s: using the stored findings, which were made %s; to check the rows anew, name another folder with --out"
_STARTS_AGAIN = "%s: starting again from the first row: it was begun %s, and one result must not mix the two"


class Progress(NamedTuple):
    """`stage` is the folder that is being filled. `done` and `total` are bytes of input."""

    stage: str
    rows: int
    done: int
    total: int


def scan(
    inputs: Sequence[str | Path],
    out: Path,
    job: Job,
    *,
    cleaning: Cleaning | None = None,
    sample: int | None = None,
    engine: Engine | None = None,
    progress: Callable[[Progress], None] = lambda _: None,
) -> dict[str, Any]:
    """Do what is not done yet in `out`, and return the report. A `sample` of the first rows goes to `out / SAMPLE`."""
    if job.settings.model and Path(job.settings.model).exists():
        job = replace(job, settings=replace(job.settings, model=str(Path(job.settings.model).absolute())))
    # Bad settings are refused here, and not in each worker.
    ScanChecker(job.settings)
    sources = open_sources(inputs, job.reading, as_check_does=True)
    require_columns(sources, job.group_by)
    _refuse_clashes(sources, job, cleaning)
    out, engine = out / SAMPLE if sample else out, engine or LocalEngine()
    marks = (out / SCAN_MARK / MARKS).absolute()
    sizes, stamps = [_size(source) for source in sources], _stamps(sources)
    before = [0, *accumulate(sizes)]
    size = min(before[-1], sample * _ROW_BYTES) if sample else before[-1]

    def run(stage: str, journal: Journal, tasks: Tasks, scanned: Tally | None = None) -> None:
        with journal:
            if not journal.done:
                with closing(engine.run(job, tasks, size=size)) as results:
                    for result in results:
                        journal.append(result)
                        done = before[result.position.file] + result.bytes_read
                        progress(Progress(stage, journal.tally.counts["total"]["rows"], done, before[-1]))
                if changed := next(
                    (s for s, a, b in zip(sources, stamps, _stamps(sources), strict=True) if a != b), None
                ):
                    raise InputError(f"{changed.file.name}: it changed while it was read; scan it into a new folder")
                if scanned:
                    _refuse_other_rows(scanned, journal.tally)
            journal.publish()

    try:
        description = describe(job, sources, sample=sample)
        if cleaning:
            _refuse_unscanned(cleaning, description["settings"])
        with claim(out, description, sources, afresh=bool(sample)) as scanner, closing(engine):
            maker = Maker.of(description)
            audit = Journal(out, _AUDIT, sources, job.layout, {REJECTS: out / REJECTS, MARKS: marks}, {}, maker)
            if scanner != maker and audit.done:
                logger.warning(_KEPT, out, scanner.unlike(maker))
            elif scanner != maker:
                _refuse_forgotten_model(out, scanner, maker)
                logger.warning(_STARTS_AGAIN, out, scanner.unlike(maker))
                start_again(out, description)
                scanner = maker
            run(_AUDIT, audit, Tasks(sources, audit.position, sample))
            if cleaning:
                settings = json.loads(json.dumps(cleaning.stored))
                copy = Journal(out, cleaning.name, sources, cleaning.layout, {}, settings, maker)
                if copy.begun_by_another:
                    logger.warning(_STARTS_AGAIN, out / cleaning.name, "by another unslant or with another model")
                run(cleaning.name, copy, Tasks(sources, copy.position, sample, cleaning, marks), audit.tally)
            report = summarise(description | scanner._asdict(), audit.tally, _finished_copies(out, scanner))
            write_atomically(out / "report.html", to_html(report).encode("utf-8", "replace"))
            write_atomically(out / "report.json", dump(report).encode())
    except OSError as error:
        raise _with_advice(file_error(error.filename or out, error), out) from None
    except InputError as error:
        raise _with_advice(error, out) from None
    return report


def _size(source: Source) -> int:
    return source.file.path.stat().st_size if source.file.path.exists() else 0


def _stamps(sources: Sequence[Source]) -> list[tuple[int, int]]:
    return [(_size(s), s.file.path.stat().st_mtime_ns if s.file.path.exists() else 0) for s in sources]


def _with_advice(error: InputError, out: Path) -> InputError:
    if any(os.strerror(code).lower() in str(error) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)):
        return InputError(f"{out}: {str(error).rpartition(': ')[2]}; make room, and the same command will resume")
    return error


def _refuse_clashes(sources: Sequence[Source], job: Job, cleaning: Cleaning | None) -> None:
    for layout in (job.layout, *([cleaning.layout] if cleaning else [])):
        ((name, count),) = Counter(source.output_name(layout) for source in sources).most_common(1)
        if count > 1:
            raise InputError(f"{name}: two inputs would both be written under this name; rename one")


def _refuse_unscanned(cleaning: Cleaning, settings: dict[str, Any]) -> None:
    if SCORE_RULE in cleaning.rules and not settings["scores"]:
        raise SettingsError("--rule score needs a scan with --scores")
    if AGREEMENT_RULE in cleaning.rules and not settings["chat"]:
        raise SettingsError(f"--rule {AGREEMENT_RULE} needs a scan with --chat")
    only_wording = cleaning.rules and all(map(is_wording, cleaning.rules))
    if settings["chat"] and cleaning.drop and not cleaning.fix and only_wording:
        raise SettingsError("with --chat, no row is dropped for a pronoun or a term; use --fix, or leave out --chat")
    if (cleaning.severity or cleaning.floor == "hint") and not at_least(cleaning.floor, settings["min_severity"]):
        raise SettingsError(f"acting on a {cleaning.floor} needs a scan with --min-severity {cleaning.floor}")


def _refuse_forgotten_model(out: Path, scanner: Maker, maker: Maker) -> None:
    """An option left off by mistake must not cost the work that is done."""
    was_own_model = scanner.shipped_model not in (None, scanner.model)
    if was_own_model and maker.model == maker.shipped_model:
        raise InputError(
            f"{out}: it holds an unfinished scan made with your own model ({scanner.model}); "
            "give that --model again, or name another folder with --out"
        )


def _refuse_other_rows(scanned: Tally, cleaned: Tally) -> None:
    """Findings are stored by row, so a version that read a file into other rows would clean the wrong ones."""
    before, now = scanned.counts["file"], cleaned.counts["file"]
    if name := next((name for name in (*before, *now) if before[name] != now[name]), None):
        raise InputError(
            f"{name}: this unslant reads other rows in it than the scan did ({now[name]:,} for {before[name]:,}), "
            "so the stored findings do not fit and no copy was made; scan it into a new folder"
        )


def _finished_copies(out: Path, scanner: Maker) -> dict[str, dict[str, Any]]:
    """A checkpoint that names no maker is the first release's, which cleaned only its own scans."""
    stored = {path.stem: read_stored(path) for path in sorted((out / SCAN_MARK).glob("*ed.json"))}
    return {
        name: scanner._asdict() | each
        for name, each in stored.items()
        if each and each["done"] and (out / name).exists()
    }
