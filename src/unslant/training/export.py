"""From a trained network to the files of a model folder."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn

from unslant.models.manifest import ENCODER, HEADS, TOKENIZER
from unslant.training.network import Network


class _Unpadded(nn.Module):
    """The product runs one sentence at a time, so the graph needs no mask."""

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, input_ids: Tensor) -> Any:
        return self.encoder(input_ids=input_ids).last_hidden_state


def export(network: Network, tokenizer: Tokenizer, folder: Path, *, max_tokens: int) -> None:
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
            # Seven-bit weights cannot overflow on CPUs without VNNI, so every machine gives the same verdicts.
            quantize_dynamic(
                Path(scratch, ENCODER),
                folder / ENCODER,
                op_types_to_quantize=["MatMul", "Gather"],
                weight_type=QuantType.QInt8,
                per_channel=True,
                reduce_range=True,
            )
    finally:
        logging.disable(logging.NOTSET)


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
