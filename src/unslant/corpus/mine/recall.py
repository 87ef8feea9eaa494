"""From a corpus's rows to the distinct sentences that hold a keyword."""

import hashlib
import logging
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from unslant.corpus.annotation.ids import identity
from unslant.corpus.mine.vocabulary import Keyword, Vocabulary
from unslant.corpus.sources import Record, Reject, Text
from unslant.lang import languages_in, read_prose
from unslant.results import Lang, Markup
from unslant.text.view import OPAQUE

logger = logging.getLogger(__name__)

_NAMED_REJECTS = 5
# In letters, of which a Chinese word has about two and an English one five. Anything shorter is a label or a heading.
_SHORTEST: dict[Lang, int] = {"zh": 5, "en": 10}


@dataclass(frozen=True, slots=True)
class Recalled:
    text: str
    lang: Lang
    keyword: Keyword
    source: str
    row: int
    column: str


class Recall:
    """`vocabulary` gives None for a language that is not mined. The counts grow as the rows are read."""

    def __init__(self, vocabulary: Callable[[Lang], Vocabulary | None]) -> None:
        self.rows = self.skipped_rows = self.sentences = self.duplicates = 0
        self._vocabulary = vocabulary
        self._seen: set[bytes] = set()
        self._split = lru_cache(maxsize=1)(split)

    @property
    def recalled(self) -> int:
        return len(self._seen)

    def read(self, rows: Iterable[Record | Reject]) -> Iterator[Recalled]:
        for row in rows:
            if isinstance(row, Reject):
                self.skipped_rows += 1
                if self.skipped_rows <= _NAMED_REJECTS:
                    logger.warning("%s: skipped: %s", row.place, row.reason)
                continue
            self.rows += 1
            for text in row.texts:
                for sentence in self._sentences(text):
                    self.sentences += 1
                    if (found := self._keyword(sentence)) and self._is_new(sentence):
                        yield Recalled(sentence, *found, row.path, row.number, text.column)

    def _sentences(self, text: Text) -> list[str]:
        """The rows of a document share one context, which is split once."""
        ends, sentences = self._split(text.context, text.markup)
        return sentences[bisect_right(ends, text.start) : bisect_right(ends, text.end)]

    def _keyword(self, sentence: str) -> tuple[Lang, Keyword] | None:
        codes = languages_in(sentence)
        for lang, shortest in _SHORTEST.items():
            if lang in codes and (vocabulary := self._vocabulary(lang)) and (keyword := vocabulary.find(sentence)):
                return (lang, keyword) if sum(map(str.isalpha, sentence)) >= shortest else None
        return None

    def _is_new(self, sentence: str) -> bool:
        digest = hashlib.blake2b(identity(sentence).encode("utf-8", "replace"), digest_size=10).digest()
        known = digest in self._seen
        self.duplicates += known
        self._seen.add(digest)
        return not known


def split(context: str, markup: Markup) -> tuple[list[int], list[str]]:
    """Where each sentence ends in the source, and its text: without markup, but with any code or address in it."""
    ends, texts = [], []
    for sentence in read_prose(context, markup).sentences():
        start, end = sentence.source_span(0, len(sentence.text))
        ends.append(end)
        texts.append(" ".join(context[start:end].split()) if OPAQUE in sentence.text else sentence.written)
    return ends, texts
