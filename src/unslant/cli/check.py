"""`unslant check`."""

from typing import Annotated, Literal

import typer

from unslant.cli import options
from unslant.cli.console import BAD_INPUT, FINDINGS, about, emit, styled, tell
from unslant.cli.inputs import Inputs
from unslant.reporting.json_format import to_json
from unslant.reporting.located import Located, locate
from unslant.reporting.text_format import describe, summary
from unslant.settings import FailOn, at_least
from unslant.text.lines import Lines


def check(
    paths: options.Paths,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print findings.")] = "text",
    profile: options.ProfileOption = None,
    min_severity: options.MinSeverity = None,
    fail_on: Annotated[FailOn | None, typer.Option(help="Exit with 1 at this severity.  [default: warning]")] = None,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    config: options.Config = None,
) -> None:
    """Report gender bias in files, folders or standard input."""
    inputs = Inputs(paths, markup=markup, encoding=encoding, config=config, model=model, lang=lang)
    console = styled()
    everything: list[Located] = []
    files, failed = 0, False
    for source in inputs:
        with about(source.name):
            findings = source.checker.check(
                source.file.text, profile=profile, markup=source.markup, min_severity=min_severity
            )
        lines = Lines(source.file.text)
        located = locate(source.name, lines, findings)
        if output == "text":
            for each in located:
                console.print(
                    describe(
                        each,
                        lines,
                        lang=source.checker.language(None),
                        width=console.width if console.is_terminal else 120,
                    )
                )
        floor = fail_on or source.checker.settings.fail_on or "warning"
        failed |= floor != "never" and any(at_least(finding.severity, floor) for finding in findings)
        everything += located
        files += 1
    if output == "json":
        emit(to_json(everything))
    elif files:
        tell(summary([each.finding.severity for each in everything], files, inputs.lang))
    raise typer.Exit(BAD_INPUT if inputs.failures else FINDINGS if failed else 0)
