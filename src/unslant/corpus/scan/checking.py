"""The checker as a scan uses it: one thread, and no sentence through the encoder twice."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from unslant.corpus.scan.job import Mark
from unslant.detect.checker import Checker
from unslant.detect.findings import Verdict
from unslant.detect.page import Page
from unslant.detect.rules import all_rules
from unslant.models.memory import RememberingModel
from unslant.models.model import Model
from unslant.results import Finding, Markup, Severity, UnslantError
from unslant.settings import Settings
from unslant.text.view import Change

logger = logging.getLogger(__name__)

T = TypeVar("T")

StoredRewrites = tuple[str, str, Sequence[tuple[Change, ...]]]
"""A rule, a sentence, and the changes of each of its rewrites."""
REWRITES = "rewrites"
"""Their key in a batch's line of marks, whose other keys are rows. The first release's lines lack it."""

_REMEMBERED = 5000


class Found(NamedTuple):
    """`probability` is the model's, for a rule that rests on the model alone."""

    finding: Finding
    sentence: str
    probability: float | None


@lru_cache(maxsize=1)
def _model(source: str | None, _fingerprint: str) -> Model:
    """A process loads the model once, for all its passes. It remembers, as corpora repeat their boilerplate."""
    return RememberingModel(source, _REMEMBERED, threads=1)


class ScanChecker(Checker):
    """With `takes`, it passes over the findings that a cleaning does not act on.

    Its pages share their rewrites, which cost many runs of the encoder, so the first pass can store them for cleaning.
    """

    def __init__(self, settings: Settings, takes: Callable[[Mark], bool] | None = None) -> None:
        super().__init__(model=_model(settings.model, Model(settings.model).fingerprint), settings=settings)
        self._takes = takes
        self._rewrites: dict[tuple[str, str], Sequence[tuple[Change, ...]]] = {}

    def page(self, text: str, **options: Any) -> Page:
        return replace(super().page(text, **options), known_rewrites=self._rewrites)

    def take_rewrites(self) -> list[StoredRewrites]:
        """Those worked out since the last call."""
        taken, self._rewrites = self._rewrites, {}
        return [(rule, sentence, candidates) for (rule, sentence), candidates in taken.items()]

    def use_rewrites(self, stored: Iterable[StoredRewrites]) -> None:
        self._rewrites = {
            (rule, sentence): [tuple(Change(*change) for change in changes) for changes in candidates]
            for rule, sentence, candidates in stored
        }

    def find(self, text: str, markup: Markup) -> list[Found]:
        page = self.page(text, markup=markup)
        review = self.review_page(page)
        pairs = zip(review.findings, review.sentences, strict=True)
        return [Found(finding, sentence, _probability(page, finding.rule, sentence)) for finding, sentence in pairs]

    def verdicts(self, page: Page, floor: Severity) -> list[Verdict]:
        def mark(verdict: Verdict) -> Mark:
            rule = verdict.rule.name
            return Mark(0, rule, verdict.severity, _probability(page, rule, verdict.hit.sentence.text))

        return [each for each in super().verdicts(page, floor) if not self._takes or self._takes(mark(each))]


def attempt(step: Callable[[], T]) -> T | None:
    """None if the step trips over its text: one odd row in a billion must not stop the rest, on every resume."""
    try:
        return step()
    except (UnslantError, MemoryError, OSError):
        raise
    except Exception:
        logger.debug("a row could not be processed", exc_info=True)
        return None


def _probability(page: Page, rule: str, sentence: str) -> float | None:
    head = all_rules()[rule].decided_by
    return round(max(page.predict(head, [sentence])[0].values()), 4) if head else None
