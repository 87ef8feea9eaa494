"""`unslant train`, from files to a model folder."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from unslant.extras import require
from unslant.models.heads import FLUENT_HEAD
from unslant.models.manifest import ENCODER, HEADS, MANIFEST, SECOND_STAGE, TOKENIZER
from unslant.models.model import Model
from unslant.results import InputError, SettingsError
from unslant.text.files import file_error
from unslant.training.dataset import Dataset, load_dataset
from unslant.training.examples import Example
from unslant.training.recipe import Recipe

CHECKPOINT, STUDENT_CHECKPOINT = "checkpoint.pt", "student.pt"
SECOND_CHECKPOINT, TUTORING_CHECKPOINT = "second-stage.pt", "tutoring.pt"

Progress = Callable[[int, int, float], None]


def train(
    out: str | Path,
    *,
    data: str | Path | None = None,
    examples: Sequence[str | Path] = (),
    recipe: Recipe | None = None,
    progress: Progress | None = None,
    first_stage: str | Path | None = None,
) -> Model:
    """Train a model into the folder `out`. After an interruption, the same call resumes.

    `data` is a corpus in CORGI-PM's scheme, or the root of the public sets. `examples` are labelled JSON Lines files,
    or folders of them. `progress` gets a stage's steps done, its steps in all and the last loss. `first_stage` is a
    model whose first stage is taken, in place of training one.
    """
    out, recipe = Path(out), recipe or Recipe()
    checkpoints = [out / name for name in (STUDENT_CHECKPOINT, CHECKPOINT, SECOND_CHECKPOINT, TUTORING_CHECKPOINT)]
    if data is None and not examples:
        raise SettingsError("nothing to train on: give --data, --examples or both")
    if first_stage is not None and recipe.second_base is None:
        raise SettingsError("--first-stage leaves only a second stage to train: give --second-base too")
    if recipe.tutor_epochs and recipe.second_base is None:
        raise SettingsError("--tutor-epochs needs a second stage as the teacher: give --second-base too")
    if (out / MANIFEST).exists() and not any(path.exists() for path in checkpoints):
        raise InputError(f"{out}: already holds a model; choose another --out or delete it")
    sources = [Path(source) for source in examples]
    has_a_student = bool(recipe.student_layers or recipe.tutor_epochs)
    dataset = load_dataset(None if data is None else Path(data), sources, student=has_a_student)
    if recipe.second_base and "stereotype" not in dataset.heads():
        raise InputError('a second stage needs sentences labelled "stereotype"')

    require("train")
    progress = progress or (lambda done, total, loss: None)
    try:
        out.mkdir(parents=True, exist_ok=True)
        if first_stage is None:
            _train_first_stage(out, dataset, recipe, progress)
        if recipe.second_base:
            _train_second_stage(out, Model(first_stage or out), dataset, recipe, progress)
        for path in checkpoints:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(out, error) from None
    return Model(out)


def _counting(progress: Progress, earlier: int, total: int) -> Callable[[int, float], None]:
    return lambda done, loss: progress(earlier + done, total, loss)


def _train_first_stage(out: Path, dataset: Dataset, recipe: Recipe, progress: Progress) -> None:
    from unslant.training.distil import check_depth, make_student
    from unslant.training.export import write_stage
    from unslant.training.loop import fit, steps_per_epoch
    from unslant.training.network import build_network

    record = {**recipe.record(), "data": dataset.digest(), "sentences": len(dataset.examples)}
    network, tokenizer = build_network(recipe, dataset.first_stage_heads(), dataset.examples)
    # Another seed gives the student other samples of the public sets than its teacher saw.
    lessons, schooling = dataset.for_student(), replace(recipe, epochs=recipe.student_epochs, seed=recipe.seed + 1)
    first = total = steps_per_epoch(dataset, recipe) * recipe.epochs
    if recipe.student_layers:
        check_depth(network, recipe.student_layers)
        total += steps_per_epoch(lessons, schooling) * schooling.epochs

    identity = json.dumps({name: value for name, value in record.items() if not name.startswith("student")})
    fit(
        network,
        tokenizer,
        dataset,
        recipe,
        checkpoint=out / CHECKPOINT,
        identity=identity,
        progress=_counting(progress, 0, total),
    )
    if recipe.student_layers:
        teacher, network = network, make_student(network, recipe.student_layers)
        fit(
            network,
            tokenizer,
            lessons,
            schooling,
            checkpoint=out / STUDENT_CHECKPOINT,
            identity=json.dumps(record),
            teacher=teacher,
            progress=_counting(progress, first, total),
        )
    write_stage(network, tokenizer, out, record, dataset.valid, max_tokens=recipe.max_tokens)


def _train_second_stage(out: Path, first: Model, dataset: Dataset, recipe: Recipe, progress: Progress) -> None:
    from unslant.training.export import add_head, write_stage
    from unslant.training.fluency import fit_fluency
    from unslant.training.loop import fit, steps_per_epoch
    from unslant.training.network import build_network
    from unslant.training.reopen import reopen
    from unslant.training.screen import fit_screen
    from unslant.training.second_stage import second_stage_dataset, second_stage_heads
    from unslant.training.tutoring import examples_to_refit, taught, tutoring_dataset, unsettled

    if recipe.tutor_epochs:
        # An encoder that cannot be tutored is refused now, and not after hours of training.
        reopen(first.folder)
    screen = fit_screen(first, dataset)
    lessons, settings = second_stage_dataset(dataset, screen.suspicion), recipe.for_second_stage()
    record = {**settings.record(), "data": lessons.digest(rewrites=True), "sentences": len(lessons.examples)}
    network, tokenizer = build_network(settings, second_stage_heads(lessons), lessons.examples, four_bits=True)
    report = _counting(progress, 0, steps_per_epoch(lessons, settings) * settings.epochs)
    checkpoint = out / SECOND_CHECKPOINT
    fit(network, tokenizer, lessons, settings, checkpoint=checkpoint, identity=json.dumps(record), progress=report)
    if recipe.tutor_epochs:
        answered = taught(network, tokenizer, unsettled(dataset))
        tutoring = tutoring_dataset(dataset, first, screen.suspicion, answered, recipe.tutor_epochs)
        _tutor_first_stage(out, first, tutoring, examples_to_refit(dataset), recipe, progress)
        screen = fit_screen(Model(out), dataset)
    elif first.folder != out:
        for name in (ENCODER, TOKENIZER, HEADS, MANIFEST):
            shutil.copyfile(first.folder / name, out / name)
    (out / SECOND_STAGE).mkdir(exist_ok=True)
    write_stage(
        network,
        tokenizer,
        out / SECOND_STAGE,
        record,
        screen.passing(lessons.valid),
        max_tokens=recipe.max_tokens,
        four_bits_fitted_to=lessons.examples,
        suspicion=screen.suspicion,
    )
    if dataset.judged_rewrites:
        add_head(out / SECOND_STAGE, FLUENT_HEAD, *fit_fluency(Model(out / SECOND_STAGE), dataset.judged_rewrites))
    add_head(out, "screen", screen.weights, screen.threshold)


def _tutor_first_stage(
    out: Path,
    first: Model,
    lessons: Dataset,
    refitted_to: Mapping[str, Sequence[Example]],
    recipe: Recipe,
    progress: Progress,
) -> None:
    from unslant.training.export import write_stage
    from unslant.training.loop import fit, steps_per_epoch
    from unslant.training.reopen import reopen

    network, tokenizer = reopen(first.folder)
    manifest, settings = first.manifest, replace(recipe, epochs=1)
    record = {"base": manifest.base, **manifest.training, "tutored_on": len(lessons.examples)}
    identity = json.dumps({**settings.record(), "data": lessons.digest()})
    report = _counting(progress, 0, steps_per_epoch(lessons, settings))
    fit(network, tokenizer, lessons, settings, checkpoint=out / TUTORING_CHECKPOINT, identity=identity, progress=report)
    write_stage(network, tokenizer, out, record, lessons.valid, max_tokens=manifest.max_tokens, refitted_to=refitted_to)
