import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from unslant.genwriter.retrieve import calibrate
from unslant.models.embedder import Embedder, shipped_embedder
from unslant.results import ModelError


@pytest.fixture
def folder(tmp_path):
    """A model of three words, each with its own axis."""
    onnx = pytest.importorskip("onnx")
    helper, types = onnx.helper, onnx.TensorProto
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["states"])],
        "words",
        [helper.make_tensor_value_info(name, types.INT64, [1, None]) for name in ("input_ids", "attention_mask")],
        [helper.make_tensor_value_info("states", types.FLOAT, [1, None, 3])],
        [onnx.numpy_helper.from_array(np.eye(3, dtype=np.float32), "table")],
    )
    onnx.save(
        helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)]), tmp_path / "model.onnx"
    )
    tokenizer = Tokenizer(models.WordLevel({"?": 0, "tea": 1, "milk": 2}, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    return tmp_path


def test_a_sentence_bert_folder_is_mean_pooled_and_has_the_papers_threshold(folder):
    embedder = Embedder(folder)
    assert np.allclose(embedder.embed(["tea milk", "tea"]), [[0, 0.5**0.5, 0.5**0.5], [0, 1, 0]])
    assert embedder.threshold == 0.68


def test_bad_folders(folder):
    with pytest.raises(ModelError, match="no such embedder folder"):
        Embedder(folder / "missing")
    (folder / "model.onnx").write_text("damaged")
    with pytest.raises(ModelError, match="cannot load the embedder"):
        Embedder(folder)
    (folder / "model.onnx").unlink()
    with pytest.raises(ModelError, match="an embedder needs"):
        Embedder(folder)


def test_the_calibrated_threshold_parts_a_paraphrase_from_another_subject():
    embedder = shipped_embedder()
    query, near, far = embedder.embed(
        ["[Person] received [Degree]", "[Person] earned [Degree]", "It rained on the hills."]
    )
    assert query @ far < calibrate(embedder) <= query @ near
