"""Whose answers are scored: our own model's, or someone else's from a file."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from unslant.corpus.labels import sentence
from unslant.detect.checker import Checker
from unslant.results import InputError
from unslant.text.files import read_json_lines

Answer = dict[str, Any]

_DEPARTURES = (
    "The paper fine-tunes a Chinese BERT, Electra or XLNet for each task. The shipped model is one small bilingual "
    "int8 encoder for all of them.",
    "The paper trains on 21.4k non-biased sentences. The shipped model saw the 2.5k that are available, other public "
    "sets and our own examples, and no sentence that also stands in valid or test.",
    "Its thresholds were chosen on valid, so only the test figures are free of tuning.",
)


@dataclass(frozen=True, slots=True)
class System:
    """`answer` gives a row of a predictions file for each text. `identity` is what reproduces those answers.

    `departures` say how the system differs from the paper's.
    """

    name: str
    identity: str
    answer: Callable[[Sequence[str]], list[Answer]]
    departures: tuple[str, ...] = ()


def scoring_system(checker: Checker) -> System:
    def answer(texts: Sequence[str]) -> list[Answer]:
        return [asdict(score) for score in checker.score(texts)]

    return System("unslant", f"model {checker.model_for('corgi').fingerprint}", answer, _DEPARTURES)


def stored_system(path: Path) -> System:
    """Predictions as JSON Lines, matched to the data by `text`, in any order."""
    stored = {sentence(row, place).strip(): row for place, row in read_json_lines(path)}

    def answer(texts: Sequence[str]) -> list[Answer]:
        if missing := [text for text in texts if text.strip() not in stored]:
            raise InputError(
                f"{path}: no prediction for {len(missing)} of {len(texts)} sentences, such as {missing[0][:40]!r}"
            )
        return [stored[text.strip()] for text in texts]

    return System(path.stem, str(path), answer)


def probability(value: object, key: str, system: System) -> float:
    try:
        return float(str(value))
    except ValueError:
        raise InputError(f'{system.identity}: "{key}" must be a number, not {value!r}') from None
