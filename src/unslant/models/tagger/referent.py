"""The `referent` head: whether a pronoun stands for anyone or for one person, given the text before it.

It is a linear head on the shipped encoder, which reads a window around the pronoun.
"""

import re
from functools import cache
from pathlib import Path

import numpy as np

from unslant.models.encoder import Floats
from unslant.models.heads import sigmoid
from unslant.models.memory import Memory
from unslant.models.model import Model, shipped_model
from unslant.models.tagger import SHIPPED
from unslant.results import ModelError

HEAD = "referent.npz"
# In bytes, so that a window has about as many tokens in Chinese as in English.
_BEFORE, _AFTER = 270, 90
_SENTENCE_END = re.compile(r"(?<=[。！？\n])|(?<=[.!?])\s")
_REMEMBERED = 20_000


def window(before: str, rest: str) -> tuple[str, str]:
    """What the head reads of the text before a pronoun, and of the text from the pronoun on."""
    kept = before[-_BEFORE:].encode("utf-8", "replace")[-_BEFORE:].decode("utf-8", "ignore")
    if len(kept) < len(before):
        kept = re.sub("^[A-Za-z]+", "", kept)
    sentence = _SENTENCE_END.split(rest[:_AFTER], maxsplit=1)[0]
    return kept.lstrip(), sentence.encode("utf-8", "replace")[:_AFTER].decode("utf-8", "ignore")


def features(model: Model, before: str, rest: str) -> Floats:
    """For a `window`: the pronoun's vector, then the mean of all."""
    for read in model.windows(before + rest):
        for state, (start, end) in zip(read.states, read.spans, strict=True):
            if start < end > len(before):
                return np.concatenate([state, read.states.mean(axis=0)])
    raise ValueError("no pronoun follows the text")


class ReferentHead:
    """`folder` is one that `unslant.training.tagger` wrote."""

    def __init__(self, folder: Path = SHIPPED) -> None:
        with np.load(folder / HEAD, allow_pickle=False) as stored:
            self._weights, self._bias = stored["weights"], float(stored["bias"])
            self._encoder_sha256 = str(stored["encoder_sha256"])
        if self._encoder_sha256 != shipped_model().manifest.encoder_sha256:
            raise ModelError(f"{folder / HEAD}: fitted on another encoder than the shipped one")
        self._memory: Memory[float] = Memory(_REMEMBERED)

    def probability(self, model: Model, before: str, rest: str) -> float:
        """That the pronoun which opens `rest` stands for anyone.

        `model` reads the text if it has the shipped encoder, which is then loaded only once.
        """
        reader = model if model.manifest.encoder_sha256 == self._encoder_sha256 else shipped_model()
        before, rest = window(before, rest)

        def compute(_: list[str]) -> list[float]:
            logit = (features(reader, before, rest) * self._weights).sum() + self._bias
            return [float(sigmoid(logit))]

        return self._memory.recall([f"{len(before)} {before}{rest}"], compute)[0]


@cache
def shipped_referent_head() -> ReferentHead:
    return ReferentHead()
