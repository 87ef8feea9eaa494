"""Retrieval: the cases are narrowed by their words, and those that are left are ranked by embedding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from unslant.genwriter.mending.adapt import Fit, fits
from unslant.genwriter.mending.case import MendingCase, shipped_mends
from unslant.genwriter.mending.generalize import generalized
from unslant.genwriter.mending.guard import belongs, reads_well
from unslant.genwriter.mending.nearest import shipped_index
from unslant.genwriter.mending.template import SENTENCE_START, tokenize, written
from unslant.models.embedder import Embedder
from unslant.results import Lang
from unslant.text.prose import Sentence

_TOKENS_AROUND = 3


@dataclass(frozen=True, slots=True)
class CaseFinder:
    """`own` cases come before the shipped ones. `threshold` is the least cosine for a loose fit.

    Without one, or a Sentence-BERT model's, the phrase must be more like the case than like any plain clause.
    """

    own: Sequence[MendingCase]
    embedder: Embedder
    threshold: float | None = None

    def find(self, text: str, sentence: Sentence, lang: Lang) -> list[Fit]:
        """The best first: a user's own, an exact fit, the one that covers most, and then the most similar."""
        lowered = text.lower()
        cases = [case for case in (*self.own, *shipped_mends(lang)) if case.cue in lowered and case.lang == lang]
        found = [fit for case in cases for fit in fits(case, text) if belongs(fit, text, sentence)]
        found = [fit if reads_well(fit, text, sentence) else replace(fit, mended=None) for fit in found]
        exact = [fit for fit in found if not fit.loose]
        found = exact + [fit for fit in found if fit.loose and not any(_overlap(fit, other) for other in exact)]
        found = [fit for fit in found if not fit.loose or self._is_similar(fit, text)]
        # The encoder costs a thousand times a pattern, so it is asked only where there is something to decide.
        rivals = [fit for fit in found if sum(_span(fit) == _span(other) for other in found) > 1]
        similarity = {fit: self._similarity(fit, text) for fit in rivals}
        return sorted(
            found,
            key=lambda fit: (fit.case.framing != "own", fit.loose, fit.start - fit.end, -similarity.get(fit, 1)),
        )

    def _is_similar(self, fit: Fit, text: str) -> bool:
        least = self.embedder.threshold if self.threshold is None else self.threshold
        if least is None:
            return shipped_index(fit.case.lang).is_nearer_than_plain(*_phrase_and_problem(fit, text))
        return self._similarity(fit, text) >= least

    def _similarity(self, fit: Fit, text: str) -> float:
        phrase, problem = self.embedder.embed(_phrase_and_problem(fit, text))
        return float(phrase @ problem)


def _phrase_and_problem(fit: Fit, text: str) -> tuple[str, str]:
    before, after = tokenize(text[: fit.start])[-_TOKENS_AROUND:], tokenize(text[fit.end :])[:_TOKENS_AROUND]
    start = max(text.rfind(written(before), 0, fit.start), 0)
    end = max(text.find(written(after), fit.end), fit.end) + len(written(after))
    return generalized(text[start:end], fit.case.lang)[0], fit.case.problem.removeprefix(SENTENCE_START)


def _span(fit: Fit) -> tuple[int, int]:
    return fit.start, fit.end


def _overlap(one: Fit, other: Fit) -> bool:
    return one.start < other.end and other.start < one.end
