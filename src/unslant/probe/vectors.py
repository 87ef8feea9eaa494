"""A file of word vectors as a source."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.script import HAN
from unslant.models.encoder import Floats
from unslant.probe.fasttext import MAGIC, read_fasttext
from unslant.probe.streams import open_vectors
from unslant.probe.word2vec import read_word2vec
from unslant.results import InputError


class VectorFile:
    """Holds only the vectors that were asked for. Each call that brings new words reads through the file once."""

    contextual = False
    stretched = 0
    batch = 50_000

    def __init__(self, name: str, path: Path, member: str = "", *, encoding: str | None = None) -> None:
        self.name, self._path, self._member = name, path, member
        try:
            self._encodings = {"utf-8", codecs.lookup(encoding or "utf-8").name}
        except LookupError:
            raise InputError(f"{name}: unknown encoding {encoding!r}") from None
        self._vectors: dict[str, Floats | None] = {}
        self._size = 1

    def pieces(self, words: Sequence[str]) -> list[int]:
        self._load(words)
        return [int(self._vectors[word] is not None) for word in words]

    def embed(self, texts: Sequence[str]) -> Floats:
        """A word's vector as it is stored. Any other text gets its words' mean, at length 1."""
        parts = {text: _words(text) for text in texts if self._vectors.get(text) is None}
        self._load(word for words in parts.values() for word in words)
        rows = np.zeros((len(texts), self._size), np.float32)
        for row, text in zip(rows, texts, strict=True):
            if text not in parts:
                row[:] = self._vectors[text]
            elif found := [vector for word in parts[text] if (vector := self._vectors[word]) is not None]:
                mean = np.mean(found, axis=0)
                row[:] = mean / (np.linalg.norm(mean) or 1)
        return rows

    def _load(self, words: Iterable[str]) -> None:
        spellings = {word: list(self._spellings(word)) for word in set(words) - self._vectors.keys()}
        if not spellings:
            return
        wanted = {spelling for some in spellings.values() for spelling in some}
        found: dict[bytes, Floats] = {}
        with open_vectors(self._path, self._member) as stream:
            read = read_fasttext if stream.peek(4).startswith(MAGIC) else read_word2vec
            for spelling, vector in read(stream, self.name, wanted):
                if np.isfinite(vector).all() and vector.any():
                    found.setdefault(spelling, vector)
                    self._size = len(vector)
        for word, some in spellings.items():
            self._vectors[word] = next((found[spelling] for spelling in some if spelling in found), None)

    def _spellings(self, word: str) -> Iterator[bytes]:
        """As written first. GloVe is mostly in lower case, and word2vec joins a phrase with underscores."""
        for form in (word, word.lower()) if word.strip() else ():
            for joined in (form, form.replace(" ", "_"), form.replace(" ", "-")):
                for encoding in self._encodings:
                    with suppress(UnicodeError):
                        yield joined.encode(encoding)


def _words(text: str) -> list[str]:
    if HAN.search(text):
        return [word.text for word in segment(text) if word.text.isalnum()]
    return re.findall(r"\w+(?:-\w+)*", text)
