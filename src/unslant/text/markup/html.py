"""HTML, with the tags of template languages. The other syntaxes read the HTML inside them with these functions."""

import re
from html import escape, unescape

from unslant.text.markup import reasons
from unslant.text.markup.spans import Spans
from unslant.text.markup.syntax import Syntax
from unslant.text.view import OPAQUE, Change

TEMPLATE = r"\{\{(?s:.{0,2000}?)\}\}+|\{%(?s:.{0,2000}?)%\}|<%(?s:.{0,2000}?)%>"
_ATTRIBUTES = rf"""
    (?:[\s/](?:{TEMPLATE}|<\?(?s:.{{0,500}}?)\?>
      | =\s*+"(?:{TEMPLATE}|[^"])*+" | =\s*+'(?:{TEMPLATE}|[^'])*+' | [^<>])*+)?
"""
ENTITY = r"&(?:\#\d{1,7}|\#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});"
MARKS = rf"""
    (?P<html>(?P<opens><!--|<!\[CDATA\[|<\?(?:php\b|=)|\{{\#(?=[\s-])) | <[!?][^<>]*> | (?P<template>{TEMPLATE})
      | <(?P<closes>/)?(?P<tag>[A-Za-z][A-Za-z0-9.-]*(?::[A-Za-z][\w-]*)?){_ATTRIBUTES}>
      | (?P<entity>{ENTITY}))
"""
WRAPPER = (r"<(b|i|u|em|strong|span|mark|li|p)(?: [^<>]*)?>\s*", r"\s*</{}>")
INLINE_TAGS = "a|abbr|b|bd[io]|big|cite|data|del|dfn|em|font|i|ins|mark|s|small|span|strong|su[bp]|time|u|wbr"

_TOKEN = re.compile(rf"(?=[<{{&\s])(?:{MARKS} | [ \t]{{0,200}}[\r\n]\s*)", re.VERBOSE)
_INLINE = re.compile(INLINE_TAGS)
_CODE_WORDS = ("code", "kbd", "samp", "var", "tt")
_CODE_BLOCKS = ("script", "style", "pre", "textarea")
_CLOSERS = {"<!--": "-->", "<![CDATA[": r"\]\]>", "{#": "#}"}
_BLOCK_END = re.compile(r"</?(?:p|div|li|d[dt]|t[dh]|h[1-6]|section|body)\b|\Z", re.IGNORECASE)
_ALT = re.compile(r"""\salt\s*=\s*(?:"([^"]*[^\W\d_][^"]*+)"|'([^']*[^\W\d_][^']*+)')""", re.IGNORECASE)
_TEMPLATE_BLOCK = re.compile(r"\{%-?\s*(?:(?P<translated>blocktrans(?:late)?|trans(?!\s+[\"']))|highlight|comment)\b")
_TEMPLATE_BLOCK_END = re.compile(r"\{%-?\s*end(?:blocktrans|trans|highlight|comment)\w*\s*-?%\}")
_LONGEST_TEMPLATE_BLOCK = 20_000


class Html(Syntax):
    wrappers = (WRAPPER,)
    link_ends = ("</a>",)

    def read(self) -> None:
        self.tags = Tags(self)
        self.tags.read(0, len(self.source))

    def is_quoted(self, offset: int) -> bool:
        return is_in_blockquote(self.source, offset)

    def escaped(self, change: Change) -> str | None:
        return self.tags.escaped(change._replace(new=escape(change.new, quote=False)))


