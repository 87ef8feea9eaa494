"""From the `phrase` head's probabilities to rewritten sentences."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from unslant.lang.zh.script import HAN
from unslant.models.heads import PHRASE_HEAD
from unslant.models.model import Model
from unslant.models.phrases import INSERT, KEEP, REPLACE, UNLISTED, Piece

_CHANGE_ABOVE = (0.5, 0.25, 0.75)
"""How likely a piece must be to change. The bolder and the shyer reading each give another candidate."""
_OTHER_PHRASES = 2


class Labelling(NamedTuple):
    """The pieces that change, with their labels. `probability` is that of every piece's label together."""

    changed: tuple[tuple[Piece, str], ...]
    probability: float


def labellings(stage: Model, text: str) -> list[Labelling]:
    """The likeliest ways to edit a sentence, best first. None is to leave it as it is."""
    labels = list(stage.thresholds[PHRASE_HEAD])
    pieces, answers = stage.label_pieces(text)
    keep = labels.index(KEEP)
    places = np.arange(len(pieces))
    changing = answers.copy()
    changing[:, [keep, labels.index(UNLISTED)]] = 0
    # The encoder gives 男人 and "man" much the same vector, and so the same phrases.
    is_chinese = bool(HAN.search(text))
    changing[:, [_is_in_another_script(label, is_chinese) for label in labels]] = 0
    ranked = np.argsort(-changing, axis=1)

    def choices() -> Iterator[tuple[int, ...]]:
        for floor in _CHANGE_ABOVE:
            chosen = np.where(1 - answers[:, keep] > floor, ranked[:, 0], keep)
            yield tuple(chosen.tolist())
            # A word that recurs takes its other phrase everywhere at once.
            for label in set(chosen.tolist()) - {keep}:
                first = int(np.argmax(chosen == label))
                for other in ranked[first, 1 : 1 + _OTHER_PHRASES]:
                    yield tuple(np.where(chosen == label, other, chosen).tolist())

    found = [
        Labelling(
            tuple((piece, labels[label]) for piece, label in zip(pieces, chosen, strict=True) if label != keep),
            float(answers[places, list(chosen)].prod()),
        )
        for chosen in dict.fromkeys(choices())
    ]
    return sorted((each for each in found if each.changed), key=lambda each: -each.probability)


def _is_in_another_script(label: str, is_chinese: bool) -> bool:
    is_phrase = label.startswith((INSERT, REPLACE)) and any(map(str.isalpha, label))
    return is_phrase and bool(HAN.search(label)) != is_chinese
