"""Mending a whole text: an edit where a case is sure, and a note where the writer must choose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from unslant.detect.checker import Checker
from unslant.detect.page import Page
from unslant.detect.placing import place
from unslant.detect.voice import ASIDE_MESSAGES
from unslant.genwriter.case import Gender
from unslant.genwriter.guarded import paragraphs
from unslant.genwriter.mending.adapt import Fit, near_fit
from unslant.genwriter.mending.clauses import clauses
from unslant.genwriter.mending.guard import (
    is_a_family_aside,
    is_the_subject,
    lost_and_added,
    may_be_framing,
    may_be_the_point,
)
from unslant.genwriter.mending.nearest import LEAST_MARGIN, shipped_index
from unslant.genwriter.mending.retrieve import CaseFinder
from unslant.genwriter.mending.template import shared_ends, tokenize
from unslant.genwriter.mending.whose import gender_described
from unslant.lang import main_language
from unslant.lang.foreign import is_foreign
from unslant.results import Edit, Lang, Note, Revision
from unslant.text.edits import apply_changes, apply_edits, compose
from unslant.text.offering import joined, offer
from unslant.text.prose import Sentence
from unslant.text.view import Change

_MOST_STEPS = 8
_LONGEST_SENTENCE = 2000
_LABEL_RULES = ("needless-marker", "marked-term")
_NOTED_RULES = ("personal-aside", "personality-remark", "unequal-titles", *_LABEL_RULES)
# Words that are quoted or only mentioned, and a title such as "actress", which is its holder's to choose.
_UNNOTED_VARIANTS = (*ASIDE_MESSAGES, "title")


def mend(page: Page, finder: CaseFinder, *, gender: Gender | None, lang: Lang) -> Revision:
    edits: list[Edit] = []
    notes: list[Note] = []
    menders = [
        _SentenceMender(sentence, finder, own_gender, lang)
        for sentences, own_gender in paragraphs(page.prose, gender)
        for sentence in sentences
        if len(sentence.text) <= _LONGEST_SENTENCE and not is_foreign(sentence.text)
    ]
    for mender in menders:
        new_edits, new_notes = mender.mend()
        edits += new_edits
        notes += new_notes
    for note in _remarks(page, lang):
        if not _touches(note.start, note.end, (*edits, *notes)):
            notes.append(note)
    for mender in menders:
        notes += mender.near_matches(edits, notes)
    edits = compose(page.prose.source, (), edits)
    return Revision(apply_edits(page.prose.source, edits), tuple(edits), tuple(notes))


def _remarks(page: Page, lang: Lang) -> list[Note]:
    """What the rules about people find is pointed out, even where no case can mend it.

    They read it as a letter, in which a spouse or child is an aside wherever it stands.
    """
    rules = tuple(name for name in _NOTED_RULES if page.settings.rules is None or name in page.settings.rules)
    checker = Checker(settings=replace(page.settings, rules=rules, model=None))
    review = checker.review_page(replace(page, profile="letter"), min_severity="hint", lang=lang)
    notes = []
    for finding, verdict in zip(review.findings, review.verdicts, strict=True):
        match, sentence = verdict.hit.match, verdict.hit.sentence
        is_a_label = finding.rule in _LABEL_RULES or match.variant == "looks"
        if is_a_label and is_the_subject(sentence.text, match.start, match.end):
            continue
        is_about_family = finding.rule == "personal-aside" and match.variant in ("family", "role")
        if is_about_family and not is_a_family_aside(sentence.text, match.start, match.end, sentence):
            continue
        if match.variant not in _UNNOTED_VARIANTS and not sentence.quotation(match.start, match.end):
            # Where the rule has no safe edit, the gender may be the sentence's point.
            is_sound = match.changes and not (finding.rule == "needless-marker" and may_be_the_point(sentence.text))
            notes.append(Note(finding.start, finding.end, finding.message, finding.suggestions if is_sound else ()))
    return notes


@dataclass(frozen=True, slots=True)
class _SentenceMender:
    sentence: Sentence
    finder: CaseFinder
    gender: Gender | None
    lang: Lang

    def mend(self) -> tuple[list[Edit], list[Note]]:
        found = self._fits(self.sentence.text)
        edits = list(self._edits(found))
        notes: list[Note] = []
        covered: list[Note] = []
        for fit in found:
            start, end = self.sentence.source_span(fit.start, fit.end)
            # A family fact is still there once it is neutral, so the offer to remove it stands.
            is_about_family = fit.case.framing in ("family", "despite")
            is_mended = not is_about_family and _touches(start, end, edits)
            if not (is_mended or self._is_quoted(fit.start, fit.end) or _touches(start, end, covered)):
                covered.append(Note(start, end, ""))
                notes.append(self._note(fit))
        return edits, notes

    def near_matches(self, edits: Sequence[Edit], notes: Sequence[Note]) -> list[Note]:
        """Notes on clauses that mean what a case does, and that nothing has mended or pointed out yet."""
        sentence, language = self.sentence, main_language(self.sentence.text)
        found: list[Note] = []
        for clause in clauses(sentence.text, language):
            is_covered = _touches(*sentence.source_span(clause.start, clause.end), (*edits, *notes, *found))
            if is_covered or self._is_quoted(*clause.hint) or not may_be_framing(clause, sentence):
                continue
            case, margin = shipped_index(language).nearest(clause)
            if margin >= LEAST_MARGIN[language]:
                found.append(self._note(near_fit(case, clause, sentence.text), case.as_example(self.lang)))
        return found

    def _fits(self, text: str) -> list[Fit]:
        return self.finder.find(text, self.sentence, main_language(self.sentence.text))

    def _edits(self, found: Sequence[Fit]) -> Iterator[Edit]:
        """Cases apply until none is left, so a second rewrite finds nothing. A sentence that never settles stays."""
        sentence, text = self.sentence, self.sentence.text
        edits: list[Edit] = []
        for _ in range(_MOST_STEPS):
            fit = next((fit for fit in found if _is_sure(fit, text)), None)
            if fit is None or fit.mended is None:
                break
            start, end, new = _difference(text, fit.mended)
            step = Edit(start, end, text[start:end], new, self._reason(fit, text))
            edits, text = compose(sentence.text, edits, [step]), fit.mended
            found = self._fits(text)
        else:
            return
        placed = [
            place(sentence, [Change(edit.start, edit.end, edit.new)], edit.reason)
            for edit in edits
            if not self._is_quoted(edit.start, edit.end)
        ]
        # One step may have set the article or the capital for the next, so half of them would not read.
        if all(placed):
            yield from (edit for group in placed for edit in group or ())

    def _note(self, fit: Fit, example: str = "") -> Note:
        sentence, reason = self.sentence, joined(self.lang, self._reason(fit, self.sentence.text), example)
        edits = None
        if fit.mended is not None and not lost_and_added(sentence.text, fit.mended, fit.case.lang)[1]:
            edits = place(sentence, [_difference(sentence.text, fit.mended)], reason)
        if not edits:
            return Note(*sentence.source_span(fit.start, fit.end), reason)
        start, end = min(edit.start for edit in edits), max(edit.end for edit in edits)
        inside = (Change(edit.start - start, edit.end - start, edit.new) for edit in edits)
        suggestion = apply_changes(sentence.prose.source[start:end], inside)
        return Note(start, end, joined(self.lang, reason, offer([suggestion], self.lang)), (suggestion,))

    def _reason(self, fit: Fit, text: str) -> str:
        return fit.case.explain(gender_described(fit, text, self.gender), self.lang)

    def _is_quoted(self, start: int, end: int) -> bool:
        sentence = self.sentence
        if sentence.quotation(start, start + 1) or sentence.quotation(max(end - 1, start), end):
            return True
        return bool(sentence.prose.syntax.is_quoted(sentence.source_span(start, end)[0]))


def _is_sure(fit: Fit, text: str) -> bool:
    if fit.mended is None or fit.mended == text or fit.loose or fit.case.offered:
        return False
    return not any(lost_and_added(text, fit.mended, fit.case.lang))


def _touches(start: int, end: int, spans: Sequence[Edit | Note]) -> bool:
    return any(start < span.end and span.start < end for span in spans)


def _difference(old: str, new: str) -> Change:
    """The one run of whole words that differs."""
    before, after = tokenize(old), tokenize(new)
    head, tail = shared_ends(before, after)
    start = sum(len(token.space + token.text) for token in before[:head])
    kept = len("".join(token.space + token.text for token in before[len(before) - tail :]).lstrip())
    if old[:start] != new[:start] or old[len(old) - kept :] != new[len(new) - kept :]:
        return Change(0, len(old), new)
    end, words = len(old) - kept, new[start : len(new) - kept]
    if old[start:end].startswith(" ") and words.startswith(" "):
        start, words = start + 1, words[1:]
    if old[start:end].endswith(" ") and words.endswith(" "):
        end, words = end - 1, words[:-1]
    return Change(start, end, words)
