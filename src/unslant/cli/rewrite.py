"""`unslant rewrite`."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import BAD_INPUT, FINDINGS, tell
from unslant.cli.inputs import Input, Inputs
from unslant.cli.revising import revise_all
from unslant.detect.checker import Checker
from unslant.formats import format_of
from unslant.formats.document import Passage
from unslant.genwriter.case import Gender
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.rewriter import GenWriter, Kind, Method, without_all_clear
from unslant.models.embedder import Embedder
from unslant.reporting.located import where
from unslant.reporting.text_format import counted
from unslant.results import InputError, Revision, SettingsError
from unslant.text.messages import Message

_LEFT_OUT = Message("left out: {}", "匿名简历中缺少：{}")


def rewrite(
    paths: options.Paths,
    kind: Annotated[Kind, typer.Option(help="What the text is.")] = "bio",
    blind: Annotated[bool, typer.Option("--blind", help="Also remove names, pronouns and stated gender.")] = False,
    fail_on_leak: Annotated[
        bool, typer.Option("--fail-on-leak", help="With --blind: exit 1 if a copy needs review.")
    ] = False,
    gender: Annotated[Gender | None, typer.Option(help="The person's; by default, from the pronouns.")] = None,
    diff: options.Diff = False,
    write: options.Write = False,
    out: options.Out = None,
    key: Annotated[Path | None, typer.Option(help="For blind CVs: whose each is.  [default: OUT-key.csv]")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Give each edit's reason on standard error.")] = False,
    cases: Annotated[Path | None, typer.Option(help="A file from unslant cases build or add.")] = None,
    embedder: Annotated[str | None, typer.Option(help="A Sentence-BERT model in ONNX: a folder or hub name.")] = None,
    threshold: Annotated[float | None, typer.Option(help="The least cosine at which a case is used.")] = None,
    method: Annotated[Method, typer.Option(help="frames swaps synonyms; paper and llm are for research.")] = "guarded",
    llm: options.Llm = None,
    llm_url: options.LlmUrl = None,
    llm_timeout: options.LlmTimeout = options.TIMEOUT,
    llm_temperature: options.LlmTemperature = None,
    llm_extra: options.LlmExtra = None,
    column: options.Columns = None,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    config: options.Config = None,
) -> None:
    """Print a biography or job ad with its gendered framing mended, and every fact kept."""
    if fail_on_leak and not blind:
        raise SettingsError("--fail-on-leak is for blind copies; add --blind")
    to_review: list[str] = []
    client = options.llm_client(llm, llm_url, llm_timeout, llm_temperature, llm_extra)
    base, encoder = CaseBase.load(cases) if cases else None, Embedder(embedder) if embedder else None

    @cache
    def writer(checker: Checker) -> GenWriter:
        return GenWriter(checker, cases=base, embedder=encoder, threshold=threshold, llm=client, method=method)

    with_something_to_mend: set[str] = set()

    def revise(source: Input, passage: Passage) -> Revision:
        rewriter = writer(source.checker)
        revision = rewriter.rewrite(passage.text, kind=kind, markup=passage.markup, gender=gender, blind=blind)
        if kind == "bio" and method == "guarded" and not blind and len(source.document.passages) > 1:
            # A file of many passages is said to need nothing once, at its last.
            bare = without_all_clear(revision)
            if bare.edits or bare.notes:
                with_something_to_mend.add(source.name)
            if source.name in with_something_to_mend or passage is not source.document.passages[-1]:
                revision = bare
        for edit in revision.edits if explain else ():
            tell(f"{where(source.name, passage.locate(edit.start))}: “{edit.old}” → “{edit.new}”: {edit.reason}")
        if revision.needs_review:
            to_review.append(source.name)
        return revision

    inputs = Inputs(paths, markup=markup, encoding=encoding, columns=column, config=config, model=model, lang=lang)
    if blind and kind == "bio" and not diff and _are_cvs(inputs, out):
        # A tracked change would keep the very words that it removes.
        if out is None or write:
            raise SettingsError("--blind makes new copies of Word and PDF files; name a folder for them with --out")
        cv_writer = writer(inputs.checker(Path.cwd()))
        to_review += _blind_cvs(inputs, lambda text: cv_writer.rewrite(text, blind=True), out, key, encoding)
    else:
        # Its exit status knows only of bad input, and is worked out again below.
        with suppress(typer.Exit):
            revise_all(inputs, revise, diff=diff, write=write, out=out, findings=kind == "job-ad", profile="job-ad")
    for name in dict.fromkeys(to_review):
        from unslant.blind.messages import NEEDS_REVIEW

        tell(f"{name}: {NEEDS_REVIEW.in_language(inputs.lang)}")
    raise typer.Exit(BAD_INPUT if inputs.failures else FINDINGS if fail_on_leak and to_review else 0)


def _are_cvs(inputs: Inputs, out: Path | None) -> bool:
    """A folder's file names give its people away, whatever its files hold."""
    if out and any(Path(name).is_dir() for name in inputs.names):
        return True
    return any(format_of(found.path.name) in ("word", "pdf") for found in inputs.files)


def _blind_cvs(
    inputs: Inputs, revise: Callable[[str], Revision], out: Path, key: Path | None, encoding: str | None
) -> list[str]:
    """Returns the copies that need review."""
    from unslant.blind.cvs import blind_cvs, default_key

    key = key or default_key(out)
    written = noted = 0
    to_review = []
    for result in blind_cvs(
        [found.path for found in inputs.files], out, key, revise, lang=inputs.lang, encoding=encoding
    ):
        if isinstance(result, InputError):
            inputs.fail(result)
            continue
        for part in result.unchecked:
            inputs.fail(InputError(_LEFT_OUT.filled(part).in_language(inputs.lang)), str(result.original))
        written, noted = written + 1, noted + bool(result.notes)
        if result.needs_review:
            to_review.append(str(result.path))
    if written:
        advice = f"; read its notes on {noted} of them first" if noted else ""
        tell(f"{out}: {counted(written, 'blind CV')}. The key is {key}{advice}.")
    return sorted(to_review)
