"""What a server remembers between requests: the model's numbers, under salted hashes, and never a sentence."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from unslant.models.embedder import Embedder
from unslant.models.encoder import Floats
from unslant.models.memory import Memory, RememberingModel
from unslant.models.model import Model
from unslant.web.workers import stop_if_abandoned

_VERDICTS = 20_000
_VECTORS = 4_000


def remembering_model(folder: Path) -> Model:
    return RememberingModel(folder, _VERDICTS, pause=stop_if_abandoned)


class RememberingEmbedder(Embedder):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._model = model
        self._vectors: Memory[Floats] = Memory(_VECTORS, pause=stop_if_abandoned)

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
