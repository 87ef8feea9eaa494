"""`unslant train`, from files to a model folder."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from unslant.extras import require
from unslant.models.encoder import normalise
from unslant.models.manifest import ENCODER, MANIFEST, Manifest, sha256
from unslant.models.model import Model
from unslant.results import InputError, SettingsError
from unslant.text.files import file_error
from unslant.training.calibration import calibrate
from unslant.training.dataset import load_dataset
from unslant.training.examples import HEADS
from unslant.training.recipe import Recipe
from unslant.training.thresholds import choose_thresholds

CHECKPOINT, STUDENT_CHECKPOINT = "checkpoint.pt", "student.pt"


def train(
    out: str | Path,
    *,
    data: str | Path | None = None,
    examples: Sequence[str | Path] = (),
    recipe: Recipe | None = None,
    progress: Callable[[int, int, float], None] | None = None,
) -> Model:
    """Train a model into the folder `out`. After an interruption, the same call resumes.

    `data` is a corpus in CORGI-PM's scheme, or the root of the public sets. `examples` are labelled JSON Lines files,
    or folders of them. `progress` gets the steps done, the steps in all and the last loss.
    """
    out, recipe = Path(out), recipe or Recipe()
    if data is None and not examples:
        raise SettingsError("nothing to train on: give --data, --examples or both")
    if (out / MANIFEST).exists() and not (out / CHECKPOINT).exists():
        raise InputError(f"{out}: already holds a model; choose another --out or delete it")
    sources = [Path(source) for source in examples]
    dataset = load_dataset(None if data is None else Path(data), sources, student=bool(recipe.student_layers))

    require("train")
    import torch

    from unslant.training.distil import check_depth, make_student
    from unslant.training.export import export
    from unslant.training.loop import fit, steps_per_epoch
    from unslant.training.network import build_network

    settings = {name: value for name, value in asdict(recipe).items() if name != "device"}
    record = {**settings, "data": dataset.digest(), "sentences": len(dataset.examples)}
    torch.manual_seed(recipe.seed)
    heads = dataset.heads()
    network, tokenizer = build_network(recipe, heads, (normalise(example.text) for example in dataset.examples))
    # Another seed gives the student other samples of the public sets than its teacher saw.
    lessons, schooling = dataset.for_student(), replace(recipe, epochs=recipe.student_epochs, seed=recipe.seed + 1)
    first = total = steps_per_epoch(dataset, recipe) * recipe.epochs
    if recipe.student_layers:
        check_depth(network, recipe.student_layers)
        total += steps_per_epoch(lessons, schooling) * schooling.epochs

    def after(earlier: int) -> Callable[[int, float], None]:
        return lambda done, loss: progress(earlier + done, total, loss) if progress else None

    try:
        out.mkdir(parents=True, exist_ok=True)
        identity = json.dumps({name: value for name, value in record.items() if not name.startswith("student")})
        fit(network, tokenizer, dataset, recipe, checkpoint=out / CHECKPOINT, identity=identity, progress=after(0))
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
                progress=after(first),
            )
        export(network, tokenizer, out, max_tokens=recipe.max_tokens)
        unset = {head: dict.fromkeys(HEADS[head], 0.5) for head in heads}
        manifest = Manifest(record.pop("base"), recipe.max_tokens, sha256(out / ENCODER), unset, record)
        manifest.write(out)
        calibrate(Model(out), dataset.valid)
        replace(manifest, heads=choose_thresholds(Model(out), dataset.valid)).write(out)
        (out / STUDENT_CHECKPOINT).unlink(missing_ok=True)
        (out / CHECKPOINT).unlink()
    except OSError as error:
        raise file_error(out, error) from None
    return Model(out)
