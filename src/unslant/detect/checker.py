"""The checker: a model and settings, applied to texts."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import get_args

from unslant.detect.findings import Verdict, to_finding
from unslant.detect.ignores import Ignores
from unslant.detect.own_terms import is_allowed
from unslant.detect.page import Page
from unslant.detect.review import Review, unchecked_notes
from unslant.detect.rule import Rule
from unslant.detect.rules import all_rules
from unslant.lang import read_prose
from unslant.models.model import Model, shipped_model
from unslant.results import Finding, Lang, Markup, Profile, Score, SettingsError, Severity, Strictness
from unslant.settings import SEVERITIES, Settings, at_least, choose, default_severity
from unslant.text.prose import Sentence

logger = logging.getLogger(__name__)


class Checker:
    """`model` is a `Model`, a folder or a hub name. An option left as None comes from `settings`, or is the default."""

    def __init__(self, *, model: Model | str | Path | None = None, settings: Settings | None = None) -> None:
        if settings is not None and not isinstance(settings, Settings):
            raise SettingsError(f"settings must be an unslant.Settings, not a {type(settings).__name__}")
        self.settings = settings or Settings()
        self._rules = _enabled_rules(self.settings)
        model = model or self.settings.model
        self._model = model if model is None or isinstance(model, Model) else Model(model)

    def model_for(self, head: str) -> Model:
        """The user's model, unless it was trained without this head."""
        return self._model if self._model and self._model.stage_for(head) else shipped_model()

    def check(
        self,
        text: str,
        *,
        profile: Profile | None = None,
        markup: Markup = "plain",
        min_severity: Severity | None = None,
        lang: Lang | None = None,
        strictness: Strictness | None = None,
    ) -> list[Finding]:
        review = self.review(
            text, profile=profile, markup=markup, min_severity=min_severity, lang=lang, strictness=strictness
        )
        if review.unchecked:
            logger.warning("from offset %d: %s", review.unchecked[0].start, review.unchecked[0].message)
        return review.findings

    def review(
        self,
        text: str,
        *,
        profile: Profile | None = None,
        markup: Markup = "plain",
        min_severity: Severity | None = None,
        lang: Lang | None = None,
        strictness: Strictness | None = None,
        suggesting: bool = True,
    ) -> Review:
        """The findings of `check`, and beside them the spans that could not be checked.

        Without `suggesting`, no time is spent on rewrites of stereotypes.
        """
        page = self.page(text, profile=profile, markup=markup, strictness=strictness)
        return self.review_page(page, min_severity=min_severity, lang=lang, suggesting=suggesting)

    def review_page(
        self, page: Page, *, min_severity: Severity | None = None, lang: Lang | None = None, suggesting: bool = True
    ) -> Review:
        lang = self.language(lang)
        floor = min_severity or self.settings.min_severity or default_severity(page.profile)
        verdicts = [verdict for verdict in self.verdicts(page, floor) if at_least(verdict.severity, floor)]
        findings = [to_finding(page, verdict, lang, suggesting=suggesting) for verdict in verdicts]
        sentences = [verdict.hit.sentence for verdict in verdicts]
        spans = [sentence.source_span(0, len(sentence.text)) for sentence in sentences]
        return Review(findings, [sentence.text for sentence in sentences], unchecked_notes(page, lang), spans, verdicts)

    def score(self, sentences: Iterable[str]) -> list[Score]:
        # Iterating over these gives the names of their columns, which would be scored without a word.
        if isinstance(sentences, Mapping) or getattr(sentences, "ndim", 1) > 1:
            raise TypeError(f'expected texts, not a {type(sentences).__name__}; pass one column, as in data["text"]')
        texts = [sentences] if isinstance(sentences, str) else list(sentences)
        for index, text in enumerate(texts):
            if not isinstance(text, str):
                raise TypeError(f"sentence {index}: expected text, not {type(text).__name__}")
        detector, classifier = self.model_for("corgi"), self.model_for("types")
        verdicts = detector.predict(texts)
        kinds = verdicts if classifier is detector else classifier.predict(texts)
        threshold, thresholds = detector.thresholds["corgi"]["biased"], classifier.thresholds["types"]
        scores = []
        for text, verdict, kind in zip(texts, verdicts, kinds, strict=True):
            probability = verdict["corgi"]["biased"] if text.strip() else 0.0
            labels = tuple(name for name, value in kind["types"].items() if value >= thresholds[name])
            scores.append(Score(probability, probability >= threshold, dict(kind["types"]), labels))
        return scores

    def language(self, lang: Lang | None) -> Lang:
        chosen: Lang = choose("lang", lang or self.settings.lang or "en", get_args(Lang))
        return chosen

    def page(
        self,
        text: str,
        *,
        profile: Profile | None = None,
        markup: Markup = "plain",
        strictness: Strictness | None = None,
    ) -> Page:
        """A text split into sentences, for `verdicts`."""
        profile = choose("profile", profile or self.settings.profile or "general", get_args(Profile))
        level: Strictness = choose(
            "strictness", strictness or self.settings.strictness or "normal", get_args(Strictness)
        )
        prose = read_prose(text, markup)
        if markup == "markdown" and prose.share() < 0.1:
            logger.warning("nearly all of this is code, links or front matter, and was skipped; try --markup plain")
        return Page(prose, profile or "general", self.settings, self.model_for, strictness=level)

    def verdicts(self, page: Page, floor: Severity) -> list[Verdict]:
        """What the rules at or above `floor` find, in reading order. A mild variant may itself lie below it."""
        floor = choose("severity", floor, SEVERITIES)
        ignores = Ignores(page.prose)
        by_sentence: dict[Sentence, list[Verdict]] = {}
        for rule in self._rules:
            severity = self.settings.severities.get(rule.name, rule.severity)
            if page.profile in rule.profiles and at_least(severity, floor):
                for hit in rule.find(page):
                    verdict = Verdict(rule, "hint" if hit.match.variant in rule.hints else severity, hit)
                    by_sentence.setdefault(hit.sentence, []).append(verdict)
        standing = [
            verdict
            for verdicts in by_sentence.values()
            for verdict in verdicts
            if not any(_supersedes(other, verdict) for other in verdicts)
            and not is_allowed(verdict.hit, self.settings.allow)
            and not ignores.cover(verdict.rule.name, *verdict.span)
        ]
        return sorted(standing, key=lambda verdict: (verdict.span[0], -verdict.span[1]))


def _enabled_rules(settings: Settings) -> list[Rule]:
    rules = all_rules()
    try:
        for name in (*(settings.rules or ()), *settings.disable, *settings.severities):
            choose("rule", name, rules)
    except SettingsError as error:
        raise SettingsError(f"{settings.path or 'settings'}: {error}") from None
    wanted = set(rules if settings.rules is None else settings.rules).difference(settings.disable)
    return [rule for name, rule in rules.items() if name in wanted]


def _supersedes(winner: Verdict, loser: Verdict) -> bool:
    a, b = winner.hit.match, loser.hit.match
    overlap = a.start < b.end and b.start < a.end
    return overlap and winner.rule.name in loser.rule.yields_to and at_least(winner.severity, loser.severity)
