"""`unslant scan`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich import progress as bars

from unslant.cli import options
from unslant.cli.console import BAD_INPUT, emit, locale_language, report_error, styled, tell
from unslant.corpus.report.console import preview_lines, summary_lines
from unslant.corpus.report.summary import checked_nothing
from unslant.corpus.scan import run
from unslant.corpus.scan.engines import Engine
from unslant.corpus.scan.engines.local import LocalEngine
from unslant.corpus.scan.folder import SAMPLE
from unslant.corpus.scan.job import Cleaning, Job
from unslant.corpus.sources.source import MAX_LENGTH, Reading
from unslant.reporting.terminal import printable
from unslant.results import SettingsError, Severity
from unslant.settings import Settings

_LOG_SECONDS = 30


def scan(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help="Files, folders or globs.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The output folder. The same command resumes in it.")],
    column: Annotated[list[str] | None, typer.Option(help="A column, or a path: messages[].content. Repeats.")] = None,
    role: Annotated[list[str] | None, typer.Option(help="Check only the turns of this role. Repeats.")] = None,
    chat: Annotated[bool, typer.Option("--chat", help="Judge each answer in the light of its question.")] = False,
    group_by: Annotated[list[str] | None, typer.Option(help="Report rates by this column too. Repeats.")] = None,
    scores: Annotated[bool, typer.Option("--scores", help="Add CORGI-PM scores, which is slower.")] = False,
    fix: Annotated[bool, typer.Option("--fix", help="Write a copy with the safe edits made.")] = False,
    suggested: Annotated[bool, typer.Option("--suggested", help="With --fix, rewrite stereotypes too.")] = False,
    drop: Annotated[bool, typer.Option("--drop", help="Write a copy without the flagged rows.")] = False,
    swap: Annotated[bool, typer.Option("--swap", help="Write a copy with gender-swapped rows added.")] = False,
    rule: Annotated[list[str] | None, typer.Option(help="In the copy, act only on this rule. Repeats.")] = None,
    severity: Annotated[Severity | None, typer.Option(help="The mildest to act on.  [default: warning]")] = None,
    threshold: Annotated[float | None, typer.Option(help="The least probability to act on, from 0 to 1.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, help="Preview on the first N rows, in DIR/sample.")] = None,
    engine: Annotated[Literal["local", "ray"] | None, typer.Option(help="[default: local]")] = None,
    ray_address: Annotated[str | None, typer.Option(help="A Ray cluster, as HOST:PORT or auto.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Worker processes; by default one a core.")] = None,
    max_length: Annotated[int, typer.Option(min=1, help="Skip rows with more characters of text.")] = MAX_LENGTH,
    profile: options.ProfileOption = None,
    min_severity: options.MinSeverity = None,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    strictness: options.StrictnessOption = None,
    config: Annotated[Path | None, typer.Option(help="A settings file, for the nearest one to this folder.")] = None,
) -> None:
    """Audit a corpus, and write a cleaned copy of it."""
    found = Settings.read(config) if config else Settings.find(Path.cwd())
    settings = replace(
        found,
        profile=profile or found.profile,
        min_severity=min_severity or found.min_severity,
        lang=lang or found.lang or locale_language(),
        model=model or found.model,
        strictness=strictness or found.strictness,
    )
    columns, roles, groups, rules = (tuple(dict.fromkeys(each or ())) for each in (column, role, group_by, rule))
    reading = Reading(columns=columns, roles=roles, encoding=encoding, markup=markup, max_length=max_length, chat=chat)
    job = Job(reading=reading, settings=settings, scores=scores, group_by=groups)
    cleaning = None
    if fix or suggested or drop or swap or rules or severity or threshold is not None:
        cleaning = Cleaning(
            fix=fix, drop=drop, swap=swap, rules=rules, severity=severity, threshold=threshold, suggested=suggested
        )
    chosen = _engine(engine, workers, ray_address)
    with _progress() as progress:
        report = run.scan(inputs, out, job, cleaning=cleaning, sample=sample, engine=chosen, progress=progress)
    lines = list(preview_lines(report, cleaning.name)) if sample and cleaning else []
    lines += summary_lines(report, out / SAMPLE if sample else out, cleaning.name if cleaning else None)
    emit("".join(printable(line) + "\n" for line in lines))
    for each in report["unread"]:
        report_error(f"{each['path']}: {each['reason']}")
    if checked_nothing(report):
        reason = next(iter(report["skipped_by_reason"]), None)
        report_error(f"nothing was checked: {reason or 'no row holds Chinese or English text'}")
    raise typer.Exit(BAD_INPUT if report["unread"] or checked_nothing(report) else 0)


def _engine(name: str | None, workers: int | None, address: str | None) -> Engine:
    if address and name == "local":
        raise SettingsError("--ray-address needs --engine ray")
    if name == "ray" or address:
        from unslant.corpus.scan.engines.ray_data import RayEngine

        return RayEngine(workers, address)
    return LocalEngine(workers)


@contextmanager
def _progress() -> Iterator[Callable[[run.Progress], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    columns = (bars.TextColumn("{task.description}"), bars.BarColumn(), bars.TextColumn("{task.fields[status]}"))
    live = sys.stderr.isatty()
    firsts: dict[str, tuple[run.Progress, float]] = {}
    logged = time.monotonic()
    with bars.Progress(*columns, console=styled(stderr=True), transient=True, disable=not live) as bar:
        task = bar.add_task("reading", total=None, status="")

        def show(now: run.Progress) -> None:
            nonlocal logged
            first, started = firsts.setdefault(now.stage, (now, time.monotonic()))
            status = _status(first, now, time.monotonic() - started)
            bar.update(task, description=now.stage, completed=now.done, total=now.total, status=status)
            if not live and time.monotonic() - logged >= _LOG_SECONDS:
                logged = time.monotonic()
                tell(f"{now.stage}: {status}")

        yield show


def _status(first: run.Progress, now: run.Progress, seconds: float) -> str:
    """The rate is this run's own, so what an earlier run did does not flatter it."""
    status = f"{now.done / max(now.total, 1):.0%}, {now.rows:,} rows"
    if now.done <= first.done or not seconds:
        return status
    left = timedelta(seconds=round(seconds * (now.total - now.done) / (now.done - first.done)))
    return f"{status}, {(now.rows - first.rows) / seconds:,.0f} a second, {left} left"
