import json
import shutil

import pytest

from unslant import Model, ModelError
from unslant.models.manifest import sha256
from unslant.models.model import SHIPPED


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "model")


def test_a_newer_format_asks_for_an_upgrade(folder):
    (folder / "manifest.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(ModelError, match=r"format 99 .* upgrade unslant"):
        Model(folder)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("manifest.json", "not a valid manifest"),
        ("encoder.onnx", "not the encoder that this folder's heads were fitted on"),
        ("heads.npz", "cannot load the heads"),
        ("tokenizer.json", "cannot load the model"),
    ],
)
def test_a_damaged_file_is_named(folder, name, said):
    (folder / name).write_text("damaged")
    with pytest.raises(ModelError, match=said):
        Model(folder).predict(["a"])


def test_a_hub_name_is_downloaded(monkeypatch):
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda name, **_: {"team/model": str(SHIPPED)}[name])
    assert Model("team/model").fingerprint == Model().fingerprint


def test_the_shipped_heads_were_fitted_on_the_shipped_encoders():
    for stage in (Model(), Model().second_stage):
        assert sha256(stage.folder / "encoder.onnx") == stage.manifest.encoder_sha256


def test_the_shipped_files_name_no_path_of_the_training_machine():
    assert not any(b"site-packages" in path.read_bytes() for path in SHIPPED.rglob("*.*"))
