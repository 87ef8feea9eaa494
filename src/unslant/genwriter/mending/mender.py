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
    is_all_that_is_known,
    is_the_subject,
    lost_and_added,
    may_be_framing,
    may_be_the_point,
)
from unslant.genwriter.mending.nearest import LEAST_MARGIN, shipped_index
from unslant.genwriter.mending.notebook import Notebook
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
    notebook = Notebook()
    menders = [
        _SentenceMender(sentence, finder, own_gender, lang)
        for sentences, own_gender in paragraphs(page.prose, gender)
        for sentence in sentences
        if len(sentence.text) <= _LONGEST_SENTENCE and not is_foreign(sentence.text)
    ]
    for mender in menders:
        mender.mend(notebook)
    _note_remarks(page, lang, notebook)
    for mender in menders:
        mender.note_near_matches(notebook)
    edits = compose(page.prose.source, (), notebook.edits)
    return Revision(apply_edits(page.prose.source, edits), tuple(edits), tuple(notebook.notes))


def _note_remarks(page: Page, lang: Lang, notebook: Notebook) -> None:
    """What the rules about people find is pointed out, even where no case can mend it.

    They read it as a letter, in which a spouse or child is an aside wherever it stands.
    """
    rules = tuple(name for name in _NOTED_RULES if page.settings.rules is None or name in page.settings.rules)
    checker = Checker(settings=replace(page.settings, rules=rules, model=None))
    review = checker.review_page(replace(page, profile="letter"), min_severity="hint", lang=lang)
    for finding, verdict in zip(review.findings, review.verdicts, strict=True):
        match, sentence = verdict.hit.match, verdict.hit.sentence
        is_a_label = finding.rule in _LABEL_RULES or match.variant == "looks"
        if is_a_label and is_the_subject(sentence.text, match.start, match.end):
            continue
        is_about_family = finding.rule == "personal-aside" and match.variant in ("family", "role")
        if is_about_family and not is_a_family_aside(sentence.text, match.start, match.end, sentence):
            continue
        span = finding.start, finding.end
        if notebook.is_edited(span) or notebook.is_noted(span, sentence, is_about_family=is_about_family):
            continue
        if match.variant not in _UNNOTED_VARIANTS and not sentence.quotation(match.start, match.end):
            # Where the rule has no safe edit, the gender may be the sentence's point.
            is_sound = match.changes and not (finding.rule == "needless-marker" and may_be_the_point(sentence.text))
            note = Note(*span, finding.message, finding.suggestions if is_sound else ())
            notebook.add_note(note, span, sentence, is_about_family=is_about_family)


@dataclass(frozen=True, slots=True)
class _SentenceMender:
    sentence: Sentence
    finder: CaseFinder
    gender: Gender | None
    lang: Lang

    def mend(self, notebook: Notebook) -> None:
        sentence, found = self.sentence, self._fits(self.sentence.text)
        notebook.edits += self._edits(found)
        for fit in found:
            span, is_about_family = sentence.source_span(fit.start, fit.end), fit.case.framing in ("family", "despite")
            # A family fact is still there once it is neutral, so the offer to remove it stands.
            if (not is_about_family and notebook.is_edited(span)) or self._is_quoted(fit.start, fit.end):
                continue
            if not notebook.is_noted(span, sentence, is_about_family=is_about_family):
                choices = _choices(fit, found) if is_about_family else [fit]
                notebook.add_note(self._note(choices), span, sentence, is_about_family=is_about_family)

    def note_near_matches(self, notebook: Notebook) -> None:
        """Notes on clauses that mean what a case does, and that nothing has mended or pointed out yet."""
        sentence, language = self.sentence, main_language(self.sentence.text)
        for clause in clauses(sentence.text, language):
            span, is_about_family = sentence.source_span(clause.start, clause.end), clause.framing == "family"
            if notebook.is_edited(span) or notebook.is_noted(span, sentence, is_about_family=is_about_family):
                continue
            if self._is_quoted(*clause.hint) or not may_be_framing(clause, sentence):
                continue
            case, margin = shipped_index(language).nearest(clause)
            if margin >= LEAST_MARGIN[language]:
                note = self._note([near_fit(case, clause, sentence.text)], case.as_example(self.lang))
                notebook.add_note(note, span, sentence, is_about_family=is_about_family)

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

    def _note(self, choices: Sequence[Fit], example: str = "") -> Note:
        """`choices` fit the same words, and each gives a suggestion if it can."""
        sentence, first = self.sentence, choices[0]
        reason = joined(self.lang, self._reason(first, sentence.text), example)
        offers = [edits for fit in choices if (edits := self._offered_edits(fit, reason))]
        if not offers:
            return Note(*sentence.source_span(first.start, first.end), reason)
        start = min(edit.start for edits in offers for edit in edits)
        end = max(edit.end for edits in offers for edit in edits)
        changes = ([Change(edit.start - start, edit.end - start, edit.new) for edit in edits] for edits in offers)
        suggestions = tuple(dict.fromkeys(apply_changes(sentence.prose.source[start:end], one) for one in changes))
        return Note(start, end, joined(self.lang, reason, offer(suggestions, self.lang)), suggestions)

    def _offered_edits(self, fit: Fit, reason: str) -> Sequence[Edit]:
        text = self.sentence.text
        if fit.mended is None or lost_and_added(text, fit.mended, fit.case.lang)[1]:
            return ()
        return place(self.sentence, [_difference(text, fit.mended)], reason) or ()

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
    return not is_all_that_is_known(fit, text) and not any(lost_and_added(text, fit.mended, fit.case.lang))


def _choices(fit: Fit, found: Sequence[Fit]) -> list[Fit]:
    """Every mend of the same words, and first the one that keeps most of the sentence."""
    same = [other for other in found if (other.start, other.end) == (fit.start, fit.end)]
    return sorted(same, key=lambda other: -len(other.mended or ""))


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
