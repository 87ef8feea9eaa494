"""A document as the sentences that a reader sees, each of which can point back into the source."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from unslant.results import Markup
from unslant.text.addresses import addresses, placeholders
from unslant.text.letters import typed_letters
from unslant.text.markup import read_syntax
from unslant.text.markup.syntax import Syntax
from unslant.text.quotes import quotations
from unslant.text.sentences import split_sentences
from unslant.text.view import OPAQUE, Change, View
from unslant.text.wrapping import line_breaks

_CONTEXT = 1000
_SPACING = re.compile("(?P<invisible>[\u00ad\u200b\u2060\ufeff]+)|[ \xa0]{2,}")
_LOOK_ALIKES = re.compile("(?<=[A-Za-z])[’ʼ](?=[A-Za-z])|[\xa0\u202f\u2010\u2011]")
_PLAIN = {"’": "'", "ʼ": "'", "\xa0": " ", "\u202f": " ", "\u2010": "-", "\u2011": "-"}
_WORD_CHARACTERS = re.compile(r"[^\W\d_]")


class Prose:
    """`text` has one paragraph a line: no markup, wrapping or doubled spaces, and `OPAQUE` for code and addresses.

    `fold` is applied last, and must keep every character in its place. With `whole`, plain text keeps the code, tags
    and placeholders that it holds, for a caller that must overlook nothing.
    """

    def __init__(
        self, source: str, markup: Markup = "plain", *, fold: Callable[[str], str] = str, whole: bool = False
    ) -> None:
        self.source, self.markup = source, markup
        self.syntax = Syntax(source, markup) if whole and markup == "plain" else read_syntax(source, markup)
        self._hidden = self.syntax.hidden
        self._views = [View(source, self._hidden)]
        for step in (typed_letters, *[placeholders] * (not whole), addresses, line_breaks, _spacing):
            text = self._views[-1].text
            if changes := list(step(text)):
                self._views.append(View(text, changes))
        self.unfolded = self._views[-1].text
        self.text = fold(_LOOK_ALIKES.sub(lambda found: _PLAIN[found[0]], self.unfolded))

    def sentences(self, near: Sequence[int] | None = None) -> Iterator["Sentence"]:
        """Every sentence, or those of the paragraphs that touch one of the sorted source offsets in `near`."""
        for line in re.finditer(r"[^\n]+", self.text):
            paragraph = Paragraph(self, *line.span())
            if near is None or paragraph.touches(near):
                for start, end in split_sentences(self.text, *line.span()):
                    yield Sentence(self.text[start:end], start, paragraph)

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        for view in reversed(self._views):
            start, end = view.source_span(start, end)
        return start, end

    def is_code(self, offset: int) -> bool:
        """Whether a place in the source lies in a code block, a code span or front matter."""
        index = bisect_right(self._hidden, offset, key=lambda span: span.start) - 1
        return index >= 0 and offset < self._hidden[index].end and OPAQUE in self._hidden[index].new

    def has_markup(self, start: int, end: int) -> bool:
        """Whether a span of the source holds markup, other than a line break or an entity."""
        first = bisect_right(self._hidden, start, key=lambda span: span.end)
        last = bisect_right(self._hidden, end - 1, key=lambda span: span.start)
        return any(map(self.syntax.is_markup, self._hidden[first:last]))

    def is_free_prose(self, start: int, end: int) -> bool:
        """Whether a span of the source can change with no more ado: nothing in it is hidden, held or aligned."""
        index = bisect_right(self._hidden, start, key=lambda span: span.end)
        is_hidden = index < len(self._hidden) and self._hidden[index].start < end
        return not (is_hidden or self.syntax.held.find(start, end) or self.syntax.frames.find(start, end))

    def share(self) -> float:
        """How many of the source's letters are prose, from 0 to 1."""
        letters = _WORD_CHARACTERS.subn("", self.source)[1]
        return _WORD_CHARACTERS.subn("", self.text)[1] / letters if letters else 1.0


@dataclass(frozen=True, eq=False)
class Paragraph:
    prose: Prose
    start: int
    end: int

    def touches(self, offsets: Sequence[int]) -> bool:
        """Whether one of these sorted source offsets lies in the paragraph, or in the markup and space around it."""
        prose = self.prose
        start = prose.source_span(self.start - 1, self.start)[0] if self.start else 0
        end = prose.source_span(self.end, self.end + 1)[1] - 1 if self.end < len(prose.text) else len(prose.source)
        return bisect_left(offsets, start + bool(self.start)) < bisect_right(offsets, end)

    @cached_property
    def quotations(self) -> list[tuple[int, int]]:
        text = self.prose.text[self.start : self.end]
        return [(self.start + start, self.start + end) for start, end in quotations(text)]


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    """`start` is an offset into the prose. The methods take offsets into `text`."""

    text: str
    start: int
    paragraph: Paragraph

    @property
    def prose(self) -> Prose:
        return self.paragraph.prose

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def written(self) -> str:
        """`text` in the source's own script and apostrophes."""
        return self.prose.unfolded[self.start : self.end]

    @property
    def before(self) -> str:
        """The nearest part of the paragraph before this sentence."""
        return self.prose.text[max(self.paragraph.start, self.start - _CONTEXT) : self.start]

    @property
    def after(self) -> str:
        return self.prose.text[self.end : min(self.paragraph.end, self.end + _CONTEXT)]

    @property
    def above(self) -> str:
        """The nearest text before this paragraph, one paragraph a line: a heading, or earlier items of a list."""
        return self.prose.text[max(self.paragraph.start - _CONTEXT, 0) : self.paragraph.start]

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        return self.prose.source_span(self.start + start, self.start + end)

    def quotation(self, start: int, end: int) -> tuple[int, int] | None:
        """The quotation around a span, marks included. It may reach outside this sentence."""
        spans = self.paragraph.quotations
        index = bisect_right(spans, self.start + start, key=lambda span: span[0]) - 1
        if index >= 0 and self.start + end <= spans[index][1]:
            return spans[index][0] - self.start, spans[index][1] - self.start
        return None


def _spacing(text: str) -> Iterator[Change]:
    for found in _SPACING.finditer(text):
        yield Change(*found.span(), "" if found["invisible"] else " ")
