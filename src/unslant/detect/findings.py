"""From a rule's hit to the finding that a user reads."""

import re
from dataclasses import dataclass

from unslant.detect.cues import find_cues
from unslant.detect.page import Hit, Page
from unslant.detect.rule import Rule
from unslant.lang.zh.script import HAN, is_traditional, to_traditional
from unslant.results import Finding, Lang, Severity
from unslant.text.messages import Message
from unslant.text.prose import Sentence

_BETTER = Message(" Try {}.", "可改为{}。")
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


def to_finding(page: Page, verdict: Verdict, lang: Lang) -> Finding:
    rule, hit, source = verdict.rule, verdict.hit, page.prose.source
    start, end = verdict.span
    cues = find_cues(page, hit.sentence, rule.explained_by) if rule.explained_by else ()
    cues = tuple(hit.sentence.source_span(*cue) for cue in cues)
    suggestions = tuple(in_source_style(words, hit.sentence) for words in hit.match.suggestions)
    better = _OR.in_language(lang).join(f"“{words}”" for words in suggestions[:2] if words)
    message = rule.messages[hit.match.variant].in_language(lang)
    message = message.format(
        text=hit.sentence.written[hit.match.start : hit.match.end],
        cues=_COMMA.in_language(lang).join(f"“{' '.join(source[a:b].split())}”" for a, b in cues),
        better=_BETTER.in_language(lang).format(better) if better else "",
    )
    return Finding(
        rule.name, verdict.severity, start, end, source[start:end], message, hit.categories, suggestions, cues
    )


def in_source_style(words: str, sentence: Sentence) -> str:
    """New words in the script and with the apostrophe that the source uses."""
    if "'" not in words and not HAN.search(words):
        return words
    start, end = sentence.source_span(0, len(sentence.text))
    source = sentence.prose.source
    if re.search("[A-Za-z]’[a-z]", source[start:end]):
        words = words.replace("'", "’")
    # A short sentence may hold only characters that both scripts share, so its neighbours get a say.
    own, around = source[start:end], source[max(start - 200, 0) : end + 200]
    if is_traditional(own) or (is_traditional(around) and to_traditional(own) == own):
        return to_traditional(words)
    return words
