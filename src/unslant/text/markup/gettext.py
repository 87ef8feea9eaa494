"""gettext's `.po` and `.pot` files. A `msgid` is checked and never edited, as programs look translations up by it."""

import re
from itertools import pairwise

from unslant.text.markup import html, reasons
from unslant.text.markup.blocks import BlockSyntax
from unslant.text.markup.cutting import with_a_space
from unslant.text.markup.spans import Span
from unslant.text.view import OPAQUE, Change

_STRING = re.compile(r'"((?:[^"\\\r\n]|\\.)*+)"')
_FIELD = re.compile(rf"(?<![^\r\n\ufeff])[ \t]*(msgid(?:_plural)?|msgstr)(?:\[\d+\])?((?:\s*+{_STRING.pattern})++)")
_LANGUAGE = re.compile(r'"Language: *([A-Za-z]+)')
_ESCAPES = {"n": "\n", "r": "", "t": " ", '"': '"', "\\": "\\"}


class Gettext(BlockSyntax):
    marks = re.compile(rf"\\(?P<escaped>.) | (?P<code>%(?:\d+\$)?[-+\#\d.]*[a-z]) | {html.MARKS}", re.VERBOSE)

    def read_blocks(self) -> None:
        self._tags = html.Tags(self)
        language = _LANGUAGE.search(self.source)
        is_foreign = language is not None and language[1].lower() not in ("en", "zh")
        is_header = False
        for field in _FIELD.finditer(self.source):
            pieces = [string.span(1) for string in _STRING.finditer(self.source, *field.span(2)) if string[1]]
            is_id = field[1] != "msgstr"
            if field[1] == "msgid":
                is_header = not pieces
            if pieces and (is_id or not (is_header or is_foreign)):
                self._message(pieces, is_id=is_id)
            elif pieces and not is_header and not self.foreign:
                self.foreign.append((*pieces[0], reasons.TRANSLATIONS))

    def _message(self, pieces: list[Span], *, is_id: bool) -> None:
        start, end = pieces[0][0], pieces[-1][1]
        self.show(start, end)
        # An empty translation would bring the original back.
        self.needed.add(start, start + 1, True)
        if is_id:
            self.held.add(start, end, reasons.MESSAGE_ID)
        for (_, piece_end), (next_start, _) in pairwise(pieces):
            self.hide(piece_end, next_start)
            self.wraps.add(piece_end)
        self.scan(self.marks, start, end, self.take_mark)

    def take_mark(self, mark: re.Match[str]) -> int | None:
        if mark["html"]:
            return self._tags.take(mark, is_inline=True)
        self.hide(*mark.span(), _ESCAPES.get(mark["escaped"], OPAQUE))
        return None

    def cut_sentence(self, start: int, end: int) -> Span | None:
        return None if self.needed.find(start, end) else with_a_space(self.source, start, end)

    def escaped(self, change: Change) -> str | None:
        return change.new.replace("\\", "\\\\").replace('"', '\\"')
