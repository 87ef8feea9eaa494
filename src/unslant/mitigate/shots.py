"""Example rewrites to show an LLM: ours, or the user's."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from unslant.lang.zh.script import HAN, simplify
from unslant.models.encoder import Floats
from unslant.results import InputError, Lang
from unslant.text.diff import strip_comment
from unslant.text.files import read_json_lines

OURS = Path(__file__).with_name("data") / "shots.jsonl"


class Pair(NamedTuple):
    text: str
    rewrite: str


def main_language(text: str) -> Lang:
    """A Chinese character says about as much as three letters."""
    letters = sum(character.isascii() and character.isalpha() for character in text)
    return "zh" if len(HAN.findall(text)) * 3 > letters else "en"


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
    """The file is read at once, so that its faults show early, and embedded on first use."""

    def __init__(self, embed: Callable[[Sequence[str]], list[Floats]], path: str | Path | None = None) -> None:
        self._embed = embed
        theirs = {} if path is None else _by_language(read_pairs(Path(path).expanduser()))
        self._pairs = _by_language(read_pairs(OURS)) | theirs
        self._vectors: dict[Lang, Floats] = {}

    def nearest(self, sentence: str, count: int) -> list[Pair]:
        """Examples in the sentence's language, by cosine. The nearest is last, where a model heeds it most."""
        language = main_language(sentence)
        pairs = self._pairs[language]
        if language not in self._vectors:
            self._vectors[language] = self._unit_vectors([pair.text for pair in pairs])
        similarity = self._vectors[language] @ self._unit_vectors([sentence])[0]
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
