"""`unslant eval`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from unslant.cli import options
from unslant.cli.evaluate_genwriter import genwriter
from unslant.cli.reports import Format, Predictions, WritePredictions, show
from unslant.detect.checker import Checker
from unslant.evaluation import llm_baselines
from unslant.evaluation.behaviour import evaluate_behaviour
from unslant.evaluation.blind import evaluate_blind
from unslant.evaluation.classification import evaluate_classification
from unslant.evaluation.detection import evaluate_detection
from unslant.evaluation.mitigation import evaluate_mitigation, fixing_system
from unslant.evaluation.neutral import evaluate_neutral, pronoun_system
from unslant.evaluation.stereotypes import checking_system, evaluate_stereotypes
from unslant.evaluation.systems import System, scoring_system, stored_system
from unslant.genwriter.rewriter import GenWriter
from unslant.mitigate.fixer import Fixer
from unslant.results import SettingsError
from unslant.settings import Settings

app = typer.Typer(no_args_is_help=True, help="Measure a model, or someone else's predictions.", rich_markup_mode=None)

Split = Annotated[Literal["valid", "test"] | None, typer.Option("--split", help="One split only.")]
Shots = Annotated[int, typer.Option("--shots", min=0, help="Train examples to show the LLM.")]
LlmCache = Annotated[Path | None, typer.Option("--llm-cache", help="The folder that keeps the LLM's replies.")]

_LLM_CACHE = Path(".unslant-cache")


def _challenge(task: llm_baselines.Task, summary: str) -> None:
    """CORGI-PM's three challenges take the same options."""

    @app.command(task, help=summary)
    def command(
        data: options.Data,
        split: Split = None,
        model: options.ModelOption = None,
        predictions: Predictions = None,
        write_predictions: WritePredictions = None,
        llm: options.Llm = None,
        llm_url: options.LlmUrl = None,
        llm_timeout: options.LlmTimeout = options.TIMEOUT,
        llm_temperature: options.LlmTemperature = None,
        llm_extra: options.LlmExtra = None,
        shots: Shots = 0,
        llm_cache: LlmCache = _LLM_CACHE,
        output: Format = "text",
    ) -> None:
        if predictions and llm:
            raise SettingsError("choose one of --predictions and --llm")
        checker, splits = Checker(model=model), (split,) if split else ("valid", "test")
        fixer = Fixer(checker, suggesting=False)
        if client := options.llm_client(llm, llm_url, llm_timeout, llm_temperature, llm_extra, cache=llm_cache):
            system = llm_baselines.llm_system(client, task, data, shots=shots)
        else:
            system = _system(
                predictions, lambda: fixing_system(fixer) if task == "mitigation" else scoring_system(checker)
            )
        if task == "mitigation":
            beside = () if predictions or llm else (fixing_system(fixer, "suggested"), fixing_system(fixer, "corpus"))
            report = evaluate_mitigation(data, system, checker, splits=splits, beside=beside)
        else:
            report = (evaluate_detection if task == "detection" else evaluate_classification)(
                data, system, splits=splits
            )
        show(report, output, write_predictions)


_challenge("detection", "CORGI-PM's first challenge: is a sentence biased?")
_challenge("classification", "CORGI-PM's second challenge: the types of its biased sentences.")
_challenge("mitigation", "CORGI-PM's third challenge: rewriting its biased sentences.")
app.command()(genwriter)


@app.command()
def stereotypes(
    data: Annotated[
        Path, typer.Option(help='A folder of contrast sets, or a file with "label", "stereotype" or "sexist".')
    ],
    split: Split = "test",
    strictness: options.StrictnessOption = None,
    model: options.ModelOption = None,
    predictions: Predictions = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """What check finds among stereotypes, and what it flags among their near-misses."""
    settings = Settings(strictness=strictness)
    system = _system(predictions, lambda: checking_system(Checker(model=model, settings=settings)))
    show(evaluate_stereotypes(data, system, split=split or "test"), output, write_predictions)


@app.command()
def behaviour(
    data: Annotated[Path, typer.Option(help="A folder of contrast sets, such as training-data/contrast, or one file.")],
    split: Split = "test",
    model: options.ModelOption = None,
    predictions: Predictions = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """What check flags, by form of sentence and language, and whether swapping the genders changes its verdict."""
    system = _system(predictions, lambda: checking_system(Checker(model=model)))
    show(evaluate_behaviour(data, system, split=split or "test"), output, write_predictions)


@app.command()
def neutral(
    data: options.Data,
    predictions: Predictions = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """The word error rate of singular they."""
    show(evaluate_neutral(data, _system(predictions, pronoun_system)), output, write_predictions)


@app.command()
def blind(
    data: Annotated[Path, typer.Option(help='A JSON Lines file of "text", "name" and "keep", or a folder of them.')],
    model: options.ModelOption = None,
    write_predictions: WritePredictions = None,
    output: Format = "text",
) -> None:
    """What rewrite --blind leaks, whether it says so, and what it loses."""
    writer = GenWriter(Checker(model=model))
    show(evaluate_blind(data, lambda text: writer.rewrite(text, blind=True)), output, write_predictions)


def _system(predictions: Path | None, ours: Callable[[], System]) -> System:
    return stored_system(predictions) if predictions else ours()
