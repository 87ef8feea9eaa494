"""Findings as the editor's cards show them: each with the edits that a click would make."""

from dataclasses import dataclass

from unslant.detect.checker import Checker
from unslant.detect.findings import to_finding
from unslant.detect.review import unchecked_notes
from unslant.detect.rules.coded_word import count_communal
from unslant.mitigate.choices import Choice, Choices
from unslant.results import Finding, Lang, Markup, Note, Profile, Severity
from unslant.settings import at_least, default_severity


@dataclass(frozen=True, slots=True)
class Card:
    """`variant` tells a masculine-coded word from a feminine one. `hold` is why `fix` leaves these words alone."""

    finding: Finding
    variant: str
    choices: list[Choice]
    hold: str | None


@dataclass(frozen=True, slots=True)
class Advice:
    """`communal` counts the words that weigh in an ad's balance, and get no card."""

    cards: list[Card]
    unchecked: list[Note]
    communal: int = 0


def advise(
    checker: Checker, text: str, *, profile: Profile, markup: Markup, min_severity: Severity | None, lang: Lang | None
) -> Advice:
    page, lang = checker.page(text, profile=profile, markup=markup), checker.language(lang)
    floor = min_severity or checker.settings.min_severity or default_severity(profile)
    verdicts = [verdict for verdict in checker.verdicts(page, floor) if at_least(verdict.severity, floor)]
    choices = Choices(page, verdicts, lang)
    cards = [Card(to_finding(page, v, lang), v.hit.match.variant, choices.of(v), choices.hold(v)) for v in verdicts]
    return Advice(cards, unchecked_notes(page, lang), count_communal(page) if profile == "job-ad" else 0)
