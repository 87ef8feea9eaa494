"""Each language's direction and vocabulary, built when its first sentence turns up."""

import logging
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from unslant.corpus.mine.recall import Recalled
from unslant.corpus.mine.vocabulary import Keyword, Vocabulary, default_keywords, merged, strongest
from unslant.probe import Probe
from unslant.probe.defaults import default_words, language_of
from unslant.probe.direction import Direction, Method
from unslant.probe.sources import Source, languages_read
from unslant.probe.tables import read_scores
from unslant.results import InputError, Lang

logger = logging.getLogger(__name__)


class Languages:
    """`words` are the user's own, each with its score or None. Without them, the vocabulary comes from our lists."""

    def __init__(self, source: Source, method: Method, size: int, words: Mapping[str, float | None] | None) -> None:
        self._source, self._method, self._size = source, method, size
        self._directions: dict[Lang, Direction] = {}
        self._vocabularies: dict[Lang, Vocabulary | None] = {}
        self._words: dict[Lang, dict[str, float | None]] | None = None
        if words is not None:
            self._words = {}
            for word, score in words.items():
                self._words.setdefault(language_of([word]), {})[word] = score
            if not any(map(self.vocabulary, self._words)):
                raise InputError(
                    f"a balanced vocabulary needs words that lean female and words that lean male, and these "
                    f"{len(words)} have only one kind or are missing from {source.name}; unslant probe shows which"
                )

    def vocabulary(self, lang: Lang) -> Vocabulary | None:
        if lang not in self._vocabularies:
            keywords = self._keywords(lang)
            self._vocabularies[lang] = Vocabulary(keywords, lang) if keywords else None
        return self._vocabularies[lang]

    def project(self, sentences: Sequence[Recalled]) -> list[float]:
        projections: dict[str, float] = {}
        for lang in dict.fromkeys(sentence.lang for sentence in sentences):
            texts = [sentence.text for sentence in sentences if sentence.lang == lang]
            projections.update(zip(texts, self._direction(lang).score_sentences(texts), strict=True))
        return [projections[sentence.text] for sentence in sentences]

    @cached_property
    def _read(self) -> list[Lang]:
        return [self._method.language] if self._method.language else languages_read(self._source)

    def _keywords(self, lang: Lang) -> list[Keyword]:
        if self._words is None:
            return default_keywords(self._direction(lang), lang, self._size) if lang in self._read else []
        if lang not in self._words or (len(self._words) > 1 and lang not in self._read):
            return []
        words = self._words[lang]
        scores = {word: score for word, score in words.items() if score is not None}
        scores |= self._direction(lang).score_words([word for word in words if word not in scores])
        if missing := [word for word in words if word not in scores]:
            logger.warning("%s lacks %d of the words, such as %r", self._source.name, len(missing), missing[0])
        return strongest(scores, self._size)

    def _direction(self, lang: Lang) -> Direction:
        if lang not in self._directions:
            words = default_words(lang) if self._words is None else list(self._words[lang])
            self._directions[lang] = Direction(self._source, lang, self._method, words)
        return self._directions[lang]


def probed_scores(given: Probe | Path, source: str, *, encoding: str | None = None) -> dict[str, float]:
    """Those of the source that will score the sentences, if the probe had it, and else all its sources' mean."""
    by_source: dict[str, dict[str, float]] = {}
    if isinstance(given, Probe):
        for one in given.scores:
            by_source.setdefault(one.source, {})[one.word] = one.score
    else:
        by_source = read_scores(given, encoding=encoding)
    return by_source.get(source) or merged(by_source)
