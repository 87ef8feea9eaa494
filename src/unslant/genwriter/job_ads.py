"""Job ads: neutral wording that asks for the same thing, and the balance of coded words before and after."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from unslant.detect.checker import Checker
from unslant.detect.findings import Verdict
from unslant.detect.page import Page
from unslant.detect.rules.coded_word import count_communal
from unslant.lang import LANGUAGES
from unslant.mitigate.fixer import Fixer
from unslant.models.model import Model
from unslant.results import Lang, Markup, Note, Revision, Severity
from unslant.text.messages import Message
from unslant.text.offering import APPLIED

_BOTH_FORMS = re.compile(r"(?i)/|\bor\b|或")
_CONFIRM = Message(
    "A limit by gender or family was taken out here: “{}”. Check that the terms are still the ones that you want.",
    "此处去掉了按性别或婚育状况设的限制：“{}”。请确认现在的条件符合本意。",
)
_BALANCE = Message(
    "Coded wording, before and after: masculine {0.masculine} → {1.masculine}, feminine {0.feminine} → {1.feminine}, "
    "proxies for gender {0.proxy} → {1.proxy}.",
    "修改前后的性别倾向措辞：偏男性化 {0.masculine} → {1.masculine}，偏女性化 {0.feminine} → {1.feminine}，"
    "变相筛选性别 {0.proxy} → {1.proxy}。",
)


@dataclass(frozen=True, slots=True)
class Balance:
    """How often an ad uses each kind of coded wording. A proxy is a demand on looks or voice."""

    masculine: int = 0
    feminine: int = 0
    proxy: int = 0


def balance(text: str, *, markup: Markup = "plain", checker: Checker | None = None) -> Balance:
    """Counts what the `coded-word` rule finds and the communal words, less the terms that the settings allow."""
    counter = Checker(settings=replace((checker or Checker()).settings, model=None, rules=("coded-word",), disable=()))
    page = counter.page(text, profile="job-ad", markup=markup)
    verdicts = counter.verdicts(page, "hint")
    counts = Counter(verdict.hit.match.variant for verdict in verdicts)
    return Balance(counts["masculine"], counts["feminine"] + count_communal(page), counts["proxy"])


def rewrite_job_ad(
    text: str, *, markup: Markup = "plain", lang: Lang | None = None, checker: Checker | None = None
) -> Revision:
    """Replace coded wording and drop gender requirements. The first note gives the balance before and after."""
    checker = checker or Checker()
    lang = checker.language(lang)
    # A limit has to go before the ad can be posted. What a stereotype should say in its place is the writer's choice.
    fixer = Fixer(_AdChecker(checker), accepts=lambda verdict: not verdict.rule.is_claim)
    revision = fixer.fix(text, profile="job-ad", markup=markup, min_severity="hint", lang=lang)
    if not text.strip():
        return revision
    before = balance(text, markup=markup, checker=checker)
    after = balance(revision.text, markup=markup, checker=checker) if revision.edits else before
    notes = sorted([*revision.notes, *_to_confirm(revision, lang)], key=lambda note: note.start)
    return replace(revision, notes=(Note(0, 0, _BALANCE.in_language(lang).format(before, after)), *notes))


def _to_confirm(revision: Revision, lang: Lang) -> Iterator[Note]:
    """A note on each limit that could only be removed by changing the terms, with the words that it had."""
    for edit in revision.edits:
        if not edit.safe and APPLIED.in_language(lang) in edit.reason:
            yield Note(edit.start, edit.end, _CONFIRM.in_language(lang).format(" ".join(edit.old.split())))


class _AdChecker(Checker):
    """The user's checker, without the edits meant for fiction and without those to an equal-opportunity statement."""

    def __init__(self, checker: Checker) -> None:
        settings = checker.settings
        super().__init__(settings=replace(settings, model=None, disable=(*settings.disable, "gendered-description")))
        self._original = checker

    def model_for(self, head: str) -> Model:
        return self._original.model_for(head)

    def verdicts(self, page: Page, floor: Severity) -> list[Verdict]:
        return [verdict for verdict in super().verdicts(page, floor) if not _is_protected(page, verdict)]


def _is_protected(page: Page, verdict: Verdict) -> bool:
    # "We are an equal opportunity employer, but men are preferred" is no such statement.
    if verdict.rule.is_claim or verdict.rule.severity == "error":
        return False
    sentence = verdict.hit.sentence
    # A statement runs on over several sentences, where "his or her" is inclusive already.
    both_forms = _BOTH_FORMS.search(verdict.hit.text)
    text = sentence.before + sentence.text + sentence.after if both_forms else sentence.text
    return any(LANGUAGES[code].coded_words.is_equal_opportunity(text) for code in page.sentences[sentence])
