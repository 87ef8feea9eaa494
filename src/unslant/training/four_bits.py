"""An encoder's matrices and word vectors in four bits a number, for ONNX Runtime's block-quantised operators."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from unslant.models.encoder import Floats
from unslant.training.rounding import BLOCK, round_to_four_bits

_DOMAIN = "com.microsoft"
_INT8_ARITHMETIC = 4
_FEWEST_WORDS = 1024


def quantize_to_four_bits(source: Path, target: Path, samples: Sequence[Sequence[int]]) -> None:
    """`samples` are the token ids of typical sentences, which the rounding is fitted to.

    A matrix whose rows do not fill whole blocks, and the small tables of positions, stay as they are.
    """
    model: Any = onnx.load(source)
    graph = model.graph
    stored = {tensor.name: tensor for tensor in graph.initializer}
    products = [node for node in graph.node if node.op_type == "MatMul" and node.input[1] in stored]
    products = [node for node in products if stored[node.input[1]].dims[0] % BLOCK == 0]
    moments = _input_moments(source, list({node.input[0] for node in products}), samples) if products else {}
    for node in products:
        rows = numpy_helper.to_array(stored[node.input[1]]).T
        graph.initializer.extend(_pack_product(node, rows, moments[node.input[0]]))
    for node in graph.node:
        if node.op_type == "Gather" and (tensor := stored.get(node.input[0])) and _is_vocabulary(tensor):
            graph.initializer.extend(_pack_lookup(node, numpy_helper.to_array(tensor)))
    used = {name for node in graph.node for name in node.input}
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in used:
            del graph.initializer[index]
    model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))
    onnx.save(model, target)


def _input_moments(source: Path, names: Sequence[str], samples: Sequence[Sequence[int]]) -> dict[str, Floats]:
    """For each of these values of the graph, the sum of its vectors' outer products over the samples."""
    model: Any = onnx.load(source)
    model.graph.output.extend(helper.make_empty_tensor_value_info(name) for name in names)
    session = onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
    seen = [session.run(names, {"input_ids": np.array([ids], np.int64)}) for ids in samples]
    stacks = (
        np.concatenate([each.reshape(-1, each.shape[-1]) for each in values]) for values in zip(*seen, strict=True)
    )
    return {name: vectors.T @ vectors for name, vectors in zip(names, stacks, strict=True)}


def _is_vocabulary(tensor: Any) -> bool:
    return len(tensor.dims) == 2 and tensor.dims[0] >= _FEWEST_WORDS and tensor.dims[1] % BLOCK == 0


def _pack_product(node: Any, rows: Floats, input_moments: Floats) -> list[TensorProto]:
    numbers, scales = round_to_four_bits(rows, input_moments)
    name = node.output[0]
    settings = {"K": rows.shape[1], "N": len(rows), "bits": 4, "block_size": BLOCK, "accuracy_level": _INT8_ARITHMETIC}
    _replace(node, "MatMulNBits", [node.input[0], f"{name}_numbers", f"{name}_scales"], settings)
    packed = _two_to_a_byte(numbers.reshape(len(rows), -1, BLOCK) + 8)
    return [
        numpy_helper.from_array(packed, f"{name}_numbers"),
        numpy_helper.from_array(scales.ravel(), f"{name}_scales"),
    ]


def _pack_lookup(node: Any, rows: Floats) -> list[TensorProto]:
    numbers, scales = round_to_four_bits(rows)
    name = node.output[0]
    settings = {"gather_axis": 0, "quantize_axis": 1, "block_size": BLOCK}
    _replace(node, "GatherBlockQuantized", [f"{name}_numbers", node.input[1], f"{name}_scales"], settings)
    packed = _two_to_a_byte(numbers & 15).tobytes()
    table = helper.make_tensor(f"{name}_numbers", TensorProto.INT4, rows.shape, packed, raw=True)
    return [table, numpy_helper.from_array(scales, f"{name}_scales")]


def _replace(node: Any, operator: str, inputs: list[str], settings: dict[str, Any]) -> None:
    node.CopyFrom(helper.make_node(operator, inputs, list(node.output), node.name, domain=_DOMAIN, **settings))


def _two_to_a_byte(numbers: NDArray[np.int8]) -> NDArray[np.uint8]:
    halves = numbers.astype(np.uint8)
    return (halves[..., ::2] | (halves[..., 1::2] << 4)).astype(np.uint8)
