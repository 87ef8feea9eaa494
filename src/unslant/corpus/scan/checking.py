"""The checker as a scan uses it: one thread, and no sentence through the encoder twice."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from unslant.corpus.scan.job import Mark
from unslant.detect.checker import Checker
from unslant.detect.findings import Verdict
from unslant.detect.page import Page
from unslant.models.model import Model, Prediction
from unslant.results import Finding, Markup, Severity, UnslantError
from unslant.settings import Settings

logger = logging.getLogger(__name__)

T = TypeVar("T")

_HEADS = {"stereotype": "stereotype", "gendered-description": "corgi"}
_REMEMBERED = 5000
_LONGEST_REMEMBERED = 500


class Found(NamedTuple):
    """`probability` is the model's, for a rule that rests on the model alone."""

    finding: Finding
    sentence: str
    probability: float | None


class _RememberingModel(Model):
    """Corpora repeat their boilerplate. An answer depends on its sentence alone, so remembering changes none."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source, threads=1)
        self._answers: OrderedDict[str, Prediction] = OrderedDict()

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        answers = {text: self._answers.pop(text) for text in texts if text in self._answers}
        if new := [text for text in texts if text not in answers]:
            answers.update(zip(new, super().predict(new), strict=True))
        self._answers.update(pair for pair in answers.items() if len(pair[0]) <= _LONGEST_REMEMBERED)
        while len(self._answers) > _REMEMBERED:
            self._answers.popitem(last=False)
        return [answers[text] for text in texts]


@lru_cache(maxsize=1)
def _model(source: str | None, _fingerprint: str) -> Model:
    """A process loads the model once, for all its passes."""
    return _RememberingModel(source)


class ScanChecker(Checker):
    """With `takes`, it passes over the findings that a cleaning does not act on."""

    def __init__(self, settings: Settings, takes: Callable[[Mark], bool] | None = None) -> None:
        super().__init__(model=_model(settings.model, Model(settings.model).fingerprint), settings=settings)
        self._takes = takes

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
    return round(max(page.predict(_HEADS[rule], [sentence])[0].values()), 4) if rule in _HEADS else None
