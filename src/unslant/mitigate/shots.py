"""Example rewrites to show an LLM: ours, or the user's."""

import heapq
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from unslant.lang import main_language
from unslant.lang.zh.script import simplify
from unslant.models.encoder import Floats
from unslant.results import InputError, Lang
from unslant.text.diff import strip_comment
from unslant.text.files import read_json_lines

OURS = Path(__file__).with_name("data") / "shots.jsonl"

_SHORTLIST = 100


class Pair(NamedTuple):
    text: str
    rewrite: str


def read_pairs(path: Path) -> list[Pair]:
    """JSON Lines with `text` and `rewrite`. Rows with no rewrite, or with only a comment appended, teach nothing."""
    pairs = []
    for place, row in read_json_lines(path):
        text, rewrite = row.get("text"), row.get("rewrite")
        if not isinstance(text, str) or not text.strip():
            raise InputError(f'{place}: "text" is missing or empty')
        if not isinstance(rewrite, str | None):
            raise InputError(f'{place}: "rewrite" must be text or null')
        pair = Pair(" ".join(text.split()), " ".join(strip_comment(rewrite or "", text).split()))
        if pair.rewrite and pair.rewrite != pair.text:
            pairs.append(pair)
    if not pairs:
        raise InputError(f'{path}: no examples; expected lines such as {{"text": "...", "rewrite": "..."}}')
    return list(dict.fromkeys(pairs))


class Shots:
    """The file is read at once, so that its faults show early, and each example is embedded on first use."""

    def __init__(self, embed: Callable[[Sequence[str]], list[Floats]], path: str | Path | None = None) -> None:
        self._embed = embed
        theirs = {} if path is None else _by_language(read_pairs(Path(path).expanduser()))
        self._pairs = _by_language(read_pairs(OURS)) | theirs
        self._vectors: dict[str, Floats] = {}

    def nearest(self, sentence: str, count: int) -> list[Pair]:
        """Examples in the sentence's language, by cosine. The nearest is last, where a model heeds it most."""
        pairs = _shortlist(sentence, self._pairs[main_language(sentence)])
        if new := [pair.text for pair in pairs if pair.text not in self._vectors]:
            self._vectors.update(zip(new, self._unit_vectors(new), strict=True))
        similarity = np.stack([self._vectors[pair.text] for pair in pairs]) @ self._unit_vectors([sentence])[0]
        return [pairs[index] for index in np.argsort(-similarity, kind="stable")[:count][::-1]]

    def _unit_vectors(self, texts: Sequence[str]) -> Floats:
        vectors = np.stack(self._embed([simplify(text) for text in texts]))
        unit: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        return unit


def _by_language(pairs: Sequence[Pair]) -> dict[Lang, list[Pair]]:
    grouped: dict[Lang, list[Pair]] = {}
    for pair in pairs:
        grouped.setdefault(main_language(pair.text), []).append(pair)
    return grouped


def _shortlist(sentence: str, pairs: list[Pair]) -> list[Pair]:
    """Those that share most character pairs with the sentence: embedding all of CORGI-PM takes most of a minute."""
    bigrams = set(pairwise(simplify(sentence).lower()))

    def overlap(pair: Pair) -> float:
        return len(bigrams.intersection(pairwise(simplify(pair.text).lower()))) / (len(sentence) + len(pair.text))

    return heapq.nlargest(_SHORTLIST, pairs, key=overlap)
