"""`unslant train`."""

from pathlib import Path
from typing import Annotated

import typer

from unslant.cli.console import styled, tell
from unslant.training.recipe import Recipe

_DEFAULT = Recipe()


def train(
    out: Annotated[Path, typer.Option(help="The model folder to make. The same command resumes an unfinished one.")],
    data: Annotated[
        Path | None, typer.Option(help="CORGI-PM as JSON Lines or .npy, or the root of the public sets.")
    ] = None,
    examples: Annotated[
        list[Path] | None, typer.Option(help="Labelled JSON Lines, or a folder of them. Repeats.")
    ] = None,
    base: Annotated[str, typer.Option(help="A Hugging Face encoder: a hub name or a folder.")] = _DEFAULT.base,
    layers: Annotated[int | None, typer.Option(help="Keep only the base's first layers.")] = _DEFAULT.layers,
    epochs: int = _DEFAULT.epochs,
    student_layers: Annotated[
        int | None, typer.Option(help="Then distil the model into a faster one with so many layers.")
    ] = _DEFAULT.student_layers,
    student_epochs: int = _DEFAULT.student_epochs,
    learning_rate: float = _DEFAULT.learning_rate,
    batch_size: int = _DEFAULT.batch_size,
    max_tokens: Annotated[int, typer.Option(help="Longer text is read in windows.")] = _DEFAULT.max_tokens,
    seed: int = _DEFAULT.seed,
    device: Annotated[str, typer.Option(help="cpu, cuda, or auto.")] = _DEFAULT.device,
    second_base: Annotated[
        str | None, typer.Option(help="Add a second stage on this larger encoder, for topics and rewrites too.")
    ] = _DEFAULT.second_base,
    second_layers: int = _DEFAULT.second_layers,
    second_epochs: int = _DEFAULT.second_epochs,
    second_learning_rate: float = _DEFAULT.second_learning_rate,
    first_stage: Annotated[
        str | None, typer.Option(help="Take this model's first stage, in place of training one.")
    ] = None,
    tutor_epochs: Annotated[
        int | None, typer.Option(help="Then train the first stage further, with the second as its teacher.")
    ] = _DEFAULT.tutor_epochs,
) -> None:
    """Train a model, ending in a pruned int8 ONNX folder for --model."""
    from rich.progress import MofNCompleteColumn, Progress

    from unslant.training.run import train

    recipe = Recipe(
        base=base,
        layers=layers,
        epochs=epochs,
        student_layers=student_layers,
        student_epochs=student_epochs,
        learning_rate=learning_rate,
        batch_size=batch_size,
        max_tokens=max_tokens,
        seed=seed,
        device=device,
        second_base=second_base,
        second_layers=second_layers,
        second_epochs=second_epochs,
        second_learning_rate=second_learning_rate,
        tutor_epochs=tutor_epochs,
    )
    console = styled(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal) as bar:
        task = bar.add_task("loading", total=None)

        def progress(done: int, total: int, loss: float) -> None:
            bar.update(
                task, completed=done, total=total, description=f"loss {loss:.3f}" if done < total else "exporting"
            )
            if bar.disable and (done % 50 == 0 or done == total):
                tell(f"step {done} of {total}, loss {loss:.3f}")

        model = train(
            out, data=data, examples=examples or (), recipe=recipe, progress=progress, first_stage=first_stage
        )
    heads = model.thresholds | (model.second_stage.thresholds if model.second_stage else {})
    tell(f"{out}: model {model.fingerprint}, with the heads {', '.join(heads)}")
