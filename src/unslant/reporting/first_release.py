"""What the first release may have reported at a place, for the baselines that it wrote.

They hold only a hash of each finding's rule, words and sentence. That cannot be reversed, but it can be tried against
every sentence and span that the release could have chosen around a finding of today's. A wrong guess matches nothing.
The tables here describe that release, and must not follow changes to the rules or to the splitting of sentences.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import chain

from unslant.formats.document import Passage
from unslant.lang import read_prose
from unslant.reporting.located import fingerprint
from unslant.results import Finding, Markup
from unslant.text.prose import Prose

Span = tuple[int, int]

_WHOLE_SENTENCE_RULES = ("stereotype", "gendered-description")
_MOST_TOKENS = {
    "gender-requirement": 30,
    "marked-term": 10,
    "needless-marker": 10,
    "generic-pronoun": 6,
    "coded-word": 10,
}
_TOKEN = re.compile(r"[A-Za-z]+|\S")

_LONGEST_SENTENCE = 600
_STOP = re.compile(r"""[.!?。！？…]+(?P<closers>["'”’」』)）】》\]]*)|[\t\n]""")
_LIST_MARKER = re.compile(
    r"[-*+–—>]+(?=\s)|[•·●▪◦■◆★①-⑳]|[(（]?(?:\d{1,2}|[一二三四五六七八九十]{1,2})(?:[、)）]|[.．](?!\d))|\(?\b[a-z]\)(?=\s)"
)
_NEAREST_EDGES = 8
"""How many possible ends of a sentence are tried on each side of a finding. Abbreviations and lines use them up."""


class FirstReleaseReading:
    """One passage. It is also read as plain text, which is how the release read any markup that it did not know."""

    def __init__(self, passage: Passage) -> None:
        markups: set[Markup] = {"markdown" if passage.markup == "mdx" else passage.markup, "plain"}
        self._readings = [read_prose(passage.text, markup, whole=True) for markup in sorted(markups)]

    def guesses(self, finding: Finding, sentence_span: Span) -> Iterator[tuple[str, Span]]:
        """The fingerprint and source span of each finding of this rule that could have overlapped this one."""
        if finding.rule not in (*_WHOLE_SENTENCE_RULES, *_MOST_TOKENS):
            return
        for prose in self._readings:
            start, end = _in_prose(prose, finding.start, finding.end)
            phrases = list(_phrases(prose, start, end, _MOST_TOKENS.get(finding.rule, 0)))
            for first, last in _sentences(prose, start, end, _in_prose(prose, *sentence_span)):
                sentence = "".join(prose.text[first:last].split())
                spans = [source for (a, b), source in phrases if first <= a and b <= last]
                for span in (prose.source_span(first, last), *spans):
                    yield fingerprint(finding.rule, prose.source[span[0] : span[1]], sentence), span


def _in_prose(prose: Prose, start: int, end: int) -> Span:
    places = range(len(prose.text))
    return (
        bisect_right(places, start, key=lambda place: prose.source_span(place, place + 1)[1]),
        bisect_left(places, end, key=lambda place: prose.source_span(place, place + 1)[0]),
    )


def _phrases(prose: Prose, start: int, end: int, most_tokens: int) -> Iterator[tuple[Span, Span]]:
    """Each run of tokens that overlaps this span, in the prose and in the source."""
    near = _TOKEN.finditer(prose.text, max(start - _LONGEST_SENTENCE, 0), end + _LONGEST_SENTENCE)
    tokens = [token.span() for token in near]
    for index, (first, _) in enumerate(tokens):
        for _, last in tokens[index : index + most_tokens]:
            if first < end and start < last:
                yield (first, last), prose.source_span(first, last)


def _sentences(prose: Prose, start: int, end: int, todays: Span) -> Iterator[Span]:
    """Each stretch between two possible ends of a sentence that overlaps this span, without the space around it."""
    text = prose.text
    edges = sorted({*_edges(prose, max(start - _LONGEST_SENTENCE, 0), min(end + _LONGEST_SENTENCE, len(text)))})
    before, after = bisect_right(edges, start), bisect_left(edges, end)
    inside = edges[before:after]
    firsts = {todays[0], *edges[:before][-_NEAREST_EDGES:], *inside}
    lasts = {todays[1], *edges[after:][:_NEAREST_EDGES], *inside}
    stretches = set()
    for first in firsts:
        for last in lasts:
            stretch = text[first:last]
            if stretch.strip() and len(stretch.strip()) <= _LONGEST_SENTENCE:
                stretches.add((last - len(stretch.lstrip()), first + len(stretch.rstrip())))
    yield from sorted((first, last) for first, last in stretches if first < end and start < last)


def _edges(prose: Prose, start: int, end: int) -> Iterator[int]:
    """No comma or bare semicolon is one: a clause that was added to an accepted sentence must be reported."""
    text = prose.text
    yield from (edge for edge in (0, len(text)) if start <= edge <= end)
    for stop in _STOP.finditer(text, start, end):
        yield stop.end()
        # A straight quotation mark after a Chinese stop may open the next sentence.
        if stop["closers"]:
            yield from range(stop.start("closers"), stop.end())
    yield from chain.from_iterable(marker.span() for marker in _LIST_MARKER.finditer(text, start, end))
    # Today's reading may join lines that the release kept apart.
    for line_break in re.compile(r"[\r\n]+").finditer(prose.source, *prose.source_span(start, end)):
        yield _in_prose(prose, *line_break.span())[1]
