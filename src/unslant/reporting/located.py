"""A document's findings, each with its place."""

import hashlib
from dataclasses import dataclass

from unslant.detect.checker import Checker
from unslant.formats.document import Document, Passage, Place
from unslant.results import Finding, Profile, Severity


@dataclass(frozen=True, slots=True)
class Located:
    path: str
    passage: Passage
    finding: Finding
    sentence: str
    sentence_span: tuple[int, int]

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
    """`foreign` are the places of text in other languages, and `foreign_share` how much of the document that is."""

    findings: list[Located]
    foreign: list[Place]
    foreign_share: float


def check_document(
    checker: Checker, path: str, document: Document, *, profile: Profile | None, min_severity: Severity | None
) -> Checked:
    findings, foreign, unread = [], [], 0
    for passage in document.passages:
        review = checker.review(passage.text, profile=profile, markup=passage.markup, min_severity=min_severity)
        found = zip(review.findings, review.sentences, review.sentence_spans, strict=True)
        findings += [Located(path, passage, *each) for each in found]
        foreign += [passage.locate(note.start) for note in review.unchecked]
        unread += sum(note.end - note.start for note in review.unchecked)
    return Checked(findings, foreign, unread / max(sum(len(passage.text) for passage in document.passages), 1))


def where(path: str, place: Place) -> str:
    return f"{path}:{place.line}:{place.column}" + (f" ({place.label})" if place.label else "")
