"""The command line: one file per command, with no logic of their own."""

import atexit
import gc
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

import unslant
from unslant.cli.console import BAD_INPUT, prepare_streams, report_error, reporting_unwritten_output
from unslant.results import UnslantError

# Each module has a function of its own name, or an `app` of subcommands.
_COMMANDS = {
    **{name: name for name in ("check", "fix", "swap", "rewrite", "rules", "cases", "scan", "serve", "lsp")},
    **{name: name for name in ("probe", "mine", "annotate", "stats", "train", "export")},
    "eval": "evaluate",
}


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"unslant {unslant.__version__}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Find, explain and rewrite gender bias in Chinese and English text."""


def _app(commands: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name in commands:
        module = import_module(f"{__name__}.{_COMMANDS[name]}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, name))
    return app


def main(arguments: list[str] | None = None) -> None:
    prepare_streams()
    if arguments is None:
        # Start-up makes many objects and little garbage, and nothing needs collecting at the exit.
        gc.set_threshold(700_000)
        atexit.register(gc.freeze)
    # Only the command that was asked for is imported, which is much of the time that one page takes.
    asked = _COMMANDS.keys() & (sys.argv[1:] if arguments is None else arguments)[:1]
    try:
        with reporting_unwritten_output():
            _app(asked or _COMMANDS)(arguments, prog_name="unslant")
    except UnslantError as error:
        report_error(error)
        sys.exit(BAD_INPUT)
