"""`unslant lsp`."""

from typing import Annotated

import typer

from unslant import extras
from unslant.cli import options
from unslant.cli.console import locale_language


def lsp(
    profile: options.ProfileOption = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    config: options.Config = None,
    _stdio: Annotated[bool, typer.Option("--stdio", hidden=True, help="Some editors always pass this.")] = True,
) -> None:
    """Run a language server on standard input and output, for an editor."""
    extras.require("lsp")
    from unslant.lsp.project import Options
    from unslant.lsp.server import create_server

    create_server(Options(profile=profile, lang=lang, model=model, config=config, locale=locale_language())).start_io()
