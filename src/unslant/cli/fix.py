"""`unslant fix`."""

from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.inputs import STANDARD_INPUT, Input, Inputs
from unslant.cli.interactive import Asker
from unslant.cli.revising import revise_all
from unslant.formats.document import Passage
from unslant.mitigate.fixer import Fixer, Pronouns
from unslant.results import Revision, SettingsError


def fix(
    paths: options.Paths,
    diff: options.Diff = False,
    write: options.Write = False,
    out: options.Out = None,
    interactive: Annotated[
        bool, typer.Option("--interactive", help="Ask about each edit, then write those accepted.")
    ] = False,
    profile: options.ProfileOption = None,
    min_severity: options.MinSeverity = "warning",
    pronouns: Annotated[Pronouns, typer.Option(help="Neutralise generic pronouns, or all.")] = "generic",
    comments: Annotated[bool, typer.Option("--comments", help="Write a comment after each stereotype.")] = False,
    llm: options.Llm = None,
    llm_url: options.LlmUrl = None,
    examples: Annotated[Path | None, typer.Option(help="JSON Lines of text and rewrite, to show the LLM.")] = None,
    column: options.Columns = None,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    config: options.Config = None,
) -> None:
    """Print the text with its bias mended. What has no safe edit gets a note on standard error."""
    if interactive and STANDARD_INPUT in paths:
        raise SettingsError("--interactive reads your answers from standard input; name a file")
    ask = Asker()
    fixer = cache(partial(Fixer, llm=options.llm_client(llm, llm_url), examples=examples))

    def revise(source: Input, passage: Passage) -> Revision:
        revision = fixer(source.checker).fix(
            passage.text,
            profile=profile,
            markup=passage.markup,
            min_severity=min_severity,
            pronouns=pronouns,
            comments=comments,
        )
        return ask(source, passage, revision) if interactive else revision

    inputs = Inputs(paths, markup=markup, encoding=encoding, columns=column, config=config, model=model, lang=lang)
    revise_all(
        inputs, revise, diff=diff, write=write or (interactive and not diff and not out), out=out, profile=profile
    )
