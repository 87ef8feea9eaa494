"""Findings as the editor's cards show them: each with the edits that a click would make."""

from dataclasses import dataclass, replace

from unslant.detect.checker import Checker
from unslant.detect.findings import Verdict, to_finding
from unslant.detect.placing import place
from unslant.detect.review import unchecked_notes
from unslant.lang.en.grammar.inflection import replace_words
from unslant.mitigate.round import run_round
from unslant.results import Edit, Finding, Lang, Markup, Note, Profile, Severity
from unslant.settings import at_least, default_severity
from unslant.text.edits import apply_changes


@dataclass(frozen=True, slots=True)
class Choice:
    """`label` is the suggestion, or None where the edits speak for themselves. `fix` would make a `safe` one."""

    label: str | None
    edits: list[Edit]
    safe: bool


@dataclass(frozen=True, slots=True)
class Card:
    """`variant` tells a masculine-coded word from a feminine one. `hold` is why `fix` leaves these words alone."""

    finding: Finding
    variant: str
    choices: list[Choice]
    hold: str | None


@dataclass(frozen=True, slots=True)
class Advice:
    cards: list[Card]
    unchecked: list[Note]


def advise(
    checker: Checker, text: str, *, profile: Profile, markup: Markup, min_severity: Severity | None, lang: Lang | None
) -> Advice:
    page, lang = checker.page(text, profile=profile, markup=markup), checker.language(lang)
    floor = min_severity or checker.settings.min_severity or default_severity(profile)
    verdicts = [verdict for verdict in checker.verdicts(page, floor) if at_least(verdict.severity, floor)]
    edits, leftovers = run_round(page, verdicts, floor=floor, every_pronoun=False, lang=lang)
    left = {id(leftover.verdict): leftover.reason for leftover in leftovers}
    cards = []
    for verdict in verdicts:
        finding, hold = to_finding(page, verdict, lang), left.get(id(verdict))
        choices = _choices(verdict, finding, safe=id(verdict) not in left)
        if verdict.rule.fix:
            # Its edits come from the round, and not from the rule.
            within = [edit for edit in edits if finding.start <= edit.start and edit.end <= finding.end]
            choices = [Choice(None, within, False)] if within else []
        elif choices and choices[0].safe and verdict.hit.match.person:
            # A person's noun and pronouns change together: with only one of them changed, the rest might go unfound.
            group = next((edit.group for edit in edits if edit.start <= finding.start < edit.end), None)
            choices[0] = replace(choices[0], edits=[edit for edit in edits if edit.group == group] or choices[0].edits)
        cards.append(Card(finding, verdict.hit.match.variant, choices, hold and hold.in_language(lang)))
    return Advice(cards, unchecked_notes(page, lang))


def _choices(verdict: Verdict, finding: Finding, *, safe: bool) -> list[Choice]:
    """A suggestion alone could leave "an proactive", or a verb that no longer agrees, so each comes as edits."""
    sentence, match = verdict.hit.sentence, verdict.hit.match
    choices = []
    if match.changes and (edits := place(sentence, match.changes, "")):
        mended = apply_changes(sentence.text, match.changes)
        is_first = match.suggestions and match.suggestions[0] in mended and any(c.new for c in match.changes)
        choices.append(Choice(finding.suggestions[0] if is_first else None, edits, safe))
    for words, label in zip(match.suggestions, finding.suggestions, strict=True):
        changes = replace_words(sentence.text, match.start, match.end, words)
        is_new = not choices or (words and label != choices[0].label)
        if is_new and (edits := place(sentence, changes, "")):
            choices.append(Choice(label or None, edits, False))
    return choices
