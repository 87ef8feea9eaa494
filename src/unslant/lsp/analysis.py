"""What is known about one version of an open file."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property

from unslant.detect.checker import Checker
from unslant.detect.page import Page
from unslant.detect.review import Review
from unslant.mitigate.choices import Choices
from unslant.mitigate.fixer import Fixer
from unslant.results import Edit, Finding, Markup, Note


@dataclass(frozen=True)
class Analysis:
    """`review` is the whole text's. It is None where only the changed paragraphs were checked."""

    checker: Checker
    page: Page
    marks: list[Finding | Note]
    review: Review | None = None

    @classmethod
    def of(cls, checker: Checker, text: str, markup: Markup) -> "Analysis":
        page = checker.page(text, markup=markup)
        review = checker.review_page(page, suggesting=False)
        return cls(checker, page, [*review.findings, *review.unchecked], review)

    @property
    def text(self) -> str:
        return self.page.prose.source

    def after_typing(self, text: str) -> "Analysis":
        """The changed paragraphs checked afresh, and the other findings moved along.

        A change can matter further off, as when it names the person whom a later "he" stands for. So this is for
        showing at once, and a whole check follows.
        """
        first = _shared_length(self.text, text)
        kept_at_end = _shared_length(self.text[first:][::-1], text[first:][::-1])
        old_last, last = len(self.text) - kept_at_end, len(text) - kept_at_end
        changed_words = (word.start() for word in re.compile(r"\S+").finditer(text, first, last))
        page = self.page.revised(text, [max(first - 1, 0), *changed_words, last])
        review = self.checker.review_page(page, suggesting=False)

        growth = last - old_last
        marks = [mark for mark in self.marks if mark.end <= first]
        marks += [replace(m, start=m.start + growth, end=m.end + growth) for m in self.marks if m.start >= old_last]
        checked = [sentence.source_span(0, len(sentence.text)) for sentence in page.sentences]
        if checked:
            marks = [mark for mark in marks if mark.end <= checked[0][0] or mark.start >= checked[-1][1]]
        marks = list(dict.fromkeys([*marks, *review.findings, *review.unchecked]))
        return Analysis(self.checker, page, marks)

    @cached_property
    def choices(self) -> Choices:
        return Choices(self.page, self.review.verdicts if self.review else [], self.checker.language(None))

    @cached_property
    def safe_edits(self) -> tuple[Edit, ...]:
        """What `unslant fix` would do."""
        return Fixer(self.checker, suggesting=False).fix(self.text, markup=self.page.prose.markup).edits


def _shared_length(old: str, new: str) -> int:
    """How many characters both start with."""
    return bisect_left(range(1, len(old) + 1), True, key=lambda length: not new.startswith(old[:length]))
