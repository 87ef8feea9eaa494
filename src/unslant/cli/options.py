"""Options that several commands share."""

import json
from pathlib import Path
from typing import Annotated, get_args

import typer

from unslant.models.llm import LLM
from unslant.models.llm import TIMEOUT as TIMEOUT
from unslant.results import DocumentMarkup, Lang, Markup, Profile, SettingsError, Severity, Strictness

_EXAMPLE_EXTRA = '{"reasoning_effort": "low"}'

_MARKUP_HELP = f"{', '.join(get_args(DocumentMarkup))}, or a language such as python. By default, from the suffix."

Paths = Annotated[list[str], typer.Argument(metavar="PATH...", help="Files, folders or globs; - is standard input.")]
ProfileOption = Annotated[Profile | None, typer.Option("--profile", help="The kind of text.  [default: general]")]
MarkupOption = Annotated[Markup | None, typer.Option("--markup", metavar="NAME", help=_MARKUP_HELP)]
Code = Annotated[bool, typer.Option("--code", help="In folders, also take source files' comments and docstrings.")]
MinSeverity = Annotated[Severity | None, typer.Option("--min-severity", help="The mildest findings to take.")]
StrictnessOption = Annotated[
    Strictness | None, typer.Option("--strictness", help="How sure of a stereotype to be.  [default: normal]")
]
LangOption = Annotated[Lang | None, typer.Option("--lang", help="The language of messages; by default the locale's.")]
ModelOption = Annotated[str | None, typer.Option("--model", help="A model folder or hub name, for the shipped one.")]
Config = Annotated[Path | None, typer.Option("--config", help="A settings file, for the nearest one to each file.")]
Encoding = Annotated[str | None, typer.Option("--encoding", help="The encoding of files that have no byte order mark.")]
Columns = Annotated[list[str] | None, typer.Option("--column", help="A column or JSON key to take. Repeats.")]
Out = Annotated[Path | None, typer.Option("--out", help="Save to this file, or into this folder.")]
Diff = Annotated[bool, typer.Option("--diff", help="Show the changes as a unified diff.")]
Write = Annotated[bool, typer.Option("--write", help="Change the files in place.")]
Data = Annotated[Path, typer.Option("--data", help="The data set's folder, or the root of the public sets.")]
Llm = Annotated[str | None, typer.Option("--llm", metavar="MODEL", help="A chat model. Text is sent to its server.")]
LlmUrl = Annotated[str | None, typer.Option("--llm-url", metavar="URL", help="An OpenAI-compatible server.")]
LlmTimeout = Annotated[float, typer.Option("--llm-timeout", metavar="SECONDS", help="The longest wait for a reply.")]
LlmTemperature = Annotated[float | None, typer.Option("--llm-temperature", help="For a model that needs its own.")]
LlmExtra = Annotated[str | None, typer.Option("--llm-extra", metavar="JSON", help="Fields to add to each request.")]


def llm_client(
    model: str | None,
    url: str | None,
    timeout: float = TIMEOUT,
    temperature: float | None = None,
    extra: str | None = None,
    *,
    cache: Path | None = None,
) -> LLM | None:
    if not model:
        given = {"url": url, "timeout": timeout != TIMEOUT, "temperature": temperature is not None, "extra": extra}
        if option := next(filter(given.get, given), None):
            raise SettingsError(f"--llm-{option} needs --llm, the model's name")
        return None
    try:
        extra_body = json.loads(extra) if extra else None
    except ValueError:
        raise SettingsError(f"--llm-extra takes a JSON object, such as '{_EXAMPLE_EXTRA}'") from None
    return LLM(model, url=url, timeout=timeout, cache=cache, temperature=temperature, extra_body=extra_body)
