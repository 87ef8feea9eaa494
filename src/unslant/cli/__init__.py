"""The command line: one file per command, with no logic of their own."""

import sys
from typing import Annotated

import typer

import unslant
from unslant.cli import cases, check, evaluate, evaluate_genwriter, export, fix, rewrite, rules, swap, train
from unslant.cli.console import BAD_INPUT, prepare_streams, report_error
from unslant.results import UnslantError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("check")(check.check)
app.command("fix")(fix.fix)
app.command("swap")(swap.swap)
app.command("rewrite")(rewrite.rewrite)
app.command("rules")(rules.rules)
app.command("train")(train.train)
app.command("export")(export.export)
app.add_typer(cases.app, name="cases")
evaluate.app.command("genwriter")(evaluate_genwriter.genwriter)
app.add_typer(evaluate.app, name="eval")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"unslant {unslant.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Find, explain and rewrite gender bias in Chinese and English text."""


def main(arguments: list[str] | None = None) -> None:
    prepare_streams()
    try:
        app(arguments, prog_name="unslant")
    except UnslantError as error:
        report_error(error)
        sys.exit(BAD_INPUT)
