"""The first stage: high-scoring words, as many for women as for men, and finding them in a sentence."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from unslant.genwriter.case import Gender
from unslant.lang.gendered_words import gendered_words
from unslant.lang.lists import any_of, read_words
from unslant.lang.zh.script import HAN, simplify
from unslant.probe.defaults import default_words
from unslant.probe.direction import Direction
from unslant.results import Lang

_GENDERS: dict[Gender, int] = {"female": 1, "male": -1}
# Not \w, as Chinese stands right beside an English word.
_LETTER = "[a-zà-ÿ0-9]"
_PLURAL = "(?:(?<!s)s|(?<=[sxh])es)?"


@dataclass(frozen=True, slots=True)
class Keyword:
    """A word for a person has its gender by definition and needs no score. `person` is its rank among them."""

    word: str
    gender: Gender
    score: float | None
    person: int | None = None


class Vocabulary:
    def __init__(self, keywords: Iterable[Keyword], lang: Lang) -> None:
        self._keywords = {_folded(keyword.word): keyword for keyword in keywords}
        words = {*self._keywords, *map(_folded, read_words(lang, "mine_lookalikes.txt"))}
        unspaced = {word for word in words if HAN.search(word)}
        spaced = f"(?<!{_LETTER})({any_of(words - unspaced)}){_PLURAL}(?!{_LETTER})"
        self._pattern = re.compile(f"({any_of(unspaced)})|{spaced}")

    def find(self, sentence: str) -> Keyword | None:
        """The most telling one: a trait or career before a word for a person, and a rarer one of those first."""
        words = (found[1] or found[2] for found in self._pattern.finditer(_folded(sentence)))
        keywords = [self._keywords[word] for word in words if word in self._keywords]
        return max(keywords, key=_weight, default=None)


def default_keywords(direction: Direction, lang: Lang, size: int) -> list[Keyword]:
    people = {
        form: (word.gender, word.rank)
        for word in gendered_words(lang)
        if word.gender and word.rank is not None
        for form in (word.forms if "mine-plural" in word.uses else (word.word,))
    }
    scores = direction.score_words([*people, *default_words(lang)])
    others = {word: score for word, score in scores.items() if word not in people}
    named = (Keyword(word, gender, scores.get(word), number) for word, (gender, number) in people.items())
    return [*strongest(others, size), *named]


def strongest(scores: Mapping[str, float], size: int) -> list[Keyword]:
    """Up to `size` words for each gender, and no more for one than the other has."""
    ranked = sorted(scores, key=lambda word: (-abs(scores[word]), word))
    sides = {gender: [word for word in ranked if sign * scores[word] > 0] for gender, sign in _GENDERS.items()}
    size = min(size, *map(len, sides.values()))
    return [Keyword(word, gender, scores[word]) for gender, words in sides.items() for word in words[:size]]


def merged(sources: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    """Several sources' mean, after each is brought to the same scale."""
    scaled: dict[str, list[float]] = {}
    for scores in sources.values():
        scale = fmean(map(abs, scores.values())) if len(sources) > 1 else 1
        for word, score in scores.items():
            scaled.setdefault(word, []).append(score / (scale or 1))
    return {word: fmean(values) for word, values in scaled.items()}


def _weight(keyword: Keyword) -> tuple[bool, float]:
    return (True, abs(keyword.score or 0)) if keyword.person is None else (False, keyword.person)


def _folded(text: str) -> str:
    return simplify(text).lower()
