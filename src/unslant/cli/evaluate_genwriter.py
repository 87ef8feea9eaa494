"""`unslant eval genwriter`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import styled, tell
from unslant.cli.options import Data
from unslant.cli.reports import Format, Predictions, WritePredictions, show
from unslant.evaluation.systems import stored_system
from unslant.extras import require

_ROWS = (
    "original, genwriter, default-cases, blind, swap, tilt, more-data, more-data-tilt, llm, paper, they, paper-they, "
    "paper-tilt"
)


def genwriter(
    data: Data,
    row: Annotated[list[str] | None, typer.Option(help=f"Only these rows: {_ROWS}. Repeats.")] = None,
    seeds: Annotated[int, typer.Option(min=1, help="Training runs for each row.")] = 5,
    per_group: Annotated[
        int | None, typer.Option(min=1, help="Test on at most this many of each occupation and gender.")
    ] = None,
    classifier: Annotated[
        str | None, typer.Option(help="A Hugging Face encoder to fine-tune, for the linear classifier.")
    ] = None,
    max_tokens: Annotated[int, typer.Option(min=4, help="How much of a biography the encoder reads.")] = 256,
    epochs: Annotated[int, typer.Option(min=1, help="The encoder's passes over the training text.")] = 3,
    learning_rate: Annotated[float, typer.Option(min=0, help="The encoder's learning rate.")] = 5e-5,
    threads: Annotated[int | None, typer.Option(min=1, help="The CPU threads that the encoder may use.")] = None,
    embedder: Annotated[str | None, typer.Option(help="GenWriter's Sentence-BERT: a folder or hub name.")] = None,
    llm: options.Llm = None,
    llm_url: options.LlmUrl = None,
    llm_timeout: options.LlmTimeout = options.TIMEOUT,
    llm_temperature: options.LlmTemperature = None,
    llm_extra: options.LlmExtra = None,
    llm_cache: Annotated[Path | None, typer.Option(help="A folder that keeps the LLM's replies.")] = None,
    predictions: Predictions = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """GenWriter's experiment: the gender gap of an occupation classifier trained on rewritten biographies."""
    from unslant.evaluation.genwriter import evaluate_genwriter, evaluate_predictions

    if predictions:
        show(evaluate_predictions(data, stored_system(predictions), per_group=per_group), output, write_predictions)
        return
    client, chosen = options.llm_client(llm, llm_url, llm_timeout, llm_temperature, llm_extra, cache=llm_cache), None
    if classifier:
        require("train")
        from unslant.evaluation.genwriter_encoder import Tuning, encoder_classifier

        tuning = Tuning(max_tokens=max_tokens, epochs=epochs, learning_rate=learning_rate, threads=threads)
        chosen = encoder_classifier(classifier, tuning)
    with _progress() as progress:
        report = evaluate_genwriter(
            data,
            classifier=chosen,
            rows=row,
            seeds=seeds,
            per_group=per_group,
            llm=client,
            embedder=embedder,
            progress=progress,
        )
    show(report, output, write_predictions)


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal, and elsewhere one line as each task ends."""
    from rich.progress import MofNCompleteColumn, Progress

    console = styled(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal, transient=True) as bar:
        task = bar.add_task("loading", total=None)

        def progress(description: str, done: int, total: int) -> None:
            if done == 1:
                bar.reset(task)
            bar.update(task, completed=done, total=total, description=description)
            if bar.disable and done == total:
                tell(f"{description}: {total} done")

        yield progress
