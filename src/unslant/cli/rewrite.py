"""`unslant rewrite`."""

from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import tell
from unslant.cli.inputs import Input, Inputs
from unslant.cli.revising import revise_all
from unslant.detect.checker import Checker
from unslant.genwriter.case import Gender
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.rewriter import GenWriter, Kind, Method
from unslant.models.embedder import Embedder
from unslant.reporting.located import where
from unslant.results import Revision
from unslant.text.formats.document import Passage


def rewrite(
    paths: options.Paths,
    kind: Annotated[Kind, typer.Option(help="What the text is.")] = "bio",
    blind: Annotated[bool, typer.Option("--blind", help="Also remove names, pronouns and stated gender.")] = False,
    gender: Annotated[Gender | None, typer.Option(help="The person's; by default, from the pronouns.")] = None,
    diff: options.Diff = False,
    write: options.Write = False,
    out: options.Out = None,
    explain: Annotated[bool, typer.Option("--explain", help="Give each edit's reason on standard error.")] = False,
    cases: Annotated[Path | None, typer.Option(help="A file from unslant cases build, for the shipped cases.")] = None,
    embedder: Annotated[str | None, typer.Option(help="A Sentence-BERT model in ONNX: a folder or hub name.")] = None,
    threshold: Annotated[float | None, typer.Option(help="The least cosine at which a case is used.")] = None,
    method: Annotated[Method, typer.Option(help="paper and llm are unguarded, and need --llm.")] = "guarded",
    llm: options.Llm = None,
    llm_url: options.LlmUrl = None,
    column: options.Columns = None,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
    model: options.ModelOption = None,
    config: options.Config = None,
) -> None:
    """Print a biography or job ad in wording that gives gender away less, with every fact kept."""
    client = options.llm_client(llm, llm_url)
    base, encoder = CaseBase.load(cases) if cases else None, Embedder(embedder) if embedder else None

    @cache
    def writer(checker: Checker) -> GenWriter:
        return GenWriter(checker, cases=base, embedder=encoder, threshold=threshold, llm=client, method=method)

    def revise(source: Input, passage: Passage) -> Revision:
        rewriter = writer(source.checker)
        revision = rewriter.rewrite(passage.text, kind=kind, markup=passage.markup, gender=gender, blind=blind)
        for edit in revision.edits if explain else ():
            tell(f"{where(source.name, passage.locate(edit.start))}: “{edit.old}” → “{edit.new}”: {edit.reason}")
        return revision

    inputs = Inputs(paths, markup=markup, encoding=encoding, columns=column, config=config, model=model, lang=lang)
    revise_all(inputs, revise, diff=diff, write=write, out=out, findings=False)
