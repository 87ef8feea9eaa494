"""The tagger's word vectors: the input embeddings of two BERT models, cut down to their principal components."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open

from unslant.lang.zh.script import HAN, simplify
from unslant.models.tagger.vectors import STEPS, VECTORS, WIDTH


def write_vectors(folder: Path) -> None:
    english, english_rows = _reduced("google-bert/bert-base-cased", _is_english)
    chinese, chinese_rows = _reduced("google-bert/bert-base-chinese", _is_chinese)
    pieces = np.frombuffer("\n".join(english + chinese).encode(), np.uint8)
    np.savez_compressed(folder / VECTORS, pieces=pieces, table=np.concatenate([english_rows, chinese_rows]))


def _is_english(piece: str) -> bool:
    word = piece.removeprefix("##")
    return word.isascii() and (len(piece) == 1 or (word.isalpha() and (word.islower() or word.istitle())))


def _is_chinese(piece: str) -> bool:
    return HAN.fullmatch(piece) is not None and simplify(piece) == piece


def _reduced(model: str, is_wanted: Callable[[str], bool]) -> tuple[list[str], NDArray[np.int8]]:
    pieces = Path(hf_hub_download(model, "vocab.txt")).read_text("utf-8").split("\n")
    kept = [row for row, piece in enumerate(pieces) if piece and is_wanted(piece)]
    with safe_open(hf_hub_download(model, "model.safetensors"), "numpy") as weights:
        table = weights.get_tensor("bert.embeddings.word_embeddings.weight")[kept]
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    table -= table.mean(axis=0)
    _, components = np.linalg.eigh(table.T @ table)
    reduced = table @ components[:, -WIDTH:]
    return [pieces[row] for row in kept], np.round(reduced / reduced.std() * STEPS).clip(-127, 127).astype(np.int8)
