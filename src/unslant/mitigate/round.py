"""One round of `fix`: the safe edits for what the checker finds, and what is left over."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from unslant.detect.findings import Verdict, to_finding
from unslant.detect.page import Hit, Page
from unslant.detect.rule import Message
from unslant.detect.voice import ASIDE_MESSAGES
from unslant.lang import LANGUAGES
from unslant.mitigate.comments import is_commented
from unslant.mitigate.descriptions import mend_descriptions
from unslant.mitigate.holds import MARKUP, hold
from unslant.mitigate.placing import Draft, place
from unslant.results import Edit, Lang, Severity
from unslant.settings import at_least

_NEUTRAL_PRONOUN = Message("A neutral pronoun.", "改用中性代词。")
_NEUTRAL_WORDS = Message("Neutral words for a gendered description.", "用中性的说法替换带有性别色彩的描写。")


@dataclass(frozen=True, slots=True)
class Leftover:
    """A finding with no edit. `hold` says why it must stay, and is None where we only know no safe edit."""

    verdict: Verdict
    hold: Message | None = None


def run_round(
    page: Page, verdicts: list[Verdict], *, floor: Severity, every_pronoun: bool, lang: Lang
) -> tuple[list[Edit], list[Leftover]]:
    # A title or a mentioned word is only a hint, but the writer is told why it stayed.
    verdicts = [v for v in verdicts if at_least(v.severity, floor) or v.hit.match.variant in ("title", *ASIDE_MESSAGES)]
    claims = {verdict.hit.sentence for verdict in verdicts if verdict.rule.name == "stereotype"}
    # A claim that the next sentence disowns is no finding, but an edit would change what is disowned.
    claims.update(page.above("stereotype", list(filter(page.is_rebutted, {v.hit.sentence for v in verdicts}))))

    draft, leftovers = Draft(), []
    # Where edits clash, the more severe finding wins, and the other waits for the next round.
    for verdict in sorted(_with_mended_descriptions(page, verdicts), key=_priority):
        hit = verdict.hit
        reason = hold(verdict, in_claim=hit.sentence in claims, bold=floor == "hint")
        if reason is None and hit.match.changes and at_least(verdict.severity, floor):
            if edits := place(hit.sentence, hit.match.changes, _reason(page, verdict, lang)):
                draft.add(edits)
                continue
            reason = MARKUP
        leftovers.append(Leftover(verdict, reason))
    if every_pronoun:
        for sentence, codes in page.sentences.items():
            for match in (match for code in codes for match in LANGUAGES[code].pronouns.neutralise(sentence)):
                draft.add(place(sentence, match.changes, _NEUTRAL_PRONOUN.in_language(lang)) or ())
    return draft.edits, leftovers


def _with_mended_descriptions(page: Page, verdicts: list[Verdict]) -> Iterator[Verdict]:
    """The verdicts, with each gendered description that can be mended split into its replacements."""
    descriptions = [v for v in verdicts if v.rule.name == "gendered-description" and not is_commented(v)]
    mended = mend_descriptions(page, [verdict.hit.sentence for verdict in descriptions])
    for verdict in verdicts:
        if verdict.rule.name != "gendered-description":
            yield verdict
        elif not is_commented(verdict):
            for match in mended.get(verdict.hit.sentence, [verdict.hit.match]):
                yield replace(
                    verdict, hit=Hit(verdict.hit.sentence, replace(match, variant=""), verdict.hit.categories)
                )


def _priority(verdict: Verdict) -> tuple[bool, bool]:
    return verdict.rule.name == "gendered-description", verdict.severity != "error"


def _reason(page: Page, verdict: Verdict, lang: Lang) -> str:
    if verdict.rule.name == "gendered-description":
        return _NEUTRAL_WORDS.in_language(lang)
    without_advice = replace(verdict.hit, match=replace(verdict.hit.match, suggestions=()))
    return to_finding(page, replace(verdict, hit=without_advice), lang).message
