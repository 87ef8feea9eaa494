"""The `name` head's network, a two-layer bidirectional LSTM, and its file."""

import json
import logging
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from unslant.models.tagger.names import MOST_FEATURES
from unslant.models.tagger.vectors import WORD_WIDTH

_FEATURE_WIDTH, _INPUT, _HIDDEN = 48, 96, 80


class NameNetwork(nn.Module):
    def __init__(self, features: int, labels: int = 3) -> None:
        super().__init__()
        self.features = nn.Embedding(features + 1, _FEATURE_WIDTH, padding_idx=0)
        self.features.weight.data *= 0.2
        self.words = nn.Linear(WORD_WIDTH, _INPUT)
        self.dropout = nn.Dropout(0.2)
        self.lstm = nn.LSTM(_INPUT + _FEATURE_WIDTH, _HIDDEN, 2, batch_first=True, bidirectional=True)
        self.labels = nn.Linear(2 * _HIDDEN, labels)

    def forward(self, vectors: Tensor, features: Tensor) -> Tensor:
        """Logits in training, and otherwise probabilities."""
        inputs = torch.cat([self.words(vectors), self.features(features).sum(2)], 2)
        logits: Tensor = self.labels(self.lstm(self.dropout(inputs))[0])
        return logits if self.training else logits.softmax(2)


def export(network: NameNetwork, features: Mapping[str, int], path: Path) -> None:
    example = (torch.zeros(1, 5, WORD_WIDTH), torch.zeros(1, 5, MOST_FEATURES, dtype=torch.int64))
    # The exporter and the quantiser log and warn about their own internals.
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"), tempfile.TemporaryDirectory() as scratch:
            traced = Path(scratch, path.name)
            torch.onnx.export(
                network.eval(),
                example,
                traced,
                input_names=["vectors", "features"],
                output_names=["answers"],
                dynamic_axes={name: {1: "words"} for name in ("vectors", "features", "answers")},
                dynamo=False,
            )
            # Seven-bit weights cannot overflow on CPUs without VNNI, so every machine gives the same answers.
            quantize_dynamic(traced, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"features": json.dumps(features, ensure_ascii=False)})
    onnx.save(model, path)
