"""Sentence vectors, from an unslant model or from a Sentence-BERT model in ONNX."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from unslant.models.encoder import Floats, normalise
from unslant.models.manifest import MANIFEST, TOKENIZER
from unslant.models.model import Model, first_line, shipped_model
from unslant.results import ModelError

SENTENCE_BERT_THRESHOLD = 0.68
"""GenWriter's own, from Soundararajan (2025)."""

_WEIGHTS = ("onnx/model.onnx", "model.onnx")
_MAX_TOKENS = 256
_REMEMBERED = 50_000


class Embedder:
    """`source` is a `Model`, a folder or a hub name; by default it is the shipped encoder, which reads both languages.

    `threshold` is the cosine from which two sentences count as similar, or None if that has to be calibrated.
    """

    def __init__(self, source: Model | str | Path | None = None) -> None:
        self.threshold: float | None = None
        self._known: dict[str, Floats] = {}
        self._encode: Callable[[Sequence[str]], list[Floats]]
        if source is None:
            self._encode = lambda texts: shipped_model().embed(texts)
        elif isinstance(source, Model):
            self._encode = source.embed
        elif ((folder := _locate(source)) / MANIFEST).is_file():
            self._encode = Model(folder).embed
        else:
            self._encode, self.threshold = _SentenceBert(folder), SENTENCE_BERT_THRESHOLD

    def embed(self, texts: Sequence[str]) -> Floats:
        """One row of length 1 for each text. Recent texts are not encoded again."""
        if len(self._known) > _REMEMBERED:
            self._known = {}
        known = self._known
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            vectors = self._encode(new)
            known.update((text, v / (np.linalg.norm(v) or 1)) for text, v in zip(new, vectors, strict=True))
        return np.array([known[text] for text in texts], np.float32)


@cache
def shipped_embedder() -> Embedder:
    return Embedder()


class _SentenceBert:
    """The mean of a transformer's token vectors."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
        if weights is None or not (folder / TOKENIZER).is_file():
            raise ModelError(f"{folder}: an embedder needs {TOKENIZER}, and {' or '.join(_WEIGHTS)}")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        except Exception as error:  # Tokenizers and ONNX Runtime raise bare Exceptions.
            raise ModelError(f"{folder}: cannot load the embedder ({first_line(error)})") from None
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def __call__(self, texts: Sequence[str]) -> list[Floats]:
        return [self._vector(text) for text in texts]

    def _vector(self, text: str) -> Floats:
        ids = np.array([self._tokenizer.encode(normalise(text)).ids], np.int64)
        offered = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {given.name: offered[given.name] for given in self._session.get_inputs()})[0]
        vector: Floats = states[0].mean(axis=0) if states.ndim == 3 else states[0]
        return vector


def _locate(source: str | Path) -> Path:
    folder = Path(source).expanduser()
    if folder.is_dir():
        return folder
    if isinstance(source, Path) or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", source) or folder.parent.is_dir():
        raise ModelError(f"{source}: no such embedder folder")
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(source, allow_patterns=[*_WEIGHTS, TOKENIZER]))
    except Exception as error:
        raise ModelError(f"{source}: no such folder, and the hub did not give it ({first_line(error)})") from None
