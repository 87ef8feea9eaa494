"""An encoder's matrices and word vectors in four bits a number, for ONNX Runtime's block-quantised operators."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from unslant.models.encoder import Floats

_BLOCK = 64
_DOMAIN = "com.microsoft"
_INT8_ARITHMETIC = 4
# Clipping a block's largest number a little makes the steps finer for all the others.
_CLIPPINGS = (1.05, 1.0, 0.95, 0.9, 0.85, 0.8)
_FEWEST_WORDS = 1024


def quantize_to_four_bits(source: Path, target: Path) -> None:
    """A matrix whose rows do not fill whole blocks, and the small tables of positions, stay as they are."""
    model: Any = onnx.load(source)
    graph = model.graph
    stored = {tensor.name: tensor for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type == "MatMul" and (tensor := stored.get(node.input[1])) and tensor.dims[0] % _BLOCK == 0:
            graph.initializer.extend(_pack_product(node, numpy_helper.to_array(tensor).T))
        elif node.op_type == "Gather" and (tensor := stored.get(node.input[0])) and _is_vocabulary(tensor):
            graph.initializer.extend(_pack_lookup(node, numpy_helper.to_array(tensor)))
    used = {name for node in graph.node for name in node.input}
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in used:
            del graph.initializer[index]
    model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))
    onnx.save(model, target)


def round_to_four_bits(rows: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Whole numbers from -8 to 7, and a scale for each block, chosen to leave the least squared error."""
    blocks = rows.reshape(len(rows), -1, _BLOCK)
    largest = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2)[..., None], axis=2)
    largest[largest == 0] = 1

    def rounded(scales: Floats) -> Floats:
        return np.clip(np.round(blocks / scales), -8, 7)

    trials = np.stack([largest * clipping / -8 for clipping in _CLIPPINGS])
    errors = np.stack([np.square(rounded(scales) * scales - blocks).sum(axis=2, keepdims=True) for scales in trials])
    # Scales that fit in half a float cost half as much once the wheel is zipped.
    best = np.take_along_axis(trials, errors.argmin(axis=0)[None], axis=0)[0].astype(np.float16).astype(np.float32)
    best[best == 0] = 1
    return rounded(best).astype(np.int8), best[..., 0]


def _is_vocabulary(tensor: Any) -> bool:
    return len(tensor.dims) == 2 and tensor.dims[0] >= _FEWEST_WORDS and tensor.dims[1] % _BLOCK == 0


def _pack_product(node: Any, rows: Floats) -> list[TensorProto]:
    numbers, scales = round_to_four_bits(rows)
    name = node.output[0]
    settings = {"K": rows.shape[1], "N": len(rows), "bits": 4, "block_size": _BLOCK, "accuracy_level": _INT8_ARITHMETIC}
    _replace(node, "MatMulNBits", [node.input[0], f"{name}_numbers", f"{name}_scales"], settings)
    packed = _two_to_a_byte(numbers + 8)
    return [
        numpy_helper.from_array(packed, f"{name}_numbers"),
        numpy_helper.from_array(scales.ravel(), f"{name}_scales"),
    ]


def _pack_lookup(node: Any, rows: Floats) -> list[TensorProto]:
    numbers, scales = round_to_four_bits(rows)
    name = node.output[0]
    settings = {"gather_axis": 0, "quantize_axis": 1, "block_size": _BLOCK}
    _replace(node, "GatherBlockQuantized", [f"{name}_numbers", node.input[1], f"{name}_scales"], settings)
    packed = _two_to_a_byte(numbers & 15).tobytes()
    table = helper.make_tensor(f"{name}_numbers", TensorProto.INT4, rows.shape, packed, raw=True)
    return [table, numpy_helper.from_array(scales, f"{name}_scales")]


def _replace(node: Any, operator: str, inputs: list[str], settings: dict[str, Any]) -> None:
    node.CopyFrom(helper.make_node(operator, inputs, list(node.output), node.name, domain=_DOMAIN, **settings))


def _two_to_a_byte(numbers: NDArray[np.int8]) -> NDArray[np.uint8]:
    halves = numbers.astype(np.uint8)
    return (halves[..., ::2] | (halves[..., 1::2] << 4)).astype(np.uint8)
