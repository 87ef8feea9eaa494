"""The options and output that every evaluation shares."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from unslant.cli.console import emit
from unslant.evaluation.report import Report
from unslant.text.files import write_json_lines

Predictions = Annotated[Path | None, typer.Option("--predictions", help="Score this JSON Lines file, not the model.")]
WritePredictions = Annotated[Path | None, typer.Option("--write-predictions", help="Save the predictions here.")]
Format = Annotated[Literal["text", "json"], typer.Option("--format", help="Markdown tables, or JSON.")]


def show(report: Report, output: str, write_predictions: Path | None) -> None:
    emit(report.to_json() if output == "json" else report.to_markdown())
    if write_predictions:
        write_json_lines(write_predictions, report.predictions)
