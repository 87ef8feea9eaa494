import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

import unslant  # noqa: F401  Switches ONNX Runtime's telemetry off.
from unslant.training.four_bits import quantize_to_four_bits
from unslant.training.rounding import BLOCK, round_to_four_bits


def test_a_lookup_and_a_product_keep_their_values_at_a_sixth_of_the_size(tmp_path):
    import onnxruntime

    chance = np.random.default_rng(0)
    words, matrix = (chance.normal(size=shape).astype(np.float32) for shape in ((1024, 128), (128, 32)))
    words[7] = 0
    graph = helper.make_graph(
        [
            helper.make_node("Gather", ["words", "input_ids"], ["rows"]),
            helper.make_node("MatMul", ["rows", "matrix"], ["out"]),
        ],
        "tiny",
        [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, None])],
        [helper.make_tensor_value_info("out", TensorProto.FLOAT, [1, None, 32])],
        [numpy_helper.from_array(words, "words"), numpy_helper.from_array(matrix, "matrix")],
    )
    whole, small = tmp_path / "whole.onnx", tmp_path / "small.onnx"
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10), whole)
    quantize_to_four_bits(whole, small, [list(range(1024))])
    ids = np.array([[0, 7, 500, 1023]])
    (found,) = onnxruntime.InferenceSession(small).run(None, {"input_ids": ids})
    wanted = words[ids] @ matrix
    assert np.linalg.norm(found - wanted) < 0.15 * np.linalg.norm(wanted)
    assert small.stat().st_size < whole.stat().st_size / 6


def test_rounding_that_knows_its_inputs_changes_their_products_less():
    chance = np.random.default_rng(0)
    rows = chance.normal(size=(32, 128)).astype(np.float32)
    vectors = (chance.normal(size=(900, 16)) @ chance.normal(size=(16, 128)) + chance.normal(size=(900, 128))).astype(
        "f"
    )
    seen, unseen = vectors[:600], vectors[600:]

    def error(moments):
        numbers, scales = round_to_four_bits(rows, moments)
        return np.linalg.norm(unseen @ (numbers * scales.repeat(BLOCK, axis=1) - rows).T)

    assert error(seen.T @ seen) < 0.6 * error(None)
