"""Whether words are the writer's own, and used in earnest."""

from collections.abc import Iterable, Iterator

from unslant.detect.page import Hit
from unslant.detect.rule import as_variant
from unslant.lang import LANGUAGES, languages_in
from unslant.lang.language import Aside
from unslant.text.messages import Message

ASIDE_MESSAGES = {
    "mention": Message(
        "“{text}” is gendered, but seems to be discussed here, not used.",
        "“{text}”带有性别色彩，但这里似乎是在谈论这个说法，而不是使用它。",
    ),
    "work": Message(
        "“{text}” is gendered, but seems to be part of a title.", "“{text}”带有性别色彩，但这里似乎是标题的一部分。"
    ),
}


def aside(hit: Hit) -> Aside | None:
    sentence, start, end = hit.sentence, hit.match.start, hit.match.end
    for code in languages_in(hit.text):
        if LANGUAGES[code].voice.defines(sentence, start, end):
            return None
        found = LANGUAGES[code].voice.aside(sentence, start, end)
        if found:
            return found
    if sentence.quotation(start, end):
        return "quotation"
    return "quotation" if sentence.prose.syntax.is_quoted(sentence.source_span(start, end)[0]) else None


def marking_asides(hits: Iterable[Hit]) -> Iterator[Hit]:
    """The hits, with mentioned words and titles turned into the variants of `ASIDE_MESSAGES`."""
    for hit in hits:
        found = aside(hit)
        yield as_variant(hit, found) if found and found in ASIDE_MESSAGES else hit
