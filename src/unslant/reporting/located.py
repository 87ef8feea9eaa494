"""A document's findings, each with its place."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace

from unslant.detect.checker import Checker
from unslant.detect.findings import Verdict, with_rewrites
from unslant.detect.page import Page
from unslant.formats.document import Document, Passage, Place
from unslant.mitigate.choices import Choice, Choices
from unslant.results import Finding, Lang, Profile, Severity


@dataclass(frozen=True, slots=True)
class Located:
    path: str
    passage: Passage
    finding: Finding
    sentence: str
    sentence_span: tuple[int, int]
    fixes: tuple[Choice, ...] = ()

    @property
    def place(self) -> Place:
        return self.passage.locate(self.finding.start)

    @property
    def end(self) -> Place:
        """The place just after the finding's last character."""
        last = self.passage.locate(self.finding.end - 1)
        return Place(last.line, last.column + 1)

    @property
    def fingerprint(self) -> str:
        """The same after the sentence has been moved or wrapped anew, and another once it has been reworded."""
        return fingerprint(self.finding.rule, self.finding.text, self.sentence)


def fingerprint(rule: str, words: str, sentence: str) -> str:
    """Baselines and code scanning store this, so it cannot change."""
    parts = (rule, "".join(words.split()), "".join(sentence.split()))
    return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Checked:
    """`foreign` are the places of text in other languages, and `foreign_share` how much of the document that is.

    `lost` are the places from which the markup could not be followed, each with the cause.
    """

    findings: list[Located]
    foreign: list[Place]
    foreign_share: float
    lost: list[tuple[Place, str]]


def check_document(
    checker: Checker,
    path: str,
    document: Document,
    *,
    profile: Profile | None,
    min_severity: Severity | None,
    select: Callable[[list[Located]], list[Located]] = list,
    fixes: bool = False,
) -> Checked:
    """`select` picks the findings to report. Only those are given suggestions and, if asked for, `fixes`."""
    findings, foreign, lost, unread = [], [], [], 0
    origins: dict[int, tuple[Page, Verdict, Choices | None]] = {}
    for passage in document.passages:
        page = checker.page(passage.text, profile=profile, markup=passage.markup)
        review = checker.review_page(page, min_severity=min_severity, suggesting=False)
        choices = Choices(page, review.verdicts, checker.language(None)) if fixes else None
        found = zip(review.verdicts, review.findings, review.sentences, review.sentence_spans, strict=True)
        for verdict, finding, sentence, span in found:
            findings.append(Located(path, passage, finding, sentence, span))
            origins[id(finding)] = page, verdict, choices
        lost_at = {start for start, _, _ in page.prose.syntax.unchecked}
        lost += [(passage.locate(note.start), note.message) for note in review.unchecked if note.start in lost_at]
        foreign += [passage.locate(note.start) for note in review.unchecked if note.start not in lost_at]
        unread += sum(note.end - note.start for note in review.unchecked if note.start not in lost_at)
    lang = checker.language(None)
    reported = [_with_advice(located, *origins[id(located.finding)], lang) for located in select(findings)]
    return Checked(reported, foreign, unread / max(sum(len(passage.text) for passage in document.passages), 1), lost)


def _with_advice(located: Located, page: Page, verdict: Verdict, choices: Choices | None, lang: Lang) -> Located:
    fixes = tuple(choice for choice in choices.of(verdict) if choice.safe or choice.suggested) if choices else ()
    return replace(located, finding=with_rewrites(located.finding, page, verdict, lang), fixes=fixes)


def where(path: str, place: Place) -> str:
    return f"{path}:{place.line}:{place.column}" + (f" ({place.label})" if place.label else "")
