"""`unslant probe`."""

import math
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import emit, tell
from unslant.reporting.text_format import counted
from unslant.results import Lang, SettingsError

Seeds = Annotated[
    list[str] | None,
    typer.Option("--seeds", metavar="FEMALE,MALE", help="A seed pair. Repeats.  [default: she,he or 她,他]"),
]
Carriers = Annotated[
    list[str] | None,
    typer.Option("--carrier", help="A sentence for an encoder to read each word in, with {} for the word. Repeats."),
]


def probe(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="Vector files, encoders (a folder, a hub name, or 'shipped' for ours), or tables of scores.",
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder for the tables and plots.")],
    words: Annotated[Path | None, typer.Option(help="One word a line, or a table; by default our own lists.")] = None,
    column: Annotated[str | None, typer.Option(help="The column of --words that holds the words.")] = None,
    gold: Annotated[str | None, typer.Option(help="The column of --words that holds gold ratings.")] = None,
    gold_scale: Annotated[
        str | None, typer.Option(metavar="FEMALE,MALE", help="The ratings' ends; by default above 0 is female.")
    ] = None,
    seeds: Seeds = None,
    carriers: Carriers = None,
    centre: Annotated[bool, typer.Option(help="Put an encoder's zero at the mean of our default words.")] = True,
    lang: Annotated[Lang | None, typer.Option(help="The language of the default words and seeds.")] = None,
    plots: Annotated[bool, typer.Option(help="Draw heatmaps, word clouds and ranked bars.")] = True,
    font: Annotated[Path | None, typer.Option(help="A font file for the plots.")] = None,
    encoding: options.Encoding = None,
) -> None:
    """Score words by their projection on she minus he, in word vectors or an encoder."""
    from unslant.probe import probe

    result = probe(
        sources,
        out=out,
        words=words,
        column=column,
        gold=gold,
        gold_scale=_scale(gold_scale) if gold_scale else None,
        seeds=seeds or (),
        carriers=carriers or (),
        centre=centre,
        lang=lang,
        plots=plots,
        font=font,
        encoding=encoding,
    )
    scored = Counter(one.source for one in result.scores)
    for source, missing in result.missing.items():
        some = f" ({', '.join(missing[:5])}{', …' * (len(missing) > 5)})" if missing else ""
        emit(f"{source}: {counted(scored[source], 'word')} scored, {len(missing)} missing{some}\n")
    for pair in result.correlations:
        signs = "undefined, as one side has a single sign" if math.isnan(pair.signs) else f"{pair.signs:z.2f}"
        emit(f"{pair.word_list}: {pair.first} and {pair.second}, {pair.words} shared: sign correlation {signs}\n")
    tell(f"{out}: written")


def _scale(text: str) -> tuple[float, float]:
    try:
        female, male = map(float, text.replace("，", ",").split(","))
    except ValueError:
        female = male = math.nan
    if not math.isfinite(female - male):
        raise SettingsError(f"--gold-scale takes the most female rating and the most male, such as 1,5; not {text!r}")
    return female, male
