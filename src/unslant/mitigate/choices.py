"""What a person can do about each finding, as the edits that one click would make."""

from dataclasses import dataclass, replace

from unslant.detect.findings import Verdict
from unslant.detect.page import Page
from unslant.detect.placing import in_source_style, place
from unslant.detect.suggestions import suggest
from unslant.lang.en.grammar.inflection import replace_words
from unslant.mitigate.lists import with_lists_repaired
from unslant.mitigate.round import run_round
from unslant.results import Edit, Lang
from unslant.text.edits import apply_changes


@dataclass(frozen=True, slots=True)
class Choice:
    """`label` is the new words, or None where the edits speak for themselves.

    `fix` would make a `safe` one. A `suggested` one rewrites the sentence, and changes its claim.
    """

    label: str | None
    edits: list[Edit]
    safe: bool
    suggested: bool = False


class Choices:
    """The choices for a page's findings. It needs all of them, since one finding can hold back another's edit."""

    def __init__(self, page: Page, verdicts: list[Verdict], lang: Lang) -> None:
        self._page, self._lang = page, lang
        self._edits, leftovers = run_round(page, verdicts, floor="hint", every_pronoun=False, lang=lang)
        self._left = {id(leftover.verdict): leftover.reason for leftover in leftovers}

    def of(self, verdict: Verdict) -> list[Choice]:
        start, end = verdict.span
        if verdict.rule.fix:
            # Its edits come from the round, and not from the rule.
            within = [edit for edit in self._edits if start <= edit.start and edit.end <= end]
            return [Choice(None, within, False)] if within else []
        suggestions = suggest(self._page, verdict.rule, verdict.hit)
        rewrites = [Choice(None, list(each.edits), safe=False, suggested=True) for each in suggestions]
        choices = rewrites or _replacements(verdict, safe=id(verdict) not in self._left)
        if choices and choices[0].safe and verdict.hit.match.person:
            # A person's noun and pronouns change together: with only one of them changed, the rest might go unfound.
            group = next((edit.group for edit in self._edits if edit.start <= start < edit.end), None)
            choices[0] = replace(choices[0], edits=[e for e in self._edits if e.group == group] or choices[0].edits)
        return [replace(each, edits=with_lists_repaired(self._page.prose, each.edits, self._lang)) for each in choices]

    def hold(self, verdict: Verdict) -> str | None:
        """Why `fix` leaves these words alone."""
        reason = self._left.get(id(verdict))
        return reason.in_language(self._lang) if reason else None


def _replacements(verdict: Verdict, *, safe: bool) -> list[Choice]:
    """A suggestion alone could leave "an proactive", or a verb that no longer agrees, so each comes as edits."""
    sentence, match = verdict.hit.sentence, verdict.hit.match
    labels = [in_source_style(words, sentence) for words in match.suggestions]
    choices = []
    if match.changes and (edits := place(sentence, match.changes, "")):
        mended = apply_changes(sentence.text, match.changes)
        is_first = match.suggestions and match.suggestions[0] in mended and any(c.new for c in match.changes)
        choices.append(Choice(labels[0] if is_first else None, edits, safe))
    for words, label in zip(match.suggestions, labels, strict=True):
        changes = replace_words(sentence.text, match.start, match.end, words)
        is_new = not choices or (words and label != choices[0].label)
        if is_new and (edits := place(sentence, changes, "")):
            choices.append(Choice(label or None, edits, False))
    return choices
