"""The parts of HTML that are not prose."""

import re
from collections.abc import Iterator
from html import unescape

from unslant.text.view import OPAQUE, Change

_ATTRIBUTES = r"""(?:[\s/](?:[^<>"']|"[^"<]*"|'[^'<]*'|["'])*+)?"""
ENTITY = r"&(?:\#\d{1,7}|\#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});"
TAG = rf"""
    (?P<comment><!--(?s:.*?)(?:-->|\Z)|<[!?][^<>]*>)
  | <(?P<code>(?i:script|style|pre|code|kbd|samp|var|tt|textarea|svg|math)){_ATTRIBUTES}(?<!/)>
        (?s:.*?)(?:</(?i:(?P=code))\s*>|\Z)
  | </?(?P<tag>[A-Za-z][A-Za-z0-9-]*(?::[A-Za-z][\w-]*)?){_ATTRIBUTES}>
"""
_TOKEN = re.compile(rf"{TAG} | (?P<entity>{ENTITY}) | (?P<wrap>[ \t]{{0,200}}[\r\n]\s*)", re.VERBOSE)
_INLINE = re.compile("a|abbr|b|bd[io]|big|cite|data|del|dfn|em|font|i|ins|mark|s|small|span|strong|su[bp]|time|u|wbr")


def hidden_spans(text: str, start: int = 0, end: int | None = None) -> Iterator[Change]:
    for token in _TOKEN.finditer(text, start, len(text) if end is None else end):
        yield Change(*token.span(), " " if token["wrap"] else stand_in(token))


def stand_in(token: re.Match[str]) -> str:
    """What a reader sees in place of a tag, comment or entity."""
    if token["entity"]:
        return unescape(token[0])
    if token["code"]:
        return f"\n\n{OPAQUE}\n\n" if token["code"].lower() in ("script", "style", "pre", "textarea") else OPAQUE
    tag = (token["tag"] or "").lower()
    if token["comment"] or _INLINE.fullmatch(tag):
        return ""
    return {"br": "\n", "img": OPAQUE, "q": '"'}.get(tag, "\n\n")
