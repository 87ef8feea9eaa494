"""What a server remembers between requests: the model's numbers, under salted hashes, and never a sentence."""

import hashlib
import secrets
import sys
import threading
from array import array
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np

from unslant.models.embedder import Embedder
from unslant.models.encoder import Floats
from unslant.models.model import EDIT_HEAD, Model, Prediction
from unslant.web.workers import stop_if_abandoned

T = TypeVar("T")

_VERDICTS = 20_000
_VECTORS = 4_000
_AT_A_TIME = 64


class Memory(Generic[T]):
    """The values of the `size` texts that were used last."""

    def __init__(self, size: int) -> None:
        self._size, self._salt = size, secrets.token_bytes(16)
        self._values: OrderedDict[bytes, T] = OrderedDict()
        self._lock = threading.Lock()

    def recall(self, texts: Sequence[str], compute: Callable[[list[str]], Sequence[T]]) -> list[T]:
        keys = {text: self._key(text) for text in texts}
        with self._lock:
            known = {text: self._values[key] for text, key in keys.items() if key in self._values}
            for text in known:
                self._values.move_to_end(keys[text])
        unknown = iter([text for text in keys if text not in known])
        while share := list(islice(unknown, _AT_A_TIME)):
            stop_if_abandoned()
            known.update(zip(share, compute(share), strict=True))
            with self._lock:
                self._values.update((keys[text], known[text]) for text in share)
                while len(self._values) > self._size:
                    self._values.popitem(last=False)
        return [known[text] for text in texts]

    def _key(self, text: str) -> bytes:
        return hashlib.blake2b(text.encode("utf-8", "surrogatepass"), key=self._salt, digest_size=16).digest()


class RememberingModel(Model):
    """A sentence's verdict does not depend on its neighbours, so only new sentences reach the encoder."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._verdicts: Memory[array[float]] = Memory(_VERDICTS)
        self._labels = {head: list(labels) for head, labels in self.thresholds.items() if head != EDIT_HEAD}

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return [self._unpacked(numbers) for numbers in self._verdicts.recall(texts, self._packed)]

    def _packed(self, texts: list[str]) -> "list[array[float]]":
        """A tenth of the size of nested dictionaries."""
        order = [(head, label) for head, labels in self._labels.items() for label in labels]
        return [array("d", (answer[head][label] for head, label in order)) for answer in super().predict(texts)]

    def _unpacked(self, numbers: "array[float]") -> Prediction:
        rest = iter(numbers)
        return {head: {label: next(rest) for label in labels} for head, labels in self._labels.items()}


class RememberingEmbedder(Embedder):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._model = model
        self._vectors: Memory[Floats] = Memory(_VECTORS)

    def embed(self, texts: Sequence[str]) -> Floats:
        # An embedder keeps the texts that it has seen, so each is used once.
        return np.array(self._vectors.recall(texts, lambda new: list(Embedder(self._model).embed(new))), np.float32)


def forget_sentences() -> None:
    """Empty the library's bounded caches, which are those with a user's sentences as keys."""
    for cached in _bounded_caches(len(sys.modules)):
        cached.cache_clear()


@lru_cache(maxsize=1)
def _bounded_caches(_modules_loaded: int) -> set[Any]:
    modules = [module for name, module in sys.modules.copy().items() if name.startswith("unslant.")]
    values = (value for module in modules for value in vars(module).copy().values())
    caches: set[Any] = {value for value in values if isinstance(value, type(_bounded_caches))} - {_bounded_caches}
    return {cached for cached in caches if cached.cache_parameters()["maxsize"]}
