"""`unslant check`."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from unslant.cli import options
from unslant.cli.console import BAD_INPUT, FINDINGS, emit, styled, tell
from unslant.cli.inputs import Input, Inputs
from unslant.reporting.baseline import Baseline
from unslant.reporting.github_format import to_github
from unslant.reporting.json_format import to_json
from unslant.reporting.located import Checked, Located, check_document, where
from unslant.reporting.text_format import describe, summary
from unslant.results import InputError, Lang
from unslant.settings import FailOn, at_least
from unslant.text.lines import Lines

Format = Literal["text", "json", "sarif", "github"]


def check(
    paths: options.Paths,
    output: Annotated[Format, typer.Option("--format", help="How to print findings.")] = "text",
    profile: options.ProfileOption = None,
    min_severity: options.MinSeverity = None,
    fail_on: Annotated[FailOn | None, typer.Option(help="Exit with 1 at this severity.  [default: warning]")] = None,
    baseline: Annotated[Path | None, typer.Option(help="Report only findings that this file does not hold.")] = None,
    write_baseline: Annotated[Path | None, typer.Option(help="Accept today's findings into this file.")] = None,
    column: options.Columns = None,
    markup: options.MarkupOption = None,
    code: options.Code = False,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    strictness: options.StrictnessOption = None,
    config: options.Config = None,
    force_exclude: Annotated[bool, typer.Option("--force-exclude", help="Apply exclude to named files too.")] = False,
    allow_other_languages: Annotated[
        bool, typer.Option("--allow-other-languages", help="A file in another language is named, but is no failure.")
    ] = False,
) -> None:
    """Report gender bias in files, folders or standard input."""
    inputs = Inputs(
        paths,
        markup=markup,
        encoding=encoding,
        columns=column,
        config=config,
        model=model,
        strictness=strictness,
        lang=lang,
        force_exclude=force_exclude,
        code=code,
    )
    accepted = Baseline(write_baseline, missing_ok=True) if write_baseline else Baseline(baseline) if baseline else None

    def unaccepted(path: str, findings: list[Located]) -> list[Located]:
        if accepted and write_baseline:
            accepted.accept(path, findings)
        return accepted.new(path, findings) if accepted else findings

    everything: list[Located] = []
    files, failed = 0, False
    for source in inputs:
        with inputs.working_on(source):
            checked = check_document(
                source.checker,
                source.name,
                source.document,
                profile=profile,
                min_severity=min_severity,
                select=partial(unaccepted, source.name),
                fixes=output == "sarif",
            )
            found = checked.findings
            if output == "text":
                _print(found, source.checker.language(None))
            floor = fail_on or source.checker.settings.fail_on or "warning"
            failed |= floor != "never" and any(at_least(each.finding.severity, floor) for each in found)
            everything += found
            for place, cause in checked.lost:
                inputs.fail(InputError(f"{where(source.name, place)}: {cause}"))
            _report_foreign_text(source, checked, allowed=allow_other_languages)
            files += 1
    if accepted and write_baseline:
        accepted.save()
        tell(f"{write_baseline}: baseline written")
    if output != "text":
        emit(_render(output, everything, inputs.failures, inputs.lang))
    elif files and not write_baseline:
        tell(summary([each.finding.severity for each in everything], files, len(inputs.failures), inputs.lang))
    raise typer.Exit(BAD_INPUT if inputs.failures else FINDINGS if failed else 0)


def _print(found: Sequence[Located], lang: Lang) -> None:
    console, lines = styled(), cache(Lines)
    for each in found:
        text = describe(each, lines(each.passage.text), lang=lang, width=console.width if console.is_terminal else 120)
        console.print(text)


def _report_foreign_text(source: Input, checked: Checked, *, allowed: bool) -> None:
    if checked.foreign_share >= 0.5 and not allowed:
        raise InputError("not checked: most of it is neither Chinese nor English")
    if checked.foreign:
        more = f", and so are {len(checked.foreign) - 1} more places" * (len(checked.foreign) > 1)
        tell(
            f"unslant: {where(source.name, checked.foreign[0])}: not checked: this is neither Chinese nor English{more}"
        )


def _render(output: Format, findings: Sequence[Located], failures: Sequence[str], lang: Lang) -> str:
    if output == "sarif":
        from unslant.reporting.sarif_format import to_sarif

        return to_sarif(findings, failures, lang)
    return to_github(findings, failures, lang) if output == "github" else to_json(findings)
