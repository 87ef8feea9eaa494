"""`unslant mine`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import styled, tell
from unslant.cli.probe import Carriers, Seeds
from unslant.corpus.mine import run
from unslant.reporting.text_format import counted


def mine(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help="Files, folders or globs, as for scan.")],
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write.")],
    rank: Annotated[run.Rank, typer.Option(help="By the paper's projection, or by the detector.")] = "projection",
    top: Annotated[int | None, typer.Option(help="Keep at most this many sentences.")] = None,
    threshold: Annotated[
        float | None, typer.Option(help="The lowest score to keep.  [default: the median, or none with --top]")
    ] = None,
    per_keyword: Annotated[int, typer.Option(help="The most sentences for one keyword.")] = run.PER_KEYWORD,
    keywords: Annotated[int, typer.Option(help="How many high-scoring words to take for each gender.")] = run.KEYWORDS,
    scores: Annotated[Path | None, typer.Option(help="A probe's folder or table, to take the keywords from.")] = None,
    words: Annotated[Path | None, typer.Option(help="Words to score and take the keywords from.")] = None,
    embeddings: Annotated[
        str | None, typer.Option(metavar="SOURCE", help="A vector file or an encoder, as for probe; by default ours.")
    ] = None,
    seeds: Seeds = None,
    carriers: Carriers = None,
    model: options.ModelOption = None,
    columns: options.Columns = None,
    roles: Annotated[
        list[str] | None, typer.Option("--role", help="In chats, only this role's turns. Repeats.")
    ] = None,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
) -> None:
    """Find sentences worth annotating in raw text."""
    with styled(stderr=True).status("reading") as status:
        mined = run.mine(
            inputs,
            out=out,
            rank=rank,
            top=top,
            threshold=threshold,
            per_keyword=per_keyword,
            keywords=keywords,
            scores=scores,
            words=words,
            embeddings=embeddings,
            seeds=seeds or (),
            carriers=carriers or (),
            model=model,
            columns=columns or (),
            roles=roles or (),
            markup=markup,
            encoding=encoding,
            progress=lambda rows, recalled: status.update(f"{rows:,} rows read, {recalled:,} sentences recalled"),
        )
    genders = Counter(candidate.gender for candidate in mined.candidates)
    tell(
        f"{counted(mined.rows, 'row')} read and {mined.skipped_rows} skipped; {counted(mined.sentences, 'sentence')}, "
        f"{mined.recalled} recalled, {counted(mined.duplicates, 'duplicate')} dropped"
    )
    tell(
        f"{out}: {counted(len(mined.candidates), 'candidate')} that score {mined.threshold:.3g} or more, "
        f"{genders['female']} by a female keyword and {genders['male']} by a male one"
    )
    if mined.sentences and not mined.recalled:
        tell("No sentence holds a keyword. See that the words and the embeddings are in the corpus's language.")
