"""From a rule's hit to the finding that a user reads."""

from dataclasses import dataclass, replace

from unslant.detect.cues import find_cues
from unslant.detect.page import Hit, Page
from unslant.detect.placing import in_source_style
from unslant.detect.rule import Rule
from unslant.detect.suggestions import suggest
from unslant.results import Finding, Lang, Severity
from unslant.text.messages import Message
from unslant.text.offering import joined

_BETTER = Message(" Try {}.", "可改为{}。")
_CUES = Message(" ({})", "（{}）")
_COMMA = Message(", ", "、")
_OR = Message(" or ", "或")


@dataclass(frozen=True, slots=True)
class Verdict:
    """A hit that the settings let stand, with its final severity."""

    rule: Rule
    severity: Severity
    hit: Hit

    @property
    def span(self) -> tuple[int, int]:
        return self.hit.sentence.source_span(self.hit.match.start, self.hit.match.end)


def to_finding(page: Page, verdict: Verdict, lang: Lang, *, suggesting: bool = True) -> Finding:
    """Rewrites of a whole sentence are costly, so a caller that will not show them turns `suggesting` off."""
    rule, hit, source = verdict.rule, verdict.hit, page.prose.source
    start, end = verdict.span
    cues = find_cues(page, hit.sentence, rule.explained_by) if rule.explained_by else ()
    cues = tuple(hit.sentence.source_span(*cue) for cue in cues)
    suggestions = tuple(in_source_style(words, hit.sentence) for words in hit.match.suggestions)
    better = _OR.in_language(lang).join(f"“{words}”" for words in suggestions[:2] if words)
    marked = _COMMA.in_language(lang).join(f"“{' '.join(source[a:b].split())}”" for a, b in cues)
    message = rule.messages[hit.match.variant].in_language(lang)
    message = message.format(
        text=hit.sentence.written[hit.match.start : hit.match.end],
        cues=_CUES.in_language(lang).format(marked) if marked else "",
        better=_BETTER.in_language(lang).format(better) if better else "",
    )
    finding = Finding(
        rule.name,
        verdict.severity,
        start,
        end,
        source[start:end],
        message,
        hit.categories,
        suggestions,
        cues,
        hit.topic,
        # A pronoun's suggested edit can reach past the finding, and then only its first words are shown.
        safe=not (suggestions and hit.match.rewrite and not hit.match.changes),
    )
    return with_rewrites(finding, page, verdict, lang) if suggesting else finding


def with_rewrites(finding: Finding, page: Page, verdict: Verdict, lang: Lang) -> Finding:
    rewrites = tuple(each.text for each in suggest(page, verdict.rule, verdict.hit) if each.span == verdict.span)
    if rewrites:
        return replace(finding, suggestions=rewrites, safe=False)
    advice = verdict.rule.without_rewrite.get(verdict.hit.match.variant)
    return replace(finding, message=joined(lang, finding.message, advice.in_language(lang))) if advice else finding
