"""A model folder's manifest: its format version, heads and thresholds."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from unslant.results import ModelError

FORMAT = 1
MANIFEST, ENCODER, TOKENIZER, HEADS = "manifest.json", "encoder.onnx", "tokenizer.json", "heads.npz"
SECOND_STAGE = "second-stage"
"""The folder, inside a model's, of a larger model that is asked only where it matters."""


@dataclass(frozen=True, slots=True)
class Manifest:
    """`heads` maps each head to its labels' thresholds, in the order of its weights' rows.

    `encoder_sha256` ties the heads to the encoder that they were fitted on. `strictness` has the `stereotype` head's
    threshold for `quiet` and `thorough`.
    """

    base: str
    max_tokens: int
    encoder_sha256: str
    heads: dict[str, dict[str, float]]
    training: dict[str, Any] = field(default_factory=dict)
    strictness: dict[str, float] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        try:
            stored = json.loads(path.read_text("utf-8-sig"))
            if stored["format"] != FORMAT:
                raise ModelError(f"{path}: format {stored['format']!r} is not {FORMAT}; upgrade unslant to read it")
            heads = {
                name: {label: float(threshold) for label, threshold in zip(h["labels"], h["thresholds"], strict=True)}
                for name, h in stored["heads"].items()
            }
            training = stored.get("training", {})
            strictness = {level: float(threshold) for level, threshold in stored.get("strictness", {}).items()}
            return cls(stored["base"], int(stored["max_tokens"]), stored["encoder_sha256"], heads, training, strictness)
        except OSError:
            raise ModelError(f"{folder}: not a model folder made by unslant train (no {MANIFEST})") from None
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ModelError(f"{path}: not a valid manifest ({type(error).__name__}: {error})") from None

    def write(self, folder: Path) -> None:
        heads = {name: {"labels": list(head), "thresholds": list(head.values())} for name, head in self.heads.items()}
        stored = {"format": FORMAT, **asdict(self), "heads": heads}
        (folder / MANIFEST).write_text(json.dumps(stored, indent=2, ensure_ascii=False) + "\n", "utf-8")


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