class Tags:
    """Reads the HTML in some syntax's source."""

    def __init__(self, syntax: Syntax) -> None:
        self._syntax, self._source = syntax, syntax.source
        self._attribute_quotes: Spans[str] = Spans()
        self._never_closed: set[str] = set()

    def read(self, start: int, end: int) -> None:
        self._syntax.scan(_TOKEN, start, end, self.take)

    def take(self, mark: re.Match[str], *, is_inline: bool = False) -> int | None:
        """Hide one match of `MARKS`. With `is_inline`, nothing that it opens reaches past the end of the search."""
        syntax, tag = self._syntax, (mark["tag"] or "").lower()
        opens = tag and not mark["closes"] and not mark[0].endswith("/>")
        if mark["opens"]:
            is_code = mark["opens"] not in ("<!--", "{#")
            return self._hide_until(mark, _CLOSERS.get(mark["opens"], r"\?>"), OPAQUE * is_code, is_inline)
        if opens and tag in (*_CODE_BLOCKS, "svg", "math"):
            stand_in = f"\n\n{OPAQUE}\n\n" if tag in _CODE_BLOCKS else OPAQUE
            return self._hide_until(mark, rf"</{tag}\s*>", stand_in, is_inline)
        if opens and tag in _CODE_WORDS:
            return self._code_word(mark, tag)
        if mark["template"]:
            return self._template(mark)
        if opens or tag == "img":
            self.show_alt_text(*mark.span(), _stand_in(tag))
        else:
            other = unescape(mark[0]) if mark["entity"] else "" if mark["html"] else " "
            syntax.hide(*mark.span(), _stand_in(tag) if tag else other)
        return None

    def show_alt_text(self, start: int, end: int, stand_in: str) -> None:
        """Hide a tag, but for the words of its `alt`."""
        alt = _ALT.search(self._source, start, end)
        if alt is None or alt.lastindex is None:
            self._syntax.hide(start, end, stand_in)
            return
        first, last = alt.span(alt.lastindex)
        self._syntax.hide(start, first, "\n\n")
        self.read(first, last)
        self._syntax.hide(last, end, "\n\n")
        self._attribute_quotes.add(first, last, self._source[last])

    def escaped(self, change: Change) -> str:
        quote = self._attribute_quotes.find(change.start, change.end)
        return change.new.replace(quote, escape(quote)) if quote else change.new

    def _hide_until(self, mark: re.Match[str], closer: str, stand_in: str, is_inline: bool) -> int | None:
        limit = mark.endpos if is_inline else len(self._source)
        if closer not in self._never_closed:
            if closing := re.compile(closer, re.IGNORECASE).search(self._source, mark.end(), limit):
                self._syntax.hide(mark.start(), closing.end(), stand_in)
                return closing.end()
            if limit == len(self._source):
                self._never_closed.add(closer)
        if is_inline or mark[0] == "{#":
            self._syntax.held.add(mark.start(), mark.endpos, reasons.MAYBE_CODE)
            return None
        self._syntax.hide_unclosed(mark.start(), mark.endpos)
        return mark.endpos

    def _code_word(self, mark: re.Match[str], tag: str) -> int | None:
        following = re.compile(rf"<(/)?{tag}\b[^<>]*>", re.IGNORECASE).search(self._source, mark.end(), mark.endpos)
        if following and following[1]:
            self._syntax.hide(mark.start(), following.end(), OPAQUE)
            return following.end()
        # Nobody can tell where its writer meant it to end, but it was within this paragraph.
        self._syntax.hide(*mark.span())
        block_end = _BLOCK_END.search(self._source, mark.end(), following.end() if following else mark.endpos)
        self._syntax.held.add(mark.start(), block_end.start() if block_end else mark.endpos, reasons.MAYBE_CODE)
        return None

    def _template(self, mark: re.Match[str]) -> int | None:
        self._syntax.hide(*mark.span(), OPAQUE)
        block = _TEMPLATE_BLOCK.match(mark[0])
        closing = block and _TEMPLATE_BLOCK_END.search(self._source, mark.end(), mark.end() + _LONGEST_TEMPLATE_BLOCK)
        if not block or not closing:
            return None
        if block["translated"]:
            self._syntax.held.add(mark.start(), closing.end(), reasons.MESSAGE_ID)
            return None
        self._syntax.hide(mark.start(), closing.end(), OPAQUE)
        return closing.end()


def is_in_blockquote(source: str, offset: int) -> bool:
    start = max(offset - 3000, 0)
    return source.rfind("<blockquote", start, offset) > source.rfind("</blockquote", start, offset)


def _stand_in(tag: str) -> str:
    if _INLINE.fullmatch(tag) or tag in _CODE_WORDS:
        return ""
    return {"br": "\n", "img": OPAQUE, "q": '"'}.get(tag, "\n\n")
