"""Findings as the editor's cards show them: each with the edits that a click would make."""

from collections.abc import Sequence
from dataclasses import dataclass

from unslant.detect.checker import Checker
from unslant.detect.findings import to_finding
from unslant.detect.own_terms import is_allowed
from unslant.detect.review import unchecked_notes
from unslant.genwriter.job_ads import Balance, balance
from unslant.mitigate.choices import Choice, Choices
from unslant.results import Finding, Lang, Markup, Note, Profile, Severity
from unslant.settings import at_least, default_severity
from unslant.web.editor.wording import without_commands


@dataclass(frozen=True, slots=True)
class Card:
    """`phrase` is the finding's words as `allow` takes them. `hold` is why `fix` leaves them alone."""

    finding: Finding
    phrase: str
    choices: list[Choice]
    hold: str | None


@dataclass(frozen=True, slots=True)
class Advice:
    """`allowed` counts the findings that the user's own list keeps from having a card. An ad has a `balance`."""

    cards: list[Card]
    unchecked: list[Note]
    allowed: int
    balance: Balance | None


def advise(
    checker: Checker,
    text: str,
    *,
    profile: Profile,
    markup: Markup,
    min_severity: Severity | None,
    lang: Lang | None,
    allow: Sequence[str],
) -> Advice:
    page, lang = checker.page(text, profile=profile, markup=markup), checker.language(lang)
    floor = min_severity or checker.settings.min_severity or default_severity(profile)
    found = [verdict for verdict in checker.verdicts(page, floor) if at_least(verdict.severity, floor)]
    verdicts = [verdict for verdict in found if not is_allowed(verdict.hit, tuple(allow))]
    choices = Choices(page, verdicts, lang)
    cards = [
        Card(to_finding(page, v, lang), v.hit.text, choices.of(v), (hold := choices.hold(v)) and without_commands(hold))
        for v in verdicts
    ]
    coded = balance(text, markup=markup, checker=checker) if profile == "job-ad" else None
    return Advice(cards, unchecked_notes(page, lang), len(found) - len(verdicts), coded)
