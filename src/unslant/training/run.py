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
from unslant.training.dataset import load_dataset
from unslant.training.examples import HEADS
from unslant.training.recipe import Recipe
from unslant.training.thresholds import choose_thresholds

CHECKPOINT = "checkpoint.pt"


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
    dataset = load_dataset(None if data is None else Path(data), [Path(source) for source in examples])

    require("train")
    import torch

    from unslant.training.export import export
    from unslant.training.loop import fit
    from unslant.training.network import build_network

    settings = {name: value for name, value in asdict(recipe).items() if name != "device"}
    record = {**settings, "data": dataset.digest(), "sentences": len(dataset.examples)}
    torch.manual_seed(recipe.seed)
    heads = dataset.heads()
    network, tokenizer = build_network(recipe, heads, (normalise(example.text) for example in dataset.examples))
    try:
        out.mkdir(parents=True, exist_ok=True)
        identity = json.dumps(record)
        fit(network, tokenizer, dataset, recipe, checkpoint=out / CHECKPOINT, identity=identity, progress=progress)
        export(network, tokenizer, out, max_tokens=recipe.max_tokens)
        unset = {head: dict.fromkeys(HEADS[head], 0.5) for head in heads}
        manifest = Manifest(record.pop("base"), recipe.max_tokens, sha256(out / ENCODER), unset, record)
        manifest.write(out)
        replace(manifest, heads=choose_thresholds(Model(out), dataset.valid)).write(out)
        (out / CHECKPOINT).unlink()
    except OSError as error:
        raise file_error(out, error) from None
    return Model(out)
