"""A model folder's int8 encoder as a network again, so that it can learn more."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from tokenizers import Tokenizer
from torch import Tensor, nn

from unslant.models.manifest import ENCODER, HEADS, TOKENIZER, Manifest
from unslant.results import ModelError
from unslant.training.examples import HEADS as LABELS
from unslant.training.network import Network, freeze_lowest, load_encoder
from unslant.training.recipe import Recipe

_QUANTIZED = "_quantized"


def reopen(folder: Path) -> tuple[Network, Tokenizer]:
    """With the heads that were trained together with the encoder."""
    manifest = Manifest.read(folder)
    depth = manifest.training.get("student_layers") or manifest.training.get("layers")
    encoder = load_encoder(Recipe(base=manifest.base, layers=depth, max_tokens=manifest.max_tokens))
    network = Network(encoder, {head: LABELS[head] for head in manifest.heads if head in LABELS})
    graph: Any = onnx.load(folder / ENCODER).graph
    stored = _as_floats({tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer})

    # The exporter keeps every name but those of the matrices, which stand in the order of their use.
    products = [node.input[1].removesuffix(_QUANTIZED) for node in graph.node if node.op_type == "MatMulInteger"]
    modules = dict(network.named_modules())
    matrices = [name for name, module in modules.items() if isinstance(module, nn.Linear) and ".layer." in name]
    words = next(name for name, module in modules.items() if module is encoder.get_input_embeddings())
    if len(products) != len(matrices) or f"{words}.weight" not in stored:
        raise ModelError(f"{folder}: its encoder is not laid out as BERT's is, so it cannot be trained further")
    stored |= {f"{name}.weight": stored[product].T for name, product in zip(matrices, products, strict=True)}
    with np.load(folder / HEADS) as heads:
        for head in network.labels:
            weights = torch.tensor(heads[head])
            stored |= {f"heads.{head}.weight": weights[:, :-1], f"heads.{head}.bias": weights[:, -1]}
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(stored[f"{words}.weight"]))
    network.load_state_dict(stored, strict=False)
    freeze_lowest(encoder)

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokenizer.enable_truncation(manifest.max_tokens)
    return network, tokenizer


def _as_floats(stored: Mapping[str, Any]) -> dict[str, Tensor]:
    floats = {name: torch.tensor(numbers) for name, numbers in stored.items() if numbers.dtype == np.float32}
    for name in (name.removesuffix(_QUANTIZED) for name in stored if name.endswith(_QUANTIZED)):
        steps = stored[name + _QUANTIZED].astype(np.float32) - stored[f"{name}_zero_point"]
        floats[name] = torch.tensor(steps * stored[f"{name}_scale"])
    return floats
