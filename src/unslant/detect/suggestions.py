"""A rule's rewrites of a sentence, as edits to the source that a person may accept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from unslant.detect.page import Hit, Page
from unslant.detect.placing import place
from unslant.detect.rule import Rule
from unslant.detect.voice import aside
from unslant.lang import LANGUAGES
from unslant.results import Edit
from unslant.text.diff import differences
from unslant.text.edits import apply_changes
from unslant.text.prose import Sentence
from unslant.text.view import Change

MOST_SUGGESTIONS = 3


@dataclass(frozen=True, slots=True)
class Suggestion:
    """`text` can replace `span` of the source, and `edits` make the same change."""

    span: tuple[int, int]
    text: str
    edits: tuple[Edit, ...]


def suggest(page: Page, rule: Rule, hit: Hit) -> list[Suggestion]:
    """Best first, and all for one span. That is the finding's own, unless a match's rewrite reaches past it.

    Other people's words get none: a quotation, or a view that the writer only relays.
    """
    sentence, match = hit.sentence, hit.match
    if not (rule.rewrites or match.rewrite) or match.variant in rule.hints or aside(hit):
        return []
    span = sentence.source_span(match.start, match.end)
    candidates = _rewrites(page, rule, sentence) if rule.rewrites else [match.rewrite]
    placed = (_placed(sentence, changes, span) for changes in candidates)
    # A deletion may take markup from outside the span, and then no string could stand in the span's place.
    by_text = {each.text: each for each in placed if each and (each.span == span or match.rewrite)}
    return list(by_text.values())[:MOST_SUGGESTIONS]


def _rewrites(page: Page, rule: Rule, sentence: Sentence) -> Sequence[tuple[Change, ...]]:
    if rule.rewrites is None or _only_quotes_a_gender(page, sentence):
        return []
    key = rule.name, sentence.text
    if key not in page.known_rewrites:
        page.known_rewrites[key] = rule.rewrites(page, sentence)
    return page.known_rewrites[key]


def _placed(sentence: Sentence, changes: Sequence[Change], span: tuple[int, int]) -> Suggestion | None:
    if any(sentence.quotation(change.start, change.end) for change in changes):
        return None
    edits = place(sentence, changes, "") or place(sentence, _word_by_word(sentence, changes), "")
    if not edits:
        return None
    start, end = min(span[0], *(edit.start for edit in edits)), max(span[1], *(edit.end for edit in edits))
    inside = (Change(edit.start - start, edit.end - start, edit.new) for edit in edits)
    text = apply_changes(sentence.prose.source[start:end], inside)
    return Suggestion((start, end), text, tuple(replace(edit, safe=False) for edit in edits))


def _only_quotes_a_gender(page: Page, sentence: Sentence) -> bool:
    patterns = (LANGUAGES[code].gender.WORDS for code in page.sentences[sentence])
    words = [word for pattern in patterns for word in pattern.finditer(sentence.text)]
    return bool(words) and all(sentence.quotation(*word.span()) for word in words)


def _word_by_word(sentence: Sentence, changes: Sequence[Change]) -> Iterator[Change]:
    """A long change may cross markup that its changed words do not."""
    for start, end, new in changes:
        for inner in differences(sentence.text[start:end], new):
            yield Change(start + inner.start, start + inner.end, inner.new)
