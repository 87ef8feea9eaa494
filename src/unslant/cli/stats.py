"""`unslant stats`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli.console import emit
from unslant.cli.reports import Format
from unslant.corpus.annotation.reports import report_json
from unslant.corpus.stats import CorpusStats, corpus_stats
from unslant.evaluation.report import Cell, Report, Table

_METHOD = {
    "words": "jieba's, with punctuation and without white space",
    "dictionary": "the sum of each sentence's distinct words, as in the paper",
    "vocabulary": "distinct words in all",
    "sentence length": "the mean, in characters",
}


def stats(
    corpus: Annotated[
        list[Path], typer.Argument(metavar="CORPUS...", help="Labelled JSON Lines, a folder of splits, or .npy files.")
    ],
    output: Format = "text",
) -> None:
    """Count a labelled corpus, as in CORGI-PM's Tables 1 and 2."""
    found = corpus_stats(corpus)
    emit(report_json(found) if output == "json" else Report(_tables(found), _METHOD, (), ()).to_markdown())


def _tables(found: CorpusStats) -> tuple[Table, ...]:
    tables: dict[str, dict[str, dict[str, Cell]]] = {}
    for split, own in found.splits.items():
        counts = {"biased": own.biased.sentences, "non-biased": own.non_biased.sentences, "overall": own.sentences}
        parts = {
            "Sentences": {**own.types, **counts},
            "Non-biased text": asdict(own.non_biased),
            "Biased text": asdict(own.biased),
            "Corrected text": asdict(own.corrected),
        }
        for title, figures in parts.items():
            for name, figure in figures.items():
                tables.setdefault(title, {}).setdefault(name.replace("_", " "), {})[split] = figure
    return tuple(Table(title, rows) for title, rows in tables.items())
