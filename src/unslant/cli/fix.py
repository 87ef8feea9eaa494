"""`unslant fix`."""

from collections import Counter
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import tell
from unslant.cli.inputs import STANDARD_INPUT, Input, Inputs
from unslant.cli.interactive import Asker
from unslant.cli.revising import revise_all
from unslant.formats.document import Passage
from unslant.mitigate.fixer import Fixer, Pronouns, Style
from unslant.results import Revision, SettingsError
from unslant.text.messages import Message

_WAITING = Message(
    "Suggestions not applied, as they change the claim: {}. Choose with --interactive, or take all with --suggested.",
    "另有 {} 处建议改写会改变观点，未予采用。可用 --interactive 逐条选择，或用 --suggested 全部采用。",
)
_APPLIED = Message(
    "Changes that alter a claim, to read before you publish: {}.", "有 {} 处改写改变了观点，发布前请确认。"
)


def fix(
    paths: options.Paths,
    diff: options.Diff = False,
    write: options.Write = False,
    out: options.Out = None,
    suggested: Annotated[
        bool,
        typer.Option("--suggested", help="Also rewrite stereotypes. That changes their claim, so read the result."),
    ] = False,
    style: Annotated[
        Style, typer.Option(help="With corpus, edit as CORGI-PM's annotators do, for research. It can change facts.")
    ] = "faithful",
    interactive: Annotated[
        bool, typer.Option("--interactive", help="Ask about each edit and suggestion, then write those accepted.")
    ] = False,
    profile: options.ProfileOption = None,
    min_severity: options.MinSeverity = "warning",
    pronouns: Annotated[Pronouns, typer.Option(help="Neutralise generic pronouns, or all.")] = "generic",
    comments: Annotated[bool, typer.Option("--comments", help="Write a comment after each stereotype.")] = False,
    llm: options.Llm = None,
    llm_url: options.LlmUrl = None,
    llm_timeout: options.LlmTimeout = options.TIMEOUT,
    llm_temperature: options.LlmTemperature = None,
    llm_extra: options.LlmExtra = None,
    examples: Annotated[Path | None, typer.Option(help="JSON Lines of text and rewrite, to show the LLM.")] = None,
    column: options.Columns = None,
    markup: options.MarkupOption = None,
    code: options.Code = False,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    strictness: options.StrictnessOption = None,
    config: options.Config = None,
) -> None:
    """Print the text with its bias mended. What has no safe edit gets a note on standard error."""
    if interactive and STANDARD_INPUT in paths:
        raise SettingsError("--interactive reads your answers from standard input; name a file")
    if suggested and style == "corpus":
        raise SettingsError("choose one of --suggested and --style corpus")
    ask = Asker(all_takes_suggestions=suggested)
    counts: Counter[Message] = Counter()
    client = options.llm_client(llm, llm_url, llm_timeout, llm_temperature, llm_extra)
    fixer = cache(partial(Fixer, llm=client, examples=examples))

    def revise(source: Input, passage: Passage) -> Revision:
        revision = fixer(source.checker).fix(
            passage.text,
            profile=profile,
            markup=passage.markup,
            min_severity=min_severity,
            pronouns=pronouns,
            comments=comments,
            style=style,
            suggested=suggested and not interactive,
        )
        if interactive:
            return ask(source, passage, revision)
        counts[_WAITING] += sum(bool(note.suggestions) for note in revision.notes)
        counts[_APPLIED] += len(
            {edit.group for edit in revision.edits if (suggested or style == "corpus") and not edit.safe}
        )
        return revision

    inputs = Inputs(
        paths,
        markup=markup,
        encoding=encoding,
        columns=column,
        config=config,
        model=model,
        lang=lang,
        code=code,
        strictness=strictness,
    )
    write = write or (interactive and not diff and not out)
    try:
        revise_all(inputs, revise, diff=diff, write=write, out=out, profile=profile)
    except typer.Exit:
        for message, count in (+counts).items():
            tell(message.in_language(inputs.lang).format(count))
        raise
