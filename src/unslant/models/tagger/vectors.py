"""Pretrained word vectors, which tell the tagger about words that its training never showed it."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from unslant.lang.zh.script import HAN
from unslant.models.encoder import Floats

VECTORS = "vectors.npz"
WIDTH = 112
STEPS = 4
"""The table holds whole numbers: so many to one standard deviation."""
WORD_WIDTH = 3 * WIDTH + 2
_LONGEST_WORD = 30


class Vectors:
    """A word's vector holds it with a capital, in lower case and as a Chinese character, then its counts of pieces.

    So "BAKER", "baker" and "Baker" read alike, as both a name and a trade, and their case is a feature apart.
    """

    def __init__(self, folder: Path) -> None:
        with np.load(folder / VECTORS, allow_pickle=False) as stored:
            self._table = stored["table"]
            self._rows = {piece: row for row, piece in enumerate(stored["pieces"].tobytes().decode().split("\n"))}
        self._vector = lru_cache(maxsize=20_000)(self._compute)

    def of(self, words: Sequence[str]) -> Floats:
        return np.stack([self._vector(word.lower()[:_LONGEST_WORD]) for word in words])

    def _compute(self, word: str) -> Floats:
        vector = np.zeros(WORD_WIDTH, np.float32)
        plain = "".join(one for one in unicodedata.normalize("NFKD", word) if not unicodedata.combining(one))
        for part, form in ((2, plain),) if HAN.match(word) else enumerate((plain.capitalize(), plain)):
            if rows := self._pieces(form):
                vector[part * WIDTH : (part + 1) * WIDTH] = self._table[rows].mean(axis=0) / STEPS
                vector[3 * WIDTH + part % 2] = min(len(rows) - 1, 3)
        return vector

    def _pieces(self, word: str) -> list[int]:
        """The longest known piece first, as in WordPiece. An unknown letter is passed over."""
        rows, start = [], 0
        while start < len(word):
            prefix = "##" if start else ""
            end = next((end for end in range(len(word), start, -1) if prefix + word[start:end] in self._rows), None)
            rows += [self._rows[prefix + word[start:end]]] if end else []
            start = end or start + 1
        return rows
