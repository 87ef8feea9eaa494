"""`unslant eval`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from unslant.cli import options
from unslant.cli.console import emit
from unslant.detect.checker import Checker
from unslant.evaluation.classification import evaluate_classification
from unslant.evaluation.detection import evaluate_detection
from unslant.evaluation.report import Report
from unslant.evaluation.stereotypes import checking_system, evaluate_stereotypes
from unslant.evaluation.systems import System, scoring_system, stored_system
from unslant.text.files import write_json_lines

app = typer.Typer(no_args_is_help=True, help="Measure a model, or someone else's predictions.", rich_markup_mode=None)

Data = Annotated[Path, typer.Option("--data", help="The data set's folder, or the root of the public sets.")]
Split = Annotated[Literal["valid", "test"] | None, typer.Option("--split", help="One split only.")]
Predictions = Annotated[Path | None, typer.Option("--predictions", help="Score this JSON Lines file, not the model.")]
WritePredictions = Annotated[Path | None, typer.Option("--write-predictions", help="Save the predictions here.")]
Format = Annotated[Literal["text", "json"], typer.Option("--format", help="Markdown tables, or JSON.")]


@app.command()
def detection(
    data: Data,
    split: Split = None,
    model: options.ModelOption = None,
    predictions: Predictions = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """CORGI-PM's first challenge: is a sentence biased?"""
    system = choose_system(scoring_system, model, predictions)
    show(evaluate_detection(data, system, splits=splits(split)), output, write_predictions)


@app.command()
def classification(
    data: Data,
    split: Split = None,
    model: options.ModelOption = None,
    predictions: Predictions = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """CORGI-PM's second challenge: the types of its biased sentences."""
    system = choose_system(scoring_system, model, predictions)
    show(evaluate_classification(data, system, splits=splits(split)), output, write_predictions)


@app.command()
def stereotypes(
    data: Annotated[Path, typer.Option(help='A folder of contrast sets, or a file labelled "stereotype" or "sexist".')],
    split: Split = "test",
    model: options.ModelOption = None,
    predictions: Predictions = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """What check finds among stereotypes, and what it flags among their near-misses."""
    system = choose_system(checking_system, model, predictions)
    show(evaluate_stereotypes(data, system, split=split or "test"), output, write_predictions)


def splits(split: str | None) -> tuple[str, ...]:
    return (split,) if split else ("valid", "test")


def choose_system(ours: Callable[[Checker], System], model: str | None, predictions: Path | None) -> System:
    return stored_system(predictions) if predictions else ours(Checker(model=model))


def show(report: Report, output: str, write_predictions: Path | None) -> None:
    emit(report.to_json() if output == "json" else report.to_markdown())
    if write_predictions:
        write_json_lines(write_predictions, report.predictions)
