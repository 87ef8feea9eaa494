"""From a trained network to the files of a model folder."""

import logging
import random
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn

from unslant.models.encoder import Floats, normalise
from unslant.models.manifest import ENCODER, HEADS, TOKENIZER, Manifest, sha256
from unslant.models.model import Model
from unslant.training.calibration import calibrate, refit
from unslant.training.examples import Example
from unslant.training.four_bits import quantize_to_four_bits
from unslant.training.network import Network
from unslant.training.thresholds import choose_thresholds

_ROUNDING_SAMPLES = 600


class _Unpadded(nn.Module):
    """The product runs one sentence at a time, so the graph needs no mask."""

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, input_ids: Tensor) -> Any:
        return self.encoder(input_ids=input_ids).last_hidden_state


def write_stage(
    network: Network,
    tokenizer: Tokenizer,
    folder: Path,
    record: Mapping[str, Any],
    valid: Sequence[Example],
    *,
    max_tokens: int,
    four_bits_fitted_to: Sequence[Example] = (),
    suspicion: Mapping[str, float] | None = None,
    refitted_to: Mapping[str, Sequence[Example]] | None = None,
) -> None:
    """`record` describes the run. Four bits a number, and not eight, let a large encoder fit in the wheel."""
    typical = random.Random(0).sample(four_bits_fitted_to, min(len(four_bits_fitted_to), _ROUNDING_SAMPLES))
    samples = [tokenizer.encode(normalise(example.text)).ids for example in typical]
    _export(network, tokenizer, folder, max_tokens, samples)
    unset = {head: dict.fromkeys(labels, 0.5) for head, labels in network.labels.items()}
    settings = {name: value for name, value in record.items() if name != "base"}
    manifest = Manifest(record["base"], max_tokens, sha256(folder / ENCODER), unset, settings)
    manifest.write(folder)
    refit(Model(folder), refitted_to or {})
    calibrate(Model(folder), valid)
    heads, strictness = choose_thresholds(Model(folder), valid, suspicion)
    replace(manifest, heads=heads, strictness=strictness).write(folder)


def add_head(folder: Path, name: str, weights: Floats, threshold: float) -> None:
    """A yes-or-no head that was fitted on the finished encoder."""
    with np.load(folder / HEADS) as stored:
        heads: dict[str, Any] = {**stored, name: weights}
    np.savez(folder / HEADS, **heads)
    manifest = Manifest.read(folder)
    replace(manifest, heads={**manifest.heads, name: {name: threshold}}).write(folder)


def _export(network: Network, tokenizer: Tokenizer, folder: Path, max_tokens: int, samples: list[list[int]]) -> None:
    tokenizer.save(str(folder / TOKENIZER), pretty=False)
    heads: dict[str, Any] = {
        name: torch.cat([head.get_parameter("weight"), head.get_parameter("bias")[:, None]], 1).detach().numpy()
        for name, head in network.heads.items()
    }
    np.savez(folder / HEADS, **heads)
    # The exporter and the quantiser log and warn about their own internals.
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"), tempfile.TemporaryDirectory() as scratch:
            _trace(network, Path(scratch, ENCODER), max_tokens)
            if samples:
                quantize_to_four_bits(Path(scratch, ENCODER), folder / ENCODER, samples)
            else:
                _quantize_to_int8(Path(scratch, ENCODER), folder / ENCODER)
    finally:
        logging.disable(logging.NOTSET)


def _quantize_to_int8(source: Path, target: Path) -> None:
    # Seven-bit weights cannot overflow on CPUs without VNNI, so every machine gives the same verdicts.
    quantize_dynamic(
        source,
        target,
        op_types_to_quantize=["MatMul", "Gather"],
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
    )


def _trace(network: Network, path: Path, max_tokens: int) -> None:
    program = torch.onnx.export(
        _Unpadded(network.encoder).eval(),
        (torch.arange(2, 9)[None],),
        input_names=["input_ids"],
        output_names=["states"],
        dynamic_shapes=({1: torch.export.Dim("tokens", max=max_tokens)},),
        opset_version=20,
        verbose=False,
    )
    assert program is not None
    model: Any = program.model_proto
    # The exporter's notes hold stack traces, and so paths of the machine that trained the model.
    graph = model.graph
    for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]
    del graph.value_info[:]
    onnx.save(model, path)
