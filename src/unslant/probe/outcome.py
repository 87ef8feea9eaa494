"""What a probe returns."""

from collections.abc import Mapping
from dataclasses import dataclass

from unslant.probe.compare import Correlation


@dataclass(frozen=True, slots=True)
class WordScore:
    """Above 0 leans female, and below 0 male."""

    source: str
    word_list: str
    word: str
    score: float


@dataclass(frozen=True, slots=True)
class Probe:
    """`missing` holds the words that each source lacks. `gold` is shifted and turned so that it reads like a score."""

    scores: tuple[WordScore, ...]
    missing: Mapping[str, tuple[str, ...]]
    gold: Mapping[str, float]
    correlations: tuple[Correlation, ...]
