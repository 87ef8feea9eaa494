"""The encoder and its shipped weights."""

import os

# ONNX Runtime, which is only imported later, would otherwise report its use to its makers.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
