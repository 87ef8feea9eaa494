"""The `name` head: where people are named, in English, Chinese or both."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from unslant.models.encoder import Floats, open_session
from unslant.models.tagger import SHIPPED
from unslant.models.tagger.vectors import Vectors
from unslant.models.tagger.words import Word, words_in

NETWORK = "names.onnx"
OUTSIDE, OPENS, GOES_ON = range(3)
MOST_FEATURES = 10
EDGE = Word(0, 0, "", ("edge",))
"""Follows a text's last word, and pads a batch in training."""
_WINDOW, _MARGIN = 400, 40


class Name(NamedTuple):
    """Offsets into the text, without any title. `probability` is that of the name's surest word."""

    start: int
    end: int
    probability: float


def find_names(text: str, *, threshold: float = 0.5) -> list[Name]:
    """Anyone's name in a sentence or a line, in reading order, but none that is part of an employer's or a place's.

    A lower `threshold` misses fewer names, and takes more products and firms for people.
    """
    return _shipped().find(text, threshold=threshold)


class NameTagger:
    """`folder` is one that `unslant.training.tagger` wrote."""

    def __init__(self, folder: Path = SHIPPED) -> None:
        self._session = open_session(folder / NETWORK)
        self._features = json.loads(self._session.get_modelmeta().custom_metadata_map["features"])
        self._vectors = Vectors(folder)

    def find(self, text: str, *, threshold: float = 0.5) -> list[Name]:
        words = words_in(text)
        answers = (answer for start in range(0, len(words), _WINDOW) for answer in self._read(words, start).tolist())
        names: list[Name] = []
        is_open = False
        for word, answer in zip(words, answers, strict=True):
            probability = 1 - answer[OUTSIDE]
            if probability < threshold or word.text == "\n":
                is_open = False
            elif word.text[0].isalpha():
                if is_open and answer[GOES_ON] > answer[OPENS]:
                    names[-1] = Name(names[-1].start, word.end, max(names[-1].probability, probability))
                else:
                    names.append(Name(word.start, word.end, probability))
                is_open = True
        return names

    def _read(self, words: Sequence[Word], start: int) -> Floats:
        """The answers for one window of words, which is read with some words on either side."""
        first = max(start - _MARGIN, 0)
        shown = [*words[first : start + _WINDOW + _MARGIN], EDGE]
        vectors, features = self._vectors.of([word.text for word in shown]), feature_ids(shown, self._features)
        (answers,) = self._session.run(None, {"vectors": vectors[None], "features": features[None]})
        window: Floats = answers[0, :-1][start - first :][:_WINDOW]
        return window


def feature_ids(words: Sequence[Word], known: Mapping[str, int]) -> NDArray[np.int64]:
    """A row for each word. 0 pads it, and stands for a feature that training did not see."""
    rows = [[known.get(feature, 0) for feature in word.features[:MOST_FEATURES]] for word in words]
    return np.array([row + [0] * (MOST_FEATURES - len(row)) for row in rows], np.int64)


@cache
def _shipped() -> NameTagger:
    return NameTagger()
