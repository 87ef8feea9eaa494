"""Remembering the model's numbers, under salted hashes, and never a sentence."""

import hashlib
import secrets
import threading
from array import array
from collections import OrderedDict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

from unslant.models.encoder import Floats
from unslant.models.model import Model, Prediction
from unslant.models.phrases import Piece

T = TypeVar("T")

_AT_A_TIME = 64
_MOST_EDITED = 500
"""The editor's numbers for one sentence take about 20 kB."""


class Memory(Generic[T]):
    """The values of the `size` texts that were used last, or of all. `pause` is called between shares of the work."""

    def __init__(self, size: int | None = None, *, pause: Callable[[], None] | None = None) -> None:
        self._size, self._pause, self._salt = size, pause, secrets.token_bytes(16)
        self._values: OrderedDict[bytes, T] = OrderedDict()
        self._lock = threading.Lock()

    def recall(self, texts: Sequence[str], compute: Callable[[list[str]], Sequence[T]]) -> list[T]:
        keys = {text: self._key(text) for text in texts}
        with self._lock:
            known = {text: self._values[key] for text, key in keys.items() if key in self._values}
            for text in known:
                self._values.move_to_end(keys[text])
        unknown = [text for text in keys if text not in known]
        step = _AT_A_TIME if self._pause else max(len(unknown), 1)
        for share in (unknown[start : start + step] for start in range(0, len(unknown), step)):
            if self._pause:
                self._pause()
            known.update(zip(share, compute(share), strict=True))
            with self._lock:
                self._values.update((keys[text], known[text]) for text in share)
                while self._size is not None and len(self._values) > self._size:
                    self._values.popitem(last=False)
        return [known[text] for text in texts]

    def _key(self, text: str) -> bytes:
        return hashlib.blake2b(text.encode("utf-8", "surrogatepass"), key=self._salt, digest_size=16).digest()


class RememberingModel(Model):
    """A sentence's verdict does not depend on its neighbours, so only new sentences reach the encoder."""

    def __init__(
        self,
        source: str | Path | None,
        size: int,
        *,
        threads: int | None = None,
        pause: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(source, threads=threads)
        self._verdicts: Memory[array[float]] = Memory(size, pause=pause)
        self._pieces: Memory[tuple[list[Piece], Floats]] = Memory(min(size, _MOST_EDITED))
        self._fluencies: Memory[float] = Memory(size)
        self._size, self._pause = size, pause
        self._labels: dict[str, list[str]] = {}

    def _open_stage(self, folder: Path) -> Model:
        return RememberingModel(folder, self._size, threads=self._threads, pause=self._pause)

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return [self._unpacked(numbers) for numbers in self._verdicts.recall(texts, self._packed)]

    def label_pieces(self, text: str) -> tuple[list[Piece], Floats]:
        label = super().label_pieces
        return self._pieces.recall([text], lambda _: [label(text)])[0]

    def fluency(self, old: str, new: str) -> float:
        judge = super().fluency
        return self._fluencies.recall([f"{len(old)} {old}{new}"], lambda _: [judge(old, new)])[0]

    def _packed(self, texts: list[str]) -> "list[array[float]]":
        """A tenth of the size of nested dictionaries."""
        answers = super().predict(texts)
        self._labels = {head: list(labels) for head, labels in answers[0].items()}
        return [array("d", (value for labels in answer.values() for value in labels.values())) for answer in answers]

    def _unpacked(self, numbers: "array[float]") -> Prediction:
        rest = iter(numbers)
        return {head: {label: next(rest) for label in labels} for head, labels in self._labels.items()}
